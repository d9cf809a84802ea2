//! Whether one position makes a good puzzle.

use anyhow::{Context, Result};
use goren_api::{Puzzle, PuzzleTheme};
use goren_engine::{Aim, Limits, Solution, Solver, Stopwatch, Win};
use goren_rules::{Color, Game, Point, Setup, Symmetry};
use serde_json::json;

/// The page solves again after each move, perhaps on a phone, so the proof must come quickly.
const NODES: u64 = 60_000;
const MAX_STEPS: usize = 150;

/// The first moves that may win as quickly as the best: an open three has two ends.
const MAX_SOLUTIONS: usize = 2;
const RIVAL_NODES: u64 = 3_000;

/// From 1 to 5, by the length of the win.
pub fn grade(plies: u16) -> u8 {
    match plies.div_ceil(2) {
        ..=3 => 1,
        4 => 2,
        5 | 6 => 3,
        7 | 8 => 4,
        _ => 5,
    }
}

pub struct Candidate<'a> {
    pub solver: &'a mut Solver,
    pub game: &'a Game,
}

impl Candidate<'_> {
    pub fn has_win_by_fours(&mut self) -> bool {
        self.solve(self.game, Aim::default().with_fours_only(true), NODES).win().is_some()
    }

    /// The puzzle, if the position is a good one of a grade and theme that is `wanted`.
    pub fn puzzle(&mut self, wanted: impl Fn(u8, PuzzleTheme) -> bool) -> Result<Option<Puzzle>> {
        let game = self.game;
        let is_fit = |win: &Win| {
            win.plies >= 3
                && win.proof.steps.len() <= MAX_STEPS
                && wanted(grade(win.plies), theme(win))
        };
        let first = (!has_four(game, !game.turn())).then(|| self.shortest(game)).flatten();
        let Some(win) = first.filter(is_fit) else { return Ok(None) };
        let Some((line, ends_in_foul)) = self.main_line(&win)? else { return Ok(None) };
        if ends_in_foul != win.foul.is_some() || self.solutions(win.plies) > MAX_SOLUTIONS {
            return Ok(None);
        }
        let checked = win.proof.check(game.board(), game.rules(), game.turn());
        checked.with_context(|| format!("the proof of {} is wrong", game.position()))?;
        Ok(Some(serde_json::from_value(json!({
            "id": id(game),
            "rule": game.rules().rule(),
            "position": setup(game, Symmetry::Identity),
            "attacker": game.turn(),
            "moves": win.plies.div_ceil(2),
            "grade": grade(win.plies),
            "theme": theme(&win),
            "line": line,
        }))?))
    }

    /// Best play by both sides, solved afresh at each move, and whether Black's last block would
    /// be a foul. There is none if spare fours pad it, as its length would then misgrade it.
    fn main_line(&mut self, win: &Win) -> Result<Option<(Vec<Point>, bool)>> {
        let (mut game, defender) = (self.game.clone(), !self.game.turn());
        let (mut line, mut rest, mut counter_fours) = (Vec::new(), win.clone(), 0);
        while rest.plies > 2 {
            line.push(rest.line[0]);
            game.play(rest.line[0].into())?;
            counter_fours += usize::from(has_four(&game, defender));
            let next = self.shortest(&game).filter(|next| next.plies + 1 == rest.plies);
            let Some(next) = next.filter(|_| win.by_fours || counter_fours <= 1) else {
                return Ok(None);
            };
            rest = next;
        }
        line.extend(rest.line);
        Ok(Some((line, rest.foul.is_some())))
    }

    /// How many first moves are proven to win within `plies`, counted up to one too many.
    fn solutions(&mut self, plies: u16) -> usize {
        let (game, board) = (self.game, self.game.board());
        let is_near = |point: &Point| {
            board.stones().any(|(stone, color)| color == game.turn() && stone.distance(*point) <= 3)
        };
        let wins = |point: &Point| {
            let (mut after, aim) = (game.clone(), Aim::default().with_max_plies(plies - 1));
            after.play((*point).into()).is_ok()
                && after.outcome().is_none()
                && self.solve(&after, aim, RIVAL_NODES).win().is_some()
        };
        board.vacant_points().filter(is_near).filter(wins).take(MAX_SOLUTIONS + 1).count()
    }

    fn shortest(&mut self, game: &Game) -> Option<Win> {
        self.solve(game, Aim::default().with_shortening(NODES), NODES)
            .win()
            .filter(|win| win.is_shortest)
    }

    fn solve(&mut self, game: &Game, aim: Aim, nodes: u64) -> Solution {
        let (aim, limits) =
            (aim.with_attacker(self.game.turn()), Limits::default().with_nodes(nodes));
        self.solver.solve(game.into(), aim, &limits, &Stopwatch::start())
    }
}

fn theme(win: &Win) -> PuzzleTheme {
    match (win.foul, win.by_fours) {
        (Some(_), _) => PuzzleTheme::Foul,
        (None, true) => PuzzleTheme::Fours,
        (None, false) => PuzzleTheme::Threes,
    }
}

fn has_four(game: &Game, color: Color) -> bool {
    game.board().vacant_points().any(|point| game.rules().wins_at(game.board(), color, point))
}

fn setup(game: &Game, symmetry: Symmetry) -> Setup {
    let stones = |color| {
        let own = game.board().stones().filter(|stone| stone.1 == color);
        let mut points: Vec<_> =
            own.map(|(at, _)| symmetry.apply(at, game.board().size())).collect();
        points.sort_unstable();
        points
    };
    Setup::new(stones(Color::Black), stones(Color::White), game.turn())
}

/// The same for all eight orientations. Browsers keep their progress under it, so it is FNV-1a,
/// which no release will change.
fn id(game: &Game) -> String {
    let least = Symmetry::ALL.map(|it| setup(game, it).to_string()).into_iter().min();
    let text = format!("{} {}", game.rules().rule(), least.expect("there are eight"));
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("{:010x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix) >> 24)
}

#[cfg(test)]
mod tests {
    use goren_rules::Settings;

    use super::*;

    fn mine(position: &str) -> Option<Puzzle> {
        let game = &Game::parse(Settings::default(), position).unwrap();
        Candidate { solver: &mut Solver::new(0), game }.puzzle(|_, _| true).unwrap()
    }

    #[test]
    fn a_four_three_is_a_puzzle_with_one_id_in_any_orientation() {
        let puzzle = mine("f8g8h8i9i10/e8g9h9g10h10/b").unwrap();
        assert_eq!((puzzle.moves, puzzle.grade, puzzle.theme), (3, 1, PuzzleTheme::Fours));
        assert_eq!(mine("j8i8h8g9g10/k8i9h9i10h10/b").unwrap().id, puzzle.id);
        assert_ne!(mine("f8g8h8i9i10/e8g9h9g10h10a1/b").unwrap().id, puzzle.id);
    }

    #[test]
    fn a_forced_first_move_or_many_solutions_make_no_puzzle() {
        assert!(mine("e2e3e4/h8/b").is_some());
        assert_eq!(mine("e2e3e4/a1b1c1d1/b"), None);
        assert_eq!(mine("e3e4e5k3k4k5/h8/b"), None);
    }
}
