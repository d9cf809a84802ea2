//! One player's time in one game.

use std::time::Duration;

use super::Terms;

pub(super) struct Clock {
    terms: Terms,
    /// What the game clock has held in all, increments included.
    granted: Option<Duration>,
    used: Duration,
}

impl Clock {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms, granted: terms.clock, used: Duration::ZERO }
    }

    /// The time left for the game, if it is limited.
    pub(super) fn left(&self) -> Option<Duration> {
        self.granted.map(|granted| granted.saturating_sub(self.used))
    }

    /// How long the next move may take before it loses. An overrun of the game clock is a debt,
    /// or else an engine could live on the grace move after move.
    pub(super) fn timeout(&self) -> Duration {
        let debt = self.granted.map(|granted| self.used.saturating_sub(granted));
        let grace = self.terms.grace.saturating_sub(debt.unwrap_or_default());
        self.terms.allowance(self.left()).saturating_add(grace)
    }

    pub(super) fn charge(&mut self, time: Duration) {
        self.used += time;
        self.granted = self.granted.map(|granted| granted.saturating_add(self.terms.increment));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn both_limits_apply_and_the_game_clock_has_its_grace_only_once() {
        let (move_time, clock) = (Some(MS * 400), Some(MS * 500));
        let terms =
            Terms { move_time, clock, increment: MS * 10, grace: MS * 100, ..Terms::default() };
        let mut clock = Clock::new(terms);
        assert_eq!((clock.left(), clock.timeout()), (Some(MS * 500), MS * 500));
        clock.charge(MS * 310);
        assert_eq!((clock.left(), clock.timeout()), (Some(MS * 200), MS * 300));
        clock.charge(MS * 280);
        assert_eq!((clock.left(), clock.timeout()), (Some(Duration::ZERO), MS * 30));
    }
}
