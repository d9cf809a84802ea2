//! Points, and the four lines through each.

use std::fmt;
use std::str::FromStr;

use crate::name::{excerpt, serde_as_text};
use crate::{NotationError, Size};

/// An intersection, written as a column letter from the left (i included) and a row number from
/// the bottom: `h8` is the centre of 15×15. It lies on the largest board, but not on every board.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// The point at a column and row counted from 0 at the bottom left, if any board has it.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Size::MAX.get() && row < Size::MAX.get() {
            Some(Self { column, row })
        } else {
            None
        }
    }

    /// For coordinates that a board's size already bounds.
    pub(crate) const fn within_board(column: u8, row: u8) -> Self {
        debug_assert!(column < Size::MAX.get() && row < Size::MAX.get());
        Self { column, row }
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The Chebyshev distance: how many king's steps apart two points are.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match text.as_bytes() {
            [letter, digits @ ..]
                if letter.is_ascii_alphabetic()
                    && !digits.is_empty()
                    && digits.iter().all(u8::is_ascii_digit) =>
            {
                let row = text[1..].parse::<u8>().ok().and_then(|row| row.checked_sub(1));
                row.and_then(|row| Self::new(letter.to_ascii_lowercase() - b'a', row))
                    .ok_or_else(|| NotationError::OffEveryBoard(excerpt(text)))
            }
            _ => Err(NotationError::NotAPoint(excerpt(text))),
        }
    }
}

serde_as_text!(Point);

/// One of the four lines through a point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Left to right.
    Across,
    /// Bottom to top.
    Up,
    /// Bottom left to top right.
    Rising,
    /// Top left to bottom right.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// The change of column and of row in one step forward.
    pub const fn delta(self) -> (i8, i8) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}
