//! Every route, and the guards around them.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::Method;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::get;

use crate::guard::{self, Hosts};
use crate::refusal::{MAX_BODY_BYTES, Refusal};
use crate::{Config, ask, page};

pub(crate) fn all(config: &Config, hosts: Hosts) -> Router {
    let api = ask::routes(config).layer(from_fn(guard::same_origin));
    Router::new()
        .route("/healthz", get(async || "ok\n"))
        .nest("/api/v1", api)
        .fallback(page::serve)
        .method_not_allowed_fallback(async |method: Method| Refusal::wrong_method(&method))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(from_fn_with_state(Arc::new(hosts), guard::every_request))
}
