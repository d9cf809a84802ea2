//! Matches from even starts, each start played with both colours.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use goren_engine::{Computer, EvenStarts, Limits, Searcher, Stopwatch};
use goren_rules::{Color, Game, Rule, Settings};
use serde::{Deserialize, Serialize};

use crate::mean::Mean;
use crate::work::for_each_in_parallel;

/// A game that reaches this many actions is drawn.
const MAX_ACTIONS: usize = 120;

#[derive(clap::Args)]
pub struct Matches {
    #[arg(long, default_value_t = Rule::Standard)]
    rule: Rule,
    /// Even starts in a match, each played with both colours.
    #[arg(long, default_value_t = 100)]
    pairs: usize,
    /// The number of the first start. Tune on some starts, and report from others.
    #[arg(long, default_value_t = 0)]
    first_start: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keep the games here, and play only those that it lacks. Delete it when the engine changes.
    #[arg(long, value_name = "FILE")]
    games: Option<PathBuf>,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// A line of the file of games.
#[derive(Serialize, Deserialize)]
struct Pair {
    /// The rule, the seed and both players with their numbers from the table.
    terms: String,
    start: usize,
    /// The first player's, as Black and as White.
    half_points: [u8; 2],
    positions: [String; 2],
}

/// How the first player fared.
pub struct MatchResult {
    /// How many games gave it no half points, one and two.
    games: [usize; 3],
    pub score: Mean,
}

impl Matches {
    pub fn settings(&self) -> Settings {
        Settings::new(self.rule)
    }

    pub fn play(&self, players: [Computer; 2]) -> Result<MatchResult> {
        let starts: Vec<_> = EvenStarts::new(self.settings())?.all().collect();
        let wanted = self.first_start..self.first_start.saturating_add(self.pairs);
        ensure!(self.pairs > 0, "a match needs at least one pair of games");
        ensure!(wanted.end <= starts.len(), "there are only {} starts", starts.len());
        let terms = format!("{} {} {players:?}", self.rule, self.seed);
        let kept = self.kept()?.into_iter().filter(|it| it.terms == terms);
        let mut pairs: BTreeMap<_, _> = kept.map(|it| (it.start, it.half_points)).collect();
        pairs.retain(|start, _| wanted.contains(start));

        let missing = wanted.filter(|start| !pairs.contains_key(start)).collect();
        let pairs = Mutex::new(pairs);
        let play_pair = |searcher: &mut Searcher, start: usize| {
            let rng = &mut Rng::with_seed(self.seed << 32 | start as u64);
            let (mut half_points, mut positions) = ([0; 2], [String::new(), String::new()]);
            for color in [Color::Black, Color::White] {
                let player_of = |turn| players[usize::from(turn != color)];
                let game = play_out(starts[start].clone(), player_of, rng.u64(..), searcher);
                let winner = game.outcome().and_then(|outcome| outcome.winner);
                half_points[color as usize] = winner.map_or(1, |it| 2 * u8::from(it == color));
                positions[color as usize] = game.position().to_string();
            }
            let mut pairs = pairs.lock().expect("no writer panics");
            pairs.insert(start, half_points);
            self.keep(&Pair { terms: terms.clone(), start, half_points, positions })
        };
        let label = players[0].to_string();
        for_each_in_parallel(&label, missing, self.threads, || Searcher::new(0), play_pair)?;

        let pairs = pairs.into_inner()?;
        let count = |wanted| pairs.values().flatten().filter(|&&it| it == wanted).count();
        let score = Mean::of(pairs.values().map(|[black, white]| f64::from(black + white) / 4.0));
        Ok(MatchResult { games: [0, 1, 2].map(count), score })
    }

    /// A line that an interruption cut short is left out, and its pair is played again.
    fn kept(&self) -> Result<Vec<Pair>> {
        let Some(path) = self.games.as_ref().filter(|path| path.exists()) else {
            return Ok(Vec::new());
        };
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    fn keep(&self, pair: &Pair) -> Result<()> {
        let Some(path) = &self.games else { return Ok(()) };
        let line = serde_json::to_string(pair)? + "\n";
        let file = File::options().create(true).append(true).open(path);
        file.and_then(|mut file| file.write_all(line.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn play_out(
    mut game: Game,
    player_of: impl Fn(Color) -> Computer,
    seed: u64,
    searcher: &mut Searcher,
) -> Game {
    while game.actions().len() < MAX_ACTIONS {
        let (player, control) = (player_of(game.turn()), &mut Stopwatch::start());
        let Some(action) = searcher.choose(&game, player, seed, &Limits::default(), control) else {
            break;
        };
        game.play(action).expect("the computer plays legally");
    }
    game
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lost, drawn, won] = self.games;
        write!(f, "{won}, {lost}, {drawn} | {}", self.score)
    }
}

#[cfg(test)]
mod tests {
    use goren_engine::Opponent;

    use super::*;

    #[test]
    fn a_resumed_match_plays_only_the_missing_pairs_and_ends_alike() {
        let file = std::env::temp_dir().join(format!("goren-matches-{}", std::process::id()));
        let play = |pairs, games| {
            let matches =
                Matches { rule: Rule::Standard, pairs, first_start: 0, seed: 0, games, threads: 1 };
            matches.play([6, 1].map(|it| Opponent::new(it).unwrap().into())).unwrap().games
        };
        play(2, Some(file.clone()));
        let resumed = play(5, Some(file.clone()));
        assert_eq!(fs::read_to_string(&file).unwrap().lines().count(), 5);
        fs::remove_file(file).unwrap();
        assert_eq!(resumed, play(5, None));
        assert!(resumed[2] >= 8, "lost, drawn and won: {resumed:?}");
    }
}
