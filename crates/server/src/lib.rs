//! Goren's web server: the page, and the questions that it asks.
//!
//! ```no_run
//! let server = goren_server::Server::bind(goren_server::Config::default())?;
//! println!("{}", server.url());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ask;
mod config;
mod guard;
mod online;
mod page;
mod pool;
mod refusal;
mod routes;
mod server;

pub use config::Config;
pub use server::{BindError, Server};
