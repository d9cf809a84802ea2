//! The games' time, and the outages in it.
//!
//! It is the database's clock plus a lead. When that clock is put back the lead grows by as much,
//! so that the games' time never goes back and no game's clock stands still.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor, Row};

use super::transaction::{Occasion, Report};
use crate::store::read::number;
use crate::store::{Store, StoreError};

/// A moment in milliseconds since 1970, or a duration in milliseconds.
pub(crate) type Millis = u64;

/// A time during which no node could take an action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

/// A longer gap since any node's last heartbeat is an outage. So is one in which a write failed.
pub(super) const LONGEST_GAP: Millis = 3_000;
/// How much a node's own timer may gain on the database's clock between heartbeats. Up to this the
/// timer is taken to be wrong. Beyond it, the clock is taken to have been put back.
const MAX_DRIFT: Millis = 100;

/// The row of the `pulse` table, and the database's clock when it was read.
#[derive(Clone, Copy)]
struct TimeRow {
    /// The games' time at the last heartbeat of any node.
    last: Millis,
    lead: i64,
    clock: Millis,
}

impl TimeRow {
    /// The games' time now.
    fn now(self, report: &Report) -> Millis {
        let now = self.clock.saturating_add_signed(self.lead);
        let now = match report.began_at {
            Some(began) if began > now + MAX_DRIFT => began,
            // Nobody has kept time since the last event, so the downtime can pay off the lead.
            _ if report.occasion == Occasion::StartAlone => {
                now.min(self.last + LONGEST_GAP).max(self.clock)
            }
            _ => now,
        };
        now.max(self.last)
    }
}

impl Store {
    /// Stores now as the time of the last heartbeat, and records any outage since the one before.
    /// Gives the time and its lead.
    pub(super) async fn advance_time(
        &self,
        connection: &mut AnyConnection,
        report: &Report,
        failing_for: Option<Millis>,
    ) -> sqlx::Result<(Millis, Millis)> {
        let row = self.lock_time(connection).await?;
        let (last, now) = (row.last, row.now(report));
        let lead = now.saturating_sub(row.clock);
        if report.occasion == Occasion::Stop {
            // The node has taken no action since it began to drain, so it must not record that
            // time as time in which a node was up.
            return Ok((now, lead));
        }
        let was_down = report.occasion == Occasion::StartAlone
            || now > last + LONGEST_GAP
            || failing_for.is_some_and(|ms| last + ms <= now + 1);
        // Other nodes have served through any stall that is longer than the longest gap.
        let stall = self.stalls.begin_report().map(|ms| now - ms.min(LONGEST_GAP));
        if let Some(began) = stall.into_iter().chain(was_down.then_some(last)).min() {
            record_outage(connection, Outage { began, ended: now }).await?;
        }
        store_time(connection, now, lead).await?;
        Ok((now, lead))
    }

    /// Makes this database's time no earlier than `time`, which is another's, and gives the time
    /// of its last heartbeat.
    pub(in crate::store) async fn advance_time_to(
        &self,
        time: Millis,
    ) -> Result<Millis, StoreError> {
        let mut connection = self.connect().await?;
        connection.execute(self.dialect.begin()).await?;
        let TimeRow { mut last, lead, clock } = self.lock_time(&mut connection).await?;
        if time > last.max(clock.saturating_add_signed(lead)) {
            record_outage(&mut connection, Outage { began: last, ended: time }).await?;
            store_time(&mut connection, time, time.saturating_sub(clock)).await?;
            last = time;
        }
        connection.execute("COMMIT").await?;
        connection.close().await?;
        Ok(last)
    }

    async fn lock_time(&self, connection: &mut AnyConnection) -> sqlx::Result<TimeRow> {
        let row = sqlx::query(self.dialect.lock_time()).fetch_all(connection).await?.pop();
        let row = row.ok_or(sqlx::Error::RowNotFound)?;
        Ok(TimeRow { last: number(&row, 0)?, lead: row.try_get(1)?, clock: number(&row, 2)? })
    }
}

async fn store_time(connection: &mut AnyConnection, at: Millis, lead: Millis) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE pulse SET at = $1, lead_ms = $2");
    query.bind(at as i64).bind(lead as i64).execute(connection).await.map(drop)
}

/// Stores as much of `outage` as follows the last one, if any game has a deadline.
async fn record_outage(connection: &mut AnyConnection, outage: Outage) -> sqlx::Result<()> {
    let overlapping = outages(connection, outage.began).await?;
    let began = overlapping.last().map_or(outage.began, |last| last.ended);
    if began < outage.ended {
        let sql = "INSERT INTO outages (began, ended) SELECT $1, $2 \
            WHERE EXISTS (SELECT 1 FROM games WHERE due_at IS NOT NULL)";
        sqlx::query(sql).bind(began as i64).bind(outage.ended as i64).execute(connection).await?;
    }
    Ok(())
}

pub(in crate::store) async fn outages(
    connection: &mut AnyConnection,
    after: Millis,
) -> sqlx::Result<Vec<Outage>> {
    let sql = "SELECT began, ended FROM outages WHERE ended > $1 ORDER BY ended";
    let outage = |row: AnyRow| Ok(Outage { began: number(&row, 0)?, ended: number(&row, 1)? });
    sqlx::query(sql).bind(after as i64).try_map(outage).fetch_all(connection).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_follows_the_clock_forwards_but_never_back() {
        let last = 100_000;
        for (case, clock, lead, began_at, is_alone, expected) in [
            ("as usual", 101_000, 0, Some(100_998), false, 101_000),
            ("the node's timer gains", 101_000, 0, Some(101_020), false, 101_000),
            ("put back by less than a heartbeat", 100_200, 0, Some(101_000), false, 101_000),
            ("put back by a minute", 41_000, 0, Some(101_000), false, 101_000),
            ("a new node takes the lead over", 41_000, 60_000, None, false, 101_000),
            ("put back with no node up", 41_000, 0, None, true, 100_000),
            ("a short downtime pays some off", 60_000, 60_000, None, true, 103_000),
            ("a long downtime pays it all", 200_000, 60_000, None, true, 200_000),
        ] {
            let report = Report {
                node: 0,
                occasion: if is_alone { Occasion::StartAlone } else { Occasion::Routine },
                began_at,
                known_until: 0,
                presence: Vec::new(),
                prune_older_than: None,
            };
            assert_eq!(TimeRow { last, lead, clock }.now(&report), expected, "{case}");
        }
    }
}
