//! The tree search allocates nothing: only the root does, to list its moves and report its lines.

use goren_engine::{Limits, Searcher, Stopwatch};
use goren_rules::{Game, Rule, Settings};

#[test]
fn allocations_follow_the_depth_and_not_the_nodes() {
    let game = Game::parse(Settings::new(Rule::Renju), "e3a4a7e5f5e7e4f4").unwrap();
    let mut searcher = Searcher::new(1 << 20);
    let mut search = |nodes| {
        searcher.search(
            (&game).into(),
            &Limits::default().with_nodes(nodes),
            &mut Stopwatch::start(),
        )
    };
    search(1);
    let (mut nodes, mut depth) = (0, 0);
    let allocations = allocation_counter::measure(|| {
        let analysis = search(100_000);
        (nodes, depth) = (analysis.nodes, u64::from(analysis.depth));
    });
    assert!(nodes >= 100_000);
    assert!(allocations.count_total <= 30 + 8 * depth, "{allocations:?} at depth {depth}");
}
