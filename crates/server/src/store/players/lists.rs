//! Finding a player's games.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use goren_rules::Seat;
use sqlx::AssertSqlSafe;
use sqlx::any::AnyRow;

use super::PlayerId;
use crate::store::read::{number, parsed};
use crate::store::{GameId, Store, StoreError, with_timeout};

#[derive(Clone, Copy)]
pub(crate) struct GameFilter {
    pub player: PlayerId,
    /// Those that are waiting or being played, or else those that are over.
    pub is_live: bool,
    /// Whether games by link are left out.
    pub listed_only: bool,
}

/// A game's place in a list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cursor {
    created_at: i64,
    pub game: GameId,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.created_at, self.game)
    }
}

impl FromStr for Cursor {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (at, game) = text.split_once('-').ok_or(())?;
        Ok(Self { created_at: at.parse().map_err(drop)?, game: game.parse().map_err(drop)? })
    }
}

impl Store {
    /// The newest games before `before`, each with the player's seat. Each seat and status is one
    /// run of an index.
    pub(crate) async fn games_of(
        &self,
        filter: GameFilter,
        before: Option<Cursor>,
        most: usize,
    ) -> Result<Vec<(Cursor, Seat)>, StoreError> {
        let statuses: &[&str] = if filter.is_live { &["waiting", "playing"] } else { &["over"] };
        let runs = ["first", "second"].into_iter().flat_map(|seat| {
            statuses.iter().map(move |status| {
                // The sum keeps the planner from the index of all games by status.
                format!(
                    "SELECT * FROM (SELECT created_at, id, '{seat}' AS seat FROM games \
                     WHERE {seat}_player = $1 AND status = '{status}' AND listed + 0 >= $2 \
                     AND (created_at, id) < ($3, $4) \
                     ORDER BY created_at DESC, id DESC LIMIT $5) AS run"
                )
            })
        });
        let sql = Vec::from_iter(runs).join(" UNION ALL ");
        let (at, id) =
            before.map_or((i64::MAX, String::new()), |it| (it.created_at, it.game.to_string()));
        let query = sqlx::query(AssertSqlSafe(sql)).bind(filter.player.to_string());
        let query = query.bind(i64::from(filter.listed_only)).bind(at).bind(id).bind(most as i64);
        let read = |row: AnyRow| {
            Ok((Cursor { created_at: number(&row, 0)?, game: parsed(&row, 1)? }, parsed(&row, 2)?))
        };
        let mut games = with_timeout(query.try_map(read).fetch_all(&self.readers)).await?;
        games.sort_by_key(|&(cursor, _)| Reverse(cursor));
        games.truncate(most);
        Ok(games)
    }
}
