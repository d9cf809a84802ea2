//! Puzzles from the games of self-play. The same games always give the same puzzles.

mod candidate;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::Result;
use goren_api::{Puzzle, PuzzleTheme};
use goren_engine::{Score, Solver};
use goren_rules::{Game, Position, Rule, Settings, Size};

use self::candidate::{Candidate, grade};
use crate::played::Played;
use crate::work::{progress_bar, write_whole};

/// A fuller board is hard to read on a phone.
const MAX_STONES: usize = 64;

#[derive(clap::Args)]
pub struct Puzzles {
    /// Files of games, as `learn` writes them.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The file to write.
    #[arg(long, short, default_value = "web/public/puzzles.json")]
    output: PathBuf,
    /// How many puzzles of each rule, grade and theme.
    #[arg(long, default_value_t = 24)]
    each: usize,
}

struct Miner {
    solver: Solver,
    each: usize,
    counts: HashMap<(Rule, u8, PuzzleTheme), usize>,
    ids: HashSet<String>,
}

impl Puzzles {
    pub fn run(&self) -> Result<()> {
        let files = self.games.iter().map(|path| Played::read_all(path));
        let games = files.collect::<Result<Vec<_>>>()?.concat();
        let (counts, ids) = Default::default();
        let mut miner = Miner { solver: Solver::new(4 << 20), each: self.each, counts, ids };
        let mut puzzles = Vec::new();
        for played in progress_bar("mining", games.len()).wrap_iter(games.iter()) {
            puzzles.extend(miner.puzzle_from(played)?);
        }
        // Of equally long wins, the one on the emptier board is the easier to see.
        puzzles.sort_by_key(|it| (it.grade, it.moves, it.position.len(), it.id.clone()));
        // One puzzle a line keeps the file's history readable.
        let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        write_whole(
            &self.output,
            format!("{{\"version\":1,\"puzzles\":[\n{}\n]}}\n", lines.join(",\n")),
        )?;
        println!("{} puzzles from {} games", puzzles.len(), games.len());
        Ok(())
    }
}

impl Miner {
    /// At most one puzzle a game, since its later ones would be endings of the earlier.
    fn puzzle_from(&mut self, played: &Played) -> Result<Option<Puzzle>> {
        for (index, &(_, score)) in played.moves.iter().enumerate().take(MAX_STONES) {
            let Some(Score::WinIn(plies @ 3..)) = score.filter(|_| played.size == Size::default())
            else {
                continue;
            };
            let actions = played.moves[..index].iter().map(|&(point, _)| point.into()).collect();
            let game =
                Game::from_position(Settings::new(played.rule), &Position::new(None, actions))?;
            if let Some(puzzle) = self.puzzle_at(&game, grade(plies))? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// The search's own count of plies tells which positions are still worth solving.
    fn puzzle_at(&mut self, game: &Game, likely_grade: u8) -> Result<Option<Puzzle>> {
        let rule = game.rules().rule();
        let wants =
            |grade, theme| self.counts.get(&(rule, grade, theme)).is_none_or(|&n| n < self.each);
        let wants_threes = wants(likely_grade, PuzzleTheme::Threes);
        let can_trap = game.rules().can_foul(!game.turn());
        let wants_fours = wants(likely_grade, PuzzleTheme::Fours)
            || (can_trap && wants(likely_grade, PuzzleTheme::Foul));
        let mut candidate = Candidate { solver: &mut self.solver, game };
        let is_promising = wants_threes || (wants_fours && candidate.has_win_by_fours());
        if !is_promising {
            return Ok(None);
        }
        let Some(puzzle) = candidate.puzzle(wants)?.filter(|it| self.ids.insert(it.id.clone()))
        else {
            return Ok(None);
        };
        *self.counts.entry((rule, puzzle.grade, puzzle.theme)).or_default() += 1;
        Ok(Some(puzzle))
    }
}
