//! A square board and the stones on it.

use std::fmt;
use std::str::FromStr;

use crate::name::excerpt;
use crate::{Color, Direction, Point, Symmetry};

/// The number of lines each way, from 5 to 22. The default is 15.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "i64"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Size(u8);

/// A board size that is out of range, or not a number.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("the board size must be a number from 5 to 22, not {0:?}")]
pub struct SizeError(String);

impl Size {
    /// 5×5, the smallest board that holds a five.
    pub const MIN: Self = Self(5);
    /// 22×22.
    pub const MAX: Self = Self(22);

    /// A size of `lines` by `lines`.
    ///
    /// # Errors
    /// If `lines` is not from 5 to 22.
    pub fn new(lines: u8) -> Result<Self, SizeError> {
        Self::try_from(i64::from(lines))
    }

    /// The number of lines each way.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// The central point; on an even board, the upper right of the middle four.
    pub const fn centre(self) -> Point {
        Point::within_board(self.0 / 2, self.0 / 2)
    }

    /// Whether a board of this size has the point.
    pub const fn contains(self, point: Point) -> bool {
        point.column() < self.0 && point.row() < self.0
    }

    /// Every point, row by row from the bottom left.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |x| Point::within_board(x, row)))
    }

    /// The point `steps` along a line from `point` (backwards if negative), if it is on the board.
    #[inline]
    pub fn step(self, point: Point, direction: Direction, steps: i8) -> Option<Point> {
        let (dx, dy) = direction.delta();
        let column = i32::from(point.column()) + i32::from(dx) * i32::from(steps);
        let row = i32::from(point.row()) + i32::from(dy) * i32::from(steps);
        let lines = 0..i32::from(self.0);
        (lines.contains(&column) && lines.contains(&row))
            .then(|| Point::within_board(column as u8, row as u8))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self(15)
    }
}

impl TryFrom<i64> for Size {
    type Error = SizeError;

    fn try_from(lines: i64) -> Result<Self, SizeError> {
        let size = u8::try_from(lines).ok().map(Self);
        size.filter(|size| (Self::MIN..=Self::MAX).contains(size))
            .ok_or_else(|| SizeError(lines.to_string()))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        text.trim().parse::<i64>().map_err(|_| SizeError(excerpt(text)))?.try_into()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

const MAX_LINES: usize = Size::MAX.get() as usize;

/// Stones on a board, in any arrangement: a board knows no rule and no turn.
///
/// It displays as a diagram with `X` for Black and `O` for White.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    stone_count: u16,
    rows: [[Option<Color>; MAX_LINES]; MAX_LINES],
}

impl Board {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        Self { size, stone_count: 0, rows: [[None; MAX_LINES]; MAX_LINES] }
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    #[inline]
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        self.rows[usize::from(point.row())][usize::from(point.column())]
    }

    /// Whether the point is on the board and holds no stone.
    #[inline]
    pub fn is_vacant(&self, point: Point) -> bool {
        self.size.contains(point) && self.stone_at(point).is_none()
    }

    /// Puts a stone on a point, or clears it, whatever was there.
    ///
    /// # Panics
    /// If the point is off the board.
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        assert!(self.size.contains(point), "{point} is off the board");
        let cell = &mut self.rows[usize::from(point.row())][usize::from(point.column())];
        self.stone_count += u16::from(stone.is_some());
        self.stone_count -= u16::from(cell.is_some());
        *cell = stone;
    }

    /// How many stones there are.
    pub fn stone_count(&self) -> usize {
        usize::from(self.stone_count)
    }

    /// Whether every point holds a stone.
    pub fn is_full(&self) -> bool {
        self.stone_count() == self.size.area()
    }

    /// Every stone, row by row from the bottom left.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        self.size.points().filter_map(|point| Some((point, self.stone_at(point)?)))
    }

    /// Every empty point, row by row from the bottom left.
    pub fn vacant_points(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&point| self.stone_at(point).is_none())
    }

    /// The other points to which `point` is taken by the rotations and reflections about the
    /// centre that leave every stone's colour in place. A stone on any makes the same position.
    ///
    /// # Panics
    /// If the point is off the board.
    pub fn twins(&self, point: Point) -> Vec<Point> {
        let keeps_stones = |symmetry: &Symmetry| {
            self.stones()
                .all(|(at, color)| self.stone_at(symmetry.apply(at, self.size)) == Some(color))
        };
        let images =
            Symmetry::ALL.into_iter().filter(keeps_stones).map(|it| it.apply(point, self.size));
        let mut twins: Vec<Point> = images.filter(|&image| image != point).collect();
        twins.sort();
        twins.dedup();
        twins
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = usize::from(self.size.get());
        for (index, row) in self.rows[..lines].iter().enumerate().rev() {
            write!(f, "{:2}", index + 1)?;
            for stone in &row[..lines] {
                f.write_str(match stone {
                    Some(Color::Black) => " X",
                    Some(Color::White) => " O",
                    None => " .",
                })?;
            }
            writeln!(f)?;
        }
        f.write_str("  ")?;
        ('a'..).take(lines).try_for_each(|letter| write!(f, " {letter}"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
