//! Who plays for the computer.

use std::fmt;

use fastrand::Rng;
use goren_rules::Game;

use crate::{Level, Opponent};

/// One of the eight levels or of the sixteen opponents. It is written `level:3` or `opponent:3`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// A level, which plays one algorithm as well as that can.
    Level(Level),
    /// An opponent, which errs as people do.
    Opponent(Opponent),
}

impl Computer {
    /// Whether its moves come from the network. In an opening protocol, everyone's do.
    pub fn uses_network(self) -> bool {
        match self {
            Self::Level(level) => level.uses_network(),
            Self::Opponent(opponent) => opponent.uses_network(),
        }
    }
}

impl From<Level> for Computer {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Opponent> for Computer {
    fn from(opponent: Opponent) -> Self {
        Self::Opponent(opponent)
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Opponent(opponent) => write!(f, "opponent:{opponent}"),
        }
    }
}

/// One seed may serve a whole game, so each move draws from a stream of its own.
pub(crate) fn rng_for_move(game: &Game, seed: u64) -> Rng {
    Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.actions().len() as u64)
}
