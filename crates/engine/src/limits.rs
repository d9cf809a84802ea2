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

    /// These limits or, if they set no bound, a second.
    pub(crate) fn bounded(self) -> Self {
        let is_unbounded = self.budget().is_none() && self.nodes.is_none() && self.depth.is_none();
        if is_unbounded { self.with_move_time(Duration::from_secs(1)) } else { self }
    }

    /// What an ordinary move may take, if time is limited.
    pub(crate) fn usual_time(&self) -> Option<Duration> {
        self.budget().map(|Budget { target, deadline }| deadline.min(target.unwrap_or(deadline)))
    }

    /// More table than this would stay empty, and fresh memory is slow to touch.
    pub(crate) fn useful_table_bytes(&self, threads: usize) -> usize {
        let in_time = |budget: Budget| budget.deadline.as_micros().saturating_mul(threads as u128);
        let nodes = self.budget().map(in_time).into_iter().chain(self.nodes.map(u128::from)).min();
        let bytes = nodes.and_then(|nodes| usize::try_from(nodes * TABLE_BYTES_PER_NODE).ok());
        bytes.and_then(usize::checked_next_power_of_two).unwrap_or(usize::MAX).max(1 << 20)
    }

    pub(crate) fn budget(&self) -> Option<Budget> {
        let per_move = self.move_time.map(less_reserve);
        let Some((left, increment)) = self.clock else {
            return per_move.map(|deadline| Budget { target: None, deadline });
        };
        let usable = left.saturating_sub(CLOCK_RESERVE).max(left / 50);
        let target = (usable / MOVES_TO_PLAN_FOR).saturating_add(increment / 4 * 3);
        let deadline = target.saturating_mul(3).min(usable / 2).min(per_move.unwrap_or(usable));
        Some(Budget { target: Some(target), deadline })
    }
}

/// Room for a few searches of a thread that visits a node a microsecond.
const TABLE_BYTES_PER_NODE: u128 = 64;

/// Games are decided early, so each move takes this share of what is left.
const MOVES_TO_PLAN_FOR: u32 = 20;

/// Kept back for the way from the search to the manager's clock.
const RESERVE: Duration = Duration::from_millis(30);

/// Kept on a game clock, since each move of a long draw costs a little however fast it is found.
const CLOCK_RESERVE: Duration = Duration::from_millis(600);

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
    fn a_clock_lasts_through_the_longest_game_with_a_slow_manager() {
        for mut left in [MS * 5_000, MS * 180_000] {
            for _ in 0..242 {
                let budget = Limits::default().with_clock(left, Duration::ZERO).budget().unwrap();
                left = left.checked_sub(budget.target.unwrap() + MS * 2).expect("a loss on time");
            }
        }
    }

    #[test]
    fn a_short_search_takes_a_small_table() {
        let bytes = |limits: Limits| limits.useful_table_bytes(1);
        let none = Limits::default();
        assert_eq!([0, 100].map(|ms| bytes(none.with_move_time(MS * ms))), [1 << 20, 8 << 20]);
        let endless = [none, none.with_nodes(u64::MAX), none.with_move_time(Duration::MAX)];
        assert_eq!(endless.map(bytes), [usize::MAX; 3]);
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
