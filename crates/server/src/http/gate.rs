//! What every request passes through: the guards, the limits, the metrics and the log.

use std::sync::Arc;
use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use goren_client::ApiError;

use super::site::Site;
use super::visitor::{Client, Visitor};
use super::{body, guard};
use crate::net::census::Counted;
use crate::net::connection::Link;

/// Stands for every path that no route claims.
const PAGE: &str = "page";

/// Handlers find the request's [`Client`] among its extensions.
pub(crate) async fn every_request(
    State(site): State<Arc<Site>>,
    Extension(link): Extension<Arc<Link>>,
    mut request: Request,
    next: Next,
) -> Response {
    let start = Instant::now();
    // Only the route's pattern is recorded: a path or a query may hold a secret.
    let matched = request.extensions().get::<MatchedPath>().cloned();
    let route = matched.as_ref().map_or(PAGE, MatchedPath::as_str);
    let method = request.method().clone();

    let visitor = Visitor::of(link.peer, request.headers(), &site.config.trusted_proxies);
    let policy = (route == PAGE).then(|| guard::page_policy(&site, &visitor)).flatten();
    let (address, admission) = (visitor.address, admit(&site, &visitor, route, &request));
    request.extensions_mut().insert(Client::from(address));

    let answer = async {
        let socket = admission?;
        // Questions may be large, and ration their own reading.
        if route != "/api/v1/ask" {
            request = body::buffer_small(request, site.config.timeout).await?;
        }
        let response = next.run(request).await;
        if let (Some(socket), StatusCode::SWITCHING_PROTOCOLS) = (socket, response.status()) {
            link.as_socket.set(socket).ok();
        }
        Ok::<_, ApiError>(response)
    };
    let mut response = answer.await.into_response();
    guard::secure(response.headers_mut(), policy);

    let (status, time) = (response.status().as_u16(), start.elapsed());
    site.metrics.request(route, status, time);
    let ms = time.as_micros() as f64 / 1000.0;
    tracing::debug!(client = %address, %method, route, status, ms, "request");
    response
}

/// Gives the place that the connection will take if it becomes a WebSocket.
fn admit(
    site: &Site,
    visitor: &Visitor,
    route: &str,
    request: &Request,
) -> Result<Option<Counted>, ApiError> {
    guard::check_host(site, visitor)?;
    // Those who watch the server must see it most of all when it is overloaded.
    if matches!(route, "/healthz" | "/metrics") {
        return Ok(None);
    }
    if site.drain.closing.is_cancelled() {
        return Err(ApiError::stopping());
    }
    // Before the limits, so that another site's page cannot spend a visitor's allowance.
    if route.starts_with("/api/") {
        guard::check_origin(site, visitor, request.headers())?;
    }
    let client = Client::from(visitor.address);
    site.requests.spend(client, cost(route, request))?;
    if request.method() == Method::POST && route == "/api/v1/games" {
        site.new_games.spend(client, 1)?;
    }
    let upgrades = request.headers().contains_key(header::UPGRADE);
    upgrades.then(|| site.sockets.admit(Some(client))).transpose()
}

/// How many requests this one counts as. A summary replays a whole game, so a list of them is
/// charged by its length.
fn cost(route: &str, request: &Request) -> u32 {
    match (route, request.uri().query()) {
        ("/api/v1/summaries", Some(ids)) => (ids.len() as u32 / 64).clamp(1, 10),
        _ => 1,
    }
}
