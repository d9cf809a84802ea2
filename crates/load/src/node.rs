//! A server under test, and clients of it.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use goren_client::Client;

/// The longest wait for any one thing, which bounds the whole run.
pub const TIMEOUT: Duration = Duration::from_secs(60);
/// How many requests are under way at once while games are set up, ended and checked.
pub const CONCURRENT_REQUESTS: usize = 64;

/// Before another try, after a request or a socket has failed.
pub const RETRY_DELAY: Duration = Duration::from_millis(200);

/// An address on loopback. Nothing else can be aimed at, because nothing else parses.
#[derive(Debug, Clone, Copy)]
pub struct Node(SocketAddr);

impl Node {
    /// A client with connections of its own. It does not look proxied, as `/metrics` requires.
    pub fn client(self) -> Client {
        Client::new(&self.url()).expect("an address makes a URL").with_timeout(TIMEOUT)
    }

    /// The client of the user with this number. It shares the idle connections of `shared`, and
    /// opens more whenever none is idle, as a proxy does.
    pub fn client_of(self, user: u32, shared: &Client) -> Client {
        let client = shared.clone().with_url(&self.url()).expect("an address makes a URL");
        client.with_header("x-forwarded-for", &forwarded_address(user)).expect("it is ASCII")
    }

    fn url(self) -> String {
        format!("http://{self}")
    }
}

impl FromStr for Node {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let address: SocketAddr = text.parse().context("expected one such as 127.0.0.1:5515")?;
        ensure!(address.ip().is_loopback(), "only a server on loopback may be loaded");
        Ok(Self(address))
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A user's own address in `X-Forwarded-For`, from the range kept for benchmarks (RFC 2544). A
/// server that trusts loopback as a proxy can so be measured with its limits on.
fn forwarded_address(user: u32) -> String {
    Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + user % (1 << 17)).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_loopback_is_a_target() {
        for text in ["127.0.0.1:1", "127.0.0.2:1", "[::1]:1"] {
            assert!(text.parse::<Node>().is_ok(), "{text}");
        }
        for text in ["192.0.2.1:1", "0.0.0.0:1", "[2001:db8::1]:1", "goren.example:1"] {
            assert!(text.parse::<Node>().is_err(), "{text}");
        }
    }
}
