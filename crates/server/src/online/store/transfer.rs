//! Copying games from one database to another, and backing up a SQLite file.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Connection, Executor, Row};

use super::read::{number, parsed};
use super::{Database, DatabaseError, Entry, Listing, Store, StoreError, StoredEvent, pulse};
use crate::online::game::{Event, Millis, OnlineGame, Outage};
use crate::online::id::GameId;

/// Games to a transaction.
const PAGE: i64 = 200;
/// Long enough for a running server to beat twice.
const WATCH: Duration = Duration::from_millis(2500);

/// What [`Database::copy_to`] did.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Copied {
    /// How many games were copied.
    pub games: usize,
    /// How many were left alone, because the destination had them.
    pub skipped: usize,
}

impl Database {
    /// Copies every game that `destination` lacks, each whole or not at all, so an interrupted
    /// copy can be run again. Unfinished games go on there, with the time since the last server
    /// stopped refunded.
    ///
    /// # Errors
    /// If either database cannot be used, or a server is still playing games in this one.
    pub fn copy_to(&self, destination: &Self) -> Result<Copied, DatabaseError> {
        self.check_exists()?;
        self.block_on(async {
            let from = Store::open(self).await?;
            let outages =
                from.outages_until_now().await.map_err(|error| self.failed("copy", error))?;
            let to = Store::open(destination).await?;
            let copied = copy(&from, &to, &outages).await;
            from.close().await;
            to.close().await;
            copied.map_err(|error| self.failed("copy", error))
        })
    }

    /// Writes a consistent copy of this SQLite database to a new file, while servers go on.
    ///
    /// # Errors
    /// If this is not an existing SQLite database, or `file` exists or cannot be written.
    pub fn back_up(&self, file: &Path) -> Result<(), DatabaseError> {
        let failed = |cause: &dyn std::fmt::Display| self.failed("back up", cause);
        self.check_exists()?;
        if matches!(self.path(), Ok(None)) {
            return Err(failed(&"use pg_dump for PostgreSQL"));
        }
        if file.exists() {
            return Err(failed(&format_args!("{} exists already", file.display())));
        }
        // The name is taken only by a whole copy.
        let file = std::path::absolute(file).map_err(|error| failed(&error))?;
        let partial = format!("{}.{}.partial", file.display(), GameId::random());
        let written = self.block_on(async {
            let vacuum = async {
                let mut connection = Store::at(self)?.connect().await?;
                sqlx::query("VACUUM INTO $1").bind(&partial).execute(&mut connection).await?;
                connection.close().await?;
                fs::OpenOptions::new().write(true).open(&partial)?.sync_all()?;
                Ok::<_, sqlx::Error>(fs::rename(&partial, &file)?)
            };
            vacuum.await.map_err(|error| failed(&error))
        });
        fs::remove_file(&partial).ok();
        written
    }

    fn check_exists(&self) -> Result<(), DatabaseError> {
        match self.path().map_err(|error| self.failed("open", error))? {
            Some(path) if !path.is_file() => Err(self.failed("open", "there is no such file")),
            _ => Ok(()),
        }
    }

    fn block_on<T>(
        &self,
        work: impl Future<Output = Result<T, DatabaseError>>,
    ) -> Result<T, DatabaseError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.map_err(|error| self.failed("open", error))?.block_on(work)
    }
}

impl Store {
    /// Every outage, the last being the one that began when the last server stopped.
    async fn outages_until_now(&self) -> Result<Vec<Outage>, StoreError> {
        let mut connection = self.connect().await?;
        let last_beat = async |connection: &mut AnyConnection| -> sqlx::Result<Millis> {
            number(&connection.fetch_one("SELECT at FROM pulse").await?, 0)
        };
        let now = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        let began = last_beat(&mut connection).await?;
        if now() < began + WATCH.as_millis() as Millis {
            tokio::time::sleep(WATCH).await;
            if last_beat(&mut connection).await? != began {
                let message = "a server is using it, and its later moves would be lost; stop it";
                return Err(StoreError(message.to_owned()));
            }
        }
        let mut outages = pulse::outages(&mut connection, 0).await?;
        outages.push(Outage { began, ended: now().max(began) });
        Ok(outages)
    }

    async fn listings_after(&self, id: &str) -> sqlx::Result<Vec<(GameId, Listing)>> {
        let sql = "SELECT id, status, listed, created_at, COALESCE(due_at, 0) FROM games \
            WHERE id > $1 ORDER BY id LIMIT $2";
        let listing = |row: AnyRow| {
            let (status, listed) = (row.try_get(1)?, number::<u64>(&row, 2)? == 1);
            let due_at = Some(number(&row, 4)?).filter(|&at| at > 0);
            Ok((parsed(&row, 0)?, Listing { status, listed, created_at: number(&row, 3)?, due_at }))
        };
        sqlx::query(sql).bind(id).bind(PAGE).try_map(listing).fetch_all(&self.readers).await
    }
}

async fn copy(from: &Store, to: &Store, outages: &[Outage]) -> Result<Copied, StoreError> {
    let (mut copied, mut last) = (Copied::default(), String::new());
    let mut connection = to.connect().await?;
    loop {
        let mut page = from.listings_after(&last).await?;
        let Some((id, _)) = page.last() else { return Ok(copied) };
        last = id.to_string();
        let logs = |page: &[(GameId, Listing)]| Vec::from_iter(page.iter().map(|it| (it.0, 0)));
        let sql = "SELECT id FROM games WHERE id IN (SELECT value->>0 FROM {rows})";
        let query = to.dialect.with_rows(sql, &logs(&page)).try_map(|row: AnyRow| parsed(&row, 0));
        let there: HashSet<GameId> = query.fetch_all(&mut connection).await?.into_iter().collect();
        page.retain(|(id, _)| !there.contains(id));
        page.sort_by_key(|&(id, _)| id);

        let events = from.events(&logs(&page)).await?;
        let mut entries = Vec::new();
        for log in events.chunk_by(|one, next| one.game == next.game) {
            let listing = page.iter().find(|(id, _)| *id == log[0].game).map(|it| it.1.clone());
            entries.extend(entries_of(log, listing, outages));
        }
        let entries = Vec::from_iter(&entries);
        connection.execute(to.dialect.begin()).await?;
        to.insert_events(&mut connection, &entries).await?;
        to.put_listings(&mut connection, &entries).await?;
        connection.execute("COMMIT").await?;
        copied.games += page.len();
        copied.skipped += there.len();
    }
}

/// Outages belong to a database and stay behind, so a game takes its refund with it.
fn entries_of(log: &[StoredEvent], listing: Option<Listing>, outages: &[Outage]) -> Vec<Entry> {
    let mut game = None;
    let is_read = log.iter().all(|it| OnlineGame::read(&mut game, it.seq, &it.body).is_ok());
    let refund = game.filter(|_| is_read).and_then(|game| game.owed(outages));
    let now = outages.last().map_or(0, |outage| outage.ended);
    let bodies = log.iter().map(|event| event.body.clone());
    let bodies = bodies.chain(refund.map(|refund| Event::new(now, refund).to_json()));
    let entry = |(body, seq)| Entry {
        game: log[0].game,
        seq,
        event: Some(body),
        listing: None,
        sequel: None,
    };
    let mut entries = Vec::from_iter(bodies.zip(1..).map(entry));
    if let Some(last) = entries.last_mut() {
        last.listing = listing;
    }
    entries
}
