//! What the servers say of themselves in `/metrics`.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::join_all;

use crate::node::{Http, Node};

#[derive(Clone, Copy)]
pub struct Vitals {
    pub megabytes: f64,
    pub cpu_seconds: f64,
    pub sockets: f64,
    pub commits: f64,
    pub commit_seconds: f64,
}

/// Each node's, unless it does not answer: it may be restarting, or be a proxy.
pub async fn of(nodes: &[Node]) -> Vec<Option<Vitals>> {
    let http = &Http::new();
    join_all(nodes.iter().map(async |&node| read(http, node).await.ok())).await
}

async fn read(http: &Http, node: Node) -> Result<Vitals> {
    let reply = http.get(node, None, "/metrics").await?;
    let text = reply.text()?;
    let value = |name: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        anyhow::Ok(value.context("no such metric")?.parse::<f64>()?)
    };
    Ok(Vitals {
        megabytes: value("process_resident_memory_bytes")? / 1e6,
        cpu_seconds: value("process_cpu_seconds_total")?,
        sockets: value("goren_sockets")?,
        commits: value("goren_commit_seconds_count")?,
        commit_seconds: value("goren_commit_seconds_sum")?,
    })
}

/// Raises each node's peak of memory twice a second, until it is dropped.
pub async fn track_peaks(nodes: &[Node], peaks: &mut [f64]) -> ! {
    loop {
        for (peak, vitals) in peaks.iter_mut().zip(of(nodes).await) {
            *peak = vitals.map_or(*peak, |vitals| vitals.megabytes.max(*peak));
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}
