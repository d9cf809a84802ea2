//! The solver on a budget of nodes, so that mining repeats exactly.

use goren_engine::{Aim, Limits, Searcher, Situation, Solution, Stopwatch, Win};
use goren_rules::{Color, Game, Point};

/// The page solves again after each move, perhaps on a phone, so a proof must come quickly.
pub const NODES: u64 = 30_000;

/// For a first look at a position, and for each stone that is taken away.
pub const GLANCE_NODES: u64 = 4_000;

pub struct Prover<'a>(pub &'a mut Searcher);

impl Prover<'_> {
    pub fn solve(&mut self, at: Situation, aim: Aim, nodes: u64) -> Solution {
        self.0.solver().solve(at, aim, &Limits::default().with_nodes(nodes), &Stopwatch::start())
    }

    /// The shortest win that is found for the side to move.
    pub fn own_win(&mut self, game: &Game, aim: Aim, nodes: u64) -> Solution {
        self.solve(game.into(), aim.with_shortening(nodes), nodes)
    }

    /// The same for the opponent, if it were their move.
    pub fn threat(&mut self, game: &Game, aim: Aim, nodes: u64) -> Option<Win> {
        let passed = Situation::new(game.board(), game.rules(), !game.turn());
        self.solve(passed, aim.with_shortening(nodes), nodes).win()
    }
}

/// The search that finds `win` again, or a quicker one.
pub fn aim_at(win: &Win) -> Aim {
    Aim::default().with_max_plies(win.plies).with_fours_only(win.by_fours)
}

pub fn has_four(game: &Game, color: Color) -> bool {
    game.board().vacant_points().any(|point| game.rules().wins_at(game.board(), color, point))
}

/// The game after a legal move.
pub fn after(game: &Game, point: Point) -> Option<Game> {
    let mut after = game.clone();
    after.play(point.into()).ok().filter(|()| game.foul_at(point).is_none()).map(|()| after)
}
