//! Scores as plain integers, for the side to move. A win counts down from `WIN` by its plies from
//! the root.

use crate::Score;

pub(super) const WIN: i32 = 30_000;
pub(super) const INFINITY: i32 = WIN + 1;

/// Estimates stay within this, far from any win.
pub(super) const MAX_ESTIMATE: i32 = 6_000;

pub(super) const fn win_in(plies: usize) -> i32 {
    WIN - plies as i32
}

pub(super) const fn is_win(value: i32) -> bool {
    value > WIN - 1_000
}

pub(super) const fn is_loss(value: i32) -> bool {
    is_win(-value)
}

pub(super) const fn is_decided(value: i32) -> bool {
    is_win(value.abs())
}

/// The value as seen from `plies` further down the tree, or further up if negative.
pub(super) const fn rebased(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies } else { value }
}

pub(super) fn score(value: i32) -> Score {
    let plies = (WIN - value.abs()) as u16;
    match value {
        _ if is_win(value) => Score::WinIn(plies),
        _ if is_loss(value) => Score::LossIn(plies),
        _ => Score::Estimate(value),
    }
}
