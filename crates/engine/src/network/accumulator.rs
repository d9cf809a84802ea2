//! The board as the network sees it for one colour. It follows a grid lazily: stones are applied
//! only when that colour is to move and an evaluation is wanted, so forced sequences never touch it.

use std::array::from_fn;
use std::sync::Arc;

use goren_rules::{Color, Direction, Size};

use super::simd::{LANES, Simd, prefetch};
use super::window::{self, OFF_BOARD, PackedWindow, STONE};
use super::{
    CELL_UNIT, CHANNELS, LAYER_UNIT, Layer, MAX_ACTIVATION, Row, Vector, View, WEIGHT_UNIT,
};
use crate::analysis::SCORE_PER_LOGIT;
use crate::grid::{CELLS, Cell, Grid, Stone};

/// A stone is in nine windows of each line.
const CHANGES: usize = 36;

struct Applied {
    cell: Cell,
    color: Color,
    key: u64,
    /// The versions that its cells had before.
    replaced: [u16; CHANGES],
    /// The sum of the cells' activations with this stone on the board. It wraps: read it as unsigned.
    total: Vector,
}

pub(crate) struct Accumulator {
    view: Arc<View>,
    viewer: Color,
    pub(super) simd: Simd,
    size: Option<Size>,
    /// By direction, line and place.
    windows: Box<[[[PackedWindow; 32 + LANES]; 64]; 4]>,
    applied: Vec<Applied>,
    /// The cells' sums: a zero for untouched cells, then `CHANGES` new versions for each
    /// stone. So taking a stone back copies no vector.
    versions: Vec<Row>,
    current: [u16; CELLS],
}

impl Accumulator {
    pub fn new(view: Arc<View>, viewer: Color) -> Self {
        Self {
            view,
            viewer,
            simd: Simd::best(),
            size: None,
            windows: Box::new([[[OFF_BOARD; 32 + LANES]; 64]; 4]),
            applied: Vec::with_capacity(Size::MAX.area()),
            versions: Vec::new(),
            current: [0; CELLS],
        }
    }

    /// Must precede the evaluation of a grid of another size.
    pub fn set_size(&mut self, size: Size) {
        if self.size.replace(size) == Some(size) {
            return;
        }
        self.take_back_to(0);
        self.versions.resize(1 + CHANGES * size.area(), Row([0; CHANNELS]));
        self.windows.as_flattened_mut().as_flattened_mut().fill(OFF_BOARD);
        for point in size.points() {
            for (line, direction) in Direction::ALL.into_iter().enumerate() {
                let room = |sign: i8| {
                    (1..=4).filter_map(|n| size.step(point, direction, sign * n)).count()
                };
                let (index, place) = Cell::from(point).place_on(line);
                self.windows[line][index][place] = window::empty(room(-1), room(1));
            }
        }
    }

    /// The score for the viewer, who is to move.
    pub fn value(&mut self, grid: &Grid) -> i32 {
        self.follow(grid);
        self.simd.run(
            #[inline(always)]
            || {
                let deeper = self.layer(&self.view.second, &self.hidden(), 0);
                let (weights, bias) = &self.view.value;
                (bias + dot(weights, &deeper)) / WEIGHT_UNIT * SCORE_PER_LOGIT / LAYER_UNIT
            },
        )
    }

