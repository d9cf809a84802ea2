//! The moves of every node on the current path, in one stack that is allocated once.

use goren_rules::Size;

use super::MAX_PLY;
use super::evaluator::Evaluator;
use super::tuning::KILLER_BONUS;
use crate::grid::{Cell, Grid};

pub(super) struct MoveStack(Vec<(Cell, i16)>);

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

impl MoveStack {
    /// A test for a singular move visits its ply a second time.
    pub fn new() -> Self {
        Self(Vec::with_capacity(2 * MAX_PLY * Size::MAX.area()))
    }

    /// Lists the moves worth a look, fouls not left out.
    pub fn push(&mut self, grid: &Grid) -> Picker {
        let start = self.0.len();
        let is_defence = grid.for_each_defence(|cell| self.0.push((cell, 0)));
        if !is_defence {
            grid.for_each_candidate(|cell| self.0.push((cell, 0)));
        }
        let end = self.0.len();
        Picker { start, next: start, end, is_ranked: false, best_priority: 0, is_defence }
    }

    pub fn pop(&mut self, picker: Picker) {
        self.0.truncate(picker.start);
    }

    /// The next move and how far its priority lags behind the best. `first` comes first, before
    /// the others are ranked, which is often all that a node needs.
    pub fn next(
        &mut self,
        picker: &mut Picker,
        (first, killer): (Cell, Cell),
        grid: &Grid,
        evaluator: &mut Evaluator,
    ) -> Option<(Cell, i32)> {
        let (tried, all) = (picker.next - picker.start, &mut self.0[picker.start..picker.end]);
        if tried == all.len() {
            return None;
        }
        picker.next += 1;
        if tried == 0
            && first != Cell::NONE
            && let Some(place) = all.iter().position(|&(cell, _)| cell == first)
        {
            all.swap(0, place);
            return Some((first, 0));
        }
        if !picker.is_ranked {
            picker.is_ranked = true;
            if all.len() > 1 {
                evaluator.rank(grid, all);
            }
            let mut best = i16::MIN;
            for (cell, priority) in all.iter_mut() {
                best = best.max(*priority);
                *priority += i16::from(*cell == killer) * KILLER_BONUS as i16;
            }
            picker.best_priority = best.into();
        }
        // Few moves are ever tried, so picking beats sorting.
        let rest = &mut all[tried..];
        let top = rest.iter().fold(i16::MIN, |top, &(_, priority)| top.max(priority));
        let place = rest.iter().position(|&(_, priority)| priority == top)?;
        rest.swap(0, place);
        Some((rest[0].0, (picker.best_priority - i32::from(top)).max(0)))
    }
}
