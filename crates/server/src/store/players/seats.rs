//! Who sits in a game. A log holds only ids, so that a new name, a ban or a deletion shows at once
//! in every game.

use goren_rules::Seat;
use sqlx::Row;
use sqlx::any::AnyRow;

use super::RatingRow;
use super::ratings::RATING_COLUMNS;
use crate::store::read::{number, parsed};
use crate::store::{GameId, Store, StoreError, with_timeout};

/// A seat that a player holds.
pub(crate) struct SeatRow {
    pub game: GameId,
    pub seat: Seat,
    pub is_rated: bool,
    /// `None` if the player is banned or deleted.
    pub name: Option<String>,
    pub is_guest: bool,
    pub is_bot: bool,
    /// In the game's rule.
    pub rating: Option<RatingRow>,
    /// The rating and the deviation before the game, and the rating after it, once it has counted.
    pub change: Option<[i64; 3]>,
}

impl Store {
    pub(crate) async fn seats(&self, games: &[GameId]) -> Result<Vec<SeatRow>, StoreError> {
        if games.is_empty() {
            return Ok(Vec::new());
        }
        let player = "CASE value->>1 WHEN 'first' THEN first_player ELSE second_player END";
        // SQLite takes a cross join in the order written.
        let sql = format!(
            "SELECT {RATING_COLUMNS}, games.id, value->>1, COALESCE(rated, 0), name, kind, \
                 rating_before, deviation_before, rating_after \
             FROM {{rows}} CROSS JOIN games \
             LEFT JOIN players ON players.id = {player} AND players.status = 'active' \
             LEFT JOIN ratings ON ratings.player = {player} AND ratings.rule = games.rule \
             LEFT JOIN rating_changes ON game = games.id AND rating_changes.player = {player} \
             WHERE games.id = value->>0 AND {player} IS NOT NULL"
        );
        let seats = games.iter().flat_map(|game| [(game, Seat::First), (game, Seat::Second)]);
        let query = self.dialect.with_rows(&sql, &Vec::from_iter(seats)).try_map(read);
        with_timeout(query.fetch_all(&self.readers)).await
    }
}

fn read(row: AnyRow) -> sqlx::Result<SeatRow> {
    let has = |column: usize| row.try_get::<Option<i64>, _>(column).map(|it| it.is_some());
    let change = || Ok::<_, sqlx::Error>([number(&row, 11)?, number(&row, 12)?, number(&row, 13)?]);
    Ok(SeatRow {
        game: parsed(&row, 6)?,
        seat: parsed(&row, 7)?,
        is_rated: number::<i64>(&row, 8)? == 1,
        name: row.try_get(9)?,
        is_guest: row.try_get::<Option<String>, _>(10)?.is_some_and(|kind| kind == "guest"),
        is_bot: row.try_get::<Option<String>, _>(10)?.is_some_and(|kind| kind == "bot"),
        rating: has(0)?.then(|| RatingRow::read(&row)).transpose()?,
        change: has(11)?.then(change).transpose()?,
    })
}