    /// Sets each of the viewer's moves' priority to its logit, in units of `1 / unit`.
    pub fn policy(&mut self, grid: &Grid, moves: &[Cell], priorities: &mut [i16], unit: i32) {
        self.follow(grid);
        self.simd.run(
            #[inline(always)]
            || {
                let query = self.layer(&self.view.policy, &self.hidden(), -MAX_ACTIVATION);
                let shift = (CELL_UNIT * LAYER_UNIT / unit).ilog2();
                let (versions, current) = (self.versions.as_slice(), &self.current);
                for (cells, priorities) in moves.chunks(8).zip(priorities.chunks_mut(8)) {
                    let mut sums = [&versions[0]; 8];
                    for (sums, &cell) in sums.iter_mut().zip(cells) {
                        *sums = &versions[usize::from(current[cell])];
                    }
                    for (priority, logit) in
                        priorities.iter_mut().zip(self.simd.logits(sums, &query))
                    {
                        *priority = (logit >> shift).clamp(-10_000, 10_000) as i16;
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&self) -> Vector {
        const { assert!(8 * CELL_UNIT == LAYER_UNIT) };
        let mut input = self.total();
        for sum in &mut input {
            *sum = (*sum as u16).min(MAX_ACTIVATION as u16) as i16;
        }
        self.layer(&self.view.first, &input, 0)
    }

    #[inline(always)]
    fn layer(&self, layer: &Layer, input: &Vector, floor: i32) -> Vector {
        let mut output = [0; CHANNELS];
        for (output, sum) in output.iter_mut().zip(self.simd.apply(layer, input)) {
            *output = (sum >> WEIGHT_UNIT.ilog2()).clamp(floor, MAX_ACTIVATION) as i16;
        }
        output
    }

    #[inline(always)]
    fn total(&self) -> Vector {
        self.applied.last().map_or([0; CHANNELS], |last| last.total)
    }

    fn follow(&mut self, grid: &Grid) {
        debug_assert_eq!((grid.turn(), Some(grid.size())), (self.viewer, self.size));
        // Equal keys mean the same stones, in whatever order they came.
        let mut pairs = self.applied.iter().zip(grid.stones());
        let shared = pairs.rposition(|(a, b)| a.key == b.key).map_or(0, |last| last + 1);
        self.simd.run(
            #[inline(always)]
            || {
                self.take_back_to(shared);
                for stone in &grid.stones()[shared..] {
                    self.apply(stone);
                }
            },
        );
    }

    #[inline(always)]
    fn take_back_to(&mut self, stones: usize) {
        while self.applied.len() > stones {
            let Some(Applied { cell, color, replaced, .. }) = self.applied.pop() else { break };
            for line in (0..4).rev() {
                self.add_to_windows(cell, line, self.digit(color).wrapping_neg());
                for steps in -4..=4 {
                    self.current[cell.step(line, steps)] =
                        replaced[9 * line + (steps + 4) as usize];
                }
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, &Stone { cell, color, key, .. }: &Stone) {
        // All the rows are asked for before any is used, so that their loads overlap.
        let mut numbers = [[[0; LANES]; 2]; 4];
        for (line, numbers) in numbers.iter_mut().enumerate() {
            *numbers = self.add_to_windows(cell, line, self.digit(color));
            for number in numbers.as_flattened_mut() {
                *number = window::number(*number);
            }
            for &number in &numbers[1][..9] {
                prefetch(self.view.rows.as_ptr().wrapping_add(number.into()));
            }
        }
        let (mut total, mut replaced) = (self.total(), [0; CHANGES]);
        let first = 1 + CHANGES * self.applied.len();
        let (rows, versions) = (self.view.rows.as_slice(), self.versions.as_mut_slice());
        for (line, [before, after]) in numbers.iter().enumerate() {
            for lane in 0..9 {
                let (change, near) = (9 * line + lane, cell.step(line, lane as i32 - 4));
                replaced[change] =
                    std::mem::replace(&mut self.current[near], (first + change) as u16);
                let (removed, added) =
                    (&rows[usize::from(before[lane])], &rows[usize::from(after[lane])]);
                let old = versions[usize::from(replaced[change])];
                versions[first + change] = self.simd.replace_row(&old, removed, added, &mut total);
            }
        }
        self.applied.push(Applied { cell, color, key, replaced, total });
    }

    /// Adds `digit` times a stone to the windows of one line, and returns them before and after.
    #[inline(always)]
    fn add_to_windows(
        &mut self,
        cell: Cell,
        line: usize,
        digit: u16,
    ) -> [[PackedWindow; LANES]; 2] {
        let stone: [PackedWindow; LANES] = from_fn(|lane| STONE.get(lane).copied().unwrap_or(0));
        let (index, place) = cell.place_on(line);
        let windows =
            self.windows[line][index][place - 4..].first_chunk_mut().expect("padded lines");
        let before = *windows;
        *windows = self.simd.add_on_board(&before, &stone, digit);
        [before, *windows]
    }

    #[inline(always)]
    fn digit(&self, color: Color) -> u16 {
        1 + u16::from(color != self.viewer)
    }
}

#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> i32 {
    (0..CHANNELS).fold(0, |sum, i| sum.wrapping_add(i32::from(a[i]) * i32::from(b[i])))
}
