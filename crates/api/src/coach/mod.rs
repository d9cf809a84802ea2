//! The coach: what matters in a position, and what a move would do.
//!
//! It speaks of [quick wins](WinFinder::quick_win) only. A longer win is of no use to a learner,
//! and one side or the other has one through most of a beginners' game.

mod advice;
mod effects;
#[cfg(test)]
mod tests;

use goren_engine::Solver;
use goren_rules::{Game, IllegalAction, Point, Settings, Stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::advice::{Advice, AdviceCode};
pub use self::effects::MoveEffects;
use crate::host::SubSearchControl;
use crate::pattern::WinFinder;
use crate::solve::unfinished_game;
use crate::{Error, Host};

/// The position and the move have a budget each, so that asking about a move changes no advice.
const ADVICE_NODES: u64 = 100_000;
const MOVE_NODES: u64 = 50_000;

/// Asks what matters now to the side to move. It is bounded in nodes, so it repeats exactly.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct CoachRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// A move that the side to move is thinking of. It may be a foul.
    #[serde(rename = "move")]
    #[ts(optional)]
    point: Option<Point>,
}

/// What the coach says. During an opening protocol it says nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Coaching {
    /// What matters, the most urgent first. In free play there is at least one.
    pub advice: Vec<Advice>,
    /// What the move that was asked about would do.
    #[serde(rename = "move")]
    pub effects: Option<MoveEffects>,
}

impl CoachRequest {
    pub(crate) fn validate(&self) -> Result<Game, Error> {
        let game = unfinished_game(self.settings, &self.position)?;
        match self.point.map(|point| game.clone().play(point.into())) {
            None | Some(Ok(()) | Err(IllegalAction::Forbidden(..))) => Ok(game),
            Some(Err(illegal)) => Err(illegal.into()),
        }
    }

    pub(crate) fn answer(&self, host: &dyn Host) -> Result<Coaching, Error> {
        let game = self.validate()?;
        if game.stage() != Stage::Play {
            return Ok(Coaching { advice: Vec::new(), effects: None });
        }
        // A table's size changes what a search finds, so the caller's solver is not used.
        let (mut solver, control) = (Solver::new(0), SubSearchControl::start(host));
        let mut finder = WinFinder::new(&mut solver, &control, game.rules(), ADVICE_NODES);
        let advice = advice::advise(&mut finder, &game);
        let mut finder = WinFinder::new(&mut solver, &control, game.rules(), MOVE_NODES);
        let effects = self.point.map(|point| MoveEffects::of(&mut finder, &game, point));
        Ok(Coaching { advice, effects })
    }
}
