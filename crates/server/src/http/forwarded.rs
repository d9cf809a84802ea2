//! Who sent a request, and to which host. `X-Forwarded-` headers count only from a trusted proxy.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;

use super::header_text;
use crate::net::address::AddressRange;

/// The address of whoever sent a request that arrived from `peer`.
///
/// Each proxy appends the address that it heard from. So the list is read from its end, up to the
/// first address that is no trusted proxy: that client could have forged all that comes before.
pub(super) fn client_ip(peer: IpAddr, headers: &HeaderMap, proxies: &[AddressRange]) -> IpAddr {
    if !AddressRange::any_contains(proxies, peer) {
        return peer;
    }
    let mut client = peer;
    for sender in last_first(headers, "x-forwarded-for").map_while(parse_sender) {
        client = sender;
        if !AddressRange::any_contains(proxies, sender) {
            break;
        }
    }
    client
}

/// The server's address as the browser wrote it.
pub(super) struct RequestedHost<'a> {
    /// The name and the port.
    pub(super) host: Option<&'a str>,
    /// `http` or `https`. Only a proxy can tell.
    pub(super) scheme: Option<&'a str>,
    pub(super) by_trusted_proxy: bool,
}

impl<'a> RequestedHost<'a> {
    pub(super) fn of(peer: IpAddr, headers: &'a HeaderMap, proxies: &[AddressRange]) -> Self {
        let host = header_text(headers, "host");
        if !AddressRange::any_contains(proxies, peer) {
            return Self { host, scheme: None, by_trusted_proxy: false };
        }
        Self {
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
        client_ip(peer.parse().unwrap(), &headers, &proxies).to_string()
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
}
