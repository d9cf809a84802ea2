//! The routes of online play, and their OpenAPI description.

use std::sync::{Arc, OnceLock};

use axum::extract::rejection::QueryRejection;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use goren_client::{
    Act, ApiError, ClientMessage, ErrorBody, ErrorCode, GameState, Held, Join, Lobby,
    MAX_SUMMARIES, NewGame, ServerMessage, Summaries, Ticket,
};
use serde::Deserialize;
use utoipa::{IntoParams, OpenApi};

use super::extract::{Body, bearer};
use super::hub::Hub;
use super::id::{GameId, TokenHash};
use super::socket;
use crate::http::{Limits, RateLimit};
use crate::net::ClientAddress;

type Hubs = State<Arc<Hub>>;

pub(crate) fn routes(hub: Arc<Hub>, limits: &Limits) -> Router {
    let creating = Router::new().route("/api/v1/games", post(create));
    let acting = post(act).with_state((hub.clone(), limits.new_games.clone()));
    let playing = Router::new()
        .route("/api/v1/games/{id}", get(state))
        .route("/api/v1/games/{id}/join", post(join))
        .route("/api/v1/games/{id}/seat", get(seat))
        .route("/api/v1/games/{id}/actions", acting)
        .route("/api/v1/games/{id}/events", get(events))
        .route("/api/v1/lobby", get(lobby));
    let listing = Router::new().route("/api/v1/summaries", get(summaries));
    Router::new()
        .merge(limits.api().with_post_rate(&limits.new_games).apply(creating))
        .merge(limits.api().apply(playing))
        .merge(limits.api().with_cost(summaries_cost).apply(listing))
        .with_state(hub)
}

/// A long list of ids counts as up to ten requests.
fn summaries_cost(uri: &Uri) -> u32 {
    (uri.query().map_or(0, str::len) as u32 / 64).clamp(1, 10)
}

#[derive(OpenApi)]
#[openapi(
    paths(create, state, join, seat, act, events, lobby, summaries),
    components(schemas(ClientMessage))
)]
pub(crate) struct Description;

/// Creates a game, and takes a seat in it.
#[utoipa::path(post, path = "/api/v1/games", tag = "games", request_body = Option<NewGame>, responses(
    (status = 201, description = "The game is stored.", body = Ticket),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn create(State(hub): Hubs, Body(request): Body<NewGame>) -> Result<Response, ApiError> {
    Ok((StatusCode::CREATED, Json(hub.create(request).await?)).into_response())
}

/// Gives a game's state.
///
/// With a seat's token it also counts as a sign of life.
#[utoipa::path(get, path = "/api/v1/games/{id}", tag = "games", params(("id" = String, Path)),
    security((), ("token" = [])), responses(
    (status = 200, description = "The state.", body = GameState),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn state(
    State(hub): Hubs,
    id: GameId,
    headers: HeaderMap,
) -> Result<Json<GameState>, ApiError> {
    hub.poll(id, bearer(&headers)).await.map(Json)
}

/// Takes a game's free seat.
#[utoipa::path(post, path = "/api/v1/games/{id}/join", tag = "games", params(("id" = String, Path)),
    request_body = Option<Join>, responses(
    (status = 200, description = "The seat is yours.", body = Ticket),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn join(
    State(hub): Hubs,
    id: GameId,
    Body(join): Body<Join>,
) -> Result<Json<Ticket>, ApiError> {
    hub.join(id, join).await.map(Json)
}

/// Says which seat a token holds.
///
/// It also counts as a sign of life, which keeps a challenge in the lobby and puts off a claim.
#[utoipa::path(get, path = "/api/v1/games/{id}/seat", tag = "games", params(("id" = String, Path)),
    security(("token" = [])), responses(
    (status = 200, description = "The seat.", body = Held),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn seat(State(hub): Hubs, id: GameId, token: TokenHash) -> Result<Json<Held>, ApiError> {
    Ok(Json(Held { seat: hub.seat(id, token).await? }))
}

/// Moves, resigns, aborts, claims, or makes or answers an offer.
#[utoipa::path(post, path = "/api/v1/games/{id}/actions", tag = "games", params(("id" = String, Path)),
    security(("token" = [])), request_body = Act, responses(
    (status = 200, description = "The action is durable.", body = GameState),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn act(
    State((hub, new_games)): State<(Arc<Hub>, Arc<RateLimit>)>,
    Extension(client): Extension<ClientAddress>,
    id: GameId,
    token: TokenHash,
    Body(act): Body<Act>,
) -> Result<Response, ApiError> {
    // Whoever accepts a rematch pays for the new game, once however often the hub tries.
    let payment = Arc::new(OnceLock::new());
    let paid = payment.clone();
    let may_create = move || paid.get_or_init(|| new_games.spend(client, 1)).is_ok();
    let state = hub.act(id, token, act, may_create).await?;
    Ok(match payment.get() {
        Some(Err(refusal)) => refusal.clone().into_response(),
        _ => Json(state).into_response(),
    })
}

/// Follows a game over a WebSocket.
///
/// The server sends `ServerMessage`s and takes `ClientMessage`s. A program may put its token in
/// the header instead of sending `hello`.
#[utoipa::path(get, path = "/api/v1/games/{id}/events", tag = "games", params(("id" = String, Path)),
    security((), ("token" = [])), responses(
    (status = 101, description = "The state, then each change.", body = ServerMessage),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn events(
    State(hub): Hubs,
    id: GameId,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|rejection| {
        ErrorCode::BadRequest.because(format_args!("this route is a WebSocket: {rejection}"))
    })?;
    let room = hub.visit(id).await?;
    let seat = room.with_game(|game| bearer(&headers).map(|token| game.seat_of(&token)))?;
    Ok(socket::accept(upgrade, hub, room, seat.transpose()?))
}

/// Lists open challenges, and games to watch.
#[utoipa::path(get, path = "/api/v1/lobby", tag = "lists", responses(
    (status = 200, description = "The listed games.", body = Lobby),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn lobby(State(hub): Hubs) -> Result<Response, ApiError> {
    Ok(Json(&*hub.read_lobby().await?).into_response())
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wanted {
    /// At most 50 ids, separated by commas.
    ids: String,
}

/// Sums up the games named.
#[utoipa::path(get, path = "/api/v1/summaries", tag = "lists", params(Wanted), responses(
    (status = 200, description = "Those that exist.", body = Summaries),
    (status = "default", description = "A refusal.", body = ErrorBody),
))]
async fn summaries(
    State(hub): Hubs,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Json<Summaries>, ApiError> {
    let wanted = wanted.map_err(|rejection| ErrorCode::BadRequest.because(rejection))?;
    if wanted.ids.split(',').count() > MAX_SUMMARIES {
        let error =
            ErrorCode::OutOfRange.because(format_args!("name {MAX_SUMMARIES} games at most"));
        return Err(error.with_range("ids", 0..=MAX_SUMMARIES as u64));
    }
    let ids = Vec::from_iter(wanted.ids.split(',').filter_map(|id| id.parse().ok()));
    Ok(Json(Summaries { games: hub.summaries(&ids).await? }))
}
