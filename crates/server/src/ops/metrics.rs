//! `GET /metrics`, in Prometheus's text format.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use goren_client::{ApiError, ErrorCode};
use prometheus_client::encoding::{EncodeLabelSet, prometheus_text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use crate::AddressRange;
use crate::http::site::Site;
use crate::net::connection::Link;

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    route: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Reply {
    route: String,
    status: u16,
}

/// What is counted as it happens. What can be looked up is looked up when somebody asks.
pub(crate) struct Metrics {
    requests: Family<Reply, Counter>,
    request_seconds: Family<Route, Histogram>,
    pub(crate) turned_away: Counter,
    pub(crate) search_seconds: Histogram,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        Self {
            requests: Family::default(),
            request_seconds: Family::new_with_constructor(moments),
            turned_away: Counter::default(),
            search_seconds: Histogram::new(exponential_buckets(0.001, 4.0, 9)),
        }
    }

    pub(crate) fn request(&self, route: &str, status: u16, time: Duration) {
        self.requests.get_or_create(&Reply { route: route.to_owned(), status }).inc();
        let route = Route { route: route.to_owned() };
        self.request_seconds.get_or_create(&route).observe(time.as_secs_f64());
    }
}

/// Kept by the task that commits.
#[derive(Clone)]
pub(crate) struct Commits {
    seconds: Histogram,
    events: Histogram,
    failures: Counter,
}

impl Commits {
    pub(crate) fn new() -> Self {
        let events = Histogram::new(exponential_buckets(1.0, 2.0, 11));
        Self { seconds: moments(), events, failures: Counter::default() }
    }

    pub(crate) fn note(&self, events: usize, time: Duration, has_succeeded: bool) {
        self.seconds.observe(time.as_secs_f64());
        self.events.observe(events as f64);
        self.failures.inc_by((!has_succeeded).into());
    }
}

/// For times from half a millisecond to four seconds.
fn moments() -> Histogram {
    Histogram::new(exponential_buckets(0.0005, 2.0, 14))
}

fn gather(site: &Site) -> Registry {
    let mut all = Registry::default();
    if let Some(memory) = memory_stats::memory_stats() {
        let bytes = ConstGauge::new(memory.physical_mem);
        all.register("process_resident_memory_bytes", "Memory in use", bytes);
    }
    if let Ok(time) = cpu_time::ProcessTime::try_now() {
        let seconds = ConstCounter::new(time.as_duration().as_secs_f64());
        all.register("process_cpu_seconds", "Processor time", seconds);
    }

    let (goren, metrics) = (all.sub_registry_with_prefix("goren"), &site.metrics);
    goren.register("requests", "Requests answered", metrics.requests.clone());
    goren.register("request_seconds", "Time to the headers", metrics.request_seconds.clone());
    goren.register("connections_refused", "Connections turned away", metrics.turned_away.clone());
    goren.register("search_seconds", "Time that searches ran", metrics.search_seconds.clone());
    let Commits { seconds, events, failures } = site.hub.commits.clone();
    goren.register("commit_seconds", "Time that commits took", seconds);
    goren.register("commit_events", "Events in each commit", events);
    goren.register("commit_failures", "Commits that failed", failures);
    let (running, waiting) = site.pools.searches.load();
    for (name, help, count) in [
        ("connections", "Open connections, WebSockets included", site.connections.total()),
        ("sockets", "Open WebSockets", site.sockets.total()),
        ("games", "Games in memory", site.hub.games()),
        ("searches_running", "Searches that have a worker", running),
        ("searches_waiting", "Searches in the queue", waiting),
    ] {
        goren.register(name, help, ConstGauge::new(count));
    }
    all
}

pub(crate) async fn serve(
    State(site): State<Arc<Site>>,
    Extension(link): Extension<Arc<Link>>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, ApiError> {
    // A proxy on this machine would otherwise lend its address to the whole world.
    let signs_of_a_proxy = ["forwarded", "via", "x-forwarded-for", "x-real-ip"];
    if !AddressRange::any_holds(&site.config.metrics_from, link.peer)
        || signs_of_a_proxy.into_iter().any(|name| headers.contains_key(name))
    {
        let message = "metrics are for direct connections from the addresses in --metrics-from";
        return Err(ErrorCode::Private.because(message));
    }
    let mut text = String::new();
    prometheus_text::encode(&mut text, &gather(&site)).expect("a string takes any text");
    Ok(([(CONTENT_TYPE, prometheus_text::CONTENT_TYPE)], text))
}
