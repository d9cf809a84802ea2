//! Opening protocols: who places the first stones, and who then takes which colour.

use std::fmt;
use std::str::FromStr;

use crate::name::look_up;
use crate::{Size, UnknownName};

/// A protocol for the first moves. Any protocol goes with any rule.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "serde", serde(try_from = "String"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Opening {
    /// The first seat is Black, and stones go anywhere.
    #[default]
    Free,
    /// Black starts in the centre, and plays move 3 outside the central 5×5.
    Pro,
    /// Black starts in the centre, and plays move 3 outside the central 7×7.
    LongPro,
    /// The first seat places one black stone, and the second may swap.
    Swap1,
    /// The first seat places black, white and black, and the second may swap.
    Swap,
    /// The first seat places black, white and black. The second keeps White, swaps, or adds a
    /// white and a black stone and lets the first keep Black or swap. White then moves.
    Swap2,
    /// The first seat places one of the 26 openings, and the second may swap. After move 4 Black
    /// offers two fifth moves, and White picks one.
    Rif,
    /// As RIF, but the first seat declares the number of fifth moves, up to 12, before the swap.
    Yamaguchi,
    /// As RIF, but White declares the number of fifth moves, up to 8, after move 4, and Black may
    /// then swap.
    Soosorv8,
    /// Five moves in ever larger central squares, with a swap allowed after each. After move 4
    /// Black may instead offer ten fifth moves, and White picks one.
    Taraguchi10,
}

/// A board on which a protocol cannot be played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "the {opening} opening starts in the centre and needs a board of odd size from \
     {LEAST_CENTRED_SIZE}, not {size}×{size}"
)]
pub struct UnfitBoard {
    opening: Opening,
    size: Size,
}

/// Holds Taraguchi's largest square, and leaves room outside Long Pro's.
const LEAST_CENTRED_SIZE: u8 = 9;

impl UnfitBoard {
    /// The protocol.
    pub fn opening(self) -> Opening {
        self.opening
    }

    /// The board that it does not fit.
    pub fn size(self) -> Size {
        self.size
    }

    /// The fewest lines that it needs.
    pub fn least_size(self) -> u8 {
        LEAST_CENTRED_SIZE
    }
}

impl Opening {
    /// Every protocol.
    pub fn all() -> impl Iterator<Item = Self> {
        use Opening::*;
        [Free, Pro, LongPro, Swap1, Swap, Swap2, Rif, Yamaguchi, Soosorv8, Taraguchi10].into_iter()
    }

    /// Whether the protocol can be played on a board.
    ///
    /// # Errors
    /// If it starts in the centre, and the size is even or under 9.
    pub fn check(self, size: Size) -> Result<(), UnfitBoard> {
        let anywhere = matches!(self, Self::Free | Self::Swap1 | Self::Swap | Self::Swap2);
        let fits = anywhere || (size.get() % 2 == 1 && size.get() >= LEAST_CENTRED_SIZE);
        if fits { Ok(()) } else { Err(UnfitBoard { opening: self, size }) }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap1 => "swap1",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosorv8 => "soosorv8",
            Self::Taraguchi10 => "taraguchi10",
        }
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Ignores case, spaces and hyphens, and reads Soosõrv also as Soosyrv.
impl FromStr for Opening {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        let bare = |name: &str| {
            let letters = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            letters.replace('õ', "o").replace("syrv", "sorv")
        };
        let wanted = bare(word);
        let found = Self::all().find(|opening| bare(opening.name()) == wanted);
        let names = || Self::all().map(|opening| (opening, opening.name())).collect::<Vec<_>>();
        found.map_or_else(|| look_up("opening", word, &names()), Ok)
    }
}

impl TryFrom<String> for Opening {
    type Error = UnknownName;

    fn try_from(word: String) -> Result<Self, UnknownName> {
        word.parse()
    }
}
