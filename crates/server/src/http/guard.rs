//! Keeps other sites' pages from using the server through a visitor's browser.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};
use goren_client::{ApiError, ErrorCode};

use super::site::Site;
use super::visitor::{Visitor, text};

/// Scripts and styles come from the server alone, apart from `style` attributes.
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self' blob: data:; font-src 'self'; \
    manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; connect-src 'self'";

/// On loopback, any name but its own has been pointed here by someone else: DNS rebinding. On a
/// network the server cannot know all its names, and a trusted proxy has chosen them already.
pub(crate) fn check_host(site: &Site, visitor: &Visitor) -> Result<(), ApiError> {
    let is_own = |authority: Authority| {
        let name = authority.host().trim_matches(['[', ']']).to_ascii_lowercase();
        let public = site.config.public_url.as_ref();
        name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
            || name == "localhost"
            || name.ends_with(".localhost")
            || name.eq_ignore_ascii_case(&site.config.host)
            || public.is_some_and(|url| authority.host().eq_ignore_ascii_case(url.host()))
    };
    // Browsers always send a host, so a client that sends none is not another site's page.
    if !site.address.ip().is_loopback()
        || visitor.by_trusted_proxy
        || visitor.host.is_none_or(|host| host.parse().is_ok_and(is_own))
    {
        return Ok(());
    }
    let message = "this server answers only to localhost; share it with --host or --public-url";
    Err(ErrorCode::UnknownHost.because(message))
}

/// For the API. The page itself is open to all, so that other sites can link to it.
///
/// `Sec-Fetch-Site` decides where there is one, since it survives a proxy that rewrites `Host`.
/// Browsers leave it out over plain HTTP on a network, and do not agree on it for WebSockets,
/// which always carry `Origin`. Programs send neither.
pub(crate) fn check_origin(
    site: &Site,
    visitor: &Visitor,
    headers: &HeaderMap,
) -> Result<(), ApiError> {
    let is_own = |origin: &str| {
        let is_visited = |(scheme, host): (&str, &str)| {
            visitor.host.is_some_and(|visited| visited.eq_ignore_ascii_case(host))
                && visitor.scheme.is_none_or(|visited| visited.eq_ignore_ascii_case(scheme))
        };
        site.config.public_url.as_ref().is_some_and(|url| url.origin() == origin)
            || origin.split_once("://").is_some_and(is_visited)
    };
    let allowed = match (text(headers, "sec-fetch-site"), text(headers, "origin")) {
        (_, Some(origin)) if headers.contains_key(header::UPGRADE) => is_own(origin),
        (Some(relation), _) => matches!(relation, "same-origin" | "none"),
        (None, origin) => origin.is_none_or(is_own),
    };
    let message = "requests from other sites' pages are refused";
    allowed.then_some(()).ok_or_else(|| ErrorCode::CrossSite.because(message))
}

/// The policy for the page. Safari before 15.4 does not count a WebSocket as `'self'`, so the
/// page's own is named.
pub(crate) fn page_policy(site: &Site, visitor: &Visitor) -> Option<HeaderValue> {
    let public = site.config.public_url.as_ref().map(|url| url.authority());
    let is_plain = |host: &&str| {
        !host.is_empty()
            && host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-:".contains(&it))
    };
    let hosts = [visitor.host.filter(|&host| Some(host) != public), public];
    let sockets = hosts.into_iter().flatten().filter(is_plain);
    let sockets: String = sockets.map(|host| format!(" ws://{host} wss://{host}")).collect();
    HeaderValue::try_from(format!("{CONTENT_SECURITY_POLICY}{sockets}")).ok()
}

/// Adds the headers that every response carries.
pub(crate) fn secure(headers: &mut HeaderMap, page_policy: Option<HeaderValue>) {
    let policy = page_policy.unwrap_or(const { HeaderValue::from_static(CONTENT_SECURITY_POLICY) });
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
}
