//! Proven wins.

use goren_rules::{Color, Point, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Asks for a win that is proven against every legal defence.
///
/// To refute a defence, add it to the position and ask again. To judge a move in a puzzle, add it
/// and name its player as the `attacker`: on `win` the move is right and the line starts with the
/// most stubborn defence, on `none` it is wrong, and on `unknown` it is neither.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "not yet among the questions")]
pub struct SolveRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// Whose win to look for. Without it, the side to move's.
    #[ts(optional)]
    attacker: Option<Color>,
    /// Whether every attacking move must be a four.
    #[ts(optional)]
    vcf: Option<bool>,
    /// The longest that the search may take. Without it, a second.
    #[ts(optional)]
    ms: Option<u32>,
}

/// What the solver found, named by its `result` field.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "result", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Solution {
    /// The attacker wins against every legal defence.
    Win(ForcedWin),
    /// There is no win by the threats searched. A quieter one may exist.
    #[non_exhaustive]
    None {
        /// If the defender is to move and is under threat, a move that ends the attack.
        escape: Option<Point>,
    },
    /// Time ran out, which proves nothing.
    Unknown,
}

/// The main line of a proof.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Legal moves in turn, from the side to move up to the five, with the longest defence.
    pub line: Vec<Point>,
    /// No defence lasts longer than this many moves of both sides, the five included.
    pub plies: u16,
    /// Whether every attacking move is a four.
    pub vcf: bool,
    /// The point where Black would have to block the line's last four, if that is a foul.
    pub foul: Option<Point>,
}
