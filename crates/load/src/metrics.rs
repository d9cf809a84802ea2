//! What the servers say of themselves in `/metrics`.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::join_all;

use crate::node::Node;

#[derive(Clone, Copy)]
pub struct Metrics {
    pub megabytes: f64,
    pub cpu_seconds: f64,
    pub sockets: f64,
    pub commits: f64,
    pub commit_seconds: f64,
}

/// Each node's, unless it does not answer: it may be restarting, or be a proxy.
pub async fn of(nodes: &[Node]) -> Vec<Option<Metrics>> {
    join_all(nodes.iter().map(async |&node| read(node).await.ok())).await
}

async fn read(node: Node) -> Result<Metrics> {
    let reply = node.client().get("/metrics").send_raw().await?;
    let text = str::from_utf8(reply.body())?;
    let value = |name: &str| {
        let value = text.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        anyhow::Ok(value.context("no such metric")?.parse::<f64>()?)
    };
    Ok(Metrics {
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
        for (peak, metrics) in peaks.iter_mut().zip(of(nodes).await) {
            *peak = metrics.map_or(*peak, |metrics| metrics.megabytes.max(*peak));
        }
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}
