//! Lists of games. They are made from the games' summaries, and fold no log.

mod cache;
mod routes;
#[cfg(test)]
mod tests;

use goren_client::{Lobby, MAX_SUMMARIES, Status};

pub(crate) use self::routes::{Description, routes};
use crate::games::{CREATOR_GRACE, GameService};
use crate::store::StoreError;

/// The lobby as the database has it now.
async fn read_lobby(games: &GameService) -> Result<Lobby, StoreError> {
    let mut ids = games.store().challenges(games.now() - CREATOR_GRACE, MAX_SUMMARIES).await?;
    ids.extend(games.store().listed_in_play(MAX_SUMMARIES).await?);
    // A game may have begun or ended between these queries, so its summary decides where it goes.
    let mut summaries = games.summaries().read(&ids).await?;
    summaries.retain(|game| game.status != Status::Over);
    let (challenges, games) =
        summaries.into_iter().partition(|game| game.status == Status::Waiting);
    Ok(Lobby { challenges, games })
}
