//! Lists of games, folded from their logs.

mod routes;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use goren_client::{ApiError, Lobby, MAX_SUMMARIES, Status, Summary};
use tokio::time::Instant;

pub(crate) use self::routes::{Description, routes};
use crate::games::game::OnlineGame;
use crate::games::{CREATOR_GRACE, GameService};
use crate::store::GameId;

const OLDEST: Duration = Duration::from_secs(1);
/// The least time between two readings, however many ask and whatever changes.
const SPACING: Duration = Duration::from_millis(200);

struct LobbyCache {
    games: Arc<GameService>,
    /// The lobby, and when its reading began.
    read: tokio::sync::Mutex<Option<(Instant, Arc<Lobby>)>>,
}

impl LobbyCache {
    fn new(games: Arc<GameService>) -> Self {
        Self { games, read: None.into() }
    }

    async fn read_lobby(&self) -> Result<Arc<Lobby>, ApiError> {
        let (asked, changed) = (Instant::now(), self.games.listed_game_changed());
        let mut read = self.read.lock().await;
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
            self.games.store().challenges(self.games.now() - CREATOR_GRACE, MAX_SUMMARIES).await?;
        ids.extend(self.games.store().listed_in_play(MAX_SUMMARIES).await?);
        let mut summaries = self.summaries(&ids).await?;
        summaries.retain(|game| game.status != Status::Over);
        let (challenges, games) =
            summaries.into_iter().partition(|game| game.status == Status::Waiting);
        Ok(read.insert((began, Arc::new(Lobby { challenges, games }))).1.clone())
    }

    /// Each game once, in the order given, leaving out any that cannot be found or read.
    async fn summaries(&self, ids: &[GameId]) -> Result<Vec<Summary>, ApiError> {
        let mut logs = Vec::from_iter(ids.iter().map(|&id| (id, 0)));
        logs.sort();
        logs.dedup();
        let mut summaries = HashMap::new();
        for log in
            self.games.store().events(&logs).await?.chunk_by(|one, next| one.game == next.game)
        {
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
