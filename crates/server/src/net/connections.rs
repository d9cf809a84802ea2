//! How many connections and WebSockets the server takes.

use std::sync::Arc;

use prometheus_client::metrics::counter::Counter;

use super::ConnectionLimit;

/// Descriptors kept back for the database, the runtime and connections that are being refused.
const SPARE_FILES: usize = 128;

/// The counts of open connections, with their limits. Clones share the counts.
#[derive(Clone)]
pub(crate) struct Connections {
    /// Every connection, WebSockets included. A trusted proxy's belong to no client.
    pub(crate) all: Arc<ConnectionLimit>,
    pub(crate) sockets: Arc<ConnectionLimit>,
    pub(crate) refused: Counter,
}

impl Connections {
    /// A limit of 0 is none. This raises the process's limit on open files to suit `total`.
    pub(crate) fn new(total: usize, per_client: usize) -> Self {
        let or_unlimited = |limit| if limit == 0 { usize::MAX } else { limit };
        let (total, per_client) = (fit_open_files(or_unlimited(total)), or_unlimited(per_client));
        Self {
            all: ConnectionLimit::new(total, per_client),
            // Moves come over plain connections, so sockets must leave some free.
            sockets: ConnectionLimit::new(total - total / 5, per_client),
            refused: Counter::default(),
        }
    }

    /// Frees the memory that was kept for clients who have left.
    pub(crate) fn free_unused(&self) {
        self.all.free_unused();
        self.sockets.free_unused();
    }
}

/// Raises the limit on open files, and says how many of the `wanted` connections fit under it.
fn fit_open_files(wanted: usize) -> usize {
    let files = wanted.saturating_add(SPARE_FILES);
    let allowed = match rlimit::increase_nofile_limit(files as u64) {
        Ok(allowed) => usize::try_from(allowed).unwrap_or(usize::MAX),
        Err(error) => {
            tracing::warn!(%error, "cannot raise the limit on open files");
            files
        }
    };
    let possible = allowed.saturating_sub(SPARE_FILES).max(allowed / 2);
    if possible < wanted {
        tracing::info!(connections = possible, "the system's limit on open files caps connections");
    }
    possible.min(wanted)
}
