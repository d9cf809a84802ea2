//! A server's life: taking its port, serving, and draining.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;
use std::{fmt, io};

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::time::{sleep, timeout};

use crate::games::Hub;
use crate::http::site::Site;
use crate::net::{address, listener};
use crate::ops::memory;
use crate::{Config, DatabaseError, Stopper, routes};

const TIDY_EVERY: Duration = Duration::from_secs(10);
/// Nothing is lost without signing off: the other nodes only notice later that this one is gone.
const SIGN_OFF_LIMIT: Duration = Duration::from_secs(5);

/// The server could not listen where it was told to, or could not open its database.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(Obstacle);

#[derive(Debug, thiserror::Error)]
enum Obstacle {
    #[error("cannot listen on {host} port {port}: {}", explain(.cause))]
    Port { host: String, port: u16, cause: io::Error },
    #[error(transparent)]
    Database(DatabaseError),
}

impl StartError {
    /// Whether another program holds the port.
    pub fn is_port_busy(&self) -> bool {
        matches!(&self.0, Obstacle::Port { cause, .. } if cause.kind() == io::ErrorKind::AddrInUse)
    }
}

fn explain(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => "the port is already in use".to_owned(),
        io::ErrorKind::AddrNotAvailable => "this machine has no such address".to_owned(),
        _ => cause.to_string(),
    }
}

/// A server that holds its port. Connections wait until it is [run](Server::run).
///
/// It has an async runtime of its own, so it must not be used from inside another.
pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port, opens the database, and raises the process's limit on open files to suit
    /// the configuration.
    ///
    /// # Errors
    /// If the port is busy or privileged, the host is not this machine, or the database cannot be
    /// used.
    pub fn bind(config: Config) -> Result<Self, StartError> {
        let listen = || {
            let runtime = Runtime::new()?;
            let _inside = runtime.enter();
            let listener = listener::bind(&config.host, config.port)?;
            Ok((listener.local_addr()?, listener, runtime))
        };
        let (address, listener, runtime) = listen().map_err(|cause| {
            StartError(Obstacle::Port { host: config.host.clone(), port: config.port, cause })
        })?;
        for warning in config.database.warnings() {
            tracing::warn!("{warning}");
        }
        let hub = runtime.block_on(Hub::open(&config));
        let hub = hub.map_err(|error| StartError(Obstacle::Database(error)))?;
        Ok(Self { listener, site: Arc::new(Site::new(config, address, hub)), runtime })
    }

    /// Where it listens, with the port that was taken.
    pub fn address(&self) -> SocketAddr {
        self.site.address
    }

    /// The page's address for a browser on this machine.
    pub fn url(&self) -> String {
        let ip = match self.address().ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}/", SocketAddr::new(ip, self.address().port()))
    }

    /// The page's addresses for other devices, the likeliest first: the public URL if there is
    /// one, else this machine's on each network. Empty if only this machine can connect.
    pub fn shared_urls(&self) -> Vec<String> {
        address::for_other_devices(self.address(), self.site.config.public_url.as_ref())
    }

    /// A handle that makes [`run`](Self::run) return.
    pub fn stopper(&self) -> Stopper {
        Stopper(self.site.drain.clone())
    }

    /// From now on, Ctrl-C and SIGTERM each act as [`Stopper::stop`].
    ///
    /// # Errors
    /// If the system refuses to deliver them.
    pub fn stop_on_signals(&self) -> io::Result<()> {
        let _inside = self.runtime.enter();
        self.stopper().obey_signals()
    }

    /// Serves until it is stopped and has drained.
    ///
    /// # Errors
    /// If a second stop cut the draining short.
    pub fn run(self) -> io::Result<()> {
        let Self { listener, site, runtime } = self;
        tracing::info!(address = %site.address, version = env!("CARGO_PKG_VERSION"), "listening");
        runtime.spawn(listener::accept_all(listener, Arc::clone(&site), routes::all(&site)));
        runtime.spawn(keep_tidy(Arc::clone(&site)));
        let drained = runtime.block_on(site.drain.aborted.run_until_cancelled(drain(&site)));
        runtime.shutdown_background();
        drained.ok_or_else(|| io::Error::other("stopped without waiting for open requests"))
    }
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("address", &self.address()).finish_non_exhaustive()
    }
}

async fn keep_tidy(site: Arc<Site>) {
    loop {
        sleep(TIDY_EVERY).await;
        let site = Arc::clone(&site);
        let tidy = move || {
            site.tidy();
            memory::release();
        };
        tokio::task::spawn_blocking(tidy).await.ok();
    }
}

/// Waits to be stopped, and then for every connection to finish what it has begun.
async fn drain(site: &Site) {
    site.drain.announced.cancelled().await;
    tracing::info!(connections = site.connections.total(), "draining");
    sleep(site.config.drain_notice).await;
    site.drain.closing.cancel();
    site.hub.close_sockets();
    let all_closed = async {
        while site.connections.total() > 0 {
            sleep(Duration::from_millis(10)).await;
        }
    };
    if timeout(site.config.drain_limit, all_closed).await.is_err() {
        tracing::warn!(connections = site.connections.total(), "cutting off slow connections");
    }
    if timeout(SIGN_OFF_LIMIT, site.hub.shut_down()).await.is_err() {
        tracing::warn!("leaving without the database's answer");
    }
    tracing::info!("stopped");
}
