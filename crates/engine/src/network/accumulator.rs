//! The board as the network sees it for one colour. It follows a grid lazily: stones are applied
//! only when that colour is to move and an evaluation is wanted, so forced sequences never touch it.

use std::array::from_fn;
use std::sync::Arc;

use goren_rules::{Color, Direction, Size};

use super::file::Neuron;
use super::head::Head;
use super::mixer::Mixer;
use super::simd::{LANES, Simd, prefetch};
use super::window::{self, OFF_BOARD, PackedWindow, STONE};
use super::{CELL_UNIT, CHANNELS, LAYER_UNIT, Row, Vector, View, WEIGHT_UNIT};
use crate::analysis::SCORE_PER_LOGIT;
use crate::grid::{CELLS, Cell, Grid, Stone};

/// A stone is in nine windows of each line.
const CHANGES: usize = 36;

/// What the network makes of a position, for the side to move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Evaluation {
    pub score: i32,
    /// How far from that score a search usually ends.
    pub doubt: i32,
}

struct Applied {
    cell: Cell,
    color: Color,
    key: u64,
    /// The versions that its cells had before.
    replaced: [u16; CHANGES],
    /// How many cells were mixed before.
    mixed: usize,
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
    /// For each number of stones applied, the sums of all the cells' activations. They wrap: read
    /// them as unsigned.
    sums: Vec<Vector>,
    mixer: Mixer,
    head: Head,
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
            sums: Vec::new(),
            mixer: Mixer::new(),
            head: Head::new(),
        }
    }

    /// Must precede the evaluation of a grid of another size.
    pub fn set_size(&mut self, size: Size) {
        if self.size.replace(size) == Some(size) {
            return;
        }
        self.take_back_to(Simd::PORTABLE, 0);
        self.head = Head::new();
        self.mixer.set_size(size);
        self.versions.resize(1 + CHANGES * size.area(), Row([0; CHANNELS]));
        self.windows.as_flattened_mut().as_flattened_mut().fill(OFF_BOARD);
        self.sums.resize(1 + size.area(), [0; CHANNELS]);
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

    /// The viewer must be to move.
    pub fn evaluate(&mut self, grid: &Grid) -> Evaluation {
        self.follow(grid);
        self.simd.run(
            #[inline(always)]
            |simd| {
                let deeper = self.head.output(&self.view, simd, self.view.to_value);
                Evaluation {
                    score: score(&self.view.value, deeper),
                    doubt: score(&self.view.doubt, deeper),
                }
            },
        )
    }

    /// Sets each of the viewer's moves' priority to its logit, in units of `1 / unit`.
    pub fn policy(&mut self, grid: &Grid, moves: &[Cell], priorities: &mut [i16], unit: i32) {
        self.follow(grid);
        self.simd.run(
            #[inline(always)]
            |simd| {
                let query = *self.head.output(&self.view, simd, self.view.to_query);
                let shift = (CELL_UNIT * LAYER_UNIT / unit).ilog2();
                let (versions, current) = (self.versions.as_slice(), &self.current);
                let (is_mixed, weights) = (self.view.shape.is_mixed, self.view.ring_weights);
                let mut rows = [versions[0]; 8];
                for (cells, priorities) in moves.chunks(8).zip(priorities.chunks_mut(8)) {
                    for (row, &cell) in rows.iter_mut().zip(cells) {
                        let sums = &versions[usize::from(current[cell])];
                        *row = match is_mixed {
                            true => self.mixer.mixed_row(simd, &weights, cell, sums),
                            false => *sums,
                        };
                    }
                    let logits = simd.logits(rows.each_ref(), &query);
                    let mut scaled = [0; 8];
                    for (scaled, logit) in scaled.iter_mut().zip(logits) {
                        *scaled = (logit >> shift).clamp(-10_000, 10_000) as i16;
                    }
                    match priorities.first_chunk_mut() {
                        Some(whole) => *whole = scaled,
                        None => priorities.copy_from_slice(&scaled[..cells.len()]),
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn follow(&mut self, grid: &Grid) {
        debug_assert_eq!((grid.turn(), Some(grid.size())), (self.viewer, self.size));
        // Equal keys mean the same stones, in whatever order they came.
        if self.head.holds(grid.key()) {
            return;
        }
        let mut pairs = self.applied.iter().zip(grid.stones());
        let shared = pairs.rposition(|(a, b)| a.key == b.key).map_or(0, |last| last + 1);
        self.simd.run(
            #[inline(always)]
            |simd| {
                self.take_back_to(simd, shared);
                for stone in &grid.stones()[shared..] {
                    self.apply(simd, stone);
                }
                self.head.set_up(grid.key(), &self.sums[self.applied.len()]);
                if self.view.shape.is_mixed {
                    let (versions, current) = (self.versions.as_slice(), &self.current);
                    let sums = |cell: Cell| &versions[usize::from(current[cell])];
                    let pool = self.mixer.pooled(simd, &self.view.ring_weights, sums);
                    self.head.set_mixed(pool);
                }
            },
        );
    }

    #[inline(always)]
    fn take_back_to(&mut self, simd: Simd, stones: usize) {
        if let Some(first) = self.applied.get(stones) {
            self.mixer.truncate(first.mixed);
        }
        while self.applied.len() > stones {
            let Some(Applied { cell, color, replaced, .. }) = self.applied.pop() else { break };
            for line in (0..4).rev() {
                self.add_to_windows(simd, cell, line, self.digit(color).wrapping_neg());
                for lane in 0..9 {
                    self.current[cell.step(line, lane as i32 - 4)] = replaced[9 * line + lane];
                }
            }
        }
    }

    #[inline(always)]
    fn apply(&mut self, simd: Simd, &Stone { cell, color, key, .. }: &Stone) {
        // All the rows are asked for before any is used, so that their loads overlap.
        let mut numbers = [[[0; LANES]; 2]; 4];
        for (line, numbers) in numbers.iter_mut().enumerate() {
            *numbers = self.add_to_windows(simd, cell, line, self.digit(color));
            for number in numbers.as_flattened_mut() {
                *number = window::number(*number);
            }
            for &number in &numbers[1][..9] {
                prefetch(self.view.rows.as_ptr().wrapping_add(number.into()));
            }
        }
        let (mut sums, mut replaced) = (self.sums[self.applied.len()], [0; CHANGES]);
        let first = 1 + CHANGES * self.applied.len();
        let (rows, versions) = (self.view.rows.as_slice(), self.versions.as_mut_slice());
        for (line, [before, after]) in numbers.iter().enumerate() {
            for lane in 0..9 {
                let (change, near) = (9 * line + lane, cell.step(line, lane as i32 - 4));
                let version = (first + change) as u16;
                replaced[change] = std::mem::replace(&mut self.current[near], version);
                let old = versions[usize::from(replaced[change])];
                let removed = &rows[usize::from(before[lane])];
                let added = &rows[usize::from(after[lane])];
                versions[first + change] = simd.replace_row(&old, removed, added, &mut sums);
            }
        }
        self.sums[self.applied.len() + 1] = sums;
        self.applied.push(Applied { cell, color, key, replaced, mixed: self.mixer.len() });
        self.mixer.add_stone(cell);
    }

    /// Adds `digit` times a stone to the windows of one line, and returns them before and after.
    #[inline(always)]
    fn add_to_windows(
        &mut self,
        simd: Simd,
        cell: Cell,
        line: usize,
        digit: u16,
    ) -> [[PackedWindow; LANES]; 2] {
        let stone: [PackedWindow; LANES] = from_fn(|lane| STONE.get(lane).copied().unwrap_or(0));
        let (index, place) = cell.place_on(line);
        let windows =
            self.windows[line][index][place - 4..].first_chunk_mut().expect("padded lines");
        let before = *windows;
        *windows = simd.add_on_board(&before, &stone, digit);
        [before, *windows]
    }

    #[inline(always)]
    fn digit(&self, color: Color) -> u16 {
        1 + u16::from(color != self.viewer)
    }
}

#[inline(always)]
fn score((weights, bias): &Neuron, input: &Vector) -> i32 {
    let product = |i: usize| i32::from(weights[i]) * i32::from(input[i]);
    let sum = (0..CHANNELS).fold(*bias, |sum, i| sum.wrapping_add(product(i)));
    sum / WEIGHT_UNIT * SCORE_PER_LOGIT / LAYER_UNIT
}
