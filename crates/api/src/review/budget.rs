//! The solver and the search as a review uses them: on a budget of nodes, and never of time.

use std::cell::Cell;
use std::time::Duration;

use goren_engine::{Aim, Control, Limits, Line, Searcher};
use goren_rules::{Color, Game, RuleSet};

use crate::pattern::WinFinder;
use crate::solve::solve;
use crate::{Host, Solution};

/// What a millisecond buys, of the solver's nodes or the search's, which cost about the same. A
/// recent processor needs less than half of that time.
const NODES_PER_MS: u64 = 400;

/// However little is left, a search gets enough to see the simplest wins.
const LEAST_NODES: u64 = 1_000;

/// Enough to take the detours out of most lines.
const SHORTENING_NODES: u64 = 20_000;

/// A table's size changes what a search finds, so it is the same in every front end.
const TABLE_BYTES: usize = 4 << 20;

pub(super) struct Budget<'a> {
    searcher: Searcher,
    pub host: &'a mut dyn Host,
    nodes_left: u64,
    was_stopped: Cell<bool>,
}

impl<'a> Budget<'a> {
    /// Of `searcher` only the network is used, since its table holds what others have asked.
    pub fn new(time: Duration, searcher: &Searcher, host: &'a mut dyn Host) -> Self {
        let ms = u64::from(u32::try_from(time.as_millis()).unwrap_or(u32::MAX));
        let (searcher, was_stopped) = (searcher.fresh(TABLE_BYTES), Cell::new(false));
        Self { searcher, host, nodes_left: ms * NODES_PER_MS, was_stopped }
    }

    pub fn nodes_left(&self) -> u64 {
        self.nodes_left
    }

    pub fn is_stopped(&self) -> bool {
        Stop { host: self.host, was_stopped: &self.was_stopped }.is_stopped()
    }

    pub fn solve(&mut self, game: &Game, attacker: Color, nodes: u64) -> Solution {
        let limits = Limits::default().with_nodes(nodes.max(LEAST_NODES));
        let aim = Aim::default().with_shortening(SHORTENING_NODES);
        let stop = Stop { host: self.host, was_stopped: &self.was_stopped };
        let solver = self.searcher.solver();
        let solution = solve(solver, game, attacker, aim, &limits, &stop);
        self.nodes_left = self.nodes_left.saturating_sub(solver.nodes());
        solution
    }

    /// Runs searches on `nodes` that are not taken from the budget, so they change no judgement.
    pub fn with_extra_nodes<T>(
        &mut self,
        rules: RuleSet,
        nodes: u64,
        work: impl FnOnce(&mut WinFinder) -> T,
    ) -> T {
        let stop = Stop { host: self.host, was_stopped: &self.was_stopped };
        work(&mut WinFinder::new(self.searcher.solver(), &stop, rules, nodes))
    }

    /// The best `lines`, best first.
    pub fn search(&mut self, game: &Game, lines: usize, nodes: u64) -> Vec<Line> {
        let limits = Limits::default().with_nodes(nodes.max(LEAST_NODES)).with_lines(lines);
        let mut stop = Stop { host: self.host, was_stopped: &self.was_stopped };
        let analysis = self.searcher.search(game.into(), &limits, &mut stop);
        self.nodes_left = self.nodes_left.saturating_sub(analysis.nodes);
        analysis.lines
    }
}

/// A host may take back its wish to stop, as a server does when its queue empties. The search that
/// it interrupted is spoilt all the same, so the wish is remembered.
struct Stop<'a> {
    host: &'a dyn Host,
    was_stopped: &'a Cell<bool>,
}

impl Control for Stop<'_> {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn is_stopped(&self) -> bool {
        self.was_stopped.set(self.was_stopped.get() || self.host.is_stopped());
        self.was_stopped.get()
    }
}
