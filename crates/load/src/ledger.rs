//! What the server acknowledged, against what it holds.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use crate::node::{AT_ONCE, Http, Node};

/// The part of a game's state that its log decides.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub id: String,
    pub seq: u32,
    pub actions: Vec<String>,
}

pub fn read(file: &Path) -> Result<Vec<Entry>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

pub fn write(file: &Path, entries: &[Entry]) -> Result<()> {
    fs::write(file, serde_json::to_vec(entries)?)
        .with_context(|| format!("cannot write {}", file.display()))
}

/// Fails unless every node has exactly these actions for every game, and no fewer events.
pub async fn check(entries: &[Entry], nodes: &[Node]) -> Result<()> {
    let http = &Http::new();
    let differs = async |(client, entry): (u32, &Entry)| {
        for &node in nodes {
            let reply =
                http.get(node, Some(client), &format!("/api/v1/games/{}", entry.id)).await?;
            let held: Option<Entry> = (reply.status != 404).then(|| reply.json()).transpose()?;
            if !held.is_some_and(|held| held.actions == entry.actions && held.seq >= entry.seq) {
                return anyhow::Ok(Some(entry.id.clone()));
            }
        }
        Ok(None)
    };
    let checks = stream::iter((0..).zip(entries)).map(differs).buffer_unordered(AT_ONCE);
    let wrong: Vec<String> = checks.try_filter_map(async |id| Ok(id)).try_collect().await?;
    println!("stored: {} of {} games as acknowledged", entries.len() - wrong.len(), entries.len());
    ensure!(wrong.is_empty(), "events were lost or changed, as in the game {}", wrong[0]);
    Ok(())
}
