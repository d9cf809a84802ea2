//! Whether a review names a move of the loser's in games lost from the empty board, and a pattern
//! for it. Nothing that is printed depends on the machine, so two runs can be compared with `diff`.

mod patterns;

use std::collections::BTreeMap;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use goren_api::{Basis, Review};
use goren_engine::{Computer, Level, Limits, Opponent, Searcher, Stopwatch};
use goren_rules::{Color, Game, Rule, Settings};

use crate::work::for_each_in_parallel;

/// Only the levels below it lose. As Black from the empty board, it may never lose to itself.
const WINNERS_LEVEL: u8 = 6;

/// Opponents up to this one are the weak ones.
const WEAK_OPPONENTS: usize = 8;

/// A weak opponent loses to the one this many steps above it.
const WINNERS_LEAD: u8 = 2;

/// A game that the wrong side wins is played again with another seed, this often at most.
const TRIES: usize = 200;

#[derive(clap::Args)]
pub struct Reviews {
    /// How many games. The loser's colour, the rule and the loser's strength take turns.
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Opponents 1 to 8 lose to the one two steps above, instead of levels 1 to 5 to level 6.
    #[arg(long)]
    opponents: bool,
    /// The rules that take turns. It may be given more than once.
    #[arg(long = "rule", default_values_t = [Rule::Freestyle, Rule::Standard, Rule::Renju])]
    rules: Vec<Rule>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// A game's line in the report, and the grounds for the move named if that is the loser's.
struct Row {
    text: String,
    basis: Option<Basis>,
    review: Review,
    loser: Color,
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
        println!(
            "game rule      loser player     named    basis     pattern                  moves"
        );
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
        patterns::print_summary(&Vec::from_iter(rows.iter().map(|row| (&row.review, row.loser))));
        ensure!(named == rows.len(), "in {} games none is named", rows.len() - named);
        Ok(())
    }

    fn row(&self, searcher: &mut Searcher, number: usize) -> Result<Row> {
        let loser = [Color::Black, Color::White][number % 2];
        let rules = &self.rules;
        let rule = rules[number / 2 % rules.len()];
        let (weak, strong) = self.players(number / (2 * rules.len()))?;
        let players = if loser == Color::Black { [weak, strong] } else { [strong, weak] };
        let mut seeds = Rng::with_seed(self.seed << 32 | number as u64);
        let game = std::iter::repeat_with(|| play(searcher, rule, players, seeds.u64(..)))
            .take(TRIES)
            .find(|game| game.outcome().is_some_and(|outcome| outcome.winner == Some(!loser)))
            .with_context(|| format!("{weak} never lost game {number}"))?;

        let review =
            Review::of(&game, Review::usual_time(&game), searcher, &mut Stopwatch::start());
        let named = review.moves.iter().find(|it| Some(it.index) == review.decisive);
        let basis = named.filter(|it| it.color == loser).and(review.defeat).map(|it| it.basis);
        let lesson = named.and_then(|it| it.lessons.first());
        let text = format!(
            "{number:4} {:9} {loser} {:10} {:8} {:9} {:24} {}",
            rule.to_string(),
            weak.to_string(),
            named.map_or("none".to_owned(), |it| format!("{}. {}", it.number, it.action)),
            basis.map_or("none".to_owned(), |basis| format!("{basis:?}")),
            lesson.map_or("none".to_owned(), |it| format!("{:?} {:?}", it.code, it.pattern.kind)),
            game.position(),
        );
        Ok(Row { text, basis, review, loser })
    }

    /// The loser and the winner of a round of games.
    fn players(&self, round: usize) -> Result<(Computer, Computer)> {
        Ok(if self.opponents {
            let weak = 1 + (round % WEAK_OPPONENTS) as u8;
            (Opponent::new(weak)?.into(), Opponent::new(weak + WINNERS_LEAD)?.into())
        } else {
            let weak = 1 + (round % usize::from(WINNERS_LEVEL - 1)) as u8;
            (Level::new(weak)?.into(), Level::new(WINNERS_LEVEL)?.into())
        })
    }
}

fn play(searcher: &mut Searcher, rule: Rule, [black, white]: [Computer; 2], seed: u64) -> Game {
    let mut game = Game::new(Settings::new(rule)).expect("the default board fits");
    loop {
        let player = if game.turn() == Color::Black { black } else { white };
        match searcher.choose(&game, player, seed, &Limits::default(), &mut Stopwatch::start()) {
            Some(action) => game.play(action).expect("the computer plays legally"),
            None => return game,
        }
    }
}
