//! How hard a puzzle is, on the opponents' scale. No player's results stand behind it.
//!
//! The opponents overlook what beginners overlook, but any that searches sees a long chain of fours
//! at once, which people do not. So the rating is the mean of what they show and of the puzzle's
//! length, and a crowded board adds to it.

use goren_api::PuzzleKind;
use goren_engine::{Limits, Opponent, Stopwatch};
use goren_rules::{Game, Point, ThreeShape};

use super::defence::needs_a_four;
use super::foul::decoys;
use super::miner::Task;
use super::prover::{Prover, after};
use super::win::wins_within;

/// Each opponent tries with this many seeds.
const TRIES: usize = 3;

/// Once this many tries in a row succeed, the stronger opponents are taken to succeed too.
const SURE_AFTER: usize = 2 * TRIES;

/// For a puzzle that the weakest opponent never fails.
const LOWEST: f64 = 250.0;

const SPARSE_STONES: f64 = 12.0;
const PER_STONE: f64 = 8.0;

pub fn rate(prover: &mut Prover, task: &Task) -> u16 {
    let moves = task.line.len().div_ceil(2) as f64;
    let plain = match task.kind {
        PuzzleKind::Win => by_opponents(prover, task).midpoint(350.0 * moves),
        PuzzleKind::Defend => {
            let counter = if needs_a_four(&task.game, &task.answers) { 600.0 } else { 0.0 };
            by_opponents(prover, task).midpoint(400.0 * moves + counter)
        }
        PuzzleKind::Foul => of_foul(&task.game, task.answers[0]),
    };
    let crowd = PER_STONE * (task.game.board().stone_count() as f64 - SPARSE_STONES);
    (plain + crowd).clamp(LOWEST, 3_000.0).round() as u16
}

/// The rating of the opponent that would be the first to solve it, if all the failures came first.
fn by_opponents(prover: &mut Prover, task: &Task) -> f64 {
    let (mut failures, mut run) = (0, 0);
    for (opponent, seed) in Opponent::all().flat_map(|it| (0..TRIES).map(move |seed| (it, seed))) {
        match solves(prover, task, opponent, seed as u64) {
            true => run += 1,
            false => (failures, run) = (failures + 1, 0),
        }
        if run == SURE_AFTER {
            break;
        }
    }
    let ratings = Opponent::all().map(|it| f64::from(it.rating()));
    let steps = Vec::from_iter([LOWEST].into_iter().chain(ratings));
    let (below, above) = (steps[failures / TRIES], steps[failures.div_ceil(TRIES)]);
    below + (above - below) * (failures % TRIES) as f64 / TRIES as f64
}

/// In a win it must follow the main line, or leave it for a move that wins about as quickly.
fn solves(prover: &mut Prover, task: &Task, opponent: Opponent, seed: u64) -> bool {
    let choose = |prover: &mut Prover, game: &Game| {
        let (limits, clock) = (Limits::default(), &mut Stopwatch::start());
        prover.0.choose(game, opponent, seed, &limits, clock)?.point()
    };
    if task.kind == PuzzleKind::Defend {
        return choose(prover, &task.game).is_some_and(|point| task.answers.contains(&point));
    }
    let mut game = task.game.clone();
    for (turn, moves) in task.line.chunks(2).enumerate() {
        let Some(point) = choose(prover, &game) else { return false };
        if point != moves[0] {
            return wins_within(prover, &game, point, (task.line.len() - 2 * turn + 2) as u16);
        }
        game = moves.iter().try_fold(game, |game, &it| after(&game, it)).expect("a legal line");
    }
    true
}

/// No opponent ever fouls, so this counts what hides one: gaps, and other points that look alike.
fn of_foul(game: &Game, point: Point) -> f64 {
    let ruling =
        game.rules().explain_for(game.board(), game.turn(), point).expect("an empty point");
    let split = ruling.threes.iter().filter(|three| three.shape == ThreeShape::Split).count();
    let hiding = split + usize::from(!ruling.fours.is_empty()) + decoys(game).len().min(3);
    600.0 + 200.0 * hiding as f64
}

#[cfg(test)]
mod tests {
    use goren_engine::Searcher;
    use goren_rules::Settings;

    use super::*;
    use crate::puzzles::win;

    #[test]
    fn the_opponents_find_a_five_sooner_than_a_chain_of_fours() {
        let prover = &mut Prover(&mut Searcher::new(0));
        let [five, chain] = ["f8g8h8i8/e8h9h7g7/b", "a1b1c1d2d3e4f4g4/h4d6/b"].map(|position| {
            let game = &Game::parse(Settings::default(), position).unwrap();
            let line = win::shortest(prover, game).unwrap().line;
            let task =
                Task { kind: PuzzleKind::Win, game: game.clone(), answers: vec![line[0]], line };
            by_opponents(prover, &task)
        });
        assert!(five < chain, "{five} {chain}");
    }
}
