//! What a review says.

use goren_rules::{Action, Color, FoulKind, Point};
use serde::Serialize;
use ts_rs::TS;

use super::Story;
use crate::{ForcedWin, Pattern};

/// A game's moves, judged.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Review {
    /// Each stone and pass in order, less any that a stopped review did not reach.
    pub moves: Vec<ReviewedMove>,
    /// The `index` of the move that lost the game: always one of the loser's own. It is absent if
    /// nobody lost, if the loser's position was not lost, or if the loser made no move.
    pub decisive: Option<usize>,
    /// How the game was lost. It is set whenever `decisive` is.
    pub defeat: Option<Defeat>,
    /// False if the review was stopped before it reached the first move.
    pub complete: bool,
    /// How well each side played. A review that is not complete gives neither.
    pub accuracy: Accuracy,
    /// The game in three lines, if it has a move and the review is complete.
    pub story: Option<Story>,
}

/// Each side's mean score for a move, from 0 to 100. A move that loses `x` logits of its player's
/// chances scores `100 / (1 + x)`. Moves in an opening protocol or with chances of 1% or less are
/// left out, and a side with no other move has no accuracy.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Accuracy {
    /// Black's.
    pub black: Option<u8>,
    /// White's.
    pub white: Option<u8>,
}

/// What a review can say of a loss, beside the move.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Defeat {
    /// Who lost.
    pub loser: Color,
    /// Why the decisive move was chosen, and so how sure that is.
    pub basis: Basis,
    /// How the game stood when free play began, if that was against the loser.
    pub bad_start: Option<Standing>,
}

/// The grounds on which a move is named as the one that lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Basis {
    /// The move was a foul or allowed a proven win, and the loser had no chance after it.
    Proof,
    /// The loser's estimated chances fell furthest at this move, in logits, and for good.
    Estimate,
    /// The start was against the loser, and no move made it notably worse. Their first is named.
    Start,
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
    /// The patterns that explain a fault or the decisive move, the gravest first. A mistake by the
    /// estimate may have none.
    pub lessons: Vec<Lesson>,
    /// Whether it held, and every other move is proven to lose. The block of a four does not count.
    pub only_move: bool,
}

/// A pattern, what it has to do with a move, and where to draw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Lesson {
    /// What it has to do with the move.
    pub code: LessonCode,
    /// The pattern belongs to the position after this many of the game's actions.
    pub at: usize,
    /// The pattern.
    pub pattern: Pattern,
}

/// What a pattern has to do with a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum LessonCode {
    /// The move was this foul.
    Foul,
    /// The move left the opponent's three or four standing, and the opponent has a proven win.
    Unblocked,
    /// After the move the opponent has a proven win by making this.
    Allowed,
    /// The player had a proven win by making this.
    Missed,
    /// The better move would have made this. No win is proven.
    Better,
    /// No win is proven right after the decisive move. This is the first that the opponent had.
    Later,
    /// The winner made this. Only a story's ending has it.
    Made,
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
    /// The estimated win rate fell sharply, or this was the loser's largest fall. That another
    /// move was better is not proven.
    Mistake,
    /// The player had a proven win, and after the move has none by threats.
    MissedWin,
    /// The move gave the opponent a proven win, which another move would not have.
    LosingMove,
    /// The move was a foul, in a game that was not yet lost.
    Foul,
}
