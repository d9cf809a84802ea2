//! What a search may spend, and how a clock is shared out between moves.

use std::time::Duration;

/// Bounds on one search. The tightest applies; with none, it runs until it is stopped or has
/// nothing left to learn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Limits {
    move_time: Option<Duration>,
    clock: Option<(Duration, Duration)>,
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) lines: Option<usize>,
}

impl Limits {
    /// The move must be made within `time`. Zero means as fast as possible.
    #[must_use]
    pub fn with_move_time(self, time: Duration) -> Self {
        Self { move_time: Some(time), ..self }
    }

    /// The rest of the game must be played in `left`, plus `increment` after each move.
    #[must_use]
    pub fn with_clock(self, left: Duration, increment: Duration) -> Self {
        Self { clock: Some((left, increment)), ..self }
    }

    /// Stops after about this many nodes. On one thread the search then repeats exactly.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Stops after this depth.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Asks for analysis: this many best lines, scored even when the move is forced. Otherwise a
    /// search looks for one move, and answers as soon as it is sure of it.
    #[must_use]
    pub fn with_lines(self, lines: usize) -> Self {
        Self { lines: Some(lines.max(1)), ..self }
    }

    pub(crate) fn is_unbounded(&self) -> bool {
        self.budget().is_none() && self.nodes.is_none() && self.depth.is_none()
    }

    pub(crate) fn budget(&self) -> Option<Budget> {
        let per_move = self.move_time.map(less_reserve);
        let Some((left, increment)) = self.clock else {
            return per_move.map(|deadline| Budget { target: None, deadline });
        };
        let usable = less_reserve(left);
        let target = (usable / MOVES_TO_PLAN_FOR).saturating_add(increment / 4 * 3);
        let deadline = target.saturating_mul(3).min(usable / 2).min(per_move.unwrap_or(usable));
        Some(Budget { target: Some(target), deadline })
    }
}

/// Games are decided early, so each move takes this share of what is left.
const MOVES_TO_PLAN_FOR: u32 = 20;

/// Kept back for the way from the search to the manager's clock.
const RESERVE: Duration = Duration::from_millis(30);

/// Short limits keep back a tenth, or there would be nothing left of them.
fn less_reserve(time: Duration) -> Duration {
    time - RESERVE.min(time / 10)
}

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Budget {
    /// What an ordinary move should take, when time saved is of use later.
    pub target: Option<Duration>,
    /// When the search is cut off.
    pub deadline: Duration,
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn the_deadline_is_inside_both_limits() {
        for turn in [0, 1, 10, 100, 5_000, u32::MAX] {
            for left in [0, 1, 40, 1_000, 180_000, u32::MAX] {
                for increment in [0, 100, 60_000] {
                    let limits = Limits::default().with_move_time(MS * turn);
                    let budget = limits.with_clock(MS * left, MS * increment).budget().unwrap();
                    assert!(budget.deadline <= MS * turn && budget.deadline <= MS * left / 2);
                }
            }
        }
    }

    #[test]
    fn a_limit_per_move_is_used_but_for_a_reserve() {
        let deadline = |ms| Limits::default().with_move_time(MS * ms).budget().unwrap().deadline;
        assert_eq!(
            [deadline(0), deadline(100), deadline(1000)],
            [Duration::ZERO, MS * 90, MS * 970]
        );
    }
}
