//! The routes of quick pairing.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use goren_client::{ApiError, ErrorBody, NewSeek, Pools, Seek};
use utoipa::OpenApi;

use super::counts::Counts;
use super::seeking::{self, Seeking};
use crate::games::GameService;
use crate::http::{Body, LimitedRouter, Limits};
use crate::sessions::Credential;

type Games = State<Arc<GameService>>;
type SeekId = Result<Path<String>, PathRejection>;

pub(crate) fn routes(games: Arc<GameService>, limits: &Limits) -> LimitedRouter {
    let counts = Arc::new(Counts::new(games.clone()));
    let beginning = Router::new().route("/api/v1/seeks", post(begin_seek));
    let others = Router::new()
        .route("/api/v1/pools", get(pools).with_state(counts))
        .route("/api/v1/seeks/{id}", get(poll_seek).delete(cancel_seek));
    let beginning = limits.api().with_post_rate(&limits.new_games).apply(beginning);
    beginning.merge(limits.api().apply(others)).with_state(games)
}

#[derive(OpenApi)]
#[openapi(paths(pools, begin_seek, poll_seek, cancel_seek))]
pub(crate) struct Description;

/// Lists the pools, and says how many are online and waiting.
#[utoipa::path(get, path = "/api/v1/pools", tag = "pools", responses(
    (status = 200, description = "The pools.", body = Pools),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn pools(State(counts): State<Arc<Counts>>) -> Result<Json<Pools>, ApiError> {
    counts.get().await.map(Json)
}

/// Begins to look for an opponent in a pool, and ends the player's last seek.
#[utoipa::path(post, path = "/api/v1/seeks", tag = "pools",
    security(("token" = [])), request_body = NewSeek, responses(
    (status = 201, description = "The seek, which may be paired already.", body = Seek),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn begin_seek(
    State(games): Games,
    credential: Credential,
    Body(request): Body<NewSeek>,
) -> Result<(StatusCode, Json<Seek>), ApiError> {
    let player = credential.required(games.store()).await?.player.id;
    Ok((StatusCode::CREATED, Json(seeking::begin(&games, player, request).await?)))
}

/// Keeps a seek alive, and says what has become of it.
#[utoipa::path(get, path = "/api/v1/seeks/{id}", tag = "pools", params(("id" = String, Path)),
    security(("token" = [])), responses(
    (status = 200, description = "The seek.", body = Seek),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn poll_seek(
    State(games): Games,
    credential: Credential,
    id: SeekId,
) -> Result<Json<Seek>, ApiError> {
    own_seek(&games, &credential, id).await?.poll().await.map(Json)
}

/// Ends a seek, unless it has been paired.
#[utoipa::path(delete, path = "/api/v1/seeks/{id}", tag = "pools", params(("id" = String, Path)),
    security(("token" = [])), responses(
    (status = 200, description = "The seek, which has ended or is paired.", body = Seek),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn cancel_seek(
    State(games): Games,
    credential: Credential,
    id: SeekId,
) -> Result<Json<Seek>, ApiError> {
    own_seek(&games, &credential, id).await?.cancel().await.map(Json)
}

async fn own_seek<'a>(
    games: &'a GameService,
    credential: &Credential,
    id: SeekId,
) -> Result<Seeking<'a>, ApiError> {
    let player = credential.required(games.store()).await?.player.id;
    let Path(id) = id.map_err(ApiError::bad_request)?;
    // PostgreSQL would fail on a text that holds a NUL.
    if !id.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(seeking::no_seek());
    }
    Ok(Seeking { games, player, id })
}
