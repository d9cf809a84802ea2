//! Accepting connections, and refusing those that would pass a limit.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::Request;
use axum::response::IntoResponse;
use goren_client::ApiError;
use hyper::body::Incoming;
use hyper::server::conn::http1::Builder;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Connections;
use super::address::AddressRange;
use super::connection::{Connection, ConnectionInfo};

/// After a restart everyone comes back at once. The system may cap this lower.
const BACKLOG: u32 = 8192;
const MAX_HEADER_BYTES: usize = 32 << 10;
/// How many refused connections may be sent their error at once. Any more are just closed.
const MAX_ERROR_REPLIES: usize = 64;
const ERROR_REPLY_TIMEOUT: Duration = Duration::from_secs(2);
/// Without a pause, a lack of descriptors would spin the loop.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(250);

/// Listens on the first of the host's addresses that it can.
pub(crate) fn bind(host: &str, port: u16) -> io::Result<TcpListener> {
    let listen = |address: SocketAddr| {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // Unix needs this to restart at once; on Windows it would share a port that is in use.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    let mut outcome = Err(ErrorKind::AddrNotAvailable.into());
    for address in (host.trim_matches(['[', ']']), port).to_socket_addrs()? {
        outcome = outcome.or_else(|_| listen(address));
    }
    outcome
}

/// Accepts connections, and passes their requests to the router.
pub(crate) struct Acceptor {
    pub(crate) router: Router,
    pub(crate) connections: Connections,
    pub(crate) trusted_proxies: Vec<AddressRange>,
    /// How long a client may stay idle, or take to send headers or to accept more of a reply.
    pub(crate) timeout: Duration,
    /// Once this is cancelled, each connection finishes its request and closes.
    pub(crate) closing: CancellationToken,
}

impl Acceptor {
    pub(crate) async fn run(self, listener: TcpListener) {
        let acceptor = Arc::new(self);
        let error_replies = Arc::new(Semaphore::new(MAX_ERROR_REPLIES));
        loop {
            let (stream, peer) = match listener.accept().await {
                Ok((stream, peer)) => (stream, peer.ip().to_canonical()),
                Err(error) => {
                    if ![ErrorKind::ConnectionAborted, ErrorKind::ConnectionReset]
                        .contains(&error.kind())
                    {
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(PAUSE_AFTER_ERROR).await;
                    }
                    continue;
                }
            };
            // Answers are short lines that must not wait for one another's acknowledgement.
            stream.set_nodelay(true).ok();
            match acceptor.admit(peer) {
                Ok(info) => drop(tokio::spawn(Arc::clone(&acceptor).serve(stream, info))),
                Err(error) => {
                    acceptor.connections.refused.inc();
                    if let Ok(permit) = Arc::clone(&error_replies).try_acquire_owned() {
                        tokio::spawn(reply_with_error(stream, error, permit));
                    }
                }
            }
        }
    }

    fn admit(&self, peer: IpAddr) -> Result<Arc<ConnectionInfo>, ApiError> {
        if self.closing.is_cancelled() {
            return Err(ApiError::stopping());
        }
        let is_proxy = AddressRange::any_contains(&self.trusted_proxies, peer);
        Ok(ConnectionInfo::new(
            peer,
            self.connections.all.acquire((!is_proxy).then(|| peer.into()))?,
        ))
    }

    async fn serve(self: Arc<Self>, stream: TcpStream, info: Arc<ConnectionInfo>) {
        let stream = TokioIo::new(Connection::new(stream, Arc::clone(&info), self.timeout));
        let router = TowerToHyperService::new(self.router.clone());
        let service = service_fn(move |mut request: Request<Incoming>| {
            request.extensions_mut().insert(Arc::clone(&info));
            router.call(request)
        });
        let mut connection = pin!(
            Builder::new()
                .timer(TokioTimer::new())
                // This clock starts when the last response ends, so it also closes idle connections.
                .header_read_timeout(self.timeout)
                .max_header_size(MAX_HEADER_BYTES)
                .serve_connection(stream, service)
                .with_upgrades()
        );
        // A connection's errors are ignored, because they only mean that its client left,
        // stalled or spoke no HTTP.
        if self.closing.run_until_cancelled(connection.as_mut()).await.is_none() {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }
}

/// Answers the first request with `error`, and closes the connection.
async fn reply_with_error(stream: TcpStream, error: ApiError, _permit: OwnedSemaphorePermit) {
    let service =
        service_fn(move |_| std::future::ready(Ok::<_, Infallible>(error.clone().into_response())));
    let connection = Builder::new()
        .keep_alive(false)
        .max_header_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    timeout(ERROR_REPLY_TIMEOUT, connection).await.ok();
}
