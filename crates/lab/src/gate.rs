//! The match that a new network must win. Networks of one shape cost the same, so equal nodes
//! are equal time, and the result does not depend on the machine's load.

use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result};
use fastrand::Rng;
use goren_engine::Network;
use goren_engine::layout::Tuning;
use goren_gomocup::arena::{Elo, Pairs};
use goren_rules::Color;

use crate::openings::{self, Balance};
use crate::played::Played;
use crate::self_play::{Player, play_out, settings};
use crate::tune::tuning_with;
use crate::work::{for_each_in_parallel, read_network};

#[derive(clap::Args)]
pub struct Gate {
    challenger: PathBuf,
    holder: PathBuf,
    /// A number of the challenger's search, as NAME=VALUE.
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    terms: Terms,
}

#[derive(clap::Args, Clone, Copy)]
pub struct Terms {
    /// Openings in a match, each played with both colours.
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
        let (challenger, holder) = (read_network(&self.challenger)?, read_network(&self.holder)?);
        let elo = self.terms.play((&challenger, tuning_with(&self.set)?), &holder, self.seed)?;
        println!("{}", self.terms.describe(&elo));
        Ok(())
    }
}

impl Terms {
    /// The challenger's lead, over the mix of rules that self-play has.
    pub fn play(&self, challenger: (&Network, Tuning), holder: &Network, seed: u64) -> Result<Elo> {
        let pairs = Mutex::new(Pairs([0; 5]));
        let play_pair = |players: &mut [Player; 2], number| {
            // The top bit keeps these openings apart from those of self-play.
            let rng = &mut Rng::with_seed(1 << 63 | seed << 32 | number as u64);
            let (half_points, _) = self.play_pair(players, number, rng);
            pairs.lock().expect("no counter panics").0[half_points] += 1;
            Ok(())
        };
        let players = || {
            let mut players = [challenger.0, holder].map(Player::new);
            players[0].set_tuning(challenger.1);
            players
        };
        for_each_in_parallel("gate", (0..self.pairs).collect(), self.threads, players, play_pair)?;
        pairs.into_inner()?.elo().context("a gate match needs at least one pair of games")
    }

    /// One opening with both colours: the first player's half points, and the games.
    pub fn play_pair(
        &self,
        players: &mut [Player; 2],
        number: usize,
        rng: &mut Rng,
    ) -> (usize, [Played; 2]) {
        let (settings, balance) =
            (settings(number), Balance { tolerance: 0.12, nodes: self.nodes });
        let opening = openings::balanced(settings, balance, players[0].fresh(settings.rule), rng);
        let mut half_points = 0;
        let games = [Color::Black, Color::White].map(|color| {
            let mut sides = players.each_mut().map(|player| player.fresh(settings.rule));
            sides.rotate_left(color as usize);
            let game = play_out(number, opening.clone(), &mut sides, self.nodes);
            half_points += game.winner.map_or(1, |winner| 2 * usize::from(winner == color));
            game
        });
        (half_points, games)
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
