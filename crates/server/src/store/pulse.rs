//! The beat: one transaction in which a node says that it is up and who is connected to it, and
//! learns of outages and of other nodes. Beats take turns, because each locks the pulse.

use goren_rules::Seat;
use sqlx::{AnyConnection, Executor, Row};

use super::read::number;
use super::time::outages;
use super::{GameId, Millis, Outage, Store, StoreError, lock};

/// A node that has not beaten for so long is taken for dead, and its players for gone.
const NODE_LIFE: Millis = 5_000;
/// How long an invitation that nobody took up is kept.
const VOID_LIFE: Millis = 7 * 24 * 3_600_000;

/// Drawn at random by each process.
pub(crate) type NodeId = i64;

/// A seat's presence on one node.
pub(crate) struct Sighting {
    pub game: GameId,
    pub seat: Seat,
    /// `None` while the player is there.
    pub left_at: Option<Millis>,
}

#[cfg_attr(test, derive(Default))]
pub(crate) struct Beat {
    pub node: NodeId,
    /// The time by the node's own timer, if it has kept time since its last beat.
    pub began_at: Option<Millis>,
    /// A longer gap since any node's last beat is an outage. So is one in which a write failed.
    pub longest_gap: Millis,
    /// No other node can be up, so any gap is an outage and every other node is dead.
    pub is_alone: bool,
    /// The node is stopping.
    pub is_last: bool,
    /// The end of the last outage that the node knows of.
    pub known_until: Millis,
    pub sightings: Vec<Sighting>,
    /// If set, departures older than this are forgotten, along with old void games.
    pub forget_after: Option<Millis>,
}

pub(crate) struct Pulse {
    /// The games' time during the beat.
    pub now: Millis,
    /// How far that is ahead of the database's clock.
    pub lead: Millis,
    /// Those after `known_until`, in order.
    pub outages: Vec<Outage>,
    pub peers: Vec<NodeId>,
    /// False if the node is new, or was taken for dead.
    pub was_known: bool,
}

impl Store {
    pub(crate) async fn beat(&self, beat: &Beat) -> Result<Pulse, StoreError> {
        self.with_writer(|mut connection| async move {
            let failing_for =
                lock(&self.failing_since).map(|since| since.elapsed().as_millis() as Millis);
            connection.execute(self.dialect.begin()).await?;
            let (now, lead) = self.take_pulse(&mut connection, beat, failing_for).await?;
            self.put_sightings(&mut connection, beat).await?;
            let (peers, was_known) = call_the_roll(&mut connection, beat, now).await?;
            if let Some(age) = beat.forget_after {
                self.forget(&mut connection, now, age).await?;
            }
            let outages = outages(&mut connection, beat.known_until).await?;
            connection.execute("COMMIT").await?;
            *lock(&self.failing_since) = None;
            Ok((connection, Pulse { now, lead, outages, peers, was_known }))
        })
        .await
    }

    async fn put_sightings(&self, connection: &mut AnyConnection, beat: &Beat) -> sqlx::Result<()> {
        if beat.sightings.is_empty() {
            return Ok(());
        }
        let sql = "INSERT INTO presence (game, seat, node, left_at) \
            SELECT value->>0, value->>1, $2, CAST(value->>2 AS BIGINT) FROM {rows} WHERE true \
            ON CONFLICT (game, seat, node) DO UPDATE SET left_at = excluded.left_at";
        let rows = Vec::from_iter(beat.sightings.iter().map(|it| (it.game, it.seat, it.left_at)));
        self.dialect.with_rows(sql, &rows).bind(beat.node).execute(connection).await.map(drop)
    }

    async fn forget(
        &self,
        connection: &mut AnyConnection,
        now: Millis,
        age: Millis,
    ) -> sqlx::Result<()> {
        let sql = "DELETE FROM presence WHERE left_at < $1";
        sqlx::query(sql).bind(now.saturating_sub(age) as i64).execute(&mut *connection).await?;
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games \
            WHERE status = 'void' AND listed IN (0, 1) AND created_at < $1 LIMIT 1000) RETURNING id";
        let query = sqlx::query_as(sql).bind(now.saturating_sub(VOID_LIFE) as i64);
        let void: Vec<(String,)> = query.fetch_all(&mut *connection).await?;
        let sql = "DELETE FROM events WHERE game IN (SELECT value->>0 FROM {rows})";
        self.dialect.with_rows(sql, &void).execute(connection).await.map(drop)
    }
}

/// Signs this node in and strikes out the dead. Gives the others, and whether it was on the roll.
async fn call_the_roll(
    connection: &mut AnyConnection,
    beat: &Beat,
    now: Millis,
) -> sqlx::Result<(Vec<NodeId>, bool)> {
    let roll = sqlx::query("SELECT id, seen_at FROM nodes ORDER BY id");
    let roll = roll.fetch_all(&mut *connection).await?;
    let sql = "INSERT INTO nodes (id, seen_at) VALUES ($1, $2) \
        ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at";
    sqlx::query(sql).bind(beat.node).bind(now as i64).execute(&mut *connection).await?;
    let (mut peers, mut dead, mut was_known) = (Vec::new(), Vec::new(), false);
    for row in roll {
        let (node, seen_at): (NodeId, Millis) = (row.try_get(0)?, number(&row, 1)?);
        if node == beat.node {
            was_known = true;
        } else if beat.is_alone || now.abs_diff(seen_at) > NODE_LIFE {
            dead.push(node);
        } else {
            peers.push(node);
        }
    }
    for node in dead.into_iter().chain(beat.is_last.then_some(beat.node)) {
        let sql = "UPDATE presence SET left_at = $1 WHERE node = $2 AND left_at IS NULL";
        sqlx::query(sql).bind(now as i64).bind(node).execute(&mut *connection).await?;
        sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(&mut *connection).await?;
    }
    Ok((peers, was_known))
}
