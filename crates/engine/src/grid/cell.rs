//! Points as indices into a 32×32 frame, which leaves five walls around the largest board.

use std::ops::{Index, IndexMut};

use goren_rules::Point;

pub(crate) const MARGIN: usize = 5;
pub(crate) const FRAME: usize = 32;
pub(crate) const CELLS: usize = FRAME * FRAME;

/// The change of index in one step along each line: across, up, rising, falling.
const STEPS: [i32; 4] = [1, FRAME as i32, FRAME as i32 + 1, 1 - FRAME as i32];

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cell(u16);

impl Cell {
    /// A wall, and so never a move.
    pub const NONE: Self = Self(0);

    /// Takes the low ten bits.
    pub fn from_bits(bits: usize) -> Self {
        Self((bits % CELLS) as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn x(self) -> usize {
        self.index() % FRAME
    }

    pub fn y(self) -> usize {
        self.index() / FRAME
    }

    pub fn step(self, line: usize, steps: i32) -> Self {
        Self((i32::from(self.0) + STEPS[line] * steps) as u16)
    }

    /// Which of the 64 lines of a direction the cell is on, and its place there.
    #[inline(always)]
    pub fn place_on(self, line: usize) -> (usize, usize) {
        let (x, y) = (self.x(), self.y());
        match line {
            0 => (y, x),
            1 => (x, y),
            2 => (x + 31 - y, x),
            _ => (x + y, x),
        }
    }

    /// How many steps along a line `other` is, if it is on that line.
    pub fn steps_to(self, other: Self, line: usize) -> Option<i32> {
        let (dx, dy) = (other.x() as i32 - self.x() as i32, other.y() as i32 - self.y() as i32);
        let (steps, aside) = [(dx, dy), (dy, dx), (dx, dx - dy), (dx, dx + dy)][line];
        (aside == 0).then_some(steps)
    }

    /// # Panics
    /// If the cell is in the margin.
    pub fn point(self) -> Point {
        Point::new((self.x() - MARGIN) as u8, (self.y() - MARGIN) as u8).expect("not a wall")
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        let (x, y) = (usize::from(point.column()), usize::from(point.row()));
        Self::from_bits((y + MARGIN) * FRAME + x + MARGIN)
    }
}

impl<T> Index<Cell> for [T; CELLS] {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self[cell.index()]
    }
}

impl<T> IndexMut<Cell> for [T; CELLS] {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self[cell.index()]
    }
}

/// The positions of a word's set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(bit)
    })
}
