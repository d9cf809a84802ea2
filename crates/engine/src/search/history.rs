//! What one search learns on its way and the network does not know: which moves work here, and
//! after which moves the evaluation errs. A stone changes little outside its lines, so both hold
//! across much of the tree.

use super::MAX_PLY;
use super::tuning::{PLY, Tuning};
use crate::grid::{CELLS, Cell, Grid};

/// 1.0 in a weight.
const FULL: i32 = 1024;

/// A larger error is a win that was overlooked, and says little of other positions.
const MAX_ERROR: i32 = 300;

/// Merits and errors are kept this many times finer than priorities and scores.
const FINE: i32 = 16;

/// Deeper results weigh no more than this depth's.
const TRUSTED_DEPTH: i32 = 8 * PLY;

pub(super) struct History {
    /// By ply, the last move to fail high.
    killers: [Cell; MAX_PLY],
    /// By mover and by the opponent's move, the last answer to fail high.
    answers: [[Cell; CELLS]; 2],
    /// By mover and cell, how often a move there was better than those tried before it.
    merits: [[i16; CELLS]; 2],
    /// By mover and by each of the `correction_keys`, what searches added to the evaluation.
    errors: [[[i16; CELLS]; 3]; 2],
}

impl History {
    pub fn new() -> Self {
        Self {
            killers: [Cell::NONE; MAX_PLY],
            answers: [[Cell::NONE; CELLS]; 2],
            merits: [[0; CELLS]; 2],
            errors: [[[0; CELLS]; 3]; 2],
        }
    }

    /// Adds each move's merit to its priority.
    pub fn add_merits(&self, grid: &Grid, moves: &[Cell], priorities: &mut [i16]) {
        let merits = &self.merits[grid.turn() as usize];
        for (&cell, priority) in moves.iter().zip(priorities) {
            *priority += merits[cell] >> FINE.ilog2();
        }
    }

    /// The moves that refuted similar ones, and the priority that each gains by it.
    pub fn refutations(&self, grid: &Grid, tuning: &Tuning, ply: usize) -> [(Cell, i32); 2] {
        let answer = self.answers[grid.turn() as usize][last_moves(grid)[0]];
        [(self.killers[ply], tuning.killer_bonus), (answer, tuning.answer_bonus)]
    }

    pub fn note_refutation(&mut self, grid: &Grid, ply: usize, cell: Cell) {
        self.killers[ply] = cell;
        self.answers[grid.turn() as usize][last_moves(grid)[0]] = cell;
    }

    /// `best` beat alpha, and the other moves that were `tried` did no better.
    pub fn note_best(
        &mut self,
        grid: &Grid,
        tuning: &Tuning,
        depth: i32,
        best: Cell,
        tried: &[Cell],
    ) {
        let merits = &mut self.merits[grid.turn() as usize];
        let rate = if tried.len() > 1 { tuning.merit_rate } else { tuning.first_merit_rate };
        let weight = (depth.clamp(0, TRUSTED_DEPTH) * rate / PLY).min(FULL);
        for &cell in tried {
            let target = if cell == best { FINE } else { -FINE } * tuning.merit_bonus;
            merits[cell] += ((target - i32::from(merits[cell])) * weight / FULL) as i16;
        }
    }

    /// What to add to the evaluation.
    pub fn correction(&self, grid: &Grid, tuning: &Tuning) -> i32 {
        let [theirs, ours, threats] = &self.errors[grid.turn() as usize];
        let [last, before, tallies] = correction_keys(grid);
        let sum = i32::from(theirs[last]) * tuning.their_error
            + i32::from(ours[before]) * tuning.our_error
            + i32::from(threats[tallies]) * tuning.threat_error;
        sum / (64 * FINE)
    }

    /// A search of this depth found `error` more than the evaluation.
    pub fn note_error(&mut self, grid: &Grid, tuning: &Tuning, depth: i32, error: i32) {
        let target = error.clamp(-MAX_ERROR, MAX_ERROR) * FINE;
        let weight = (depth.clamp(0, TRUSTED_DEPTH) * tuning.error_rate / PLY).min(FULL);
        for (errors, index) in
            self.errors[grid.turn() as usize].iter_mut().zip(correction_keys(grid))
        {
            errors[index] += ((target - i32::from(errors[index])) * weight / FULL) as i16;
        }
    }
}

/// What positions with a like error have in common: the last move, the one before, or the threats.
fn correction_keys(grid: &Grid) -> [usize; 3] {
    let [last, before] = last_moves(grid).map(Cell::index);
    [last, before, (grid.threats_key() >> (64 - CELLS.ilog2())) as usize]
}

/// The latest first.
fn last_moves(grid: &Grid) -> [Cell; 2] {
    let mut cells = grid.stones().iter().rev().map(|stone| stone.cell);
    [(); 2].map(|()| cells.next().unwrap_or(Cell::NONE))
}

#[cfg(test)]
mod tests {
    use goren_rules::{Point, Rule};

    use super::*;
    use crate::testing::game;

    /// A grid that is set up from a board does not know the order of its stones.
    fn grid(moves: &str) -> Grid {
        let mut grid = Grid::of((&game(Rule::Freestyle, "")).into());
        for point in moves.split(' ') {
            grid.play(point.parse::<Point>().expect("a point").into());
        }
        grid
    }

    #[test]
    fn merits_approach_their_bonus_for_the_mover_alone() {
        let (mut history, tuning) = (History::new(), Tuning::default());
        let cells = Vec::from_iter(grid("a1 b2 c3").stones().iter().map(|stone| stone.cell));
        let (ours, theirs) = (grid("h8 h9"), grid("h8"));
        (0..500).for_each(|_| history.note_best(&ours, &tuning, 99 * PLY, cells[1], &cells[..2]));
        let merits = |grid: &Grid| {
            let mut priorities = [0; 3];
            history.add_merits(grid, &cells, &mut priorities);
            priorities.map(i32::from)
        };
        let expected = [-tuning.merit_bonus, tuning.merit_bonus, 0];
        assert!(merits(&ours).iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= 1));
        assert_eq!(merits(&theirs), [0; 3]);
    }

    #[test]
    fn an_error_corrects_positions_by_what_they_share_and_a_win_counts_as_a_large_one() {
        let tuning =
            Tuning { their_error: 32, our_error: 16, threat_error: 8, ..Tuning::default() };
        let mut history = History::new();
        (0..500).for_each(|_| history.note_error(&grid("h8 h9"), &tuning, 99 * PLY, 30_000));
        for (moves, share) in [("h8 h9", 56), ("g7 h9", 40), ("h8 g7", 24), ("a1 g7", 8), ("h9", 0)]
        {
            let correction = history.correction(&grid(moves), &tuning);
            assert!(correction.abs_diff(MAX_ERROR * share / 64) <= 1, "{moves}: {correction}");
        }
    }
}
