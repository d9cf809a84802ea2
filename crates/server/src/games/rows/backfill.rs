//! Filling in the summaries' columns for games that an earlier release wrote.
//!
//! This is the part of migration 3 that needs the fold. It runs while the server serves, since a
//! list folds any game that has not been reached. The rows themselves say what is left to do, so
//! it may be killed at any point, and run on several nodes at once.

use std::time::Duration;

use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep};

use super::SummaryReader;
use crate::store::StoreError;

/// Games to a commit. Only one log is in memory at a time.
pub(super) const PAGE: usize = 32;
/// During a rolling upgrade, the nodes of an earlier release go on leaving stale rows.
const REPEAT_EVERY: Duration = Duration::from_secs(60);

#[derive(Debug, Default, PartialEq)]
pub(super) struct Backfilled {
    pub filled: usize,
    pub unreadable: usize,
}

impl SummaryReader {
    /// Runs until it is dropped.
    pub(crate) async fn keep_backfilling(self) {
        let mut reported = 0;
        loop {
            match self.backfill().await {
                Ok(Backfilled { filled, unreadable }) => {
                    if filled > 0 {
                        tracing::info!(games = filled, "the summaries of older games are stored");
                    }
                    if unreadable > reported {
                        tracing::warn!(games = unreadable, "lists leave out unreadable games");
                    }
                    reported = unreadable;
                }
                Err(error) => tracing::debug!(%error, "older games' summaries wait for a retry"),
            }
            sleep(REPEAT_EVERY).await;
        }
    }

    /// Goes once through the stale rows.
    pub(super) async fn backfill(&self) -> Result<Backfilled, StoreError> {
        let (mut done, mut after) = (Backfilled::default(), String::new());
        loop {
            let began = Instant::now();
            let page = self.store.stale_rows(&after, PAGE).await?;
            let Some(last) = page.last() else { return Ok(done) };
            after.clone_from(last);
            let mut entries = Vec::new();
            for id in page.iter().filter_map(|id| id.parse().ok()) {
                match self.fold_logs(&[id]).await.map(|mut folded| folded.pop()) {
                    Ok(Some((_, entry))) => entries.push(entry),
                    Ok(None) => done.unreadable += 1,
                    // One game must not keep the later ones from being filled.
                    Err(error) => tracing::debug!(%error, "a game's summary waits for a retry"),
                }
            }
            done.filled += entries.len();
            try_join_all(entries.into_iter().map(|entry| self.writer.append(entry))).await?;
            // Resting for as long as the page took leaves half of the time to the players.
            sleep(began.elapsed()).await;
        }
    }
}
