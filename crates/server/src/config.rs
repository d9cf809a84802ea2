//! What an operator may choose.

use std::num::NonZeroUsize;
use std::time::Duration;

/// How a [`Server`](crate::Server) runs. The default suits one person on their own machine.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Config {
    /// The address or host name to listen on.
    pub host: String,
    /// The port; 0 takes any free one.
    pub port: u16,
    /// How many searches run at once.
    pub workers: NonZeroUsize,
    /// How many more may wait. Any beyond these are refused as `busy`.
    pub queue: usize,
    /// The threads of one search at full strength.
    pub threads: NonZeroUsize,
    /// The size of each worker's transposition table.
    pub table_bytes: usize,
    /// The longest that one question is thought about, whatever it asks for.
    pub max_thinking: Duration,
}

impl Config {
    /// The default host: this machine only.
    pub const HOST: &str = "127.0.0.1";
    /// The default port. It is fixed, because a browser's storage belongs to one origin.
    pub const PORT: u16 = 5515;
}

impl Default for Config {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let within = |count: usize, least, most| {
            NonZeroUsize::new(count.clamp(least, most)).unwrap_or(NonZeroUsize::MIN)
        };
        Self {
            host: Self::HOST.to_owned(),
            port: Self::PORT,
            // Two at least, so that a long analysis leaves room for a move.
            workers: within(cores / 2, 2, 8),
            queue: 16,
            threads: within(cores / 2, 1, 8),
            table_bytes: 32 << 20,
            max_thinking: Duration::from_secs(60),
        }
    }
}
