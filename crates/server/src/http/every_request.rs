//! The outer layer, which is the same for every route. It finds the client's address, checks the
//! host name, adds the security headers, and records the request in the metrics and the log.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};

use super::forwarded::{RequestedHost, client_ip};
use super::{HttpConfig, RequestMetrics, origin, security_headers};
use crate::net::{ClientAddress, ConnectionInfo};

/// In the metrics and the log, this stands for every path that no route claims.
const PAGE: &str = "page";

struct Shared {
    config: Arc<HttpConfig>,
    metrics: RequestMetrics,
}

/// Puts the layer on `routes`. Their handlers find a [`ClientAddress`] among the extensions.
pub(crate) fn apply(routes: Router, config: Arc<HttpConfig>, metrics: RequestMetrics) -> Router {
    routes.layer(from_fn_with_state(Arc::new(Shared { config, metrics }), handle))
}

async fn handle(State(shared): State<Arc<Shared>>, mut request: Request, next: Next) -> Response {
    let (start, config) = (Instant::now(), &shared.config);
    // Only the route's pattern is recorded, because a path or a query may hold a secret.
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let method = request.method().clone();

    let peer = ConnectionInfo::of(&request).peer;
    let client = client_ip(peer, request.headers(), &config.trusted_proxies);
    request.extensions_mut().insert(ClientAddress::from(client));

    let requested = RequestedHost::of(peer, request.headers(), &config.trusted_proxies);
    let policy = match matched {
        Some(_) => None,
        None => security_headers::page_policy(config, &requested),
    };
    let mut response = match origin::check_host(config, &requested) {
        Ok(()) => next.run(request).await,
        Err(error) => error.into_response(),
    };
    security_headers::add(response.headers_mut(), policy);

    let route = matched.as_ref().map_or(PAGE, MatchedPath::as_str);
    let (status, time) = (response.status().as_u16(), start.elapsed());
    shared.metrics.record(route, status, time);
    let ms = time.as_micros() as f64 / 1000.0;
    tracing::debug!(%client, %method, route, status, ms, "request");
    response
}
