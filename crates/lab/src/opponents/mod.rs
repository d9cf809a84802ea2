//! Measures the sixteen opponents: the steps between them, their ratings and their habits.

mod habits;
mod matches;
mod times;

use anyhow::{Context, Result, bail};
use goren_engine::{Level, Opponent, Searcher};

use self::matches::Matches;
pub use self::times::Times;

/// The rating of opponent 1, from which the others are counted.
const FIRST_RATING: f64 = 400.0;

#[derive(clap::Args)]
pub struct Opponents {
    /// Measure only these, each against the one below. Ratings need all of them.
    #[arg(long, value_delimiter = ',', value_name = "N")]
    only: Vec<Opponent>,
    /// Try another number in the table, as N.NAME=VALUE: 7.breadth=3.
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
    /// Leave out the second table, of block rates and styles.
    #[arg(long)]
    no_habits: bool,
    #[command(flatten)]
    matches: Matches,
}

impl Opponents {
    pub fn run(&self) -> Result<()> {
        let mut all: Vec<_> = Opponent::all().collect();
        for change in &self.set {
            apply(change, &mut all).with_context(|| format!("--set {change}"))?;
        }
        let is_wanted = |opponent: &Opponent| {
            self.only.is_empty() || self.only.iter().any(|it| it.number() == opponent.number())
        };

        println!("| Opponent | Won, lost, drawn | Score (95% interval) | Rating |");
        println!("|---|---|---|---|");
        // A rating's variance is the sum of those of the steps below it.
        let (mut rating, mut variance) = (FIRST_RATING, 0.0);
        for (index, &opponent) in all.iter().enumerate().filter(|(_, it)| is_wanted(it)) {
            let Some(below) = index.checked_sub(1) else {
                println!("| {} | | | {rating} |", title(opponent));
                continue;
            };
            let result = self.matches.play([opponent.into(), all[below].into()])?;
            let (step, margin) = result.score.as_elo();
            (rating, variance) = (rating + step, variance + margin * margin);
            let rated = match self.only.is_empty() {
                true => format!("{rating:.0} ± {:.0}", variance.sqrt()),
                false => String::new(),
            };
            println!("| {} | {result} | {rated} |", title(opponent));
        }
        for (opponent, level) in [(all[0], 2), (all[all.len() - 1], 7)] {
            if is_wanted(&opponent) {
                let result = self.matches.play([opponent.into(), Level::new(level)?.into()])?;
                println!("| {}, against level {level} | {result} | |", title(opponent));
            }
        }

        if !self.no_habits {
            all.retain(is_wanted);
            habits::print(&all, self.matches.settings(), &mut Searcher::new(0))?;
        }
        Ok(())
    }
}

fn title(opponent: Opponent) -> String {
    format!("{opponent} {}", opponent.id())
}

fn apply(change: &str, all: &mut [Opponent]) -> Result<()> {
    let parts = change.split_once('.').and_then(|(it, rest)| Some((it, rest.split_once('=')?)));
    let (opponent, (name, value)) = parts.context("expected N.NAME=VALUE")?;
    let skill = all[usize::from(opponent.parse::<Opponent>()?.number() - 1)].skill_mut();
    let per_cent = || value.parse().ok().filter(|&it| it <= 100).context("expected 0 to 100");
    match name {
        "miss" => skill.miss = per_cent()?,
        "skip" => skill.skip = per_cent()?,
        "waste" => skill.waste = per_cent()?,
        "breadth" => skill.breadth = value.parse::<std::num::NonZeroU16>()?.get(),
        "nodes" => skill.nodes = value.parse()?,
        _ => bail!("the names are miss, skip, waste, breadth and nodes"),
    }
    Ok(())
}
