//! Games between people on different devices.
//!
//! A game is an append-only log in the database, and appending at an expected number is the only
//! arbiter. So one node on SQLite and many on PostgreSQL run the same code.
//!
//! ```text
//! routes, socket ──► play, lobby ──► hub ──► store     the log, by group commit
//!                    keeper, beat ──┘ └────► room ──► game     the fold, without I/O
//! ```

mod beat;
mod extract;
pub(crate) mod game;
pub(crate) mod hub;
pub(crate) mod id;
mod keeper;
mod log;
mod play;
mod presence;
mod room;
mod routes;
mod rows;
mod socket;
mod uptime;

pub(crate) use hub::Hub;
pub(crate) use routes::{Description, routes};

pub(crate) use crate::store::lock;
