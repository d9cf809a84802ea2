//! The eight levels.

mod candidates;
mod level;
mod lookahead;
mod runs;
#[cfg(test)]
mod tests;

use std::time::Duration;

use fastrand::Rng;
use goren_rules::{Action, Game, Point, Stage};

use self::candidates::{legal_candidates, sort_by_score, winning_points};
use self::level::Method;
pub use self::level::{Level, LevelError};
use crate::by_fours::win_by_fours;
use crate::search::Task;
use crate::{Control, Limits, Searcher, Situation};

/// What level 8 takes when nothing bounds it.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);

/// Keeps level 5 prompt on a board strewn with spare fours.
const FOURS_NODES: u64 = 100_000;

/// The nodes spent on choosing a colour, at any level.
const CHOICE_NODES: u64 = 40_000;

pub(crate) fn choose(
    searcher: &mut Searcher,
    game: &Game,
    level: Level,
    seed: u64,
    limits: &Limits,
    control: &mut dyn Control,
) -> Option<Action> {
    if game.outcome().is_some() {
        return None;
    }
    let at = Situation::from(game);
    // One seed may serve a whole game, so each move draws from a stream of its own.
    let rng = &mut Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.actions().len() as u64);
    let mut think = |nodes: Option<u64>, seed, control: &mut dyn Control| {
        let task = |limits| Task { situation: at, limits, seed: Some(seed) };
        match nodes.map(|nodes| nodes.min(limits.nodes.unwrap_or(nodes))) {
            Some(nodes) => searcher.run_repeatably(task(&limits.with_nodes(nodes)), control),
            None if limits.is_unbounded() => {
                searcher.run(task(&limits.with_move_time(DEFAULT_MOVE_TIME)), control)
            }
            None => searcher.run(task(limits), control),
        }
    };
    if let Stage::Choose { .. } = game.stage() {
        let lines = think(Some(CHOICE_NODES), 0, control).lines;
        let mover_is_ahead = lines.first().is_some_and(|line| line.score.win_rate() >= 0.5);
        let holds_mover = game.color_of(game.seat_to_act()) == game.turn();
        return Some(if mover_is_ahead == holds_mover { Action::Keep } else { Action::Swap });
    }
    let urgent = (level.method() != Method::Random).then(|| urgent_move(at, rng)).flatten();
    let point = urgent.or_else(|| match level.method() {
        Method::Random => rng.choice(legal_candidates(at, 2)),
        Method::BestScore => best_scoring(at, legal_candidates(at, 1), rng),
        Method::LookAhead { plies } => lookahead::best_move(at, plies, rng),
        Method::FoursThenLookAhead { plies } => {
            win_by_fours(at, &limits.with_nodes(FOURS_NODES), control)
                .map(|line| line.moves[0])
                .or_else(|| lookahead::best_move(at, plies, rng))
        }
        Method::SearchNodes(nodes) => think(Some(nodes), rng.u64(..), control).best_move(),
        Method::SearchOnClock => think(None, rng.u64(..), control).best_move(),
    });
    // Only Black in Renju can be left without a legal point.
    Some(point.map_or(Action::Pass, Action::Stone))
}

/// A win, else the most valuable block of the opponent's, else a straight four.
fn urgent_move(at: Situation, rng: &mut Rng) -> Option<Point> {
    let mut fours = candidates::candidates(at.board, 1);
    fours.retain(|&point| runs::makes_straight_four(at, point));
    [winning_points(at, at.turn), winning_points(at, !at.turn), fours].into_iter().find_map(
        |mut points| {
            points.retain(|&point| at.allows(point));
            best_scoring(at, points, rng)
        },
    )
}

fn best_scoring(at: Situation, mut points: Vec<Point>, rng: &mut Rng) -> Option<Point> {
    rng.shuffle(&mut points);
    sort_by_score(at, &mut points);
    points.first().copied()
}
