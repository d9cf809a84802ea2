//! Reading ratings.

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

use super::PlayerId;
use crate::store::read::number;
use crate::store::{Millis, Store, StoreError, with_timeout};

/// A player's rating in one rule. The first three are in millionths, so that no database rounds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct RatingRow {
    pub rating: i64,
    pub deviation: i64,
    pub volatility: i64,
    pub games: u32,
    /// When the last game ended.
    pub rated_at: Millis,
    /// When it becomes provisional again without a game; 0 if it is so already.
    pub settled_until: Millis,
}

pub(super) const RATING_COLUMNS: &str =
    "rating, deviation, volatility, games, rated_at, settled_until";

impl RatingRow {
    /// From the [`RATING_COLUMNS`], which come first in `row`.
    pub(super) fn read(row: &AnyRow) -> sqlx::Result<Self> {
        Ok(Self {
            rating: number(row, 0)?,
            deviation: number(row, 1)?,
            volatility: number(row, 2)?,
            games: number(row, 3)?,
            rated_at: number(row, 4)?,
            settled_until: number(row, 5)?,
        })
    }

    fn with_text(row: AnyRow) -> sqlx::Result<(String, Self)> {
        Ok((row.try_get(6)?, Self::read(&row)?))
    }
}

impl Store {
    /// Each with its rule.
    pub(crate) async fn ratings_of(
        &self,
        id: PlayerId,
    ) -> Result<Vec<(String, RatingRow)>, StoreError> {
        let sql = format!("SELECT {RATING_COLUMNS}, rule FROM ratings WHERE player = $1");
        let query = query(AssertSqlSafe(sql)).bind(id.to_string()).try_map(RatingRow::with_text);
        with_timeout(query.fetch_all(&self.readers)).await
    }

    /// When each of the last games ended, and the rating after it, the newest first.
    pub(crate) async fn rating_history(
        &self,
        id: PlayerId,
        rule: &str,
        most: i64,
    ) -> Result<Vec<(i64, i64)>, StoreError> {
        let sql = "SELECT ended_at, rating_after FROM rating_changes \
            WHERE player = $1 AND rule = $2 ORDER BY place DESC LIMIT $3";
        let query = sqlx::query_as(sql).bind(id.to_string()).bind(rule).bind(most);
        with_timeout(query.fetch_all(&self.readers)).await
    }

    /// The best of the ratings that are settled at `now`, or else of the others, with their names.
    pub(crate) async fn best_ratings(
        &self,
        rule: &str,
        are_settled: bool,
        now: Millis,
        most: usize,
    ) -> Result<Vec<(String, RatingRow)>, StoreError> {
        let condition = if are_settled {
            "settled_until > 0 AND settled_until > $2"
        } else {
            "settled_until <= $2"
        };
        // SQLite takes a cross join in the order written.
        let sql = format!(
            "SELECT {RATING_COLUMNS}, name FROM ratings CROSS JOIN players \
             WHERE rule = $1 AND {condition} AND id = player AND status = 'active' \
             AND kind <> 'bot' \
             ORDER BY rating DESC LIMIT $3"
        );
        let query = query(AssertSqlSafe(sql)).bind(rule).bind(now as i64).bind(most as i64);
        with_timeout(query.try_map(RatingRow::with_text).fetch_all(&self.readers)).await
    }
}
