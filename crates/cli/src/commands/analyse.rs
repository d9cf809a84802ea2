//! `goren analyse`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, ensure};
use goren_api::{EvaluatedLine, Evaluation};
use goren_engine::{Analysis, Control, Limits, Searcher, Stopwatch};
use goren_rules::{Game, IllegalAction};
use serde::Serialize;

use crate::diagram::{draw, player};
use crate::position::Positions;
use crate::report::{Report, joined, remark};

const TABLE_BYTES: usize = 64 << 20;

/// A search shorter than this needs no sign of life.
const QUIET_FOR: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    positions: Positions,
    /// How many of the best moves to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=20))]
    lines: u8,
    /// The time for each position, in milliseconds
    #[arg(long, value_name = "T", default_value_t = 1000)]
    ms: u32,
    /// Threads that search, at most one for each core
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
}

impl Options {
    pub fn run(self) -> Result<()> {
        let time = Duration::from_millis(self.ms.into());
        let limits = Limits::default().with_lines(self.lines.into()).with_move_time(time);
        let mut searcher = Searcher::new(TABLE_BYTES);
        searcher.set_threads(self.threads.into());
        self.positions.answer_each(|game| {
            ensure!(game.outcome().is_none(), IllegalAction::GameOver);
            let analysis =
                searcher.search((&game).into(), &limits, &mut DepthPrinter(Stopwatch::start()));
            Ok(BestLines { evaluation: (&analysis).into(), game })
        })
    }
}

/// Tells a person at a terminal of each depth that a long search completes.
struct DepthPrinter(Stopwatch);

impl Control for DepthPrinter {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn report(&mut self, analysis: &Analysis) {
        if self.elapsed() >= QUIET_FOR && io::stderr().is_terminal() {
            let best = Evaluation::from(analysis).lines.first().map(describe).unwrap_or_default();
            remark(format_args!("depth {}: {best}", analysis.depth));
        }
    }
}

#[derive(Serialize)]
struct BestLines {
    #[serde(flatten)]
    evaluation: Evaluation,
    #[serde(skip)]
    game: Game,
}

/// Only a proof earns 0% or 100%.
fn describe(line: &EvaluatedLine) -> String {
    let rate = match (line.win_rate * 100.0).round() {
        ..1.0 => "<1%".to_owned(),
        100.0.. => ">99%".to_owned(),
        percent => format!("{percent}%"),
    };
    format!("{rate:>4}  {}", joined(&line.moves, " "))
}

impl Report for BestLines {
    fn summary(&self) -> String {
        self.evaluation.lines.first().map_or("no legal point".to_owned(), describe)
    }

    fn in_full(&self) -> String {
        let Self { evaluation: Evaluation { lines, depth, .. }, game } = self;
        let marks: Vec<_> = lines.iter().map(|line| line.moves[0]).zip('a'..).collect();
        let rows = lines.iter().zip('a'..).map(|(line, mark)| format!("{mark} {}", describe(line)));
        let (board, mover) = (draw(game.board(), None, &marks), player(game.turn()));
        if lines.is_empty() {
            return format!("{board}\n\n{mover} has no legal point.");
        }
        format!(
            "{board}\n\n{mover} to move. Estimated win rates at depth {depth}:\n{}",
            joined(rows, "\n")
        )
    }
}
