//! Whether a position makes a good puzzle in which the forbidden point is to be found.

use goren_api::PuzzleKind;
use goren_rules::{Game, Point, Ruling};

use super::miner::Task;
use super::prover::has_four;
use super::thin::thin;

/// The forbidden point, if there is just one and no four draws the eye.
pub fn only_foul(game: &Game) -> Option<Point> {
    let mut fouls = game.board().vacant_points().filter(|&point| game.foul_at(point).is_some());
    let is_calm = || !has_four(game, game.turn()) && !has_four(game, !game.turn());
    fouls.next().filter(|_| fouls.next().is_none() && game.outcome().is_none() && is_calm())
}

/// The legal points that could be taken for fouls: they make two threes or fours, real or false.
pub fn decoys(game: &Game) -> Vec<Point> {
    let (rules, board) = (game.rules(), game.board());
    let is_decoy = |it: &Ruling| {
        let shapes =
            it.threes.len() + it.false_threes.len() + it.fours.len() + it.false_fours.len();
        it.foul.is_none() && shapes >= 2
    };
    let rulings = board.vacant_points().filter_map(|at| rules.explain_for(board, game.turn(), at));
    rulings.filter(is_decoy).map(|ruling| ruling.point).collect()
}

/// The task with about `stones` stones. One decoy is kept, if there is any.
pub fn task(game: &Game, foul: Point, stones: usize) -> Task {
    let (kind, decoy) = (game.foul_at(foul), decoys(game).first().copied());
    let centres = Vec::from_iter([foul].into_iter().chain(decoy));
    let game = thin(game, &centres, stones, |game| {
        game.foul_at(foul) == kind
            && only_foul(game) == Some(foul)
            && decoy.is_none_or(|point| decoys(game).contains(&point))
    });
    Task { kind: PuzzleKind::Foul, game, answers: vec![foul], line: Vec::new() }
}
