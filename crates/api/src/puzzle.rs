//! The format of the page's `puzzles.json`.

use goren_rules::{Color, Point, Rule};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A collection of puzzles, easiest first.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct PuzzleFile {
    /// The format's version, which is 1.
    pub version: u32,
    /// The puzzles.
    pub puzzles: Vec<Puzzle>,
}

/// A position on the 15×15 board, with all of its rule's fouls, in which the side to move has a
/// proven win. It is played by asking `solve` after each move.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Puzzle {
    /// Depends only on the rule and the stones, so it is the same in every collection.
    pub id: String,
    /// The variant.
    pub rule: Rule,
    /// A set-up.
    pub position: String,
    /// The side to move.
    pub attacker: Color,
    /// The attacker's moves against the longest defence, the five included.
    pub moves: u16,
    /// From 1, a win in two or three, to 5, a long combination.
    pub grade: u8,
    /// How it is won.
    pub theme: PuzzleTheme,
    /// The main line: both sides' moves, up to the five.
    pub line: Vec<Point>,
}

/// How a puzzle is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    /// By fours alone.
    Fours,
    /// By threes and other threats as well.
    Threes,
    /// By a four that Black may not block.
    Foul,
}
