//! What the writer counts as it commits.

use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};

/// Clones share the counts.
#[derive(Clone)]
pub(crate) struct Commits {
    pub(crate) seconds: Histogram,
    pub(crate) events: Histogram,
    pub(crate) failures: Counter,
}

impl Commits {
    pub(crate) fn new() -> Self {
        Self {
            // From half a millisecond to four seconds.
            seconds: Histogram::new(exponential_buckets(0.0005, 2.0, 14)),
            events: Histogram::new(exponential_buckets(1.0, 2.0, 11)),
            failures: Counter::default(),
        }
    }

    pub(crate) fn note(&self, events: usize, time: Duration, has_succeeded: bool) {
        self.seconds.observe(time.as_secs_f64());
        self.events.observe(events as f64);
        self.failures.inc_by((!has_succeeded).into());
    }
}
