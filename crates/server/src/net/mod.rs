//! Listening, connections and draining. Nothing here knows a route.

pub(crate) mod address;
mod client_address;
mod connection;
mod connection_limit;
mod connections;
pub(crate) mod drain;
pub(crate) mod listener;
mod shared_urls;

pub(crate) use client_address::ClientAddress;
pub(crate) use connection::ConnectionInfo;
pub(crate) use connection_limit::{ConnectionLimit, ConnectionPermit};
pub(crate) use connections::Connections;
pub(crate) use shared_urls::shared_urls;
