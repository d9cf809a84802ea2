//! A fixed piece of work whose node count is the search's signature.

use std::time::Duration;

use goren_rules::{Game, Rule, Settings, Size};

use crate::{Control, Limits, Searcher};

const TABLE_BYTES: usize = 16 << 20;

/// Rule, board size, depth and moves.
const POSITIONS: [(Rule, u8, u32, &str); 4] = [
    (Rule::Freestyle, 15, 12, "f6 h7 j5 g8 i9"),
    (Rule::Freestyle, 20, 12, "d4 f5 c7 g3"),
    (Rule::Standard, 15, 12, "k11 l9 h10 j8 m12"),
    (Rule::Renju, 15, 12, "h8 h9 j6 i9 g9 i7"),
];

/// The result of [`bench()`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bench {
    /// The moves made on the board: the same on every machine.
    pub nodes: u64,
    /// The time that the searches took.
    pub time: Duration,
}

impl Bench {
    /// The speed of the search.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64().max(1e-9)) as u64
    }
}

/// Searches fixed positions of all three rules to fixed depths, on the calling thread.
pub fn bench(control: &mut dyn Control) -> Bench {
    let mut searcher = Searcher::new(TABLE_BYTES);
    let mut total = Bench { nodes: 0, time: Duration::ZERO };
    for (rule, size, depth, moves) in POSITIONS {
        let settings = Settings::new(rule).with_size(Size::new(size).expect("a valid size"));
        let game = Game::parse(settings, moves).expect("a legal position");
        let limits = Limits::default().with_depth(depth).with_lines(1);
        searcher.clear();
        let start = control.elapsed();
        total.nodes += searcher.search((&game).into(), &limits, control).nodes;
        total.time += control.elapsed() - start;
    }
    total
}
