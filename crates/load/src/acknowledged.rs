//! What the server acknowledged, against what it holds.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};

use crate::node::{CONCURRENT_REQUESTS, Node};

/// The part of a game's state that its log decides.
#[derive(Debug, Serialize, Deserialize)]
pub struct GameLog {
    pub id: String,
    pub seq: u32,
    pub actions: Vec<String>,
}

pub fn read(file: &Path) -> Result<Vec<GameLog>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    Ok(serde_json::from_slice(&bytes)?)
}

pub fn write(file: &Path, logs: &[GameLog]) -> Result<()> {
    fs::write(file, serde_json::to_vec(logs)?)
        .with_context(|| format!("cannot write {}", file.display()))
}

/// Fails unless every node has exactly these actions for every game, and no fewer events.
pub async fn check(logs: &[GameLog], nodes: &[Node]) -> Result<()> {
    let shared = &nodes[0].client();
    let differs = async |(user, log): (u32, &GameLog)| {
        for &node in nodes {
            let reply = node.client_of(user, shared).state(&log.id).send_raw().await?;
            let held: Option<GameLog> =
                (reply.status() != 404).then(|| reply.json()).transpose()?;
            if !held.is_some_and(|held| held.actions == log.actions && held.seq >= log.seq) {
                return anyhow::Ok(Some(log.id.clone()));
            }
        }
        Ok(None)
    };
    let checks = stream::iter((0..).zip(logs)).map(differs).buffer_unordered(CONCURRENT_REQUESTS);
    let wrong: Vec<String> = checks.try_filter_map(async |id| Ok(id)).try_collect().await?;
    println!("stored: {} of {} games as acknowledged", logs.len() - wrong.len(), logs.len());
    ensure!(wrong.is_empty(), "events were lost or changed, as in the game {}", wrong[0]);
    Ok(())
}
