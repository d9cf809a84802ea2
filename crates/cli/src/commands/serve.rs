//! `goren serve`, and `goren` with no command.

use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Result, anyhow};
use goren_server::{Config, Server};

use crate::report::{remark, say};

#[derive(clap::Args)]
#[group(id = "server")]
pub struct Options {
    /// The address to listen on; 0.0.0.0 lets other devices on the network connect
    #[arg(long, default_value = Config::HOST)]
    host: String,
    /// The port; 0 takes any free one. Browsers keep each port's saved games apart
    #[arg(long, default_value_t = Config::PORT)]
    port: u16,
    /// How many searches run at once [default: half the cores, from 2 to 8]
    #[arg(long, value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// How many more searches may wait for a worker
    #[arg(long, value_name = "N", default_value_t = Config::default().queue)]
    queue: usize,
    /// Threads for one search at full strength [default: half the cores, from 1 to 8]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// The longest that one question is thought about, in milliseconds
    #[arg(long, value_name = "T", default_value_t = Config::default().max_thinking.as_millis() as u32)]
    max_ms: u32,
}

impl Options {
    pub fn run(self) -> Result<()> {
        Ok(self.listen()?.run()?)
    }

    pub fn run_in_browser(self) -> Result<()> {
        let server = self.listen()?;
        let url = server.url();
        // Some launchers return only when the browser closes.
        std::thread::spawn(move || {
            if open::that(&url).is_err() {
                remark(format_args!("No browser could be started. Open {url} in one to play."));
            }
        });
        Ok(server.run()?)
    }

    fn listen(self) -> Result<Server> {
        let mut config = Config::default();
        config.host = self.host;
        config.port = self.port;
        config.workers = self.workers.unwrap_or(config.workers);
        config.queue = self.queue;
        config.threads = self
            .threads
            .and_then(|threads| NonZeroUsize::new(threads.into()))
            .unwrap_or(config.threads);
        config.max_thinking = Duration::from_millis(self.max_ms.into());
        let server = Server::bind(config).map_err(|error| match error.is_port_busy() {
            true => {
                anyhow!("{error}. Goren may be running already; if not, choose another with --port")
            }
            false => error.into(),
        })?;
        // A server outlives whoever reads its output.
        say(format_args!("Goren is at {} (Ctrl-C stops it)", server.url())).ok();
        if !server.address().ip().is_loopback() {
            say(format_args!("Other devices can reach it on port {}.", server.address().port()))
                .ok();
        }
        Ok(server)
    }
}
