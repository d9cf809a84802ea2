//! The match that a new network must win. Networks of one shape cost the same, so equal nodes
//! are equal time, and the result does not depend on the machine's load.

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use fastrand::Rng;
use goren_engine::Network;
use goren_gomocup::arena::{Elo, Pairs};
use goren_rules::Color;

use crate::openings::{self, Balance};
use crate::self_play::{Player, play_out, settings};
use crate::work::{read_network, share_out};

#[derive(clap::Args)]
pub struct Gate {
    challenger: PathBuf,
    holder: PathBuf,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Terms {
    /// Openings in a gate match, each played with both colours.
    #[arg(long, default_value_t = 100)]
    pub pairs: usize,
    /// Nodes a move.
    #[arg(long, default_value_t = 2_500)]
    pub nodes: u64,
    #[arg(long, default_value_t = 2)]
    pub threads: usize,
}

impl Gate {
    pub fn run(&self) -> Result<()> {
        let elo =
            self.terms.play(&read_network(&self.challenger)?, &read_network(&self.holder)?, 0)?;
        println!("{}", self.terms.describe(&elo));
        Ok(())
    }
}

impl Terms {
    /// The challenger's lead, over the mix of rules that self-play has.
    pub fn play(&self, challenger: &Network, holder: &Network, seed: u64) -> Result<Elo> {
        let pairs = Mutex::new(Pairs([0; 5]));
        let play_pair = |[challenger, holder]: &mut [Player; 2], number| {
            // The top bit keeps these openings apart from those of self-play.
            let rng = &mut Rng::with_seed(1 << 63 | seed << 32 | number as u64);
            let (settings, balance) =
                (settings(number), Balance { tolerance: 0.12, nodes: self.nodes });
            let opening =
                openings::balanced(settings, balance, challenger.fresh(settings.rule), rng);
            let half_points = [Color::Black, Color::White].map(|color| {
                let mut sides = [challenger.fresh(settings.rule), holder.fresh(settings.rule)];
                sides.rotate_left(color as usize);
                let winner = play_out(number, opening.clone(), &mut sides, self.nodes).winner;
                winner.map_or(1, |winner| 2 * usize::from(winner == color))
            });
            pairs.lock().expect("no counter panics").0[half_points.iter().sum::<usize>()] += 1;
            Ok(())
        };
        let players = || [challenger, holder].map(Player::new);
        share_out("gate", (0..self.pairs).collect(), self.threads, players, play_pair)?;
        pairs.into_inner()?.elo().context("a gate match needs at least one pair of games")
    }

    pub fn describe(&self, elo: &Elo) -> String {
        let interval = elo.interval.map(|(low, high)| format!(" ({low:+.0} to {high:+.0})"));
        let (games, nodes) = (2 * self.pairs, self.nodes);
        format!(
            "{:+.0} Elo{} in {games} games at {nodes} nodes",
            elo.difference,
            interval.unwrap_or_default()
        )
    }
}
