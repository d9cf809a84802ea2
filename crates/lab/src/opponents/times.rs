//! The slowest move of each opponent.

use std::time::{Duration, Instant};

use anyhow::Result;
use goren_engine::{Limits, Opponent, Searcher, Stopwatch};
use goren_rules::{Game, Opening, Rule, Settings, Size, Stage};

use super::title;

#[derive(clap::Args)]
pub struct Times {
    /// The length after which a game is left.
    #[arg(long, default_value_t = 120)]
    actions: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Times {
    /// Each opponent plays itself under every rule on the usual board and the largest, and through
    /// every protocol. Each game has a new searcher, so the time to build its tables is counted.
    pub fn run(&self) -> Result<()> {
        let sizes = [Size::default(), Size::MAX];
        let free = Rule::all().flat_map(|rule| sizes.map(|it| Settings::new(rule).with_size(it)));
        let protocols = Opening::all().map(|it| Settings::new(Rule::Renju).with_opening(it));
        let games: Vec<_> = free.chain(protocols).map(Game::new).collect::<Result<_, _>>()?;
        println!("| Opponent | Moves | Slowest move | Slowest step of a protocol |");
        println!("|---|---|---|---|");
        for opponent in Opponent::all() {
            let (mut moves, mut steps) = (Vec::new(), Vec::new());
            for (number, mut game) in (0..).zip(games.clone()) {
                let seed = self.seed << 32 | u64::from(opponent.number()) << 16 | number;
                let mut searcher = Searcher::new(0);
                while game.actions().len() < self.actions {
                    let (start, control) = (Instant::now(), &mut Stopwatch::start());
                    let action =
                        searcher.choose(&game, opponent, seed, &Limits::default(), control);
                    let Some(action) = action else { break };
                    let times = if game.stage() == Stage::Play { &mut moves } else { &mut steps };
                    times.push(start.elapsed());
                    game.play(action)?;
                }
            }
            let slowest = |times: &[Duration]| times.iter().max().map_or(0, Duration::as_millis);
            let (count, [a_move, a_step]) = (moves.len(), [&moves, &steps].map(|it| slowest(it)));
            println!("| {} | {count} | {a_move} ms | {a_step} ms |", title(opponent));
        }
        Ok(())
    }
}
