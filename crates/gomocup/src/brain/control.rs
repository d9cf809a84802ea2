//! A search's clock, stop signal and reports, as closures.

use std::time::{Duration, Instant};

use goren_engine::{Analysis, Control};

pub(super) struct SearchControl<S, R> {
    pub since: Instant,
    pub is_stopped: S,
    pub report: R,
}

impl<S: Fn() -> bool, R: FnMut(&Analysis)> Control for SearchControl<S, R> {
    fn elapsed(&self) -> Duration {
        self.since.elapsed()
    }

    fn is_stopped(&self) -> bool {
        (self.is_stopped)()
    }

    fn report(&mut self, analysis: &Analysis) {
        (self.report)(analysis);
    }
}
