//! The games' time, and the outages in it.
//!
//! It is the database's clock plus a lead. When that clock is put back the lead grows by as much,
//! so that the games' time never goes back and no game's clock stands still.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor, Row};

use super::read::number;
use super::{Beat, Store, StoreError};

/// A moment in milliseconds since 1970, or a duration in milliseconds.
pub(crate) type Millis = u64;

/// A time during which no node could take an action.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Outage {
    pub began: Millis,
    pub ended: Millis,
}

/// A node's own timer may gain so much on the database's clock between beats, and is then wrong.
const DRIFT: Millis = 100;

/// The row of the `pulse` table, and the database's clock when it was read.
#[derive(Clone, Copy)]
struct Reading {
    last: Millis,
    lead: i64,
    clock: Millis,
}

impl Reading {
    /// The games' time now.
    fn now(self, beat: &Beat) -> Millis {
        let now = self.clock.saturating_add_signed(self.lead);
        let now = match beat.began_at {
            Some(began) if began > now + DRIFT => began,
            // Nobody has kept time since the last event, so the downtime can pay off the lead.
            _ if beat.is_alone => now.min(self.last + beat.longest_gap).max(self.clock),
            _ => now,
        };
        now.max(self.last)
    }
}

impl Store {
    /// Moves the pulse to now, and records any outage since the last beat. Gives the time and its
    /// lead.
    pub(super) async fn take_pulse(
        &self,
        connection: &mut AnyConnection,
        beat: &Beat,
        failing_for: Option<Millis>,
    ) -> sqlx::Result<(Millis, Millis)> {
        let reading = self.lock_pulse(connection).await?;
        let (last, now) = (reading.last, reading.now(beat));
        let lead = now.saturating_sub(reading.clock);
        if beat.is_last {
            // It has taken no action since it began to drain, so that time is not its to vouch for.
            return Ok((now, lead));
        }
        let was_down = beat.is_alone
            || now > last + beat.longest_gap
            || failing_for.is_some_and(|ms| last + ms <= now + 1);
        // Other nodes have served through any stall that is longer than the longest gap.
        let stall = self.stalls.begin_report().map(|ms| now - ms.min(beat.longest_gap));
        if let Some(began) = stall.into_iter().chain(was_down.then_some(last)).min() {
            record(connection, Outage { began, ended: now }).await?;
        }
        move_pulse(connection, now, lead).await?;
        Ok((now, lead))
    }

    /// Makes this database's time no earlier than `time`, which is another's, and gives the time
    /// of its last beat.
    pub(super) async fn catch_up_with(&self, time: Millis) -> Result<Millis, StoreError> {
        let mut connection = self.connect().await?;
        connection.execute(self.dialect.begin()).await?;
        let Reading { mut last, lead, clock } = self.lock_pulse(&mut connection).await?;
        if time > last.max(clock.saturating_add_signed(lead)) {
            record(&mut connection, Outage { began: last, ended: time }).await?;
            move_pulse(&mut connection, time, time.saturating_sub(clock)).await?;
            last = time;
        }
        connection.execute("COMMIT").await?;
        connection.close().await?;
        Ok(last)
    }

    async fn lock_pulse(&self, connection: &mut AnyConnection) -> sqlx::Result<Reading> {
        let row = sqlx::query(self.dialect.take_pulse()).fetch_all(connection).await?.pop();
        let row = row.ok_or(sqlx::Error::RowNotFound)?;
        Ok(Reading { last: number(&row, 0)?, lead: row.try_get(1)?, clock: number(&row, 2)? })
    }
}

async fn move_pulse(connection: &mut AnyConnection, at: Millis, lead: Millis) -> sqlx::Result<()> {
    let query = sqlx::query("UPDATE pulse SET at = $1, lead_ms = $2");
    query.bind(at as i64).bind(lead as i64).execute(connection).await.map(drop)
}

/// Stores as much of `outage` as follows the last one, if any game has a deadline to feel it.
async fn record(connection: &mut AnyConnection, outage: Outage) -> sqlx::Result<()> {
    let overlapping = outages(connection, outage.began).await?;
    let began = overlapping.last().map_or(outage.began, |last| last.ended);
    if began < outage.ended {
        let sql = "INSERT INTO outages (began, ended) SELECT $1, $2 \
            WHERE EXISTS (SELECT 1 FROM games WHERE due_at IS NOT NULL)";
        sqlx::query(sql).bind(began as i64).bind(outage.ended as i64).execute(connection).await?;
    }
    Ok(())
}

pub(super) async fn outages(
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
            ("put back by less than a beat", 100_200, 0, Some(101_000), false, 101_000),
            ("put back by a minute", 41_000, 0, Some(101_000), false, 101_000),
            ("a new node takes the lead over", 41_000, 60_000, None, false, 101_000),
            ("put back with no node up", 41_000, 0, None, true, 100_000),
            ("a short rest pays some off", 60_000, 60_000, None, true, 103_000),
            ("a long rest pays it all", 200_000, 60_000, None, true, 200_000),
        ] {
            let beat = Beat { longest_gap: 3000, began_at, is_alone, ..Beat::default() };
            assert_eq!(Reading { last, lead, clock }.now(&beat), expected, "{case}");
        }
    }
}
