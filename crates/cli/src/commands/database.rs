//! `goren database`.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use goren_server::Database;

use crate::report::say;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy every game to another database, such as PostgreSQL. Stop the server first
    Copy {
        /// A SQLite file or a postgres:// URL. Games that it has already are left alone
        #[arg(value_name = "PATH_OR_URL")]
        destination: String,
        #[command(flatten)]
        source: Choice,
    },
    /// Write a copy of a SQLite database to a new file, while the server runs
    Backup {
        /// The file to create. To restore it, serve it with --database
        file: PathBuf,
        #[command(flatten)]
        source: Choice,
    },
}

/// The option is read here rather than by clap, whose errors would quote a password.
#[derive(clap::Args)]
pub struct Choice {
    /// Where online games are kept: a SQLite file or a postgres:// URL [default: goren/games.sqlite in your data folder]
    #[arg(long, env = "GOREN_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<String>,
}

impl Choice {
    pub fn database(&self) -> Result<Database> {
        let named = self.database.as_deref().map(str::parse).transpose();
        Ok(named.map_err(|error| anyhow!("--database: {error}"))?.unwrap_or_default())
    }
}

impl Options {
    pub fn run(self) -> Result<()> {
        match self.task {
            Task::Copy { destination, source } => {
                let destination: Database = destination.parse()?;
                let copied = source.database()?.copy_to(&destination)?;
                let (games, skipped) = (copied.games, copied.skipped);
                say(format_args!(
                    "Games copied to {destination}: {games}. There already: {skipped}."
                ))?;
            }
            Task::Backup { file, source } => {
                let source = source.database()?;
                source.back_up(&file)?;
                say(format_args!("Backed up {source} to {}.", file.display()))?;
            }
        }
        Ok(())
    }
}
