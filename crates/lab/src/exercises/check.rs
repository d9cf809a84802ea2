//! Proves one exercise. Every win that is relied on goes through the referee's own checker.

use anyhow::{Context, Result, bail, ensure};
use goren_api::{AttemptVerdict, Exercise, Goal};
use goren_engine::{Aim, Limits, Searcher, Situation, Solution, Stopwatch};
use goren_rules::{Color, Game, Point, Settings};

use super::Entry;

/// About what the page's four seconds buy on a slow phone.
const NODES: u64 = 1_000_000;

pub fn check(entry: &Entry, searcher: &mut Searcher) -> Result<()> {
    let game = &Game::parse(Settings::new(entry.rule).with_size(entry.size), &entry.position)?;
    ensure!(game.outcome().is_none(), "the game is over");
    ensure!(
        entry.patterns.is_empty() != (entry.kind == Goal::Make),
        "only make takes patterns, and it must"
    );
    let taken = entry.answers.iter().find(|&&point| !game.board().is_vacant(point));
    ensure!(taken.is_none(), "the answer {} is no empty point", list(taken));

    let exercise = Exercise { game, goal: entry.kind, patterns: &entry.patterns };
    let mut checker = Checker { exercise, searcher };
    if entry.kind == Goal::Defend {
        ensure!(
            checker.is_won(game, !game.turn(), !game.turn())?,
            "the opponent threatens nothing"
        );
    }
    // A win or an estimate may have right moves that nobody has looked for.
    let is_listed_whole = !matches!(entry.kind, Goal::Win | Goal::Best | Goal::Balance);
    let mut right = Vec::new();
    for point in game.board().vacant_points() {
        if (is_listed_whole || entry.answers.contains(&point))
            && checker.is_right(point).with_context(|| format!("at {point}"))?
        {
            right.push(point);
        }
    }
    ensure!(!right.is_empty(), "no {} is right", if is_listed_whole { "move" } else { "answer" });
    let are_same =
        right.len() == entry.answers.len() && right.iter().all(|it| entry.answers.contains(it));
    ensure!(
        are_same,
        "the answers are {}, but those that hold are {}",
        list(&entry.answers),
        list(&right)
    );
    check_line(entry, game)
}

struct Checker<'a> {
    exercise: Exercise<'a>,
    searcher: &'a mut Searcher,
}

impl Checker<'_> {
    fn is_right(&mut self, point: Point) -> Result<bool> {
        let Exercise { game, goal, .. } = self.exercise;
        let mut after = game.clone();
        if after.play(point.into()).is_err() || after.outcome().is_some() {
            return self.is_judged_right(point);
        }
        match goal {
            Goal::Win => self.is_won(&after, after.turn(), game.turn()),
            Goal::Defend if self.is_won(&after, after.turn(), after.turn())? => Ok(false),
            Goal::Defend => {
                let is_right = self.is_judged_right(point)?;
                ensure!(is_right, "this four loses only once it is blocked: take it away");
                Ok(true)
            }
            _ => self.is_judged_right(point),
        }
    }

    /// Asks what the page asks.
    fn is_judged_right(&mut self, point: Point) -> Result<bool> {
        let (limits, clock) = (Limits::default().with_nodes(NODES), &mut Stopwatch::start());
        let verdict = self.exercise.judge(point, self.searcher, &limits, clock).verdict;
        ensure!(verdict != AttemptVerdict::Unknown, "the move cannot be judged in time");
        Ok(verdict != AttemptVerdict::Wrong)
    }

    /// True with a checked proof, and false if there is no win by threats.
    fn is_won(&mut self, game: &Game, turn: Color, winner: Color) -> Result<bool> {
        let (board, rules) = (game.board(), game.rules());
        let at = Situation::new(board, rules, turn);
        let (aim, limits) =
            (Aim::default().with_attacker(winner), Limits::default().with_nodes(NODES));
        match self.searcher.solver().solve(at, aim, &limits, &Stopwatch::start()) {
            Solution::Win(win) => Ok(win.proof.check(board, rules, turn).map(|_| true)?),
            Solution::None { .. } => Ok(false),
            Solution::Unknown => bail!("the solver cannot decide in {NODES} nodes"),
        }
    }
}

/// A puzzle's line must be legal, and end in its attacker's five.
fn check_line(entry: &Entry, game: &Game) -> Result<()> {
    let Some((&five, line)) = entry.line.split_last() else { return Ok(()) };
    let attacker = if entry.kind == Goal::Win { game.turn() } else { !game.turn() };
    ensure!(
        attacker != game.turn() || entry.line[0] == entry.answers[0],
        "the line has another start"
    );
    let (rules, mut board) = (game.rules(), game.board().clone());
    for (&point, color) in line.iter().zip([attacker, !attacker].into_iter().cycle()) {
        let goes_on = board.is_vacant(point)
            && rules.foul_by(&board, color, point).is_none()
            && !rules.wins_at(&board, color, point);
        ensure!(goes_on, "the line cannot go on through {point}");
        board.set(point, Some(color));
    }
    let wins =
        line.len() % 2 == 0 && board.is_vacant(five) && rules.wins_at(&board, attacker, five);
    ensure!(wins, "the line ends in no five");
    Ok(())
}

fn list<'a>(points: impl IntoIterator<Item = &'a Point>) -> String {
    Vec::from_iter(points.into_iter().map(Point::to_string)).join(" ")
}
