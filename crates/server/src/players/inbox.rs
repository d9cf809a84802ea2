//! A player's challenges and games, as the database has them, so that every node gives the same.

use goren_client::{ApiError, Challenge, Inbox};

use super::Players;
use crate::store::{ListedChallenge, PlayerId};

impl Players {
    pub(super) async fn inbox(&self, player: PlayerId) -> Result<Inbox, ApiError> {
        // In this order, a challenge that is accepted meanwhile is in one list at least.
        let incoming = self.with_games(self.store.incoming(player).await?).await?;
        let outgoing = self.with_games(self.store.outgoing(player).await?).await?;
        Ok(Inbox { incoming, outgoing, playing: self.store.games_being_played(player).await? })
    }

    async fn with_games(&self, rows: Vec<ListedChallenge>) -> Result<Vec<Challenge>, ApiError> {
        if rows.is_empty() {
            return Ok(Vec::new());
        }
        let ids = Vec::from_iter(rows.iter().map(|row| row.game));
        let games = self.games.summaries().read(&ids).await?;
        let challenge = |ListedChallenge { game, from, to, declined }| {
            let game = games.iter().find(|it| it.id == game.to_string())?.clone();
            let declined = declined.and_then(|word| serde_json::from_value(word.into()).ok());
            Some(Challenge { game, from, to, declined })
        };
        Ok(rows.into_iter().filter_map(challenge).collect())
    }
}
