//! The stones as one word for each line of the board, two bits a cell.

use goren_rules::{Color, Size};

use super::cell::{Cell, MARGIN, bits};

pub(crate) const EMPTY: u32 = 0;
pub(crate) const WALL: u32 = 3;

/// The low bits of the cells of a window that are within four of its middle.
pub(crate) const WITHIN_FOUR: u32 = 0x5_5554;

pub(crate) const fn code(color: Color) -> u32 {
    color as u32 + 1
}

/// Eleven cells of a line, two bits each, with the one of interest in the middle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Window(pub u32);

impl Window {
    /// The code of the cell `steps` from the middle, within five.
    pub fn at(self, steps: i32) -> u32 {
        self.0 >> (2 * (steps + MARGIN as i32)) & 3
    }

    /// The window with a stone put on, or taken off, the cell `steps` from the middle.
    #[inline(always)]
    pub fn toggled(self, steps: i32, color: Color) -> Self {
        Self(self.0 ^ code(color) << (2 * (steps + MARGIN as i32)))
    }
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Lines([[u64; 64]; 4]);

impl Lines {
    pub fn new(size: Size) -> Self {
        let mut lines = Self([[u64::MAX; 64]; 4]);
        size.points().for_each(|point| lines.flip(point.into(), WALL));
        lines
    }

    /// Puts a stone on an empty cell, or takes that stone off.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, code(color));
    }

    #[inline(always)]
    pub fn window(&self, cell: Cell, line: usize) -> Window {
        let (word, bit) = locate(cell, line);
        window_at(self.0[line][word], bit)
    }

    #[inline(always)]
    pub fn is_empty(&self, cell: Cell) -> bool {
        let (word, bit) = locate(cell, 0);
        self.0[0][word] >> bit & 3 == 0
    }

    /// The empty cells around `cell` on a line, each with its window. `wanted` has the low bits of
    /// those cells in the window of `cell`.
    #[inline(always)]
    pub fn empty_near(
        &self,
        cell: Cell,
        line: usize,
        wanted: u32,
    ) -> impl Iterator<Item = (Cell, Window)> + use<> {
        let (word, centre) = locate(cell, line);
        let word = self.0[line][word];
        let wanted = u64::from(wanted) << (centre - 2 * MARGIN as u32);
        bits(!(word | word >> 1) & wanted).map(move |bit| {
            (cell.step(line, (bit as i32 - centre as i32) >> 1), window_at(word, bit))
        })
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, code: u32) {
        for line in 0..4 {
            let (word, bit) = locate(cell, line);
            self.0[line][word] ^= u64::from(code) << bit;
        }
    }
}

/// Which word of a direction holds a cell, and at which bit.
#[inline(always)]
fn locate(cell: Cell, line: usize) -> (usize, u32) {
    let (word, place) = cell.place_on(line);
    (word, 2 * place as u32)
}

#[inline(always)]
fn window_at(word: u64, bit: u32) -> Window {
    Window((word >> (bit - 2 * MARGIN as u32)) as u32)
}
