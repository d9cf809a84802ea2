//! Stones that leave a position even.

use fastrand::Rng;
use goren_rules::{Board, Point};

use super::Judge;
use crate::Situation;

const TRIES: usize = 400;
const REACH: u8 = 3;

/// As [`Searcher::balance`](crate::Searcher::balance).
pub(crate) fn balance(
    judge: &mut Judge,
    at: Situation,
    stones: usize,
    aim: i32,
    rng: &mut Rng,
) -> Option<Vec<Point>> {
    let mut candidates: Vec<_> = (0..TRIES).filter_map(|_| scatter(at, stones, rng)).collect();
    candidates.sort_by(|(a, _), (b, _)| a.cmp(b));
    candidates.dedup_by(|(a, _), (b, _)| a == b);
    rng.shuffle(&mut candidates);
    let (turn, sign) = if stones.is_multiple_of(2) { (at.turn, 1) } else { (!at.turn, -1) };
    let best = judge.sieve(candidates, |judge, (_, board), nodes| {
        let value = sign * judge.value(Situation::new(board, at.rules, turn), nodes);
        -value.saturating_sub(aim).saturating_abs()
    });
    best.map(|(points, _)| points)
}

/// Plays stones at random near the others, unless one is a foul or a five.
fn scatter(at: Situation, stones: usize, rng: &mut Rng) -> Option<(Vec<Point>, Board)> {
    let (mut points, mut board, mut turn) = (Vec::new(), at.board.clone(), at.turn);
    for _ in 0..stones {
        let point = near_a_stone(&board, rng)?;
        let is_allowed = Situation::new(&board, at.rules, turn).allows(point);
        if !is_allowed || at.rules.wins_at(&board, turn, point) {
            return None;
        }
        board.set(point, Some(turn));
        points.push(point);
        turn = !turn;
    }
    Some((points, board))
}

/// An empty point, drawn at random; on an empty board, any.
pub(super) fn near_a_stone(board: &Board, rng: &mut Rng) -> Option<Point> {
    let anchor = rng.choice(board.stones().collect::<Vec<_>>()).map(|(point, _)| point);
    let is_near = |point: &Point| anchor.is_none_or(|anchor| anchor.distance(*point) <= REACH);
    rng.choice(board.vacant_points().filter(is_near).collect::<Vec<_>>())
}
