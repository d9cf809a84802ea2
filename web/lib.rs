//! Goren's page, built with Vite and embedded as bytes.

static ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The file of the page at `path`, which has no leading slash.
///
/// Files under `assets/` are named after their content, so they may be cached for ever.
///
/// ```
/// assert!(goren_web::asset("index.html").is_some());
/// assert!(goren_web::asset("missing.html").is_none());
/// ```
pub fn asset(path: &str) -> Option<&'static [u8]> {
    ASSETS.iter().find_map(|&(name, bytes)| (name == path).then_some(bytes))
}
