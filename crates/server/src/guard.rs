//! Keeps other sites' pages from using the server through a visitor's browser.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::refusal::Refusal;

/// Scripts and styles come from the server alone, apart from `style` attributes.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self' blob: data:; font-src 'self'; \
    connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";

/// The names by which the server may be addressed.
pub(crate) enum Hosts {
    /// On a network it cannot know them all.
    Any,
    /// On loopback, any name but its own has been pointed here by someone else: DNS rebinding.
    Loopback { bound_as: String },
}

impl Hosts {
    fn allow(&self, host: Option<&str>) -> bool {
        let Self::Loopback { bound_as } = self else { return true };
        // Browsers always send a host, so a client that sends none is not another site's page.
        let Some(host) = host else { return true };
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
        name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
            || name == "localhost"
            || name.ends_with(".localhost")
            || name.eq_ignore_ascii_case(bound_as)
    }
}

/// Wraps every route: checks the host, and adds the security headers.
pub(crate) async fn every_request(
    State(hosts): State<Arc<Hosts>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = if hosts.allow(text(request.headers(), "host")) {
        next.run(request).await
    } else {
        let message = "this server answers only to localhost; start it with --host to share it";
        Refusal::new(StatusCode::FORBIDDEN, "unknown-host", message).into_response()
    };
    let headers = response.headers_mut();
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ] {
        headers.insert(name, HeaderValue::from_static(value));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// Wraps the API. The page itself is open to all, so that other sites can link to it.
pub(crate) async fn same_origin(request: Request, next: Next) -> Result<Response, Refusal> {
    if is_cross_site(request.headers()) {
        let message = "requests from other sites' pages are refused";
        return Err(Refusal::new(StatusCode::FORBIDDEN, "cross-site", message));
    }
    Ok(next.run(request).await)
}

/// `Sec-Fetch-Site` decides where there is one, since it survives a proxy that rewrites `Host`.
/// Browsers leave it out over plain HTTP on a network. Programs send neither it nor `Origin`.
fn is_cross_site(headers: &HeaderMap) -> bool {
    match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => !origin
            .split_once("://")
            .zip(text(headers, "host"))
            .is_some_and(|((_, sender), host)| sender.eq_ignore_ascii_case(host)),
        (None, None) => false,
    }
}

/// A header that is not text reads as empty, which no check accepts.
fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}
