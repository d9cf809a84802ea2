//! The review of a game.

mod report;

use goren_rules::Settings;
use serde::Deserialize;
use ts_rs::TS;

pub use self::report::{Judgement, JudgementCode, Review, ReviewedMove, Standing};

/// Asks for a judgement of every move of a game, finished or not. The moves arrive as progress,
/// the last first.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "not yet among the questions")]
pub struct ReviewRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// The time for the whole game. Without it, 200 ms a move, and 30 s at most.
    #[ts(optional)]
    ms: Option<u32>,
}
