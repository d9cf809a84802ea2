//! The ruling on one point.

use goren_rules::{Game, IllegalAction, Point, Ruling, Settings};
use serde::Deserialize;
use ts_rs::TS;

use crate::Error;

/// Asks what a black stone on a point would make, whoever is to move.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ExplainRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    point: Point,
}

impl ExplainRequest {
    pub(crate) fn answer(&self) -> Result<Ruling, Error> {
        let game = Game::parse(self.settings, &self.position)?;
        let (point, size) = (self.point, self.settings.size);
        if !size.contains(point) {
            return Err(IllegalAction::OffBoard(point, size).into());
        }
        Ok(game.rules().explain(game.board(), point).ok_or(IllegalAction::Occupied(point))?)
    }
}
