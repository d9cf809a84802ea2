//! What a student would point out on a board: its threats, and the name of its opening.

use goren_rules::{Game, RenjuOpening, Settings, Threat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Error;

/// Asks for both sides' threes and fours.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ThreatsRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
}

/// The shapes on a board that have names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Threats {
    /// Both sides' fours and live threes; none once the game is over.
    pub threats: Vec<Threat>,
    /// The opening that the first three stones make, if it is one of Renju's 26.
    pub opening: Option<RenjuOpening>,
}

impl ThreatsRequest {
    pub(crate) fn answer(&self) -> Result<Threats, Error> {
        let game = Game::parse(self.settings, &self.position)?;
        let threats = game.outcome().is_none().then(|| game.rules().threats(game.board()));
        Ok(Threats { threats: threats.unwrap_or_default(), opening: RenjuOpening::of(&game) })
    }
}
