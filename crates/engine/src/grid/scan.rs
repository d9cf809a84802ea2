//! Finding cells: those that offer a threat, and those near enough to be worth a move.

use goren_rules::Color;

use super::cell::{FRAME, MARGIN, bits};
use super::{Cell, Grid, Shape, Threat};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Cells are listed this many at a time, wanted or not.
pub(crate) const SPARE_CELLS: usize = 8;

/// By byte, the places of its set bits.
static PLACES: [[u16; SPARE_CELLS]; 256] = {
    let mut table = [[0; SPARE_CELLS]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut count = 0;
        let mut rest = byte;
        while rest != 0 {
            table[byte][count] = rest.trailing_zeros() as u16;
            count += 1;
            rest &= rest - 1;
        }
        byte += 1;
    }
    table
};

/// By byte, the number of its set bits, for which not every processor has an instruction.
static COUNTS: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    table
};

impl Grid {
    /// Shows `visit` each cell that offers `color` `least` or more, until it returns something.
    /// Fouls by double-three are among them.
    #[inline(always)]
    pub fn find_threat<T>(
        &self,
        color: Color,
        least: Threat,
        mut visit: impl FnMut(Cell) -> Option<T>,
    ) -> Option<T> {
        let lines = usize::from(self.size.get());
        // Eight cells at a time: a code of `least` or more carries into the byte's fifth bit.
        let carry = (16 - least as u64) * EACH_BYTE;
        for y in MARGIN..MARGIN + lines {
            for word in 0..lines.div_ceil(8) {
                let first = y * FRAME + MARGIN + 8 * word;
                let bytes = *self.threats[first..].first_chunk().expect("the margin follows");
                let codes = u64::from_le_bytes(bytes) >> (4 * color as u32) & (15 * EACH_BYTE);
                for bit in bits((codes + carry) & (16 * EACH_BYTE)) {
                    if let Some(found) = visit(Cell::from_bits(first + bit as usize / 8)) {
                        return Some(found);
                    }
                }
            }
        }
        None
    }

    /// Shows `visit` every cell that offers `color` `least` or more.
    #[inline(always)]
    pub fn for_each_threat(&self, color: Color, least: Threat, mut visit: impl FnMut(Cell)) {
        self.find_threat(color, least, |cell| {
            visit(cell);
            None::<()>
        });
    }

    /// A cell on which `color` makes a five, if there is one.
    pub fn five_cell(&self, color: Color) -> Option<Cell> {
        if !self.has(color, Threat::Five) {
            return None;
        }
        // The last stone nearly always made it.
        let last = self.stones.last().map_or(0, |stone| stone.changes_before);
        let changed = self.changes[last..self.change_count].iter().map(|change| change.cell);
        let mut fives = changed.filter(|&cell| self.threat(color, cell) == Threat::Five);
        fives.next().or_else(|| self.find_threat(color, Threat::Five, Some))
    }

    /// Shows `visit` the cells on which `color` could make five after playing the empty `cell`.
    #[inline(always)]
    pub fn for_each_five_after(&self, color: Color, cell: Cell, mut visit: impl FnMut(Cell)) {
        for line in (0..4).filter(|&line| self.shapes[cell].is_at_least(color, line, Shape::Four)) {
            let window = self.lines.window(cell, line);
            let own = |steps: i32| steps.abs() <= 5 && window.at(steps) == super::code(color);
            let run_from =
                |start: i32, sign: i32| (1..).take_while(|n| own(start + sign * n)).count() as i32;
            for sign in [-1, 1] {
                let gap = sign * (run_from(0, sign) + 1);
                let length = run_from(0, -sign) + gap.abs() + 1 + run_from(gap, sign);
                let is_cap = |steps: i32| window.at(steps) == super::code(!color);
                let near_end = -sign * (run_from(0, -sign) + 1);
                if self.is_empty(cell.step(line, gap))
                    && self.rules().row_wins(color, length as usize)
                    && !(self.has_caps()
                        && length == 5
                        && is_cap(near_end)
                        && is_cap(near_end + 6 * sign))
                {
                    visit(cell.step(line, gap));
                }
            }
        }
    }

    /// Shows `visit` the empty cells within two of a stone, or three along its lines.
    #[inline(always)]
    pub fn for_each_candidate(&self, mut visit: impl FnMut(Cell)) {
        for (y, row) in self.candidate_rows() {
            bits(row.into()).for_each(|x| visit(Cell::from_bits(y * FRAME + x as usize)));
        }
    }

    /// Writes the same cells to `list` without a branch for each, and returns their number. It
    /// needs `SPARE_CELLS` places more than that.
    #[inline(always)]
    pub fn list_candidates(&self, list: &mut [Cell]) -> usize {
        let (mut count, bytes) = (0, usize::from(self.size.get()).div_ceil(8));
        for (y, row) in self.candidate_rows() {
            for x in (0..bytes).map(|byte| MARGIN + 8 * byte) {
                let byte = usize::from((row >> x) as u8);
                let places = &PLACES[byte];
                let first = Cell::from_bits(y * FRAME + x);
                let cells = places.map(|place| first.step(0, place.into()));
                list[count..][..SPARE_CELLS].copy_from_slice(&cells);
                count += usize::from(COUNTS[byte]);
            }
        }
        count
    }

    /// Each row's number, and a bit for each of its candidates.
    #[inline(always)]
    fn candidate_rows(&self) -> impl Iterator<Item = (usize, u32)> {
        let lines = usize::from(self.size.get());
        let on_board = ((1 << lines) - 1) << MARGIN;
        let rows = &self.occupied;
        (MARGIN..(MARGIN + lines).min(FRAME - MARGIN)).map(move |y| {
            let band = rows[y - 2] | rows[y - 1] | rows[y] | rows[y + 1] | rows[y + 2];
            let far = rows[y - 3] | rows[y] | rows[y + 3];
            let near = band | band << 1 | band >> 1 | band << 2 | band >> 2;
            (y, (near | far | far << 3 | far >> 3) & on_board & !rows[y])
        })
    }

    /// Every empty cell.
    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.size.points().map(Cell::from).filter(|&cell| self.is_empty(cell))
    }
}
