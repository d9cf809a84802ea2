//! The routes that show players' ratings and list their games.

use std::sync::Arc;

use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Path, Query, State};
use axum::routing::get;
use axum::{Json, Router};
use goren_client::{ApiError, ErrorBody, GameList, Leader, Leaderboard, Profile, RatingHistory};
use goren_rules::Rule;
use utoipa::OpenApi;

use super::profiles::Page;
use super::{Players, Shared};
use crate::http::{LimitedRouter, Limits};
use crate::ratings::shown;
use crate::sessions::Credential;
use crate::store::calendar_now;

const LEADERS: usize = 50;
const HISTORY_POINTS: i64 = 500;

type InPath<T> = Result<Path<T>, PathRejection>;
type InQuery<T> = Result<Query<T>, QueryRejection>;

pub(super) fn routes(limits: &Limits) -> LimitedRouter<Arc<Players>> {
    let routes = Router::new()
        .route("/api/v1/account/games", get(own_games))
        .route("/api/v1/players/{name}", get(profile))
        .route("/api/v1/players/{name}/games", get(listed_games))
        .route("/api/v1/players/{name}/ratings/{rule}", get(rating_history))
        .route("/api/v1/leaderboards/{rule}", get(leaderboard));
    limits.api().with_cost(|_| 3).apply(routes)
}

#[derive(OpenApi)]
#[openapi(paths(own_games, profile, listed_games, rating_history, leaderboard))]
pub(super) struct Description;

/// Lists one's own games, those by link included.
#[utoipa::path(get, path = "/api/v1/account/games", tag = "players",
    params(Page), security(("token" = [])), responses(
    (status = 200, description = "One page.", body = GameList),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn own_games(
    State(players): Shared,
    credential: Credential,
    page: InQuery<Page>,
) -> Result<Json<GameList>, ApiError> {
    let (caller, Query(page)) =
        (credential.required(&players.store).await?, page.map_err(ApiError::bad_request)?);
    players.list_games(caller.player.id, page, false).await.map(Json)
}

/// Gives a player's ratings.
#[utoipa::path(get, path = "/api/v1/players/{name}", tag = "players",
    params(("name" = String, Path)), responses(
    (status = 200, description = "The player.", body = Profile),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn profile(State(players): Shared, name: InPath<String>) -> Result<Json<Profile>, ApiError> {
    let player = players.visible(&name.map_err(ApiError::bad_request)?).await?;
    players.profile(&player).await.map(Json)
}

/// Lists a player's listed games.
#[utoipa::path(get, path = "/api/v1/players/{name}/games", tag = "players",
    params(("name" = String, Path), Page), responses(
    (status = 200, description = "One page.", body = GameList),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn listed_games(
    State(players): Shared,
    name: InPath<String>,
    page: InQuery<Page>,
) -> Result<Json<GameList>, ApiError> {
    let player = players.visible(&name.map_err(ApiError::bad_request)?).await?;
    players.list_games(player.id, page.map_err(ApiError::bad_request)?.0, true).await.map(Json)
}

/// Gives a player's rating after each game. It names no game, since some are by link.
#[utoipa::path(get, path = "/api/v1/players/{name}/ratings/{rule}", tag = "players",
    params(("name" = String, Path), ("rule" = String, Path)), responses(
    (status = 200, description = "The history.", body = RatingHistory),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn rating_history(
    State(players): Shared,
    path: InPath<(String, Rule)>,
) -> Result<Json<RatingHistory>, ApiError> {
    let Path((name, rule)) = path.map_err(ApiError::bad_request)?;
    let player = players.visible(&name).await?;
    players.rating_history(player.id, rule, HISTORY_POINTS).await.map(Json)
}

/// Lists the best players in a rule.
#[utoipa::path(get, path = "/api/v1/leaderboards/{rule}", tag = "players",
    params(("rule" = String, Path)), responses(
    (status = 200, description = "The best.", body = Leaderboard),
    (status = "default", description = "An error.", body = ErrorBody),
))]
async fn leaderboard(
    State(players): Shared,
    rule: InPath<Rule>,
) -> Result<Json<Leaderboard>, ApiError> {
    let (rule, now) = (rule.map_err(ApiError::bad_request)?.to_string(), calendar_now());
    let mut best = players.store.best_ratings(&rule, true, now, LEADERS).await?;
    // It takes a dozen games to settle, and a new club would see an empty list until then.
    best.extend(players.store.best_ratings(&rule, false, now, LEADERS - best.len()).await?);
    let leaders = best.into_iter().map(|(name, row)| Leader { name, rating: shown(row, now) });
    Ok(Json(Leaderboard { players: leaders.collect() }))
}
