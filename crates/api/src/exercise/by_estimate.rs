//! The goals that only the search can judge. Its budget is in nodes, so a verdict repeats exactly.

use std::ops::RangeInclusive;

use goren_engine::{Control, Limits, Line, Searcher};
use goren_rules::Game;

use super::AttemptResult;

const NODES: u64 = 20_000;
const TABLE_BYTES: usize = 1 << 20;

/// A move is near the best if it keeps this share of the odds of winning. Points would not do,
/// because White starts below 10% and has few to lose.
const ODDS_KEPT: f64 = 0.5;

const EVEN: RangeInclusive<f64> = 0.3..=0.7;

pub(super) fn best(
    before: &Game,
    after: &Game,
    searcher: &Searcher,
    control: &mut dyn Control,
) -> AttemptResult {
    let Some(best) = search(before, searcher, control) else { return AttemptResult::unknown() };
    let is_the_best = after.actions().last() == Some(&best.moves[0].into());
    let least = ODDS_KEPT * odds(best.score.win_rate());
    judge(after, searcher, control, |rate| is_the_best || odds(rate) >= least)
}

pub(super) fn balance(
    after: &Game,
    searcher: &Searcher,
    control: &mut dyn Control,
) -> AttemptResult {
    judge(after, searcher, control, |rate| EVEN.contains(&rate))
}

fn judge(
    after: &Game,
    searcher: &Searcher,
    control: &mut dyn Control,
    is_right: impl Fn(f64) -> bool,
) -> AttemptResult {
    let Some(reply) = search(after, searcher, control) else { return AttemptResult::unknown() };
    let rate = 1.0 - reply.score.win_rate();
    let judged = AttemptResult::right_if(is_right(rate));
    AttemptResult { line: reply.moves, win_rate: Some(rate), ..judged }
}

/// Of `searcher` only the network is used, since its table holds what others have asked.
fn search(game: &Game, searcher: &Searcher, control: &mut dyn Control) -> Option<Line> {
    let limits = Limits::default().with_nodes(NODES).with_lines(1);
    let analysis = searcher.fresh(TABLE_BYTES).search(game.into(), &limits, control);
    analysis.lines.into_iter().next().filter(|_| !control.is_stopped())
}

fn odds(win_rate: f64) -> f64 {
    let rate = win_rate.clamp(0.01, 0.99);
    rate / (1.0 - rate)
}
