//! The routes that list games.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::Uri;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use goren_client::{ApiError, ErrorBody, ErrorCode, Lobby, MAX_SUMMARIES, Summaries};
use serde::Deserialize;
use utoipa::{IntoParams, OpenApi};

use super::cache::LobbyCache;
use crate::games::GameService;
use crate::http::{LimitedRouter, Limits};

pub(crate) fn routes(games: Arc<GameService>, limits: &Limits) -> LimitedRouter {
    let cache = Arc::new(LobbyCache::new(games.clone()));
    let lobby = Router::new().route("/api/v1/lobby", get(lobby).with_state(cache));
    let summaries = Router::new().route("/api/v1/summaries", get(summaries));
    let summaries = limits.api().with_cost(summaries_cost).apply(summaries);
    summaries.merge(limits.api().apply(lobby)).with_state(games)
}

/// A long list of ids counts as up to ten requests.
fn summaries_cost(uri: &Uri) -> u32 {
    (uri.query().map_or(0, str::len) as u32 / 64).clamp(1, 10)
}

#[derive(OpenApi)]
#[openapi(paths(lobby, summaries))]
pub(crate) struct Description;

/// Lists open challenges, and games to watch.
#[utoipa::path(get, path = "/api/v1/lobby", tag = "lists", responses(
    (status = 200, description = "The listed games.", body = Lobby),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn lobby(State(cache): State<Arc<LobbyCache>>) -> Result<Response, ApiError> {
    Ok(Json(&*cache.get().await?).into_response())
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
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn summaries(
    State(games): State<Arc<GameService>>,
    wanted: Result<Query<Wanted>, QueryRejection>,
) -> Result<Json<Summaries>, ApiError> {
    let wanted = wanted.map_err(|rejection| ErrorCode::BadRequest.because(rejection))?;
    if wanted.ids.split(',').count() > MAX_SUMMARIES {
        let error =
            ErrorCode::OutOfRange.because(format_args!("name {MAX_SUMMARIES} games at most"));
        return Err(error.with_range("ids", 0..=MAX_SUMMARIES as u64));
    }
    let ids = Vec::from_iter(wanted.ids.split(',').filter_map(|id| id.parse().ok()));
    Ok(Json(Summaries { games: games.summaries().read(&ids).await? }))
}
