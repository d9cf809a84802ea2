//! The cookies in which a page keeps its secrets, out of any script's reach.

use axum::http::header::{COOKIE, ORIGIN, REFERER, SET_COOKIE};
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};

pub(crate) const SESSION_COOKIE: &str = "goren_session";
/// The most that browsers allow.
const LIFETIME: Duration = Duration::days(400);

pub(crate) fn read_cookie(name: &str, headers: &HeaderMap) -> Option<String> {
    let mut lines = headers.get_all(COOKIE).into_iter();
    lines.find_map(|line| {
        // Another program on this host may have set a cookie that is not ASCII.
        let line = String::from_utf8_lossy(line.as_bytes());
        let mut cookies = Cookie::split_parse(&*line).flatten();
        cookies.find(|cookie| cookie.name() == name).map(|cookie| cookie.value().to_owned())
    })
}

/// The header that sets a cookie, in answer to a request with these headers.
///
/// It names no path, so a browser keeps it for the folder of the route that set it, behind whatever
/// prefix a proxy adds. Only a route directly under `/api/v1` may therefore use this. It is `Secure`
/// only where the page is, since a browser would otherwise drop it on a club's plain HTTP.
pub(crate) fn set_cookie(
    name: &str,
    value: &str,
    request: &HeaderMap,
) -> [(HeaderName, String); 1] {
    let hints = [ORIGIN, REFERER, HeaderName::from_static("x-forwarded-proto")];
    let page = hints.iter().find_map(|name| request.get(name));
    let is_secure = page.is_some_and(|page| page.as_bytes().starts_with(b"https"));
    let cookie = Cookie::build((name, value)).http_only(true).same_site(SameSite::Strict);
    [(SET_COOKIE, cookie.secure(is_secure).max_age(LIFETIME).to_string())]
}
