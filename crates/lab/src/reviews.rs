//! Whether a review names a move of the loser's in games lost from the empty board. Nothing that
//! is printed depends on the machine, so two runs can be compared with `diff`.

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use goren_api::{Basis, Review};
use goren_engine::{Level, Limits, Searcher, Stopwatch};
use goren_rules::{Color, Game, Rule, Settings};

use crate::work::for_each_in_parallel;

const WINNERS_LEVEL: u8 = 6;

/// A game that level 6 does not win is played again with another seed, this often at most.
const TRIES: usize = 200;

#[derive(clap::Args)]
pub struct Reviews {
    /// Games lost to level 6. The loser's colour, the rule and the loser's level take turns.
    #[arg(long, default_value_t = 100)]
    games: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// A game's line in the report, and the grounds for the move named if that is the loser's.
struct Row {
    text: String,
    basis: Option<Basis>,
}

impl Reviews {
    pub fn run(&self) -> Result<()> {
        let rows = Mutex::new(BTreeMap::new());
        let review = |searcher: &mut Searcher, number| {
            let row = self.row(searcher, number)?;
            rows.lock().expect("no thread panics while it holds this").insert(number, row);
            Ok(())
        };
        let searcher = || Searcher::new(1 << 20);
        for_each_in_parallel("reviews", (0..self.games).collect(), self.threads, searcher, review)?;
        let rows: Vec<Row> =
            rows.into_inner().ok().context("a review failed")?.into_values().collect();
        println!("game rule      loser level named    basis     moves");
        rows.iter().for_each(|row| println!("{}", row.text));
        let count = |basis| rows.iter().filter(|row| row.basis == Some(basis)).count();
        let named = rows.iter().filter(|row| row.basis.is_some()).count();
        println!(
            "a move of the loser's is named in {named} of {} games: {} by proof, {} by the \
             estimate, {} lost from the start",
            rows.len(),
            count(Basis::Proof),
            count(Basis::Estimate),
            count(Basis::Start),
        );
        ensure!(named == rows.len(), "in {} games none is named", rows.len() - named);
        Ok(())
    }

    fn row(&self, searcher: &mut Searcher, number: usize) -> Result<Row> {
        let loser = [Color::Black, Color::White][number % 2];
        let rules = Vec::from_iter(Rule::all());
        let rule = rules[number / 2 % rules.len()];
        let level =
            Level::new(1 + (number / (2 * rules.len()) % usize::from(WINNERS_LEVEL)) as u8)?;
        let mut seeds = Rng::with_seed(self.seed << 32 | number as u64);
        let game = std::iter::repeat_with(|| play(searcher, rule, (loser, level), seeds.u64(..)))
            .take(TRIES)
            .find(|game| game.outcome().is_some_and(|outcome| outcome.winner == Some(!loser)))
            .with_context(|| format!("level {level} never lost game {number}"))?;

        let review =
            Review::of(&game, Review::usual_time(&game), searcher, &mut Stopwatch::start());
        let named = review.moves.iter().find(|it| Some(it.index) == review.decisive);
        let basis = named.filter(|it| it.color == loser).and(review.defeat).map(|it| it.basis);
        let text = format!(
            "{number:4} {:9} {loser} {level:5} {:8} {:9} {}",
            rule.to_string(),
            named.map_or("none".to_owned(), |it| format!("{}. {}", it.number, it.action)),
            basis.map_or("none".to_owned(), |basis| format!("{basis:?}")),
            game.position(),
        );
        Ok(Row { text, basis })
    }
}

/// A whole game in which level 6 meets `level`, which has `color`.
fn play(searcher: &mut Searcher, rule: Rule, (color, level): (Color, Level), seed: u64) -> Game {
    let mut game = Game::new(Settings::new(rule)).expect("the default board fits");
    let opponent = Level::new(WINNERS_LEVEL).expect("a level of the ladder");
    loop {
        let level = if game.turn() == color { level } else { opponent };
        match searcher.choose(&game, level, seed, &Limits::default(), &mut Stopwatch::start()) {
            Some(action) => game.play(action).expect("a level plays legally"),
            None => return game,
        }
    }
}
