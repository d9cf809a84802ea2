//! Addresses that an operator names.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use ipnet::IpNet;
use url::{Position, Url};

/// An [`AddressRange`] or a [`PublicUrl`] was miswritten.
#[derive(Debug, thiserror::Error)]
#[error("expected {0}")]
pub struct AddressError(&'static str);

/// One IP address, such as `127.0.0.1`, or a range, such as `10.0.0.0/8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct AddressRange(IpNet);

impl AddressRange {
    pub(crate) fn loopback() -> [Self; 2] {
        [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()].map(|ip| Self(ip.into()))
    }

    pub(crate) fn any_contains(ranges: &[Self], address: IpAddr) -> bool {
        ranges.iter().any(|range| range.0.contains(&address))
    }
}

impl FromStr for AddressRange {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.trim();
        let single = text.parse::<IpAddr>().map(|address| address.to_canonical().into());
        let range = single.or_else(|_| text.parse());
        range.map(Self).map_err(|_| AddressError("an IP address, or a range such as 10.0.0.0/8"))
    }
}

/// The page's address as players see it, such as `https://goren.example/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// As browsers write it in `Origin`.
    pub(crate) fn origin(&self) -> &str {
        &self.0[..Position::AfterPort]
    }

    /// The host, with the port unless that is the scheme's own.
    pub(crate) fn authority(&self) -> &str {
        &self.0[Position::BeforeHost..Position::AfterPort]
    }

    pub(crate) fn host(&self) -> &str {
        &self.0[Position::BeforeHost..Position::AfterHost]
    }
}

impl FromStr for PublicUrl {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, AddressError> {
        let is_plain = |url: &Url| {
            matches!(url.scheme(), "http" | "https")
                && url[Position::BeforeUsername..Position::BeforeHost].is_empty()
                && url[Position::AfterPath..].is_empty()
        };
        let error = AddressError("an address such as https://goren.example/");
        let mut url = Url::parse(text).ok().filter(is_plain).ok_or(error)?;
        // The page's own links are relative, so it must be a folder.
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_would() {
        for (typed, url, origin) in [
            ("HTTPS://Goren.Example:443", "https://goren.example/", "https://goren.example"),
            ("http://[::1]:8080/club", "http://[::1]:8080/club/", "http://[::1]:8080"),
        ] {
            let public: PublicUrl = typed.parse().unwrap();
            assert_eq!((public.to_string().as_str(), public.origin()), (url, origin));
        }
        for typed in ["goren.example", "ftp://a.example", "http://a:b@a.example", "http://a/?b"] {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }
}
