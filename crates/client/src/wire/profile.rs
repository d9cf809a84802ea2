//! What anyone may know of a player.

use std::collections::HashMap;

use goren_rules::{Rule, Seat};
use serde::{Deserialize, Serialize};

use super::Summary;

/// The reply to `GET /api/v1/players/{name}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Profile {
    pub name: String,
    pub guest: bool,
    /// Whether a program plays under this name.
    #[serde(default)]
    pub bot: bool,
    /// In milliseconds since 1970.
    pub created_at: u64,
    /// For each rule in which the player has had a rated game.
    #[cfg_attr(feature = "server", schema(value_type = HashMap<String, Rating>))]
    pub ratings: HashMap<Rule, Rating>,
}

/// A Glicko-2 rating in one rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Rating {
    pub rating: i32,
    /// How unsure the rating is. It falls with each game, and rises with time.
    pub deviation: i32,
    /// How many games have counted.
    pub games: u32,
    /// Whether the deviation is 110 or more.
    pub provisional: bool,
}

/// The player who holds a seat. A seat without one is anonymous, and its name is only a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct SeatAccount {
    /// A guest may have typed any name for the seat, which then proves nothing either.
    pub guest: bool,
    /// Whether a program holds the seat.
    #[serde(default)]
    pub bot: bool,
    /// In the game's rule: as it is now, or as it was before the game once that has counted. Null
    /// in an unrated game for a player who has none.
    #[cfg_attr(feature = "server", schema(required))]
    pub rating: Option<i32>,
    pub provisional: bool,
    /// Null until the game has counted, which is a moment after its end. An aborted game never
    /// counts, and nor does a flag that fell before both had acted.
    #[cfg_attr(feature = "server", schema(required))]
    pub rating_change: Option<i32>,
}

/// One page of a player's games, the newest first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct GameList {
    pub games: Vec<Summary>,
    /// The player's own seat in each, by the game's id.
    #[cfg_attr(feature = "server", schema(value_type = HashMap<String, super::described::Seat>))]
    pub seats: HashMap<String, Seat>,
    /// Send it as `before` for the next page. Null on the last.
    #[cfg_attr(feature = "server", schema(required))]
    pub next: Option<String>,
}

/// The reply to `GET /api/v1/players/{name}/ratings/{rule}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RatingHistory {
    /// The rating after each of the last 500 games, the oldest first.
    pub points: Vec<RatingPoint>,
}

/// A rating after one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RatingPoint {
    /// When the game ended, in milliseconds since 1970.
    pub at: u64,
    pub rating: i32,
}

/// The reply to `GET /api/v1/leaderboards/{rule}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Leaderboard {
    /// At most 50: the best settled ratings, and then the best provisional ones.
    pub players: Vec<Leader>,
}

/// A line of a leaderboard.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Leader {
    pub name: String,
    pub rating: Rating,
}
