//! A server under test, and requests to it.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::{Request, Response};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The longest wait for any one thing, which bounds the whole run.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How many requests are under way at once while games are set up, ended and checked.
pub const AT_ONCE: usize = 64;

/// An address on loopback. Nothing else can be aimed at, because nothing else parses.
#[derive(Debug, Clone, Copy)]
pub struct Node(SocketAddr);

impl Node {
    pub fn address(self) -> SocketAddr {
        self.0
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

/// A client's own address in `X-Forwarded-For`, from the range kept for benchmarks (RFC 2544). A
/// server that trusts loopback as a proxy can so be measured with its limits on.
pub fn pseudonym(client: u32) -> String {
    Ipv4Addr::from_bits(Ipv4Addr::new(198, 18, 0, 0).to_bits() + client % (1 << 17)).to_string()
}

/// Reuses idle connections and opens more whenever none is idle, as a proxy does.
#[derive(Clone)]
pub struct Http(Client<HttpConnector, String>);

impl Http {
    pub fn new() -> Self {
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let mut client = Client::builder(TokioExecutor::new());
        client.pool_timer(TokioTimer::new()).pool_idle_timeout(Duration::from_secs(10));
        Self(client.build(connector))
    }

    /// With no `client` the request does not look proxied, as `/metrics` requires.
    pub async fn get(&self, node: Node, client: Option<u32>, path: &str) -> Result<Reply> {
        let mut request = Request::get(format!("http://{node}{path}"));
        if let Some(client) = client {
            request = request.header("x-forwarded-for", pseudonym(client));
        }
        self.send(request.body(String::new())?).await
    }

    pub async fn post(
        &self,
        node: Node,
        client: u32,
        path: &str,
        token: Option<&str>,
        body: &Value,
    ) -> Result<Reply> {
        let mut request = Request::post(format!("http://{node}/api/v1{path}"))
            .header("content-type", "application/json")
            .header("x-forwarded-for", pseudonym(client));
        if let Some(token) = token {
            request = request.header("authorization", format!("Bearer {token}"));
        }
        self.send(request.body(body.to_string())?).await
    }

    async fn send(&self, request: Request<String>) -> Result<Reply> {
        let exchange = async {
            let response: Response<Incoming> = self.0.request(request).await?;
            let status = response.status().as_u16();
            Ok(Reply { status, body: response.into_body().collect().await?.to_bytes() })
        };
        tokio::time::timeout(PATIENCE, exchange).await.context("no reply came")?
    }
}

pub struct Reply {
    pub status: u16,
    body: Bytes,
}

impl Reply {
    /// The body of a success.
    pub fn text(&self) -> Result<&str> {
        let text = str::from_utf8(&self.body)?;
        ensure!(self.status < 300, "the server said {}: {text}", self.status);
        Ok(text)
    }

    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(serde_json::from_str(self.text()?)?)
    }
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
