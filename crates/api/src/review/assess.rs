//! What the solver and the search make of one position of a game.

use std::time::Duration;

use goren_engine::{Aim, Control, Limits, Score, Searcher};
use goren_rules::{Action, Color, Game, Outcome, Point, Stage};

use super::Standing;
use crate::host::Lap;
use crate::solve::solve;
use crate::{ForcedWin, Host, Solution};

/// Enough to take the detours out of most lines.
const SHORTENING_NODES: u64 = 20_000;

#[derive(Debug, Clone)]
pub(super) struct Assessment {
    pub turn: Color,
    /// In an opening protocol a player may be placing stones for either side.
    pub in_opening: bool,
    pub outcome: Option<Outcome>,
    /// The proof of a win for the side to move.
    pub win: Solution,
    /// The proof of a win for the other side.
    pub loss: Solution,
    /// The search's score for the side to move, and its line. Neither is sought beside a proof.
    pub score: Option<Score>,
    pub best: Vec<Point>,
}

impl Assessment {
    pub fn standing(&self) -> Standing {
        Standing { black_win_rate: self.win_rate(Color::Black), proven: self.winner() }
    }

    pub fn winner(&self) -> Option<Color> {
        match &self.outcome {
            Some(outcome) => outcome.winner,
            None => self.win.win().map(|_| self.turn).or(self.loss.win().map(|_| !self.turn)),
        }
    }

    pub fn win_rate(&self, color: Color) -> f64 {
        let movers = match self.winner() {
            Some(winner) => f64::from(winner == self.turn),
            None => self.score.map_or(0.5, Score::win_rate),
        };
        if color == self.turn { movers } else { 1.0 - movers }
    }
}

pub(super) struct Assessor<'a> {
    pub searcher: &'a mut Searcher,
    pub host: &'a dyn Host,
    /// The time for one position.
    pub share: Duration,
}

impl Assessor<'_> {
    /// `played` is the move that came next, and the assessment after it.
    pub fn assess(&mut self, game: &Game, played: Option<(&Action, &Assessment)>) -> Assessment {
        let none = Solution::None { escape: None };
        let mut found = Assessment {
            turn: game.turn(),
            in_opening: game.stage() != Stage::Play,
            outcome: game.outcome().cloned(),
            win: none.clone(),
            loss: none,
            score: None,
            best: Vec::new(),
        };
        if found.outcome.is_some() {
            return found;
        }
        let (share, lap) = (self.share, Lap::start(self.host));
        found.win = self.solve(game, game.turn(), share / 2);
        if found.winner().is_none()
            && let Some(win) = played.and_then(|(action, after)| in_hindsight(action, after))
        {
            found.win = Solution::Win(win);
        }
        if found.winner().is_none() {
            found.loss = self.solve(game, !game.turn(), share.saturating_sub(lap.elapsed()) / 2);
        }
        if found.winner().is_none() {
            let time = share.saturating_sub(lap.elapsed());
            let limits = Limits::default().with_move_time(time).with_lines(1);
            let analysis = self.searcher.search(game.into(), &limits, &mut Lap::start(self.host));
            if let Some(line) = analysis.lines.into_iter().next() {
                (found.score, found.best) = (Some(line.score), line.moves);
            }
        }
        found
    }

    /// The opponent's proof against a move that was not played.
    pub fn refute(&mut self, game: &Game, point: Point) -> Solution {
        let mut after = game.clone();
        match after.play(point.into()) {
            Ok(()) if after.outcome().is_none() => self.solve(&after, after.turn(), self.share),
            _ => Solution::Unknown,
        }
    }

    fn solve(&mut self, game: &Game, attacker: Color, time: Duration) -> Solution {
        let aim = Aim::default().with_shortening(SHORTENING_NODES);
        solve(self.searcher.solver(), game, attacker, aim, time, &Lap::start(self.host))
    }
}

/// A move after which its player has a proven win is itself the start of one.
pub(super) fn in_hindsight(action: &Action, after: &Assessment) -> Option<ForcedWin> {
    let (point, rest) = (action.point()?, after.loss.win()?);
    let line = [point].into_iter().chain(rest.line.iter().copied()).collect();
    // The search for fours is quick and complete, and has not found this win.
    Some(ForcedWin { line, plies: rest.plies + 1, vcf: false, foul: rest.foul })
}
