//! How often the search at full strength sees a win that is known to be there.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use goren_engine::{Limits, Score, Searcher, Stopwatch};
use goren_rules::{Game, Rule, Settings};
use serde::Deserialize;

use crate::work::progress_bar;

#[derive(clap::Args)]
pub struct Tactics {
    /// JSON Lines with `rule`, `moves` and `result`, which is "win" or "loss" for the mover.
    file: PathBuf,
    /// Time for each position.
    #[arg(long, default_value_t = 1_000)]
    ms: u64,
    /// Nodes for each position, instead of time.
    #[arg(long)]
    nodes: Option<u64>,
}

#[derive(Deserialize)]
struct Row {
    rule: Rule,
    moves: String,
    result: String,
}

impl Tactics {
    pub fn run(&self) -> Result<()> {
        let text = fs::read_to_string(&self.file)
            .with_context(|| format!("cannot read {}", self.file.display()))?;
        let mut rows = serde_json::Deserializer::from_str(&text)
            .into_iter()
            .collect::<Result<Vec<Row>, _>>()?;
        rows.retain(|row| row.result == "win");
        let limits = match self.nodes {
            Some(nodes) => Limits::default().with_nodes(nodes),
            None => Limits::default().with_move_time(Duration::from_millis(self.ms)),
        };
        let (mut searcher, mut seen) = (Searcher::new(32 << 20), 0);
        for row in progress_bar("tactics", rows.len()).wrap_iter(rows.iter()) {
            let game =
                Game::parse(Settings::new(row.rule), &row.moves).context(row.moves.clone())?;
            searcher.clear();
            let analysis =
                searcher.search((&game).into(), &limits.with_lines(1), &mut Stopwatch::start());
            seen += usize::from(
                analysis.lines.iter().any(|line| matches!(line.score, Score::WinIn(_))),
            );
        }
        println!("the win was seen in {seen} of {} positions", rows.len());
        Ok(())
    }
}
