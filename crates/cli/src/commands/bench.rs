//! `goren bench`.

use anyhow::Result;
use goren_engine::{Network, Stopwatch, bench};
use serde_json::json;

use crate::report::{remark, say};

#[derive(clap::Args)]
pub struct Options {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Options {
    pub fn run(self) -> Result<()> {
        if cfg!(debug_assertions) {
            remark("warning: this is a debug build; measure speed with --release");
        }
        let result = bench(&Network::built_in(), &mut Stopwatch::start());
        let (nodes, speed) = (result.nodes, result.nodes_per_second());
        let ms = result.time.as_millis() as u64;
        Ok(match self.json {
            true => say(json!({ "nodes": nodes, "ms": ms, "nodes_per_second": speed })),
            false => say(format_args!("{nodes} nodes in {ms} ms: {speed} nodes a second")),
        }?)
    }
}
