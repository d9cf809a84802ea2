//! Goren's web server: the page, and the questions that it asks.
//!
//! ```no_run
//! let server = goren_server::Server::bind(goren_server::Config::default())?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod address;
mod ask;
mod body;
mod census;
mod config;
mod connection;
mod drain;
mod gate;
mod guard;
mod listener;
mod memory;
mod metrics;
mod online;
mod page;
mod pool;
mod queue;
mod rate;
mod refusal;
mod routes;
mod server;
mod site;
mod visitor;

pub use address::{AddressError, Network, PublicUrl};
pub use config::Config;
pub use drain::Stopper;
pub use online::{Copied, Database, DatabaseError};
pub use server::{Server, StartError};
