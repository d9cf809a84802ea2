//! Lets a cell hear of its neighbours, so that the network can tell two assets that work together
//! from two that lie apart.
//!
//! Only cells within two of a stone take part. Each sends its first channels as a message. Each
//! adds up the messages of two rings, the cells one step and two steps away along its lines, and
//! adds a weighted share of both to its last channels. One stone changes nearly all of that, so it
//! is worked out afresh for each position.

use goren_rules::Size;

use super::simd::Simd;
use super::{CELL_UNIT, CHANNELS, LAYER_UNIT, Row, Vector};
use crate::grid::{CELLS, Cell, FRAME, MARGIN, bits};

/// The channels that a cell sends.
pub const SENT: usize = 8;
/// The channels that receive. Each hears one that is sent, and they take those in turn.
pub const MIXED: usize = 16;
/// 1.0 in a ring's weight.
pub const RING_UNIT: i32 = 64;
/// With this bound, both rings' shares together fit sixteen bits.
pub const MAX_RING_WEIGHT: i8 = 63;

/// By mixed channel, the weight of the inner ring and of the outer.
pub type RingWeights = [[i8; 2]; MIXED];

/// A cell's message, or the sum of those of a ring, which stops at 255.
pub(super) type Message = [u8; SENT];

/// A cell's mixed channels, less what is negative. 1.0 is `CELL_UNIT * RING_UNIT`.
pub(super) type Mixed = [i16; MIXED];

/// What is kept of all the cells' mixed channels. Both weigh one strong place above many weak ones.
#[derive(Default)]
pub(super) struct Pool {
    /// Each square is rounded to the nearest 2¹⁵ before it is added. The sums stop at 65,535.
    pub squares: [u16; MIXED],
    pub highest: Mixed,
}

/// Rings are summed for this many cells of a row at once.
const RUN: usize = 4;
pub(super) type Run = [Message; RUN];

#[repr(align(64))]
struct Plane([Message; CELLS]);

pub(super) struct Mixer {
    /// A bit for each point of the board, by row.
    board: [u32; FRAME],
    /// The cells that take part, as bits and in the order in which they joined.
    rows: [u32; FRAME],
    cells: Vec<Cell>,
    /// Zero for a cell that takes no part.
    messages: Box<Plane>,
    /// Current for the cells that take part, and always zero for `Cell::NONE`.
    rings: Box<[Plane; 2]>,
}

impl Mixer {
    pub fn new() -> Self {
        let plane = || Plane([[0; SENT]; CELLS]);
        Self {
            board: [0; FRAME],
            rows: [0; FRAME],
            cells: Vec::with_capacity(Size::MAX.area()),
            messages: Box::new(plane()),
            rings: Box::new([plane(), plane()]),
        }
    }

    /// No stone may be on the board.
    pub fn set_size(&mut self, size: Size) {
        self.board = [0; FRAME];
        self.board[MARGIN..][..size.get().into()].fill(((1 << size.get()) - 1) << MARGIN);
    }

    /// The number of cells that take part.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    #[inline(always)]
    pub fn add_stone(&mut self, stone: Cell) {
        let corner = stone.step(2, -2);
        // A byte for each of five rows, so that one loop finds all the newcomers.
        let mut joining = 0;
        for up in 0..5 {
            let y = (corner.y() + up) % FRAME;
            let new = 0b11111 << corner.x() & self.board[y] & !self.rows[y];
            self.rows[y] |= new;
            joining |= u64::from(new >> corner.x()) << (8 * up);
        }
        for bit in bits(joining) {
            self.cells.push(corner.step(0, bit as i32 % 8).step(1, bit as i32 / 8));
        }
    }

    /// Goes back to when `len` cells took part.
    #[inline(always)]
    pub fn truncate(&mut self, len: usize) {
        for &cell in &self.cells[len..] {
            self.rows[cell.y()] ^= 1 << cell.x();
            self.messages.0[cell] = [0; SENT];
        }
        self.cells.truncate(len);
    }

    /// Mixes a position. The result holds an eighth of each mixed channel's sum of squares, and
    /// then each one's highest value.
    #[inline(always)]
    pub fn pooled<'a>(
        &mut self,
        simd: Simd,
        weights: &RingWeights,
        sums: impl Fn(Cell) -> &'a Row,
    ) -> Vector {
        const { assert!(CELL_UNIT * RING_UNIT == 8 * LAYER_UNIT && 2 * MIXED == CHANNELS) };
        let messages = &mut self.messages.0;
        for &cell in &self.cells {
            messages[cell] = simd.message(sums(cell));
        }
        self.sum_rings(simd);
        let (mut pool, weights, [inner, outer]) = (Pool::default(), *weights, &*self.rings);
        for &cell in &self.cells {
            simd.pool(&simd.mix(sums(cell), [&inner.0[cell], &outer.0[cell]], &weights), &mut pool);
        }
        let halves = [pool.squares.map(|sum| (sum >> 2) as i16), pool.highest.map(|top| top >> 3)];
        bytemuck::cast(halves)
    }

    /// A cell of the position last pooled, with its mixed channels in place of its last ones.
    #[inline(always)]
    pub fn mixed_row(&self, simd: Simd, weights: &RingWeights, cell: Cell, sums: &Row) -> Row {
        let takes_part = self.rows[cell.y()] >> cell.x() & 1 == 1;
        let (cell, [inner, outer]) = (if takes_part { cell } else { Cell::NONE }, &*self.rings);
        simd.with_mixed(sums, &simd.mix(sums, [&inner.0[cell], &outer.0[cell]], weights))
    }

    /// A ring is three cells of a row below, two of its own row and three of a row above. So the
    /// sums go up each column of runs, and read each row once.
    #[inline(always)]
    fn sum_rings(&mut self, simd: Simd) {
        let (mut columns, mut rows) = (0, 0_u32);
        for (y, &row) in self.rows.iter().enumerate() {
            (columns, rows) = (columns | row, rows | u32::from(row != 0) << y);
        }
        let span = |bits: u32| {
            let (first, end) = (bits.trailing_zeros(), FRAME as u32 - bits.leading_zeros());
            (first as usize).max(MARGIN)..(end as usize).min(FRAME - MARGIN)
        };
        let (columns, rows) = (span(columns), span(rows));
        let (messages, [inner, outer]) = (&self.messages.0, &mut *self.rings);
        for x in columns.step_by(RUN) {
            // What the rings of the rows that are still open hold so far, the lowest first.
            let (mut near, mut far) = ([Run::default(); 2], [Run::default(); 4]);
            for at in (rows.start..rows.end + 2).map(|y| y * FRAME + x) {
                let around: &[Message; RUN + 4] =
                    messages[at - 2..].first_chunk().expect("the margin follows");
                let run = |from: usize| around[from..].first_chunk().expect("within reach");

                let two = simd.add_runs(run(1), run(3));
                let three = simd.add_runs(&two, run(2));
                inner.0[at - FRAME..][..RUN].copy_from_slice(&simd.add_runs(&near[0], &three));
                near = [simd.add_runs(&near[1], &two), three];

                let two = simd.add_runs(run(0), run(4));
                let three = simd.add_runs(&two, run(2));
                outer.0[at - 2 * FRAME..][..RUN].copy_from_slice(&simd.add_runs(&far[0], &three));
                far = [far[1], simd.add_runs(&far[2], &two), far[3], three];
            }
        }
    }
}
