//! The picture that a chat app shows beside a link to the page, such as an invitation.
//!
//! An invitation's game is in the fragment of its address, which no crawler sends. So every link
//! gets the same preview, and a preview can neither reveal a game nor take a seat in it.

use super::HttpConfig;
use super::forwarded::RequestedHost;

/// The value of `og:image` in the page as it is built.
const RELATIVE_PICTURE: &str = "\"./preview.png\"";

/// Gives the picture an absolute address, as Open Graph requires, if the page's own is known.
pub(super) fn with_absolute_picture(
    html: &str,
    config: &HttpConfig,
    requested: &RequestedHost,
) -> String {
    let Some(page) = page_url(config, requested) else { return html.to_owned() };
    let page = page.trim_end_matches('/').replace('&', "&amp;").replace('"', "&quot;");
    html.replacen(RELATIVE_PICTURE, &format!("\"{page}/preview.png\""), 1)
}

fn page_url(config: &HttpConfig, requested: &RequestedHost) -> Option<String> {
    if let Some(public) = &config.public_url {
        return Some(public.to_string());
    }
    let scheme = if requested.scheme == Some("https") { "https" } else { "http" };
    let is_plain = |host: &&str| {
        !host.is_empty()
            && host.bytes().all(|it| it.is_ascii_alphanumeric() || b".-:[]".contains(&it))
    };
    requested.host.filter(is_plain).map(|host| format!("{scheme}://{host}"))
}
