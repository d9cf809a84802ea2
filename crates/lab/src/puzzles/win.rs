//! Whether a position makes a good puzzle in which the side to move wins.

use goren_api::PuzzleKind;
use goren_engine::{Aim, Situation, Win};
use goren_rules::{Game, Point};

use super::miner::Task;
use super::prover::{GLANCE_NODES, NODES, Prover, after, aim_at, has_four};
use super::thin::thin;

const MAX_STEPS: usize = 150;

/// The first moves that may win as quickly as the best: an open three has two ends.
const MAX_ANSWERS: usize = 2;
const RIVAL_NODES: u64 = 1_500;

/// A longer win by threes takes too long to prove again for each stone that is taken away.
const MAX_THINNED_PLIES: u16 = 7;

/// The position with about `stones` stones, if `win` survives that.
pub fn thinned(prover: &mut Prover, game: &Game, win: &Win, stones: usize) -> Game {
    let stones = if win.by_fours || win.plies <= MAX_THINNED_PLIES { stones } else { usize::MAX };
    thin(game, &win.line, stones, |game| {
        let found =
            game.outcome().is_none().then(|| prover.own_win(game, aim_at(win), GLANCE_NODES));
        found.and_then(|it| it.win()).is_some_and(|it| it.plies == win.plies)
    })
}

/// The side to move's shortest win, unless it starts with a forced block.
pub fn shortest(prover: &mut Prover, game: &Game) -> Option<Win> {
    let win = shortest_for(prover, game, game)?;
    let is_forced = win.plies > 1 && has_four(game, !game.turn());
    (!is_forced && win.proof.steps.len() <= MAX_STEPS).then_some(win)
}

pub fn task(prover: &mut Prover, game: &Game, win: &Win) -> Option<Task> {
    // If even a pass kept the win, no move could be wrong.
    let passed = Situation::new(game.board(), game.rules(), !game.turn());
    if prover.solve(passed, Aim::default().with_attacker(game.turn()), NODES).win().is_some() {
        return None;
    }
    let mut answers = vec![win.line[0]];
    let is_near = |point: &Point| {
        let mut own = game.board().stones().filter(|stone| stone.1 == game.turn());
        own.any(|(stone, _)| stone.distance(*point) <= 3)
    };
    let others = game.board().vacant_points().filter(is_near).filter(|&it| it != win.line[0]);
    answers.extend(others.filter(|&it| wins_within(prover, game, it, win.plies)).take(MAX_ANSWERS));
    let line = (answers.len() <= MAX_ANSWERS).then(|| main_line(prover, game, win))??;
    Some(Task { kind: PuzzleKind::Win, game: game.clone(), answers, line })
}

/// Whether a short search proves that `point` leads to a five within `plies`.
pub fn wins_within(prover: &mut Prover, game: &Game, point: Point, plies: u16) -> bool {
    let Some(next) = after(game, point) else { return false };
    let aim = Aim::default().with_attacker(game.turn()).with_max_plies(plies - 1);
    match next.outcome() {
        Some(outcome) => outcome.winner == Some(game.turn()),
        None => plies > 1 && prover.solve((&next).into(), aim, RIVAL_NODES).win().is_some(),
    }
}

/// Best play by both sides, solved afresh at each move. There is none if spare fours pad it, as
/// its length would then overrate it.
fn main_line(prover: &mut Prover, start: &Game, win: &Win) -> Option<Vec<Point>> {
    let (mut game, mut line) = (start.clone(), Vec::new());
    let (mut rest, mut counter_fours) = (win.clone(), 0);
    while rest.plies > 2 {
        line.push(rest.line[0]);
        game = after(&game, rest.line[0])?;
        counter_fours += usize::from(has_four(&game, !start.turn()));
        let next = shortest_for(prover, start, &game).filter(|it| it.plies + 1 == rest.plies);
        rest = next.filter(|_| win.by_fours || counter_fours <= 1)?;
    }
    line.extend(rest.line);
    Some(line)
}

/// The shortest win in `game` for whoever is to move at the `start`.
fn shortest_for(prover: &mut Prover, start: &Game, game: &Game) -> Option<Win> {
    let aim = Aim::default().with_attacker(start.turn());
    prover.own_win(game, aim, NODES).win().filter(|win| win.is_shortest)
}

#[cfg(test)]
mod tests {
    use goren_engine::Searcher;
    use goren_rules::Settings;

    use super::*;

    fn answers(position: &str) -> Option<usize> {
        let game = &Game::parse(Settings::default(), position).unwrap();
        let prover = &mut Prover(&mut Searcher::new(0));
        let win = shortest(prover, game)?;
        Some(task(prover, game, &win)?.answers.len())
    }

    #[test]
    fn a_forced_first_move_many_solutions_or_a_win_that_can_wait_make_no_puzzle() {
        assert_eq!(answers("f8g8h8i9i10/e8g9h9g10h10/b"), Some(1));
        assert_eq!(answers("e3e4e5/h8/b"), Some(2));
        assert_eq!(answers("e2e3e4/a1b1c1d1/b"), None);
        assert_eq!(answers("e3e4e5k3k4k5/h8/b"), None);
        assert_eq!(answers("e3e4e5e6/h8/b"), None);
    }
}
