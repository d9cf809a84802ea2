//! A heartbeat's one transaction. Heartbeats take turns, because each begins by locking the one
//! row of the `pulse` table, which holds the time of the last heartbeat by any node.

use goren_rules::Seat;
use sqlx::{AnyConnection, Executor, Row};

use super::time::outages;
use crate::store::read::number;
use crate::store::{GameId, Millis, Outage, Store, StoreError, lock};

/// A node that has sent no heartbeat for so long is taken for dead, and its players for gone.
const NODE_TIMEOUT: Millis = 5_000;
/// How long an invitation that nobody took up is kept.
const KEEP_VOID_GAMES_FOR: Millis = 7 * 24 * 3_600_000;

/// Drawn at random by each process.
pub(crate) type NodeId = i64;

/// A row of the `presence` table: whether a seat's player is connected to one node.
pub(crate) struct PresenceRow {
    pub game: GameId,
    pub seat: Seat,
    /// `None` while the player is there.
    pub left_at: Option<Millis>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Occasion {
    /// No other node can be up, so any gap is an outage and every other node is dead.
    StartAlone,
    Routine,
    /// The node is stopping.
    Stop,
}

/// What a node tells the database in a heartbeat.
pub(super) struct Report {
    pub node: NodeId,
    pub occasion: Occasion,
    /// The time by the node's own timer, if it has kept time since its last heartbeat.
    pub began_at: Option<Millis>,
    /// The end of the last outage that the node knows of.
    pub known_until: Millis,
    pub presence: Vec<PresenceRow>,
    /// If set, departures older than this are deleted, along with old void games.
    pub prune_older_than: Option<Millis>,
}

/// What a node learns from a heartbeat.
pub(super) struct Reply {
    /// The games' time during the heartbeat.
    pub now: Millis,
    /// How far that is ahead of the database's clock.
    pub lead: Millis,
    /// Those after `known_until`, in order.
    pub outages: Vec<Outage>,
    /// The other nodes that are up.
    pub peers: Vec<NodeId>,
    /// False if the node is new, or was taken for dead.
    pub was_registered: bool,
}

/// The `nodes` table as a heartbeat found it.
#[derive(Default)]
struct Nodes {
    peers: Vec<NodeId>,
    dead: Vec<NodeId>,
    was_registered: bool,
}

impl Store {
    pub(super) async fn write_heartbeat(&self, report: &Report) -> Result<Reply, StoreError> {
        self.with_writer(|mut connection| async move {
            let failing_for =
                lock(&self.failing_since).map(|since| since.elapsed().as_millis() as Millis);
            connection.execute(self.dialect.begin()).await?;
            let (now, lead) = self.advance_time(&mut connection, report, failing_for).await?;
            self.upsert_presence(&mut connection, report).await?;
            let Nodes { peers, dead, was_registered } =
                register_node(&mut connection, report, now).await?;
            let stopping = (report.occasion == Occasion::Stop).then_some(report.node);
            for node in dead.into_iter().chain(stopping) {
                remove_node(&mut connection, node, now).await?;
            }
            if let Some(age) = report.prune_older_than {
                self.prune(&mut connection, now, age).await?;
            }
            let outages = outages(&mut connection, report.known_until).await?;
            connection.execute("COMMIT").await?;
            *lock(&self.failing_since) = None;
            Ok((connection, Reply { now, lead, outages, peers, was_registered }))
        })
        .await
    }

    async fn upsert_presence(
        &self,
        connection: &mut AnyConnection,
        report: &Report,
    ) -> sqlx::Result<()> {
        if report.presence.is_empty() {
            return Ok(());
        }
        let sql = "INSERT INTO presence (game, seat, node, left_at) \
            SELECT value->>0, value->>1, $2, CAST(value->>2 AS BIGINT) FROM {rows} WHERE true \
            ON CONFLICT (game, seat, node) DO UPDATE SET left_at = excluded.left_at";
        let rows = Vec::from_iter(report.presence.iter().map(|it| (it.game, it.seat, it.left_at)));
        self.dialect.with_rows(sql, &rows).bind(report.node).execute(connection).await.map(drop)
    }

    async fn prune(
        &self,
        connection: &mut AnyConnection,
        now: Millis,
        age: Millis,
    ) -> sqlx::Result<()> {
        let sql = "DELETE FROM presence WHERE left_at < $1";
        sqlx::query(sql).bind(now.saturating_sub(age) as i64).execute(&mut *connection).await?;
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games \
            WHERE status = 'void' AND listed IN (0, 1) AND created_at < $1 LIMIT 1000) RETURNING id";
        let query = sqlx::query_as(sql).bind(now.saturating_sub(KEEP_VOID_GAMES_FOR) as i64);
        let void: Vec<(String,)> = query.fetch_all(&mut *connection).await?;
        let sql = "DELETE FROM events WHERE game IN (SELECT value->>0 FROM {rows})";
        self.dialect.with_rows(sql, &void).execute(connection).await.map(drop)
    }
}

/// Records that this node is up, and sorts the others into the living and the dead.
async fn register_node(
    connection: &mut AnyConnection,
    report: &Report,
    now: Millis,
) -> sqlx::Result<Nodes> {
    let rows = sqlx::query("SELECT id, seen_at FROM nodes ORDER BY id");
    let rows = rows.fetch_all(&mut *connection).await?;
    let sql = "INSERT INTO nodes (id, seen_at) VALUES ($1, $2) \
        ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at";
    sqlx::query(sql).bind(report.node).bind(now as i64).execute(connection).await?;
    let mut nodes = Nodes::default();
    for row in rows {
        let (node, seen_at): (NodeId, Millis) = (row.try_get(0)?, number(&row, 1)?);
        if node == report.node {
            nodes.was_registered = true;
        } else if report.occasion == Occasion::StartAlone || now.abs_diff(seen_at) > NODE_TIMEOUT {
            nodes.dead.push(node);
        } else {
            nodes.peers.push(node);
        }
    }
    Ok(nodes)
}

/// The players who were connected to the node count as gone from `now`.
async fn remove_node(
    connection: &mut AnyConnection,
    node: NodeId,
    now: Millis,
) -> sqlx::Result<()> {
    let sql = "UPDATE presence SET left_at = $1 WHERE node = $2 AND left_at IS NULL";
    sqlx::query(sql).bind(now as i64).bind(node).execute(&mut *connection).await?;
    sqlx::query("DELETE FROM nodes WHERE id = $1").bind(node).execute(connection).await.map(drop)
}
