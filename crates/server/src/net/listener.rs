//! Accepting connections, and turning away those for which there is no room.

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

use super::connection::{Connection, Link};
use crate::AddressRange;
use crate::http::site::Site;

/// After a restart everyone comes back at once. The system may cap this lower.
const BACKLOG: u32 = 8192;
const MAX_HEADER_BYTES: usize = 32 << 10;
/// How many connections may be hearing why they are refused. Any more are just closed.
const APOLOGIES: usize = 64;
const APOLOGY_TIME: Duration = Duration::from_secs(2);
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

pub(crate) async fn accept_all(listener: TcpListener, site: Arc<Site>, router: Router) {
    let apologies = Arc::new(Semaphore::new(APOLOGIES));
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
        match admit(&site, peer) {
            Ok(link) => drop(tokio::spawn(serve(stream, link, Arc::clone(&site), router.clone()))),
            Err(refusal) => {
                site.metrics.turned_away.inc();
                if let Ok(permit) = Arc::clone(&apologies).try_acquire_owned() {
                    tokio::spawn(apologise(stream, refusal, permit));
                }
            }
        }
    }
}

fn admit(site: &Site, peer: IpAddr) -> Result<Arc<Link>, ApiError> {
    if site.drain.closing.is_cancelled() {
        return Err(ApiError::stopping());
    }
    let is_proxy = AddressRange::any_holds(&site.config.trusted_proxies, peer);
    Ok(Link::new(peer, site.connections.admit((!is_proxy).then(|| peer.into()))?))
}

async fn serve(stream: TcpStream, link: Arc<Link>, site: Arc<Site>, router: Router) {
    let stream = TokioIo::new(Connection::new(stream, Arc::clone(&link), site.config.timeout));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Arc::clone(&link));
        router.call(request)
    });
    let mut connection = pin!(
        Builder::new()
            .timer(TokioTimer::new())
            // This clock starts when the last response ends, so it also closes idle connections.
            .header_read_timeout(site.config.timeout)
            .max_header_size(MAX_HEADER_BYTES)
            .serve_connection(stream, service)
            .with_upgrades()
    );
    // A connection's errors are its client's: it left, stalled, or spoke no HTTP.
    if site.drain.closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}

async fn apologise(stream: TcpStream, refusal: ApiError, _permit: OwnedSemaphorePermit) {
    let service = service_fn(move |_| {
        std::future::ready(Ok::<_, Infallible>(refusal.clone().into_response()))
    });
    let connection = Builder::new()
        .keep_alive(false)
        .max_header_size(MAX_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service);
    timeout(APOLOGY_TIME, connection).await.ok();
}
