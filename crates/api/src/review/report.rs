//! What a review says.

use goren_rules::{Action, Color, FoulKind, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::ForcedWin;

/// A game's moves, judged.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Review {
    /// Each stone and pass in order, less any that a stopped review did not reach.
    pub moves: Vec<ReviewedMove>,
    /// The `index` of the move that lost the game, if one can be named.
    pub decisive: Option<usize>,
}

/// One move of a reviewed game.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// How many of the game's actions come before it.
    pub index: usize,
    /// Its move number, from 1, with passes counted.
    pub number: usize,
    /// Whose move it is.
    pub color: Color,
    /// A point or `pass`.
    #[serde(rename = "move")]
    pub action: Action,
    /// How the game stood before it.
    pub before: Standing,
    /// How the game stood after it.
    pub after: Standing,
    /// What was wrong with it, if anything.
    pub judgement: Option<Judgement>,
}

/// How a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Standing {
    /// Black's expected result, from 0 to 1. It is an estimate unless `proven` is set.
    pub black_win_rate: f64,
    /// Who has a proven win, or has won on the board.
    pub proven: Option<Color>,
}

/// A fault in a move, with the facts that explain it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Judgement {
    /// The kind of fault.
    pub code: JudgementCode,
    /// A line to play instead of the move. Never empty. It is proven only if `missed` is set.
    pub better: Vec<Point>,
    /// The proven win that the player had before the move. Always set for `missed-win`.
    pub missed: Option<ForcedWin>,
    /// The opponent's proven win after the move. Always set for `losing-move`.
    pub allowed: Option<ForcedWin>,
    /// The foul that the move was. Always set for `foul`.
    pub foul: Option<FoulKind>,
}

/// The kinds of fault in a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum JudgementCode {
    /// The estimated win rate fell sharply. Nothing is proven.
    Mistake,
    /// The player had a proven win, and after the move has none by threats.
    MissedWin,
    /// The move gave the opponent a proven win, which another move would not have.
    LosingMove,
    /// The move was a foul, in a game that was not yet lost.
    Foul,
}
