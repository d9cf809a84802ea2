//! What all of a server's connections share.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use super::rate::Rate;
use crate::Config;
use crate::ask::Pools;
use crate::games::Hub;
use crate::net::census::Census;
use crate::net::drain::Drain;
use crate::ops::metrics::Metrics;

/// Descriptors kept back for the database, the runtime and connections being turned away.
const SPARE_FILES: usize = 128;

pub(crate) struct Site {
    pub(crate) config: Config,
    /// Where it listens, with the port that was taken.
    pub(crate) address: SocketAddr,
    pub(crate) drain: Drain,
    pub(crate) metrics: Metrics,
    pub(crate) pools: Pools,
    pub(crate) hub: Arc<Hub>,
    pub(crate) requests: Rate,
    pub(crate) new_games: Rate,
    /// Every connection, WebSockets included. A trusted proxy's belong to no client.
    pub(crate) connections: Arc<Census>,
    pub(crate) sockets: Arc<Census>,
}

impl Site {
    pub(crate) fn new(config: Config, address: SocketAddr, hub: Arc<Hub>) -> Self {
        let or_any = |limit| if limit == 0 { usize::MAX } else { limit };
        let each = or_any(config.connections_per_address);
        let all = room_for(or_any(config.connections));
        let (second, minute) = (Duration::from_secs(1), Duration::from_secs(60));
        Self {
            address,
            drain: Drain::default(),
            metrics: Metrics::new(),
            pools: Pools::new(&config),
            hub,
            requests: Rate::new(config.requests_per_second, second, 10, "requests"),
            new_games: Rate::new(config.games_per_minute, minute, 5, "new games"),
            connections: Census::new(all, each),
            // Moves come over plain connections, so sockets must leave some.
            sockets: Census::new(all - all / 5, each),
            config,
        }
    }

    /// Lets go of what past visitors left behind.
    pub(crate) fn tidy(&self) {
        self.requests.tidy();
        self.new_games.tidy();
        self.connections.tidy();
        self.sockets.tidy();
        self.pools.tidy();
    }
}

/// Raises the limit on open files, and says how many of the `wanted` connections fit under it.
fn room_for(wanted: usize) -> usize {
    let files = wanted.saturating_add(SPARE_FILES);
    let allowed = match rlimit::increase_nofile_limit(files as u64) {
        Ok(allowed) => usize::try_from(allowed).unwrap_or(usize::MAX),
        Err(error) => {
            tracing::warn!(%error, "cannot raise the limit on open files");
            files
        }
    };
    let room = allowed.saturating_sub(SPARE_FILES).max(allowed / 2);
    if room < wanted {
        tracing::info!(connections = room, "the system's limit on open files caps connections");
    }
    room.min(wanted)
}
