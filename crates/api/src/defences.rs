//! Which moves defend.

use goren_rules::{Point, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Solution;

/// Asks whether the side to move is threatened with a proven win, and which moves stop it.
#[derive(Debug, Clone, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "not yet among the questions")]
pub struct DefencesRequest {
    #[serde(default)]
    settings: Settings,
    #[serde(default)]
    position: String,
    /// The longest that the search may take. Without it, three seconds.
    #[ts(optional)]
    ms: Option<u32>,
}

/// A threat and the moves against it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Defences {
    /// What the opponent could prove if it were their move.
    pub threat: Solution,
    /// Every legal point if the threat is a win, and otherwise none.
    pub moves: Vec<Defence>,
}

/// One move against a threat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Defence {
    /// The move.
    pub point: Point,
    /// What becomes of it.
    pub verdict: DefenceVerdict,
}

/// What becomes of a move against a threat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DefenceVerdict {
    /// It is proven to lose.
    Loses,
    /// No sequence of threats refutes it.
    Holds,
    /// Time ran out, which proves nothing.
    Unknown,
}
