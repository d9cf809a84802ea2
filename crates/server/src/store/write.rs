//! Appending events, many to a commit.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use sqlx::{AnyConnection, Executor, Row};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::Commits;
use super::{GameId, Millis, Store, StoreError, TIMEOUT};

const QUEUE: usize = 4096;
const GROUP: usize = 1024;
/// The least time from one commit to the next. On a fast disk, groups would otherwise be of one.
const SPACING: Duration = Duration::from_millis(3);

/// One game's part of a commit.
pub(crate) struct Entry {
    pub game: GameId,
    pub seq: u32,
    /// Event number `seq`. Without one, only the row is written.
    pub event: Option<String>,
    /// The game's row as of `seq`, if it must change.
    pub row: Option<GameRow>,
    /// The first event of the rematch, written if and only if this event is.
    pub rematch: Option<Box<Entry>>,
}

/// A row of the `games` table.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GameRow {
    pub status: String,
    pub listed: bool,
    pub created_at: Millis,
    pub due_at: Option<Millis>,
}

impl GameRow {
    /// Whether the stored row, which `self` describes, would make a node miss something of `next`.
    pub(crate) fn is_outdated_by(&self, next: &Self) -> bool {
        self.status != next.status
            || self.due_at.is_some() != next.due_at.is_some()
            || self.due_at > next.due_at
    }
}

type Reply = oneshot::Sender<Result<bool, StoreError>>;

/// The queue to the task that commits.
pub(crate) struct Writer(mpsc::Sender<(Entry, Reply)>);

impl Writer {
    /// The task ends when this is dropped.
    pub(crate) fn start(store: Arc<Store>, commits: Commits) -> Self {
        let (queue, mut waiting) = mpsc::channel::<(Entry, Reply)>(QUEUE);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while waiting.recv_many(&mut group, GROUP).await > 0 {
                let began = Instant::now();
                let (entries, replies): (Vec<_>, Vec<_>) = group.drain(..).unzip();
                let result = store.commit(&entries).await;
                commits.note(entries.len(), began.elapsed(), result.is_ok());
                for (index, reply) in replies.into_iter().enumerate() {
                    reply.send(result.as_ref().map(|won| won[index]).map_err(Clone::clone)).ok();
                }
                tokio::time::sleep_until(began + SPACING).await;
            }
        });
        Self(queue)
    }

    /// Returns once the entry is durable: true, or false if its `seq` was taken already.
    pub(crate) async fn append(&self, entry: Entry) -> Result<bool, StoreError> {
        let (reply, answer) = oneshot::channel();
        let full = || StoreError("too many writes are waiting".to_owned());
        self.0.send_timeout((entry, reply), TIMEOUT).await.map_err(|_| full())?;
        answer.await.map_err(|_| StoreError("the writer has stopped".to_owned()))?
    }
}

impl Store {
    /// Says of each entry whether it was written.
    async fn commit(&self, entries: &[Entry]) -> Result<Vec<bool>, StoreError> {
        let entries = &Vec::from_iter(entries);
        self.with_writer(|mut connection| async move {
            // A group of plain moves is one statement, which is its own transaction.
            if entries.iter().all(|entry| entry.row.is_none() && entry.rematch.is_none()) {
                let won = self.insert_events(&mut connection, entries).await?;
                return Ok((connection, won));
            }
            connection.execute(self.dialect.begin()).await?;
            let won = self.insert_events(&mut connection, entries).await?;
            let (mut written, mut rematches) = (Vec::new(), Vec::new());
            for (&entry, _) in entries.iter().zip(&won).filter(|(_, won)| **won) {
                written.push(entry);
                rematches.extend(entry.rematch.as_deref());
            }
            written.extend(&rematches);
            self.insert_events(&mut connection, &rematches).await?;
            self.upsert_games(&mut connection, &written).await?;
            connection.execute("COMMIT").await?;
            Ok((connection, won))
        })
        .await
    }

    /// Rows go in the order of their keys, so that two nodes cannot deadlock.
    pub(super) async fn insert_events(
        &self,
        connection: &mut AnyConnection,
        entries: &[&Entry],
    ) -> Result<Vec<bool>, sqlx::Error> {
        let mut events = BTreeMap::new();
        for entry in entries {
            if let Some(event) = &entry.event {
                events.entry((entry.game, entry.seq)).or_insert(event);
            }
        }
        let mut inserted = HashSet::new();
        if !events.is_empty() {
            let rows = Vec::from_iter(events.iter().map(|((game, seq), body)| (game, seq, body)));
            let sql = "INSERT INTO events (game, seq, body) \
                SELECT value->>0, CAST(value->>1 AS BIGINT), value->>2 FROM {rows} WHERE true \
                ON CONFLICT DO NOTHING RETURNING game, seq";
            for row in self.dialect.with_rows(sql, &rows).fetch_all(connection).await? {
                inserted.insert((row.try_get::<String, _>(0)?, row.try_get::<i64, _>(1)?));
            }
        }
        // Of two entries with one key, the first was sent, and the first takes the credit.
        let won = |entry: &&Entry| {
            entry.event.is_none() || inserted.remove(&(entry.game.to_string(), entry.seq.into()))
        };
        Ok(entries.iter().map(won).collect())
    }

    pub(super) async fn upsert_games(
        &self,
        connection: &mut AnyConnection,
        entries: &[&Entry],
    ) -> Result<(), sqlx::Error> {
        let mut rows = Vec::from_iter(entries.iter().filter_map(|entry| {
            let GameRow { status, listed, created_at, due_at } = entry.row.as_ref()?;
            Some((entry.game, entry.seq, status, u8::from(*listed), created_at, due_at))
        }));
        rows.sort_by_key(|&(game, seq, ..)| (game, std::cmp::Reverse(seq)));
        rows.dedup_by_key(|&mut (game, ..)| game);
        let sql = "INSERT INTO games (id, seq, status, listed, created_at, due_at) \
            SELECT value->>0, CAST(value->>1 AS BIGINT), value->>2, CAST(value->>3 AS BIGINT), \
                CAST(value->>4 AS BIGINT), CAST(value->>5 AS BIGINT) FROM {rows} WHERE true \
            ON CONFLICT (id) DO UPDATE \
            SET seq = excluded.seq, status = excluded.status, due_at = excluded.due_at \
            WHERE excluded.seq >= games.seq";
        self.dialect.with_rows(sql, &rows).execute(connection).await.map(drop)
    }
}
