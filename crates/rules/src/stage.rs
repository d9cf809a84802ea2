//! What a game is waiting for.

use std::fmt;

use crate::{Point, Seat, Size};

/// What a game is waiting for.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "serde", serde(tag = "step", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Stage {
    /// One seat places the next stones of the opening, whatever their colours.
    #[non_exhaustive]
    Place {
        /// Who places them.
        seat: Seat,
        /// How many are still to come from this seat.
        stones: u8,
        /// Where the next one must go, if not anywhere.
        zone: Option<Zone>,
    },
    /// One seat answers `keep` or `swap`.
    #[non_exhaustive]
    Choose {
        /// Who chooses.
        seat: Seat,
        /// Whether `add` is an answer too.
        may_add: bool,
        /// If `offer:` is an answer too, how many fifth moves it must hold.
        may_offer: Option<u8>,
        /// How many fifth moves Black will have to offer, if a number has been declared.
        declared: Option<u8>,
    },
    /// One seat says with `declare:` how many fifth moves Black will have to offer.
    #[non_exhaustive]
    Declare {
        /// Who declares.
        seat: Seat,
        /// The largest number allowed. The smallest is 1.
        most: u8,
    },
    /// Black proposes fifth moves with `offer:`, no two of them symmetric.
    #[non_exhaustive]
    Offer {
        /// Who holds Black.
        seat: Seat,
        /// How many.
        count: u8,
    },
    /// White says with `pick:` which offer becomes Black's fifth move.
    #[non_exhaustive]
    Pick {
        /// Who holds White.
        seat: Seat,
        /// The offers, in the order made.
        offers: Vec<Point>,
    },
    /// The protocol is over, and each seat plays its own colour.
    Play,
}

/// The points inside a central square, or those outside it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Zone {
    /// The square's lower left corner.
    pub from: Point,
    /// Its upper right corner.
    pub to: Point,
    /// How many points it has each way.
    pub side: u8,
    /// Whether the zone is the rest of the board.
    pub outside: bool,
}

impl Zone {
    /// `side` is odd, and no more than the board's.
    pub(crate) fn new(size: Size, side: u8, outside: bool) -> Self {
        let (middle, reach) = (size.get() / 2, side / 2);
        let [from, to] = [middle - reach, middle + reach].map(|at| Point::within_board(at, at));
        Self { from, to, side, outside }
    }

    /// Whether a point of the board is in the zone.
    pub fn contains(self, point: Point) -> bool {
        let in_square = (self.from.column()..=self.to.column()).contains(&point.column())
            && (self.from.row()..=self.to.row()).contains(&point.row());
        in_square != self.outside
    }
}

/// Where a stone must go: `within the central 3×3 (g7 to i9)`.
impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { from, to, side, outside } = *self;
        match (side, outside) {
            (1, false) => write!(f, "in the centre ({from})"),
            (_, false) => write!(f, "within the central {side}×{side} ({from} to {to})"),
            (_, true) => write!(f, "outside the central {side}×{side} ({from} to {to})"),
        }
    }
}

impl Stage {
    /// What this stage takes, in words.
    pub(crate) fn expected(&self) -> String {
        match self {
            Self::Place { .. } => "an opening stone".into(),
            Self::Choose { may_add: true, .. } => "keep, swap or add".into(),
            Self::Choose { may_offer: Some(count), .. } => {
                format!("keep, swap or offer: with {count} fifth moves")
            }
            Self::Choose { .. } => "keep or swap".into(),
            Self::Declare { most, .. } => format!("a number from declare:1 to declare:{most}"),
            Self::Offer { count: 1, .. } => "offer: with one fifth move".into(),
            Self::Offer { count, .. } => format!("offer: with {count} fifth moves"),
            Self::Pick { .. } => "pick: with one of the offers".into(),
            Self::Play => "a move".into(),
        }
    }
}
