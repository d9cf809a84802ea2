//! Addresses that an operator names, and those by which other devices reach the server.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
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

    pub(crate) fn any_holds(ranges: &[Self], address: IpAddr) -> bool {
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

/// The page's addresses for other devices, the likeliest first. None if it listens on loopback.
pub(crate) fn for_other_devices(listening: SocketAddr, public: Option<&PublicUrl>) -> Vec<String> {
    if let Some(public) = public {
        return vec![public.to_string()];
    }
    let mut addresses = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        addresses = (interfaces.filter(|it| it.is_oper_up() && !it.is_link_local()))
            .map(|interface| interface.ip())
            .filter(|address| address.is_ipv4() || listening.is_ipv6())
            .collect();
    }
    addresses.retain(|address| !address.is_loopback());
    // Wi-Fi routers mostly hand out 192.168 and then 10; containers and VPNs take the rest.
    addresses.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(address) if address.octets()[0] == 10 => 1,
        IpAddr::V4(_) => 2,
        IpAddr::V6(_) => 3,
    });
    let url = |address| format!("http://{}/", SocketAddr::new(address, listening.port()));
    addresses.into_iter().map(url).collect()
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

    #[test]
    fn other_devices_are_never_sent_to_loopback() {
        let urls = |listening: &str| for_other_devices(listening.parse().unwrap(), None);
        assert_eq!(urls("127.0.0.1:80"), [""; 0]);
        assert_eq!(urls("192.0.2.1:81"), ["http://192.0.2.1:81/"]);
        assert!(urls("0.0.0.0:80").iter().all(|url| !url.starts_with("http://127.")));
    }
}
