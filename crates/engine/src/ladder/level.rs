//! The table of levels.

use std::fmt;
use std::str::FromStr;

/// How a level finds its move when nothing is urgent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    Random,
    BestScore,
    LookAhead { plies: u8 },
    ThreatsThenLookAhead { plies: u8 },
    SearchNodes(u64),
    SearchOnClock,
}

const LADDER: [(&str, &str, Method); 8] = [
    ("Random", "Plays anywhere near the stones.", Method::Random),
    ("Heuristic", "Builds and blocks rows, but never looks ahead.", Method::BestScore),
    ("Look-ahead", "Considers your reply to each move.", Method::LookAhead { plies: 2 }),
    ("Alpha-beta", "Looks two moves ahead for each side.", Method::LookAhead { plies: 4 }),
    (
        "Threat search",
        "Also finds wins by a chain of fours and threes.",
        Method::ThreatsThenLookAhead { plies: 4 },
    ),
    ("Expert", "The tournament engine, at a glance.", Method::SearchNodes(300)),
    ("Master", "The tournament engine, after a short think.", Method::SearchNodes(12_000)),
    ("Full strength", "The tournament engine, holding nothing back.", Method::SearchOnClock),
];

/// One of the eight opponents, from 1 (random) to 8 (full strength).
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A level that the ladder does not have.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the level must be a number from 1 to 8")]
#[non_exhaustive]
pub struct LevelError;

impl Level {
    /// Level 8.
    pub const FULL_STRENGTH: Self = Self(LADDER.len() as u8);

    /// The level with this number.
    ///
    /// # Errors
    /// If the number is not from 1 to 8.
    pub fn new(number: u8) -> Result<Self, LevelError> {
        Self::all().find(|level| level.0 == number).ok_or(LevelError)
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FULL_STRENGTH.0).map(Self)
    }

    /// Its number.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its name, in English.
    pub fn name(self) -> &'static str {
        LADDER[usize::from(self.0 - 1)].0
    }

    /// One line for a picker, in English.
    pub fn description(self) -> &'static str {
        LADDER[usize::from(self.0 - 1)].1
    }

    /// Whether its moves come from the network. In an opening protocol, every level's do.
    pub fn uses_network(self) -> bool {
        matches!(self.method(), Method::SearchNodes(_) | Method::SearchOnClock)
    }

    pub(crate) fn method(self) -> Method {
        LADDER[usize::from(self.0 - 1)].2
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.trim().parse().map_err(|_| LevelError)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
