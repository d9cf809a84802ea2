//! What a position is worth when Black must offer several fifth moves. White picks the worst, so
//! with N offers Black has its N-th best.

use std::ops::RangeInclusive;

use goren_rules::{Action, Board, Color, Game, Point, Stage};

use super::OpeningSearch;
use crate::{Score, Situation};

/// How many of White's best fourth moves are examined.
const FOURTHS: usize = 5;

/// The numbers of offers that may yet be asked of Black, found by following the protocol.
pub(super) fn counts_ahead(game: &Game) -> Option<RangeInclusive<u8>> {
    let mut game = game.clone();
    loop {
        let action = match game.stage() {
            Stage::Offer { count, .. } => return Some(count..=count),
            // Where offers may be declined, one stone is placed in their stead.
            Stage::Declare { most, .. } | Stage::Choose { may_offer: Some(most), .. } => {
                return Some(1..=most);
            }
            Stage::Choose { .. } => Action::Keep,
            Stage::Place { .. } => Action::Stone(*game.legal_points().first()?),
            _ => return None,
        };
        game.play(action).ok()?;
    }
}

/// Black's `count` best fifth moves, best first and no two symmetric, each with its value.
pub(super) fn best(
    search: &mut OpeningSearch,
    at: Situation,
    count: u8,
    nodes: u64,
) -> Vec<(Point, i32)> {
    let searched = search.best_moves(at, usize::from(count) * symmetries(at.board), nodes);
    // The search leaves out the points far from the stones, which Black may have to offer too.
    let others = at.board.vacant_points().map(|point| (point, Score::LossIn(0).value()));
    distinct(at.board, searched.into_iter().chain(others), count.into())
}

/// Black's value with one offer, with two, and so on up to `most`, on three stones or four.
pub(super) fn by_count(
    search: &mut OpeningSearch,
    at: Situation,
    most: u8,
    nodes: u64,
) -> Vec<i32> {
    if at.turn == Color::Black {
        return best(search, at, most, nodes).into_iter().map(|(_, value)| value).collect();
    }
    let nodes = nodes / (FOURTHS as u64 + 1);
    let fourths = search.best_moves(at, FOURTHS * symmetries(at.board), nodes);
    let mut values = vec![Score::WinIn(0).value(); most.into()];
    for (fourth, _) in distinct(at.board, fourths, FOURTHS) {
        let mut board = at.board.clone();
        board.set(fourth, Some(Color::White));
        let after = by_count(search, Situation::new(&board, at.rules, Color::Black), most, nodes);
        values.iter_mut().zip(after).for_each(|(value, other)| *value = other.min(*value));
    }
    values
}

/// The first `count` moves that are no twin of an earlier one.
pub(super) fn distinct<T>(
    board: &Board,
    moves: impl IntoIterator<Item = (Point, T)>,
    count: usize,
) -> Vec<(Point, T)> {
    let mut seen = Vec::new();
    let is_new = |&(point, _): &(Point, T)| {
        let is_new = !seen.contains(&point);
        if is_new {
            seen.extend(board.twins(point).into_iter().chain([point]));
        }
        is_new
    };
    moves.into_iter().filter(is_new).take(count).collect()
}

/// How many symmetries keep the stones in place. The point beside a corner lies on no axis, so
/// each takes it somewhere else.
fn symmetries(board: &Board) -> usize {
    1 + board.size().points().nth(1).map_or(0, |point| board.twins(point).len())
}
