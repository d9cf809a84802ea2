//! Listening on a port.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};

use axum::serve::ListenerExt;

use crate::guard::Hosts;
use crate::{Config, routes};

/// Searches recurse deeply, and run on the runtime's threads for blocking work.
const STACK_BYTES: usize = 8 << 20;

/// The server could not listen where it was told to.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {host} port {port}: {}", explain(.cause))]
pub struct BindError {
    host: String,
    port: u16,
    cause: io::Error,
}

impl BindError {
    /// Whether another program holds the port.
    pub fn is_port_busy(&self) -> bool {
        self.cause.kind() == io::ErrorKind::AddrInUse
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
#[derive(Debug)]
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    config: Config,
}

impl Server {
    /// Takes the port.
    ///
    /// # Errors
    /// If the port is busy or privileged, or the host is not this machine.
    pub fn bind(config: Config) -> Result<Self, BindError> {
        let listen = || {
            let listener = TcpListener::bind((config.host.trim_matches(['[', ']']), config.port))?;
            listener.set_nonblocking(true)?;
            Ok((listener.local_addr()?, listener))
        };
        match listen() {
            Ok((address, listener)) => Ok(Self { listener, address, config }),
            Err(cause) => Err(BindError { host: config.host, port: config.port, cause }),
        }
    }

    /// Where it listens, with the port that was taken.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The page's address for a browser on this machine.
    pub fn url(&self) -> String {
        let ip = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        format!("http://{}/", SocketAddr::new(ip, self.address.port()))
    }

    /// Serves on a runtime of its own until the process ends.
    ///
    /// # Errors
    /// If the runtime cannot start.
    pub fn run(self) -> io::Result<()> {
        let hosts = match self.address.ip().is_loopback() {
            true => Hosts::Loopback { bound_as: self.config.host.clone() },
            false => Hosts::Any,
        };
        let mut runtime = tokio::runtime::Builder::new_multi_thread();
        runtime.enable_all().thread_stack_size(STACK_BYTES).build()?.block_on(async {
            // Answers are short lines that must not wait for one another's acknowledgement.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|stream| {
                stream.set_nodelay(true).ok();
            });
            axum::serve(listener, routes::all(&self.config, hosts)).await
        })
    }
}
