//! The pools with their counts. One reading serves all who ask within a second.

use std::sync::Arc;
use std::time::Duration;

use goren_client::{ApiError, Pool, Pools, SEEK_EXPIRY_MS};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::table::POOLS;
use crate::games::{Attendance, GameService};
use crate::net::ClientAddress;
use crate::sessions::Credential;

const MAX_AGE: Duration = Duration::from_secs(1);

pub(super) struct Counts {
    games: Arc<GameService>,
    /// Those who ask for the counts, as the lobby does.
    visitors: Arc<Attendance>,
    /// A failure is kept too, so that those who queued behind it do not each wait for their own.
    latest: Mutex<Option<(Instant, Result<Pools, ApiError>)>>,
}

impl Counts {
    pub(super) fn new(games: Arc<GameService>) -> Self {
        let lifetime = Duration::from_millis(SEEK_EXPIRY_MS);
        let visitors = Attendance::start(games.clone(), "lobby", lifetime);
        Self { games, visitors, latest: None.into() }
    }

    /// Visitors without a session count once for each address. One who has just become a guest must
    /// not count twice, so a player's first poll drops the address. Later polls leave it, since it
    /// then stands for others on the same network.
    pub(super) async fn note_visitor(&self, credential: &Credential, address: ClientAddress) {
        let Some(caller) = credential.live(self.games.store()).await.ok().flatten() else {
            self.visitors.note(address.tag());
            return;
        };
        let is_new = self.visitors.note(caller.player.id.to_string());
        if is_new {
            self.visitors.forget(&address.tag());
        }
    }

    pub(super) async fn get(&self) -> Result<Pools, ApiError> {
        let mut latest = self.latest.lock().await;
        if let Some((_, pools)) = latest.as_ref().filter(|(at, _)| at.elapsed() < MAX_AGE) {
            return pools.clone();
        }
        let pools = self.read().await;
        *latest = Some((Instant::now(), pools.clone()));
        pools
    }

    async fn read(&self) -> Result<Pools, ApiError> {
        let (store, since) = (self.games.store(), self.games.now().saturating_sub(SEEK_EXPIRY_MS));
        let waiting = store.count_waiting(since).await?;
        let pools = POOLS.iter().map(|pool| Pool {
            id: pool.id.to_owned(),
            settings: pool.settings(),
            clock: pool.clock(),
            waiting: waiting.iter().find(|(id, _)| id == pool.id).map_or(0, |it| it.1 as u32),
        });
        let online = store.count_online(since, &self.visitors.members().await?).await?;
        Ok(Pools { pools: pools.collect(), online: online as u32 })
    }
}
