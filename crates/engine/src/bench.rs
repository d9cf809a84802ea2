//! A fixed piece of work whose node count is the search's signature.

use std::time::Duration;

use goren_rules::{Game, Rule, Settings, Size};

use crate::{Control, Limits, Network, Searcher};

const TABLE_BYTES: usize = 16 << 20;

/// Rule, board size, depth and moves: openings and middle games from the engine's own play.
const POSITIONS: [(Rule, u8, u32, &str); 9] = [
    (Rule::Freestyle, 15, 12, "m9k9k11l10j8h8"),
    (Rule::Freestyle, 15, 12, "l8k8j7j6l7k7l5l6k6m4m8n9j8m5k4m6"),
    (Rule::Freestyle, 20, 12, "i3i4g5f6h6f4g4h5g7g6f7h7i8e6d6e9j4i5k5l6j3k3"),
    (Rule::Standard, 15, 12, "j13i11k12j10l11m10i12h11k10j11"),
    (Rule::Standard, 15, 12, "g14j14k15i13j12h11g11g12i10h13h10f13g13f11e10f12f10g10e12f15f14"),
    (Rule::Standard, 15, 12, "d5e6f5f6e5c5d6e4d4d3c7b8d8d7e9f10f8g7e8c8g9e7h9i9h8g8h7h6g6d9"),
    (Rule::Renju, 15, 12, "e3a4a7e5f5e7e4f4"),
    (Rule::Renju, 15, 12, "h4h5f5g6i4g4i6i7g5i3j6k6k7i5j4j5l5l4"),
    (
        Rule::Renju,
        15,
        14,
        "f5b12h13d12e12d10c11d11d9e10c12f10c10c9e11f9g10d8f7e8f8e7f6f4e9b10a11e4",
    ),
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

/// Searches fixed positions of Freestyle, Standard and Renju to fixed depths, on the calling thread.
pub fn bench(network: &Network, control: &mut dyn Control) -> Bench {
    let mut searcher = Searcher::with_network(TABLE_BYTES, network.clone());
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

#[cfg(test)]
mod tests {
    /// Any change to how the engine plays changes this count, and must say so in its commit.
    #[test]
    fn the_node_count_is_the_signature() {
        assert_eq!(
            super::bench(&crate::Network::built_in(), &mut crate::Stopwatch::start()).nodes,
            431_058
        );
    }
}
