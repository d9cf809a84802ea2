//! Counting who is there. Both counts read only the rows of those who are, or lately were.

use crate::store::{Millis, Store, StoreError, with_timeout};

impl Store {
    /// How many have been at their seat in a game, or seeking, since `since`. A player counts once.
    pub(crate) async fn count_online(&self, since: Millis) -> Result<i64, StoreError> {
        // SQLite takes a cross join in the order written.
        let sql = "SELECT COUNT(*) FROM (\
            SELECT COALESCE(CASE seat WHEN 'first' THEN first_player ELSE second_player END, \
                game || seat) \
            FROM presence CROSS JOIN games WHERE id = game AND (left_at IS NULL OR left_at >= $1) \
            UNION SELECT player FROM seeks WHERE seen_at >= $1) AS online";
        with_timeout(sqlx::query_scalar(sql).bind(since as i64).fetch_one(&self.readers)).await
    }

    /// For each pool that has any, how many seeks are waiting and have been polled since `since`.
    pub(crate) async fn count_waiting(
        &self,
        since: Millis,
    ) -> Result<Vec<(String, i64)>, StoreError> {
        let sql = "SELECT pool, COUNT(*) FROM seeks WHERE waiting + 0 = 1 AND seen_at >= $1 \
            GROUP BY pool";
        with_timeout(sqlx::query_as(sql).bind(since as i64).fetch_all(&self.readers)).await
    }
}
