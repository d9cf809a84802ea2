//! Level 5's search for a win by continuous fours. It tries every four, unlike the quick look that
//! the tournament search takes.

use std::collections::HashSet;

use goren_rules::Point;

use crate::Situation;
use crate::grid::{Cell, Forced, Grid, Threat};

/// Keeps the answer prompt on a board strewn with spare fours.
const MAX_NODES: u64 = 200_000;

/// The first move of a win by fours, short ones being tried first.
pub(super) fn winning_four(at: Situation) -> Option<Point> {
    let mut search = Search { grid: Grid::of(at), failed: HashSet::new(), was_cut_short: true };
    let mut fours = 1;
    while search.was_cut_short && search.grid.nodes() < MAX_NODES {
        search.was_cut_short = false;
        search.failed.clear();
        if let Some(four) = search.attack(fours) {
            return Some(four.point());
        }
        fours += fours.div_ceil(2);
    }
    None
}

struct Search {
    grid: Grid,
    /// A position is always reached with the same number of fours left.
    failed: HashSet<u64>,
    was_cut_short: bool,
}

impl Search {
    fn attack(&mut self, fours_left: u32) -> Option<Cell> {
        let (grid, us) = (&self.grid, self.grid.turn());
        let mut fours = Vec::new();
        match grid.forced() {
            Forced::Win(cell, _) if grid.threat(us, cell) >= Threat::Four => return Some(cell),
            Forced::Loss => return None,
            Forced::Block(block) => fours.push(block),
            _ => grid.for_each_threat(us, Threat::Four, |cell| fours.push(cell)),
        }
        fours.retain(|&cell| grid.threat(us, cell) >= Threat::Four && !grid.is_foul(us, cell));
        if fours_left == 0 || grid.nodes() >= MAX_NODES {
            self.was_cut_short |= !fours.is_empty();
            return None;
        }
        if !self.failed.insert(grid.key()) {
            return None;
        }
        fours.sort_by_key(|&cell| std::cmp::Reverse(grid.threat(us, cell)));
        fours.into_iter().find(|&four| self.wins_with(four, fours_left))
    }

    fn wins_with(&mut self, four: Cell, fours_left: u32) -> bool {
        self.grid.play(four);
        let wins = match self.grid.forced() {
            Forced::Block(block) => {
                self.grid.play(block);
                let wins = self.attack(fours_left - 1).is_some();
                self.grid.undo();
                wins
            }
            forced => forced == Forced::Loss,
        };
        self.grid.undo();
        wins
    }
}
