//! The goals that ask for a shape. Each function takes the game after the player's move.

use goren_engine::{Control, Solver};
use goren_rules::Game;

use super::AttemptResult;
use crate::pattern::WinFinder;
use crate::{Pattern, Solution};

const NODES: u64 = 100_000;

pub(super) fn make(after: &Game, is_wanted: bool, control: &dyn Control) -> AttemptResult {
    unless_refuted(after, control, |_| AttemptResult::right_if(is_wanted))
}

pub(super) fn threaten(after: &Game, is_quiet: bool, control: &dyn Control) -> AttemptResult {
    let (rules, board, player) = (after.rules(), after.board(), !after.turn());
    unless_refuted(after, control, |finder| {
        match is_quiet.then(|| finder.shortest_quick_win(board, player)) {
            Some(Solution::Win(win)) => {
                let pattern = Pattern::of_win(rules, board, player, &win);
                AttemptResult { pattern, ..AttemptResult::right_if(true) }
            }
            Some(Solution::Unknown) => AttemptResult::unknown(),
            _ => AttemptResult::right_if(false),
        }
    })
}

/// No shape is right that leaves the opponent a quick win.
fn unless_refuted(
    after: &Game,
    control: &dyn Control,
    judge: impl FnOnce(&mut WinFinder) -> AttemptResult,
) -> AttemptResult {
    // A table's size changes what a search finds, so the caller's solver is not used.
    let mut solver = Solver::new(0);
    let mut finder = WinFinder::new(&mut solver, control, after.rules(), NODES);
    match finder.shortest_quick_win(after.board(), after.turn()) {
        Solution::Win(win) => AttemptResult::refuted(after, &win),
        _ => judge(&mut finder),
    }
}
