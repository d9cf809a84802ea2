//! The moves of every node on the current path, in one stack that is allocated once.

use goren_rules::Size;

use super::MAX_PLY;
use super::evaluator::Evaluator;
use super::history::History;
use super::tuning::Tuning;
use crate::grid::{Cell, Grid, SPARE_CELLS};

/// A test for a singular move visits its ply a second time.
const CAPACITY: usize = 2 * MAX_PLY * Size::MAX.area() + SPARE_CELLS;

pub(super) struct MoveStack {
    cells: Box<[Cell]>,
    priorities: Box<[i16]>,
    len: usize,
}

/// One node's part of the stack: the moves not yet tried.
pub(super) struct Picker {
    start: usize,
    next: usize,
    end: usize,
    is_ranked: bool,
    best_priority: i32,
    /// Whether the moves are the answers to a three.
    pub is_defence: bool,
}

/// What the search knows of a node's moves before they are ranked.
#[derive(Clone, Copy)]
pub(super) struct Hints<'a> {
    pub first: Cell,
    pub ply: usize,
    pub history: &'a History,
    pub tuning: &'a Tuning,
}

impl MoveStack {
    pub fn new() -> Self {
        Self {
            cells: vec![Cell::NONE; CAPACITY].into(),
            priorities: vec![0; CAPACITY].into(),
            len: 0,
        }
    }

    /// Lists the moves worth a look, fouls not left out.
    pub fn push(&mut self, grid: &Grid) -> Picker {
        let (start, mut end, cells) = (self.len, self.len, &mut *self.cells);
        let is_defence = grid.for_each_defence(|cell| {
            cells[end] = cell;
            end += 1;
        });
        if !is_defence {
            end += grid.list_candidates(&mut cells[start..]);
        }
        self.len = end;
        Picker { start, next: start, end, is_ranked: false, best_priority: 0, is_defence }
    }

    /// The moves that `next` has given.
    pub fn tried(&self, picker: &Picker) -> &[Cell] {
        &self.cells[picker.start..picker.next]
    }

    pub fn pop(&mut self, picker: Picker) {
        self.len = picker.start;
    }

    /// The next move and how far its priority lags behind the best. `first` comes first, before
    /// the others are ranked, which is often all that a node needs.
    pub fn next(
        &mut self,
        picker: &mut Picker,
        Hints { first, ply, history, tuning }: Hints,
        grid: &Grid,
        evaluator: &mut Evaluator,
    ) -> Option<(Cell, i32)> {
        let (tried, part) = (picker.next - picker.start, picker.start..picker.end);
        let (cells, priorities) = (&mut self.cells[part.clone()], &mut self.priorities[part]);
        if tried == cells.len() {
            return None;
        }
        picker.next += 1;
        if tried == 0
            && first != Cell::NONE
            && let Some(place) = find(cells, first)
        {
            cells.swap(0, place);
            return Some((first, 0));
        }
        if !std::mem::replace(&mut picker.is_ranked, true) {
            if cells.len() > 1 {
                evaluator.rank(grid, cells, priorities);
                history.add_merits(grid, cells, priorities);
            }
            picker.best_priority = highest(priorities).into();
            for (cell, bonus) in history.refutations(grid, tuning, ply) {
                if let Some(place) = find(cells, cell) {
                    priorities[place] = priorities[place].saturating_add(bonus as i16);
                }
            }
        }
        // Few moves are ever tried, so picking beats sorting.
        let top = highest(&priorities[tried..]);
        let place = tried + find(&priorities[tried..], top)?;
        cells.swap(tried, place);
        priorities.swap(tried, place);
        Some((cells[tried], (picker.best_priority - i32::from(top)).max(0)))
    }
}

fn highest(priorities: &[i16]) -> i16 {
    priorities.iter().fold(i16::MIN, |top, &priority| top.max(priority))
}

/// The first place of `wanted`. Whole chunks are ruled out first, which takes one vector each.
fn find<T: Copy + PartialEq>(items: &[T], wanted: T) -> Option<usize> {
    let lacks = |chunk: &&[T; 8]| !chunk.iter().fold(false, |has, &item| has | (item == wanted));
    let skipped = 8 * items.as_chunks().0.iter().take_while(lacks).count();
    Some(skipped + items[skipped..].iter().position(|&item| item == wanted)?)
}
