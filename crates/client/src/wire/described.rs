//! The rules' own types as OpenAPI describes them, so that the rules need not know of OpenAPI.
#![expect(dead_code, reason = "only their schemas are used")]

use utoipa::ToSchema;

/// A player, whichever colour the opening leaves them. The first seat starts as Black.
#[derive(ToSchema)]
#[schema(rename_all = "kebab-case")]
pub(crate) enum Seat {
    First,
    Second,
}

/// The colour of a stone.
#[derive(ToSchema)]
#[schema(rename_all = "kebab-case")]
pub(crate) enum Color {
    Black,
    White,
}

/// The terms of a game, as in `NewGame`.
#[derive(ToSchema)]
pub(crate) struct Settings {
    rule: String,
    size: u8,
    fouls: Vec<String>,
    opening: String,
    on_foul: String,
}
