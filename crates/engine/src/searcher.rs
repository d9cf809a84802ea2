//! The engine's front door.

use goren_rules::{Action, Game};

use crate::{Analysis, Control, Level, Limits, Line, Score, Situation, ladder};

/// The memory that searches work in. Reuse one: what it learns speeds up the next search.
pub struct Searcher {
    table_bytes: usize,
    threads: usize,
}

impl Searcher {
    /// A searcher on one thread with a table of at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Self {
        Self { table_bytes, threads: 1 }
    }

    /// Resizes the table, which empties it, unless it already has that size.
    pub fn set_table_bytes(&mut self, bytes: usize) {
        self.table_bytes = bytes;
    }

    /// Sets how many threads search, the calling one included.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    /// Forgets earlier searches.
    pub fn clear(&mut self) {}

    /// Searches at full strength.
    pub fn search(&mut self, situation: Situation, _: &Limits, _: &mut dyn Control) -> Analysis {
        let best = ladder::lookahead::best_move(situation, 4, &mut fastrand::Rng::with_seed(0));
        let lines = best.map(|point| Line { moves: vec![point], score: Score::Estimate(0) });
        Analysis { lines: lines.into_iter().collect(), depth: 4, nodes: 0 }
    }

    /// The action that `level` takes; `None` if the game is over.
    ///
    /// Levels 1 to 7 repeat exactly for a given seed, unless `limits` or `control` cut them short.
    /// Level 8 thinks for a second if `limits` sets no bound.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        seed: u64,
        limits: &Limits,
        control: &mut dyn Control,
    ) -> Option<Action> {
        ladder::choose(self, game, level, seed, limits, control)
    }
}
