//! Opening protocols: who places the first stones, and who then takes which colour.

use crate::name::named;
use crate::{Action, Seat};

/// A protocol for the first moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Opening {
    /// The first seat is Black, and stones go anywhere.
    #[default]
    Free,
    /// The first seat places black, white and black. The second keeps White, swaps, or adds a
    /// white and a black stone and lets the first keep Black or swap. White then moves.
    Swap2,
}

named!(Opening, "opening", Free = "free", Swap2 = "swap2");

/// What a game is waiting for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "step", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Stage {
    /// One seat places stones of both colours in turn.
    #[non_exhaustive]
    Place {
        /// Who places them.
        seat: Seat,
        /// How many are still to come.
        stones: u8,
    },
    /// One seat answers `keep` or `swap`.
    #[non_exhaustive]
    Choose {
        /// Who chooses.
        seat: Seat,
        /// Whether `add` is an answer too.
        may_add: bool,
    },
    /// The colours are settled, and each seat plays its own.
    Play,
}

impl Opening {
    pub(crate) fn first_stage(self) -> Stage {
        match self {
            Self::Free => Stage::Play,
            Self::Swap2 => Stage::Place { seat: Seat::First, stones: 3 },
        }
    }
}

impl Stage {
    /// The stage that follows `action`, or `None` if this stage does not take it.
    pub(crate) fn after(self, action: &Action) -> Option<Self> {
        match (self, action) {
            (Self::Place { seat, stones: 1 }, Action::Stone(_)) => {
                Some(Self::Choose { seat: !seat, may_add: seat == Seat::First })
            }
            (Self::Place { seat, stones }, Action::Stone(_)) => {
                Some(Self::Place { seat, stones: stones - 1 })
            }
            (Self::Choose { seat, may_add: true }, Action::Add) => {
                Some(Self::Place { seat, stones: 2 })
            }
            (Self::Choose { .. }, Action::Keep | Action::Swap)
            | (Self::Play, Action::Stone(_) | Action::Pass) => Some(Self::Play),
            _ => None,
        }
    }

    /// What this stage takes, in words.
    pub(crate) fn expected(self) -> &'static str {
        match self {
            Self::Place { .. } => "an opening stone",
            Self::Choose { may_add: true, .. } => "keep, swap or add",
            Self::Choose { .. } => "keep or swap",
            Self::Play => "a move",
        }
    }
}
