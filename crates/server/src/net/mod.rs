//! Listening, connections and draining.

pub(crate) mod address;
pub(crate) mod census;
pub(crate) mod connection;
pub(crate) mod drain;
pub(crate) mod listener;
