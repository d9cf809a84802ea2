//! Every route, and the gate before them.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::Method;
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use goren_client::ApiError;

use crate::http::site::Site;
use crate::http::{gate, page};
use crate::ops::metrics;
use crate::{ask, games};

pub(crate) fn all(site: &Arc<Site>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::serve))
        .route("/api/v1/ask", post(ask::serve))
        .with_state(Arc::clone(site))
        .merge(games::routes(site))
        .fallback(page::serve)
        .method_not_allowed_fallback(async |method: Method| ApiError::wrong_method(&method))
        .layer(from_fn_with_state(Arc::clone(site), gate::every_request))
        // Builds each handler's service now, rather than for every request.
        .with_state(())
}

async fn health(State(site): State<Arc<Site>>) -> Response {
    match site.drain.announced.is_cancelled() {
        true => ApiError::stopping().into_response(),
        false => site.hub.health().map(|()| "ok\n").into_response(),
    }
}
