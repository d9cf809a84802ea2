//! How many of something are open, in all and for each client.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use goren_client::ApiError;

use crate::http::visitor::Client;

pub(crate) struct Census {
    most: usize,
    most_each: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    all: usize,
    each: HashMap<Client, usize>,
}

/// One that is counted until this is dropped.
pub(crate) struct Counted {
    census: Arc<Census>,
    client: Option<Client>,
}

impl Census {
    pub(crate) fn new(most: usize, most_each: usize) -> Arc<Self> {
        Arc::new(Self { most, most_each, counts: Mutex::default() })
    }

    /// Counts one more, if there is room. With no `client` it counts towards the total alone.
    pub(crate) fn admit(self: &Arc<Self>, client: Option<Client>) -> Result<Counted, ApiError> {
        let mut counts = self.counts();
        if counts.all >= self.most {
            return Err(ApiError::server_full());
        }
        if let Some(client) = client {
            let own = counts.each.entry(client).or_default();
            if *own >= self.most_each {
                return Err(ApiError::too_many("connections"));
            }
            *own += 1;
        }
        counts.all += 1;
        Ok(Counted { census: Arc::clone(self), client })
    }

    pub(crate) fn total(&self) -> usize {
        self.counts().all
    }

    pub(crate) fn tidy(&self) {
        self.counts().each.shrink_to_fit();
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.census.counts();
        counts.all -= 1;
        if let Some(client) = self.client
            && let Some(own @ 2..) = counts.each.remove(&client)
        {
            counts.each.insert(client, own - 1);
        }
    }
}
