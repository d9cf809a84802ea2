//! The results of rated games, each counted exactly once.
//!
//! A result is written in the transaction that ends its game. Counting is another transaction,
//! which any node may run: it locks `last_result`, changes the ratings, and marks the results. A
//! node that dies has therefore done all of that or none.

use std::collections::HashMap;

use goren_rules::Seat;
use serde::Serialize;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Executor, Row};

use super::ratings::RATING_COLUMNS;
use super::{PlayerId, RatingRow};
use crate::store::read::{number, parsed};
use crate::store::{GameId, Millis, Store, StoreError, with_timeout};

/// Results to a transaction.
const BATCH: i64 = 100;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct ResultRow {
    pub game: GameId,
    pub rule: String,
    /// The first seat's and the second's.
    pub players: [PlayerId; 2],
    /// `None` for a draw.
    pub winning_seat: Option<Seat>,
    pub ended_at: Millis,
    /// Results are counted in this order.
    pub place: Millis,
}

/// One player's rating just before a game, and after it.
pub(crate) struct Rated {
    pub before: RatingRow,
    pub after: RatingRow,
}

/// What a result does to its players' ratings, if they have any yet.
pub(crate) type Rate = fn(&ResultRow, [Option<RatingRow>; 2]) -> [Rated; 2];

pub(super) const RESULT_COLUMNS: &str =
    "game, rule, first_player, second_player, winning_seat, ended_at, place";

impl ResultRow {
    pub(super) fn read(row: AnyRow) -> sqlx::Result<Self> {
        let is_won = row.try_get::<Option<String>, _>(4)?.is_some();
        Ok(Self {
            game: parsed(&row, 0)?,
            rule: row.try_get(1)?,
            players: [parsed(&row, 2)?, parsed(&row, 3)?],
            winning_seat: is_won.then(|| parsed(&row, 4)).transpose()?,
            ended_at: number(&row, 5)?,
            place: number(&row, 6)?,
        })
    }
}

impl Store {
    /// A game's row is written again after its end, so a result that is there already is kept.
    pub(in crate::store) async fn insert_results(
        &self,
        connection: &mut AnyConnection,
        results: &[&ResultRow],
    ) -> sqlx::Result<()> {
        if results.is_empty() {
            return Ok(());
        }
        let sql = format!(
            "INSERT INTO results ({RESULT_COLUMNS}, counted) \
             SELECT value->>'game', value->>'rule', value->'players'->>0, value->'players'->>1, \
                 value->>'winning_seat', CAST(value->>'ended_at' AS BIGINT), \
                 CAST(value->>'place' AS BIGINT), 0 FROM {{rows}} WHERE true ON CONFLICT DO NOTHING"
        );
        self.dialect.with_rows(&sql, results).execute(connection).await.map(drop)
    }

    /// Counts every result that has not been. If there is none, nothing is written.
    pub(crate) async fn count_results(&self, rate: Rate) -> Result<(), StoreError> {
        let any = "SELECT 1 FROM results WHERE counted = 0 LIMIT 1";
        while with_timeout(self.readers.fetch_optional(any)).await?.is_some() {
            self.with_writer(|mut connection| async move {
                connection.execute(self.dialect.begin()).await?;
                self.count_batch(&mut connection, rate).await?;
                connection.execute("COMMIT").await?;
                Ok((connection, ()))
            })
            .await?;
        }
        Ok(())
    }

    async fn count_batch(&self, connection: &mut AnyConnection, rate: Rate) -> sqlx::Result<()> {
        let lock = "UPDATE last_result SET place = place RETURNING place";
        let mut place: Millis = number(&connection.fetch_all(lock).await?[0], 0)?;
        let sql = format!(
            "SELECT {RESULT_COLUMNS} FROM results WHERE counted = 0 ORDER BY place, game LIMIT $1"
        );
        let query = sqlx::query(sqlx::AssertSqlSafe(sql)).bind(BATCH).try_map(ResultRow::read);
        let results = query.fetch_all(&mut *connection).await?;
        let mut ratings = self.ratings_for(connection, &results).await?;

        let mut changes = Vec::new();
        for result in &results {
            place = result.place.max(place + 1);
            let ResultRow { game, rule, ended_at, .. } = result;
            let keys = result.players.map(|player| (player, rule.clone()));
            let rated = rate(result, keys.each_ref().map(|key| ratings.get(key).copied()));
            for (key, Rated { before, after }) in keys.into_iter().zip(rated) {
                let numbers = (before.rating, before.deviation, after.rating);
                changes.push((game, key.0, rule, place, ended_at, numbers.0, numbers.1, numbers.2));
                ratings.insert(key, after);
            }
        }
        let ratings = Vec::from_iter(ratings.iter().map(|((player, rule), it)| {
            (
                player,
                rule,
                it.rating,
                it.deviation,
                it.volatility,
                it.games,
                it.rated_at,
                it.settled_until,
            )
        }));

        let numbers = |from| {
            Vec::from_iter((from..8).map(|at| format!("CAST(value->>{at} AS BIGINT)"))).join(", ")
        };
        let updates = RATING_COLUMNS.split(", ").map(|name| format!("{name} = excluded.{name}"));
        let write_ratings = format!(
            "INSERT INTO ratings (player, rule, {RATING_COLUMNS}) \
             SELECT value->>0, value->>1, {} FROM {{rows}} WHERE true \
             ON CONFLICT (player, rule) DO UPDATE SET {}",
            numbers(2),
            Vec::from_iter(updates).join(", "),
        );
        let write_changes = format!(
            "INSERT INTO rating_changes (game, player, rule, place, ended_at, rating_before, \
                 deviation_before, rating_after) \
             SELECT value->>0, value->>1, value->>2, {} FROM {{rows}}",
            numbers(3),
        );
        let mark = "UPDATE results SET counted = 1, \
            place = (SELECT MAX(place) FROM rating_changes WHERE game = results.game) \
            WHERE game IN (SELECT value->>0 FROM {rows})";
        for statement in [
            self.dialect.with_rows(&write_ratings, &ratings),
            self.dialect.with_rows(&write_changes, &changes),
            self.dialect.with_rows(mark, &changes),
            sqlx::query("UPDATE last_result SET place = $1").bind(place as i64),
        ] {
            statement.execute(&mut *connection).await?;
        }
        Ok(())
    }

    async fn ratings_for(
        &self,
        connection: &mut AnyConnection,
        results: &[ResultRow],
    ) -> sqlx::Result<HashMap<(PlayerId, String), RatingRow>> {
        let sql = format!(
            "SELECT {RATING_COLUMNS}, player, rule FROM {{rows}} CROSS JOIN ratings \
             WHERE player = value->>0 AND rule = value->>1"
        );
        let keys = results.iter().flat_map(|it| it.players.map(|player| (player, &it.rule)));
        let read = |row: AnyRow| Ok(((parsed(&row, 6)?, row.try_get(7)?), RatingRow::read(&row)?));
        let query = self.dialect.with_rows(&sql, &Vec::from_iter(keys)).try_map(read);
        Ok(query.fetch_all(connection).await?.into_iter().collect())
    }
}
