//! The eight levels.

mod candidates;
mod level;
pub(crate) mod lookahead;
mod runs;

use fastrand::Rng;
use goren_rules::{Action, Game, Point};

use self::candidates::{legal_candidates, sort_by_score, winning_points};
use self::level::Method;
pub use self::level::{Level, LevelError};
use crate::{Control, Limits, Searcher, Situation};

pub(crate) fn choose(
    _searcher: &mut Searcher,
    game: &Game,
    level: Level,
    seed: u64,
    _limits: &Limits,
    _control: &mut dyn Control,
) -> Option<Action> {
    if game.outcome().is_some() {
        return None;
    }
    let (at, rng) = (Situation::from(game), &mut Rng::with_seed(seed));
    let point = match level.method() {
        Method::Random => rng.choice(legal_candidates(at, 2)),
        method => urgent_move(at, rng).or_else(|| match method {
            Method::BestScore => best_scoring(at, legal_candidates(at, 1), rng),
            Method::LookAhead { plies } => lookahead::best_move(at, plies, rng),
            _ => lookahead::best_move(at, 4, rng),
        }),
    };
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
