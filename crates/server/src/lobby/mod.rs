//! Lists of games, folded from their logs.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use goren_client::{ApiError, Lobby, MAX_SUMMARIES, Status, Summary};
use tokio::time::Instant;

use crate::games::game::{Millis, OnlineGame};
use crate::games::hub::Hub;
use crate::games::id::GameId;
use crate::games::lock;

/// How long a challenge stays in the lobby without its creator.
pub(crate) const CREATOR_GRACE: Millis = 15_000;
const OLDEST: Duration = Duration::from_secs(1);
/// The least time between two readings, however many ask and whatever changes.
const SPACING: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct LobbyCache {
    /// The lobby, and when its reading began.
    read: tokio::sync::Mutex<Option<(Instant, Arc<Lobby>)>>,
    changed: Mutex<Option<Instant>>,
}

impl LobbyCache {
    /// Makes the next reader see what this node has just committed.
    pub(crate) fn note_change(&self) {
        *lock(&self.changed) = Some(Instant::now());
    }
}

impl Hub {
    pub(crate) async fn read_lobby(&self) -> Result<Arc<Lobby>, ApiError> {
        let (asked, changed) = (Instant::now(), *lock(&self.lobby.changed));
        let mut read = self.lobby.read.lock().await;
        if let Some((began, lobby)) = &*read {
            if *began + OLDEST > asked && Some(*began) > changed {
                return Ok(lobby.clone());
            }
            tokio::time::sleep_until(*began + SPACING).await;
        }
        // Those who queued behind a reading that failed do not each wait for their own.
        if asked.elapsed() > 5 * OLDEST {
            return Err(ApiError::unavailable());
        }
        let began = Instant::now();
        let mut ids =
            self.store.challenges(self.uptime.now() - CREATOR_GRACE, MAX_SUMMARIES).await?;
        ids.extend(self.store.listed_in_play(MAX_SUMMARIES).await?);
        let mut summaries = self.summaries(&ids).await?;
        summaries.retain(|game| game.status != Status::Over);
        let (challenges, games) =
            summaries.into_iter().partition(|game| game.status == Status::Waiting);
        Ok(read.insert((began, Arc::new(Lobby { challenges, games }))).1.clone())
    }

    /// Each game once, in the order given, leaving out any that cannot be found or read.
    pub(crate) async fn summaries(&self, ids: &[GameId]) -> Result<Vec<Summary>, ApiError> {
        let mut logs = Vec::from_iter(ids.iter().map(|&id| (id, 0)));
        logs.sort();
        logs.dedup();
        let mut summaries = HashMap::new();
        for log in self.store.events(&logs).await?.chunk_by(|one, next| one.game == next.game) {
            let mut game = None;
            if log.iter().all(|event| OnlineGame::read(&mut game, event.seq, &event.body).is_ok()) {
                summaries.extend(game.map(|game| (log[0].game, game.summary(log[0].game))));
            }
            // Folding long games must not hold up moves.
            tokio::task::yield_now().await;
        }
        Ok(ids.iter().filter_map(|id| summaries.remove(id)).collect())
    }
}
