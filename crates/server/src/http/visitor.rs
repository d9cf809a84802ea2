//! Who sent a request, and to what name, as far as that can be believed.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

use crate::AddressRange;

/// What limits count by: an IPv4 address, or an IPv6 /64, since one subscriber gets all of that.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Client(IpAddr);

impl From<IpAddr> for Client {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

/// The sender of a request.
pub(crate) struct Visitor<'a> {
    pub(crate) address: IpAddr,
    /// The name and port that the browser asked for.
    pub(crate) host: Option<&'a str>,
    /// `http` or `https`. Only a proxy can tell.
    pub(crate) scheme: Option<&'a str>,
    pub(crate) by_trusted_proxy: bool,
}

impl<'a> Visitor<'a> {
    pub(crate) fn of(peer: IpAddr, headers: &'a HeaderMap, proxies: &[AddressRange]) -> Self {
        let host = text(headers, "host");
        if !AddressRange::any_holds(proxies, peer) {
            return Self { address: peer, host, scheme: None, by_trusted_proxy: false };
        }
        // Each proxy appends whoever spoke to it, so all before the first stranger is hearsay.
        let mut address = peer;
        for sender in last_first(headers, "x-forwarded-for").map_while(parse_sender) {
            address = sender;
            if !AddressRange::any_holds(proxies, sender) {
                break;
            }
        }
        Self {
            address,
            host: last_first(headers, "x-forwarded-host").next().or(host),
            scheme: last_first(headers, "x-forwarded-proto").next().map(page_scheme),
            by_trusted_proxy: true,
        }
    }
}

/// For a WebSocket, Traefik gives the socket's own scheme, which no page's origin has.
fn page_scheme(forwarded: &str) -> &str {
    match forwarded {
        "ws" => "http",
        "wss" => "https",
        scheme => scheme,
    }
}

/// Some load balancers add the port.
fn parse_sender(text: &str) -> Option<IpAddr> {
    let address = text.parse().or_else(|_| text.parse().map(|socket: SocketAddr| socket.ip()));
    address.ok().map(|address| address.to_canonical())
}

/// The items of a header that lists them. Each is read alone, so a bad one spoils no other.
fn last_first<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let lines = headers.get_all(name).into_iter().rev();
    let items = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    items.map(|item| str::from_utf8(item).unwrap_or_default().trim())
}

/// A header that is not text reads as empty, which no check accepts.
pub(crate) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn sender(peer: &str, lines: &[&str]) -> String {
        let mut headers = HeaderMap::new();
        for line in lines {
            headers.append("x-forwarded-for", HeaderValue::from_bytes(line.as_bytes()).unwrap());
        }
        let proxies = ["10.0.0.0/8".parse().unwrap()];
        Visitor::of(peer.parse().unwrap(), &headers, &proxies).address.to_string()
    }

    #[test]
    fn the_sender_is_the_last_address_that_is_no_trusted_proxy() {
        assert_eq!(sender("192.0.2.1", &["192.0.2.2"]), "192.0.2.1");
        assert_eq!(sender("10.0.0.1", &[]), "10.0.0.1");
        assert_eq!(sender("10.0.0.1", &["192.0.2.3, 192.0.2.2, 10.0.0.2"]), "192.0.2.2");
        assert_eq!(sender("10.0.0.1", &["192.0.2.3", "192.0.2.2:4000"]), "192.0.2.2");
        assert_eq!(sender("10.0.0.1", &["五, ::ffff:192.0.2.2"]), "192.0.2.2");
        assert_eq!(sender("10.0.0.1", &["192.0.2.3, unknown"]), "10.0.0.1");
    }

    #[test]
    fn one_subscribers_ipv6_addresses_are_one_client() {
        let client = |text: &str| Client::from(text.parse::<IpAddr>().unwrap());
        assert_eq!(client("2001:db8:0:1::1"), client("2001:db8:0:1:ffff::2"));
        assert_ne!(client("2001:db8:0:1::1"), client("2001:db8:0:2::1"));
        assert_eq!(client("::ffff:192.0.2.1"), client("192.0.2.1"));
        assert_ne!(client("::ffff:192.0.2.1"), client("::ffff:192.0.2.2"));
    }
}
