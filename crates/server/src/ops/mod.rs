//! What an operator watches: health and metrics. The other folders own what is read here.

pub(crate) mod memory;
mod metrics;

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::get;
use goren_client::ApiError;

use crate::ask::Questions;
use crate::games::GameService;
use crate::http::{LimitedRouter, Limits, RequestMetrics};
use crate::net::Connections;
use crate::net::address::AddressRange;
use crate::net::drain::Drain;

/// The parts of the server that health and metrics report on.
pub(crate) struct Monitor {
    /// Who may read the metrics.
    pub(crate) metrics_from: Vec<AddressRange>,
    pub(crate) drain: Drain,
    pub(crate) connections: Connections,
    pub(crate) requests: RequestMetrics,
    pub(crate) questions: Arc<Questions>,
    pub(crate) games: Arc<GameService>,
}

pub(crate) fn routes(monitor: Monitor, limits: &Limits) -> LimitedRouter {
    let routes =
        Router::new().route("/healthz", get(health)).route("/metrics", get(metrics::serve));
    limits.monitoring().apply(routes).with_state(Arc::new(monitor))
}

async fn health(State(monitor): State<Arc<Monitor>>) -> Result<&'static str, ApiError> {
    if monitor.drain.announced.is_cancelled() {
        return Err(ApiError::stopping());
    }
    monitor.games.health()?;
    Ok("ok\n")
}
