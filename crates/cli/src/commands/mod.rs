//! The commands, one to a file.

mod analyse;
mod bench;
mod choose;
mod contest;
mod convert;
mod database;
mod judge;
mod review;
pub mod serve;
mod solve;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Serve the page and the API, and open nothing
    Serve(serve::Options),
    /// Back up the online games, or copy them to another database
    Database(database::Options),
    /// Show the referee's view of a position: turn, result and forbidden points
    Judge(judge::Options),
    /// Show the computer's move in a position
    Move(choose::Options),
    /// Show the engine's best lines and their estimated win rates
    Analyse(analyse::Options),
    /// Look for a win that is proven against every defence
    Solve(solve::Options),
    /// Mark the mistakes, missed wins and losing moves of a game
    Review(review::Options),
    /// Play two engines against each other, and measure the difference
    Match(Box<contest::Options>),
    /// Convert a game record to a move list, SGF, .psq or a picture
    Convert(convert::Options),
    /// Measure the search's speed on fixed positions
    Bench(bench::Options),
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Serve(options) => options.run(),
            Self::Database(options) => options.run(),
            Self::Judge(options) => options.run(),
            Self::Move(options) => options.run(),
            Self::Analyse(options) => options.run(),
            Self::Solve(options) => options.run(),
            Self::Review(options) => options.run(),
            Self::Match(options) => options.run(),
            Self::Convert(options) => options.run(),
            Self::Bench(options) => options.run(),
        }
    }
}
