//! The client: one method for each route of online play.

mod call;
mod challenges;
mod error;
mod players;
mod socket;
mod tls;

use std::sync::Arc;
use std::time::Duration;

use hyper::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::{Method, Request, Uri};
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::{Client as Pool, connect::HttpConnector};
use hyper_util::rt::{TokioExecutor, TokioTimer};
use percent_encoding::{NON_ALPHANUMERIC, PercentEncode, utf8_percent_encode};
use serde::Serialize;
use serde_json::Value;

pub use call::{Call, Reply};
pub use challenges::InboxStream;
pub use error::ClientError;
pub use socket::Socket;

use crate::{Act, Addresses, GameState, Held, Join, Lobby, NewGame, Summaries, Ticket};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// Shorter than the server's own, so that no request is sent on a connection that it is closing.
const IDLE_TIMEOUT: Duration = Duration::from_secs(10);

/// A client of one server. Its clones share their idle connections.
///
/// It runs on Tokio, and makes one attempt at each call. Over HTTPS it trusts the system's
/// certificate authorities, or those in the file that `SSL_CERT_FILE` names.
#[derive(Debug, Clone)]
pub struct Client {
    pool: Pool<HttpsConnector<HttpConnector>, String>,
    /// The server's URL, without a final slash.
    server: Arc<str>,
    headers: Vec<(HeaderName, HeaderValue)>,
    timeout: Duration,
}

impl Client {
    /// A client of the server whose page is at `url`, such as `http://127.0.0.1:5515`.
    ///
    /// # Errors
    /// If `url` is not an `http://` or `https://` URL.
    pub fn new(url: &str) -> Result<Self, ClientError> {
        let server = server_of(url)?;
        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        connector.enforce_http(false);
        let connector = HttpsConnector::from((connector, tls::config(is_secure(&server))));
        let pool = Pool::builder(TokioExecutor::new())
            .pool_timer(TokioTimer::new())
            .pool_idle_timeout(IDLE_TIMEOUT)
            .build(connector);
        Ok(Self { pool, server, headers: Vec::new(), timeout: DEFAULT_TIMEOUT })
    }

    /// The same client, for another server or another node of this one.
    ///
    /// # Errors
    /// If `url` is not an `http://` or `https://` URL.
    pub fn with_url(self, url: &str) -> Result<Self, ClientError> {
        let server = server_of(url)?;
        let is_alike = is_secure(&server) == is_secure(&self.server);
        let pool = if is_alike { self.pool } else { Self::new(url)?.pool };
        Ok(Self { pool, server, ..self })
    }

    /// The same client, which also sends this header with each request and for each socket.
    ///
    /// # Errors
    /// If HTTP does not allow the name or the value.
    pub fn with_header(mut self, name: &str, value: &str) -> Result<Self, ClientError> {
        let name = HeaderName::try_from(name).map_err(ClientError::bad_input)?;
        let mut value = HeaderValue::try_from(value).map_err(ClientError::bad_input)?;
        // It may be a token, which `Debug` must not show.
        value.set_sensitive(true);
        self.headers.push((name, value));
        Ok(self)
    }

    /// The same client, which waits this long for a reply or for a socket to open, in place of a
    /// minute.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Creates a game, and takes a seat in it.
    pub fn create(&self, game: &NewGame) -> Call<'_, Ticket> {
        self.post_json("/api/v1/games", game)
    }

    /// Takes a game's free seat.
    pub fn join(&self, id: &str, join: &Join) -> Call<'_, Ticket> {
        self.post_json(&game_path(id, "/join"), join)
    }

    /// Moves, resigns, aborts, claims, or makes or answers an offer.
    pub fn act(&self, id: &str, token: &str, act: &Act) -> Call<'_, GameState> {
        self.post_json(&game_path(id, "/actions"), act).with_token(token)
    }

    /// Reads a game's state. [With a seat's token](Call::with_token) it counts as a sign of life.
    pub fn state(&self, id: &str) -> Call<'_, GameState> {
        self.get_json(&game_path(id, ""))
    }

    /// Asks which seat a token holds. It counts as a sign of life.
    pub fn seat(&self, id: &str, token: &str) -> Call<'_, Held> {
        self.get_json(&game_path(id, "/seat")).with_token(token)
    }

    /// Lists open challenges, and games to watch.
    pub fn lobby(&self) -> Call<'_, Lobby> {
        self.get_json("/api/v1/lobby")
    }

    /// Sums up those of the games named that exist.
    pub fn summaries(&self, ids: &[&str]) -> Call<'_, Summaries> {
        let ids = Vec::from_iter(ids.iter().map(|id| escaped(id).to_string())).join(",");
        self.get_json(&format!("/api/v1/summaries?ids={ids}"))
    }

    /// Asks where other devices reach the server.
    pub fn addresses(&self) -> Call<'_, Addresses> {
        self.get_json("/api/v1/addresses")
    }

    /// Reads a route that has no method here, such as `/healthz`.
    pub fn get(&self, path: &str) -> Call<'_, Value> {
        self.get_json(path)
    }

    /// Posts to a route that has no method here, such as `/api/v1/ask`.
    pub fn post(&self, path: &str, body: &Value) -> Call<'_, Value> {
        self.post_json(path, body)
    }

    fn get_json<T>(&self, path: &str) -> Call<'_, T> {
        Call::new(self, self.request(Method::GET, path), String::new())
    }

    fn post_json<T>(&self, path: &str, body: &impl Serialize) -> Call<'_, T> {
        let json = const { HeaderValue::from_static("application/json") };
        let body = serde_json::to_string(body).expect("a request is plain data");
        Call::new(self, self.request(Method::POST, path).header(CONTENT_TYPE, json), body)
    }

    fn request(&self, method: Method, path: &str) -> hyper::http::request::Builder {
        let request = Request::builder().method(method).uri([&self.server, path].concat());
        self.headers.iter().fold(request, |request, (name, value)| request.header(name, value))
    }
}

fn server_of(url: &str) -> Result<Arc<str>, ClientError> {
    let parsed = Uri::try_from(url).ok();
    let plain = parsed.as_ref().filter(|it| it.query().is_none());
    match plain.and_then(|it| Some((it.scheme_str()?, it.authority()?, it.path()))) {
        Some((scheme @ ("http" | "https"), host, path)) => {
            Ok(format!("{scheme}://{host}{}", path.trim_end_matches('/')).into())
        }
        _ => Err(ClientError::bad_input(
            "the server's URL must be one such as http://127.0.0.1:5515, without a query",
        )),
    }
}

fn is_secure(server: &str) -> bool {
    server.starts_with("https:")
}

fn game_path(id: &str, rest: &str) -> String {
    format!("/api/v1/games/{}{rest}", escaped(id))
}

/// An id may come from a stranger's link, and must not be able to name another route.
fn escaped(id: &str) -> PercentEncode<'_> {
    utf8_percent_encode(id, NON_ALPHANUMERIC)
}
