//! One move of a lesson or a puzzle, judged.

mod by_estimate;
mod by_proof;
mod by_shape;
#[cfg(test)]
mod tests;

use std::time::Duration;

use goren_engine::{Control, Limits, Searcher};
use goren_rules::{Game, IllegalAction, Point, Settings, Stage};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::host::{SubSearchControl, thinking_time};
use crate::solve::unfinished_game;
use crate::{Error, ErrorCode, ForcedWin, Host, Pattern, PatternKind};

const DEFAULT_MS: u32 = 4_000;

/// Asks whether a move meets the goal of an exercise.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct AttemptRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    goal: Goal,
    /// For `make`, the shapes of which the move must make one.
    #[ts(optional)]
    patterns: Option<Vec<PatternKind>>,
    /// The move of the side to move. It may be a foul.
    #[serde(rename = "move")]
    point: Point,
    /// The longest that a search for a proof may take. Without it, four seconds.
    #[ts(optional)]
    ms: Option<u32>,
}

/// What an exercise asks of the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Goal {
    /// Keep a proven win, up to the five.
    Win,
    /// Leave the opponent no win by threats.
    Defend,
    /// Point at a forbidden point.
    Foul,
    /// Make one of some shapes, and allow no quick win.
    Make,
    /// Threaten a quick win without a three or a four, and allow none.
    Threaten,
    /// Play a move that the engine rates near its best.
    Best,
    /// Leave each side between 30% and 70%, by the engine's estimate.
    Balance,
}

/// A move's verdict, and the reasons for it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct AttemptResult {
    /// Whether the move is right.
    pub verdict: AttemptVerdict,
    /// What follows the move, from the opponent's reply.
    pub line: Vec<Point>,
    /// Whether `line` is the main line of a proof.
    pub proven: bool,
    /// After a wrong move, the opponent's proven win. After a right one, the threat that it met for
    /// `defend`, and the threat that it makes for `threaten`.
    pub pattern: Option<Pattern>,
    /// The shape that the move makes.
    pub makes: Option<Pattern>,
    /// The foul that the move is.
    pub foul: Option<Pattern>,
    /// For `best` and `balance`, the mover's expected result after the move, from 0 to 1.
    pub win_rate: Option<f64>,
}

/// Whether a move is right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AttemptVerdict {
    /// It is right, and ends the exercise.
    Solved,
    /// It is right so far. `line` starts with the reply, and then a right move.
    Continue,
    /// It misses the goal.
    Wrong,
    /// The search was cut short, which says nothing against the move.
    Unknown,
}

/// A position and a goal.
#[derive(Debug, Clone, Copy)]
pub struct Exercise<'a> {
    /// An unfinished game in free play.
    pub game: &'a Game,
    /// What the side to move must do.
    pub goal: Goal,
    /// The shapes for [`Goal::Make`].
    pub patterns: &'a [PatternKind],
}

impl Exercise<'_> {
    /// Judges a stone on the empty `point`. `limits` bounds each search for a proof; the other
    /// goals have budgets in nodes of their own.
    pub fn judge(
        self,
        point: Point,
        searcher: &mut Searcher,
        limits: &Limits,
        control: &mut dyn Control,
    ) -> AttemptResult {
        let Self { game, goal, patterns } = self;
        let (rules, board, player) = (game.rules(), game.board(), game.turn());
        let foul = Pattern::foul(rules, board, player, point);
        let makes = Pattern::made_by(rules, board, player, point);
        let mut after = game.clone();
        let is_over = after.play(point.into()).is_err() || after.outcome().is_some();
        let has_won = after.outcome().is_some_and(|outcome| outcome.winner == Some(player));
        let is_wanted = makes.as_ref().is_some_and(|shape| patterns.contains(&shape.kind));
        let judged = match goal {
            Goal::Foul => AttemptResult::right_if(foul.is_some()),
            _ if foul.is_some() => AttemptResult::right_if(false),
            // A full board is a draw, which only a defender is after.
            _ if is_over => AttemptResult::right_if(has_won || goal == Goal::Defend),
            Goal::Win => by_proof::win(&after, searcher.solver(), limits, control),
            Goal::Defend => by_proof::defend(game, &after, searcher.solver(), limits, control),
            Goal::Make => by_shape::make(&after, is_wanted, control),
            Goal::Threaten => by_shape::threaten(&after, makes.is_none(), control),
            Goal::Best => by_estimate::best(game, &after, searcher, control),
            Goal::Balance => by_estimate::balance(&after, searcher, control),
        };
        AttemptResult { makes, foul, ..judged }
    }
}

impl AttemptResult {
    fn new(verdict: AttemptVerdict, line: Vec<Point>) -> Self {
        let (pattern, makes, foul) = (None, None, None);
        Self { verdict, line, proven: false, pattern, makes, foul, win_rate: None }
    }

    fn right_if(is_right: bool) -> Self {
        Self::new(if is_right { AttemptVerdict::Solved } else { AttemptVerdict::Wrong }, Vec::new())
    }

    fn unknown() -> Self {
        Self::new(AttemptVerdict::Unknown, Vec::new())
    }

    /// A move after which the opponent has `win`.
    fn refuted(after: &Game, win: &ForcedWin) -> Self {
        let pattern = Pattern::of_threat(after.rules(), after.board(), after.turn(), win);
        Self { proven: true, pattern, ..Self::new(AttemptVerdict::Wrong, win.line.clone()) }
    }
}

impl AttemptRequest {
    pub(crate) fn evaluates(&self) -> bool {
        matches!(self.goal, Goal::Best | Goal::Balance)
    }

    pub(crate) fn validate(&self) -> Result<(Game, Duration), Error> {
        let time = thinking_time(self.ms.unwrap_or(DEFAULT_MS))?;
        let game = unfinished_game(self.settings, &self.position)?;
        if game.stage() != Stage::Play {
            return Err(
                ErrorCode::BadRequest.because("an exercise cannot be in an opening protocol")
            );
        }
        if (self.goal == Goal::Make) == self.patterns.as_ref().is_none_or(Vec::is_empty) {
            return Err(
                ErrorCode::BadRequest.because("the goal make, and no other, takes patterns")
            );
        }
        match game.clone().play(self.point.into()) {
            Ok(()) | Err(IllegalAction::Forbidden(..)) => Ok((game, time)),
            Err(illegal) => Err(illegal.into()),
        }
    }

    pub(crate) fn answer(
        &self,
        searcher: &mut Searcher,
        host: &dyn Host,
    ) -> Result<AttemptResult, Error> {
        let (game, time) = self.validate()?;
        let patterns = self.patterns.as_deref().unwrap_or_default();
        let (limits, control) =
            (Limits::default().with_move_time(time), &mut SubSearchControl::start(host));
        let exercise = Exercise { game: &game, goal: self.goal, patterns };
        Ok(exercise.judge(self.point, searcher, &limits, control))
    }
}
