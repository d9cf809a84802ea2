//! The learning loop. Each step leaves a file, and a step whose file is there is not repeated:
//!
//! ```text
//! FOLDER/3/games.txt    played by the last network accepted
//! FOLDER/3/goren.net    trained on the latest generations' games
//! FOLDER/3/gate.txt     "accepted", "rejected" or "undecided", and the match
//! ```

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use goren_engine::Network;
use goren_engine::layout::Tuning;

use crate::gate::{Terms, Test};
use crate::self_play::SelfPlay;
use crate::train::{Schedule, train_file};
use crate::work::{read_network, write_whole};

#[derive(clap::Args)]
pub struct Learn {
    /// Where games and networks are kept. Choose one outside the repository.
    folder: PathBuf,
    /// Stop once this generation is done.
    #[arg(long, default_value_t = 10)]
    generations: usize,
    /// Games in each generation still to be played.
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// How many of the latest generations' games a network learns from.
    #[arg(long, default_value_t = 4)]
    memory: usize,
    /// The network that plays the first generation. Without one, a table of threats does.
    #[arg(long)]
    from: Option<PathBuf>,
    /// Train on from the last network accepted, and leave the views of other rules as they are.
    #[arg(long, requires = "from")]
    refine: bool,
    #[command(flatten)]
    terms: Terms,
    #[command(flatten)]
    test: Test,
    #[command(flatten)]
    schedule: Schedule,
}

impl Learn {
    pub fn run(&self) -> Result<()> {
        let mut best = self.from.clone();
        for generation in 1..=self.generations {
            let verdict = self.file(generation, "gate.txt");
            if !verdict.exists() {
                self.run_generation(generation, best.as_deref())?;
            }
            let verdict = fs::read_to_string(verdict)?;
            print!("generation {generation}: {verdict}");
            if verdict.starts_with("accepted") {
                best = Some(self.file(generation, "goren.net"));
            }
        }
        println!("best network: {}", best.context("no network was accepted")?.display());
        Ok(())
    }

    fn run_generation(&self, generation: usize, holder: Option<&Path>) -> Result<()> {
        let holder = holder.map_or(Ok(Network::blank()), read_network)?;
        let (seed, challenger) = (generation as u64, self.file(generation, "goren.net"));
        if !challenger.exists() {
            let folder = self.file(generation, "");
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
            let (mix, Terms { nodes, threads, .. }) = (&self.terms.mix(), self.terms.clone());
            let self_play =
                SelfPlay { network: &holder, mix, games: self.games, nodes, seed, threads };
            self_play.complete(&self.file(generation, "games.txt"))?;
            let latest = (1..=generation).rev().take(self.memory);
            let files: Vec<_> = latest.map(|earlier| self.file(earlier, "games.txt")).collect();
            let start = self.refine.then_some(&holder);
            train_file(&files, start, self.schedule, threads, &challenger)?;
        }
        let challenger = (&read_network(&challenger)?, Tuning::default());
        let verdict = self.test.play(&self.terms, challenger, &holder, seed)?;
        write_whole(&self.file(generation, "gate.txt"), format!("{verdict}\n"))
    }

    fn file(&self, generation: usize, name: &str) -> PathBuf {
        self.folder.join(generation.to_string()).join(name)
    }
}
