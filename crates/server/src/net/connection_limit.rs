//! A limit on how many connections are open at once, in all and for each client.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use goren_client::ApiError;

use super::ClientAddress;

pub(crate) struct ConnectionLimit {
    max_total: usize,
    max_per_client: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    total: usize,
    per_client: HashMap<ClientAddress, usize>,
}

/// A connection is counted until its permit is dropped.
pub(crate) struct ConnectionPermit {
    limit: Arc<ConnectionLimit>,
    client: Option<ClientAddress>,
}

impl ConnectionLimit {
    pub(crate) fn new(max_total: usize, max_per_client: usize) -> Arc<Self> {
        Arc::new(Self { max_total, max_per_client, counts: Mutex::default() })
    }

    /// Counts one more, unless that would pass a limit. With no `client` it
    /// counts towards the total alone.
    pub(crate) fn acquire(
        self: &Arc<Self>,
        client: Option<ClientAddress>,
    ) -> Result<ConnectionPermit, ApiError> {
        let mut counts = self.counts();
        if counts.total >= self.max_total {
            return Err(ApiError::server_full());
        }
        if let Some(client) = client {
            let own = counts.per_client.entry(client).or_default();
            if *own >= self.max_per_client {
                return Err(ApiError::too_many("connections"));
            }
            *own += 1;
        }
        counts.total += 1;
        Ok(ConnectionPermit { limit: Arc::clone(self), client })
    }

    pub(crate) fn count(&self) -> usize {
        self.counts().total
    }

    pub(crate) fn free_unused(&self) {
        self.counts().per_client.shrink_to_fit();
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut counts = self.limit.counts();
        counts.total -= 1;
        if let Some(client) = self.client
            && let Some(own @ 2..) = counts.per_client.remove(&client)
        {
            counts.per_client.insert(client, own - 1);
        }
    }
}
