//! The requests that have been answered, counted by route.

use std::time::Duration;

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct RouteLabel {
    route: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
pub(crate) struct ResponseLabels {
    route: String,
    status: u16,
}

/// Clones share the counts.
#[derive(Clone)]
pub(crate) struct RequestMetrics {
    pub(crate) count: Family<ResponseLabels, Counter>,
    pub(crate) seconds: Family<RouteLabel, Histogram>,
}

impl RequestMetrics {
    pub(super) fn new() -> Self {
        // From half a millisecond to four seconds.
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        Self { count: Family::default(), seconds: Family::new_with_constructor(histogram) }
    }

    pub(super) fn record(&self, route: &str, status: u16, time: Duration) {
        let labels = ResponseLabels { route: route.to_owned(), status };
        self.count.get_or_create(&labels).inc();
        self.seconds.get_or_create(&RouteLabel { route: labels.route }).observe(time.as_secs_f64());
    }
}
