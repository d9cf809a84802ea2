//! The embedded page.

use std::collections::BTreeMap;
use std::io::Read;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, Method, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Router};
use flate2::Compression;
use flate2::read::GzEncoder;
use goren_client::ApiError;
use tokio::sync::Mutex;

use super::forwarded::RequestedHost;
use super::{HttpConfig, LimitedRouter, Limits, header_text, preview};
use crate::net::ConnectionInfo;

/// Each file is compressed once, when it is first asked for.
static GZIPPED: Mutex<BTreeMap<String, Bytes>> = Mutex::const_new(BTreeMap::new());

/// Answers every path that no route claims.
pub(crate) fn routes(config: Arc<HttpConfig>, limits: &Limits) -> LimitedRouter {
    limits.page().apply(Router::new().fallback(serve)).with_state(config)
}

async fn serve(
    State(config): State<Arc<HttpConfig>>,
    Extension(connection): Extension<Arc<ConnectionInfo>>,
    method: Method,
    uri: Uri,
    asked: HeaderMap,
) -> Result<Response, ApiError> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let bytes = goren_web::asset(path).ok_or_else(ApiError::not_found)?;
    if method != Method::GET && method != Method::HEAD {
        return Ok(([("allow", "GET,HEAD")], ApiError::wrong_method(&method)).into_response());
    }
    // Files under assets/ are named after their content; the rest change with each release.
    let caching = match path.starts_with("assets/") {
        true => "public, max-age=31536000, immutable",
        false => "no-cache",
    };
    let headers =
        [(CONTENT_TYPE, content_type(path)), (CACHE_CONTROL, caching), (VARY, "accept-encoding")];
    let wants_gzip = header_text(&asked, "accept-encoding").is_some_and(accepts_gzip);
    // This file is small and depends on the request's host, so no copy of it is kept.
    if path == "index.html" {
        let requested = RequestedHost::of(connection.peer, &asked, &config.trusted_proxies);
        let html =
            preview::with_absolute_picture(&String::from_utf8_lossy(bytes), &config, &requested);
        return Ok(match wants_gzip.then(|| gzip(html.as_bytes())).flatten() {
            Some(packed) => (headers, [(CONTENT_ENCODING, "gzip")], packed).into_response(),
            None => (headers, html).into_response(),
        });
    }
    if wants_gzip
        && let Some(packed) = gzipped(path.to_owned(), bytes).await
        && packed.len() < bytes.len()
    {
        return Ok((headers, [(CONTENT_ENCODING, "gzip")], packed).into_response());
    }
    Ok((headers, bytes).into_response())
}

fn accepts_gzip(encodings: &str) -> bool {
    encodings.split(',').any(|encoding| {
        let (name, weight) = encoding.split_once(';').unwrap_or((encoding, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok());
        name.trim().eq_ignore_ascii_case("gzip") && weight > Some(0.0)
    })
}

async fn gzipped(path: String, bytes: &'static [u8]) -> Option<Bytes> {
    let mut known = GZIPPED.lock().await;
    if let Some(packed) = known.get(&path) {
        return Some(packed.clone());
    }
    // The task holds the lock and stores the result, so the work is kept if this client leaves.
    let pack = move || {
        let packed = gzip(bytes)?;
        Some(known.entry(path).or_insert(packed).clone())
    };
    tokio::task::spawn_blocking(pack).await.ok()?
}

fn gzip(bytes: &[u8]) -> Option<Bytes> {
    let mut packed = Vec::new();
    GzEncoder::new(bytes, Compression::default()).read_to_end(&mut packed).ok()?;
    Some(packed.into())
}

fn content_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map_or("", |(_, extension)| extension) {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "txt" => "text/plain; charset=utf-8",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "wasm" => "application/wasm",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "webp" => "image/webp",
        "ico" => "image/x-icon",
        "woff2" => "font/woff2",
        _ => "application/octet-stream",
    }
}
