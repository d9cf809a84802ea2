//! Finds the stone or two that leave a position closest to even.

use goren_engine::{Control, Limits, Searcher};
use goren_rules::{Color, Point, RuleSet};

use super::detail::value;
use super::stones::Stones;

const TRIES: usize = 400;
const FIRST_NODES: u64 = 500;
/// Each round keeps one candidate in this many, and searches those this many times as long.
const SIEVE: usize = 4;
const REACH: u8 = 3;

/// The next `count` stones after which the score, for the side now to move, is nearest to `bias`.
/// `None` if no such stones can be played without a foul or a five.
pub(super) fn balance(
    searcher: &mut Searcher,
    (stones, rules): (&Stones, RuleSet),
    (count, bias): (usize, i64),
    control: &mut dyn Control,
) -> Option<Vec<Point>> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut candidates: Vec<_> =
        (0..TRIES).filter_map(|_| scatter(stones, rules, count, &mut rng)).collect();
    candidates.sort_by(|(a, _), (b, _)| a.cmp(b));
    candidates.dedup_by(|(a, _), (b, _)| a == b);
    rng.shuffle(&mut candidates);

    let mut nodes = FIRST_NODES;
    while candidates.len() > 1 && !control.is_stopped() {
        let limits = Limits::default().with_nodes(nodes).with_lines(1);
        // After a stop, the candidates not yet searched go last, in the order that they had.
        candidates.sort_by_cached_key(|(_, after)| {
            if control.is_stopped() {
                return u64::MAX;
            }
            let analysis = searcher.search(after.situation(rules), &limits, control);
            let score = i64::from(analysis.lines.first().map_or(0, |line| value(line.score)));
            bias.abs_diff(if after.turn == stones.turn { score } else { -score })
        });
        candidates.truncate(candidates.len().div_ceil(SIEVE));
        nodes *= SIEVE as u64;
    }
    candidates.into_iter().next().map(|(points, _)| points)
}

/// Plays `count` stones at random near the others.
fn scatter(
    stones: &Stones,
    rules: RuleSet,
    count: usize,
    rng: &mut fastrand::Rng,
) -> Option<(Vec<Point>, Stones)> {
    let mut after = stones.clone();
    let mut points = Vec::new();
    for _ in 0..count {
        let board = &after.board;
        let anchor = rng.choice(board.stones().collect::<Vec<_>>()).map(|(point, _)| point);
        let is_near = |point: &Point| anchor.is_none_or(|anchor| anchor.distance(*point) <= REACH);
        let point = rng.choice(board.vacant_points().filter(is_near).collect::<Vec<_>>())?;
        let is_foul = after.turn == Color::Black && rules.foul_at(board, point).is_some();
        if is_foul || rules.wins_at(board, after.turn, point) {
            return None;
        }
        after.place(point);
        points.push(point);
    }
    Some((points, after))
}
