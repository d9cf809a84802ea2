//! Level 5's win by continuous fours, which is the solver's.

use std::time::Duration;

use goren_rules::Point;

use crate::{Aim, Control, Limits, Situation, Solver};

/// Keeps the answer prompt on a board strewn with spare fours.
const MAX_NODES: u64 = 200_000;

/// The first move of a short win by fours. A fresh solver and no clock make it repeat exactly.
pub(super) fn winning_four(at: Situation) -> Option<Point> {
    let aim = Aim::default().with_fours_only(true).with_shortening(MAX_NODES);
    let solution =
        Solver::new(0).solve(at, aim, &Limits::default().with_nodes(MAX_NODES), &NoClock);
    solution.win()?.line.first().copied()
}

struct NoClock;

impl Control for NoClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
