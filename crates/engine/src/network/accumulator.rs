//! The network's state for one search thread. It follows a grid lazily: stones are applied only
//! when an evaluation is wanted, so forced sequences never touch it.

use std::array::from_fn;
use std::sync::Arc;

use goren_rules::{Color, Size};

use super::simd::Simd;
use super::window::number;
use super::{
    CELL_CLIP, CELL_UNIT, CHANNELS, LAYER_UNIT, Layer, MAX_ACTIVATION, Vector, WEIGHT_UNIT, Weights,
};
use crate::analysis::SCORE_PER_LOGIT;
use crate::grid::{CELLS, Cell, Grid, Lines};

/// A stone is in nine windows of each line.
const MAX_VERSIONS: usize = 1 + 36 * Size::MAX.area();

/// Black's channels, then White's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Both([i16; 2 * CHANNELS]);

impl Both {
    const ZERO: Self = Self([0; 2 * CHANNELS]);

    #[inline(always)]
    fn of(&self, color: Color) -> &Vector {
        &self.0.as_chunks().0[color as usize]
    }
}

struct Applied {
    /// The sum of the clipped cells with this stone on the board. It wraps: read it as unsigned.
    total: Both,
    cell: Cell,
    color: Color,
    versions_before: usize,
}

pub(crate) struct Accumulator {
    weights: Arc<Weights>,
    pub(super) simd: Simd,
    lines: Lines,
    applied: Vec<Applied>,
    /// Cells before clipping. A change pushes a new version, so taking a stone back copies nothing.
    versions: Vec<Both>,
    /// For each version, its cell and the version that it replaced.
    replaced: Vec<(Cell, u16)>,
    current: [u16; CELLS],
}

impl Accumulator {
    pub fn new(weights: Arc<Weights>) -> Self {
        let mut accumulator = Self {
            weights,
            simd: Simd::best(),
            lines: Lines::new(Size::MIN),
            applied: Vec::with_capacity(Size::MAX.area()),
            versions: Vec::with_capacity(MAX_VERSIONS),
            replaced: Vec::with_capacity(MAX_VERSIONS),
            current: [0; CELLS],
        };
        accumulator.versions.push(Both::ZERO);
        accumulator.replaced.push((Cell::NONE, 0));
        accumulator
    }

    /// Must precede the evaluation of a grid of another size.
    pub fn set_size(&mut self, size: Size) {
        self.take_back_to(0);
        self.lines = Lines::new(size);
    }

    /// The score for the side to move.
    pub fn value(&mut self, grid: &Grid) -> i32 {
        self.simd.run(
            #[inline(always)]
            || {
                let hidden = self.hidden(grid);
                let head = &self.weights.heads[grid.turn() as usize];
                let output =
                    head.value.1 + dot(&head.value.0, &self.layer(&head.second, &hidden, 0));
                output / WEIGHT_UNIT * SCORE_PER_LOGIT / LAYER_UNIT
            },
        )
    }

    /// Sets each move's priority to its logit, in units of `1 / unit`.
    pub fn policy(&mut self, grid: &Grid, moves: &mut [(Cell, i16)], unit: i32) {
        self.simd.run(
            #[inline(always)]
            || {
                let (hidden, turn) = (self.hidden(grid), grid.turn());
                let policy = &self.weights.heads[turn as usize].policy;
                let query = self.layer(policy, &hidden, -MAX_ACTIVATION);
                let shift = (CELL_UNIT * LAYER_UNIT / unit).ilog2();
                for (cell, priority) in moves {
                    let sums = self.versions[usize::from(self.current[*cell])].of(turn);
                    let logit = dot(&from_fn(|i| clip(sums[i])), &query) >> shift;
                    *priority = logit.clamp(-10_000, 10_000) as i16;
                }
            },
        );
    }

    #[inline(always)]
    fn hidden(&mut self, grid: &Grid) -> Vector {
        self.follow(grid);
        let total = self.applied.last().map_or(&Both::ZERO, |last| &last.total).of(grid.turn());
        const { assert!(8 * CELL_UNIT == 2 * LAYER_UNIT) };
        let input = from_fn(|i| (total[i] as u16 / 2) as i16);
        self.layer(&self.weights.heads[grid.turn() as usize].first, &input, 0)
    }

    #[inline(always)]
    fn layer(&self, layer: &Layer, input: &Vector, floor: i32) -> Vector {
        let sums = self.simd.apply(layer, input);
        from_fn(|i| (sums[i] >> WEIGHT_UNIT.ilog2()).clamp(floor, MAX_ACTIVATION) as i16)
    }

    #[inline(always)]
    fn follow(&mut self, grid: &Grid) {
        let pairs = self.applied.iter().zip(grid.stones());
        let shared = pairs.take_while(|(a, b)| (a.cell, a.color) == (b.cell, b.color)).count();
        self.take_back_to(shared);
        for stone in &grid.stones()[shared..] {
            self.apply(stone.cell, stone.color);
        }
    }

    #[inline(always)]
    fn take_back_to(&mut self, stones: usize) {
        let Some(versions) = self.applied.get(stones).map(|first| first.versions_before) else {
            return;
        };
        for stone in &self.applied[stones..] {
            self.lines.toggle(stone.cell, stone.color);
        }
        for &(cell, version) in self.replaced[versions..].iter().rev() {
            self.current[cell] = version;
        }
        self.applied.truncate(stones);
        self.replaced.truncate(versions);
        self.versions.truncate(versions);
    }

    #[inline(always)]
    fn apply(&mut self, cell: Cell, color: Color) {
        let mut total = self.applied.last().map_or(Both::ZERO, |last| last.total);
        let versions_before = self.versions.len();
        let rows = self.weights.rows.as_slice();
        for line in 0..4 {
            for (near, steps, window) in self.lines.all_near(cell, line, 4) {
                let removed = &rows[number(window)].0;
                let added = &rows[number(window.toggled(-steps, color))].0;
                let old = &self.versions[usize::from(self.current[near])].0;
                let mut new = Both::ZERO;
                for i in 0..2 * CHANNELS {
                    new.0[i] = old[i].wrapping_add(i16::from(added[i]) - i16::from(removed[i]));
                    total.0[i] = total.0[i].wrapping_add(clip(new.0[i]) - clip(old[i]));
                }
                self.replaced.push((near, self.current[near]));
                self.current[near] = self.versions.len() as u16;
                self.versions.push(new);
            }
        }
        self.lines.toggle(cell, color);
        self.applied.push(Applied { total, cell, color, versions_before });
    }
}

#[inline(always)]
fn clip(sum: i16) -> i16 {
    sum.clamp(0, CELL_CLIP)
}

#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> i32 {
    (0..CHANNELS).fold(0, |sum, i| sum.wrapping_add(i32::from(a[i]) * i32::from(b[i])))
}
