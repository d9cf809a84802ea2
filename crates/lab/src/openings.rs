//! Openings: a few stones scattered anywhere, kept if the search finds them even.

use anyhow::Result;
use fastrand::Rng;
use goren_engine::{Limits, Searcher, Stopwatch};
use goren_rules::{Game, Point, Rule, Settings, Size};

/// How even an opening must be, and how hard that is looked into.
#[derive(Clone, Copy)]
pub struct Balance {
    /// The greatest distance of the win rate from a half.
    pub tolerance: f64,
    pub nodes: u64,
}

#[derive(clap::Args)]
pub struct Openings {
    #[arg(long, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The search that judges each opening.
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Openings {
    pub fn run(&self) -> Result<()> {
        let (mut searcher, mut rng) = (Searcher::new(4 << 20), Rng::with_seed(self.seed));
        let settings = Settings::new(self.rule).with_size(self.size);
        for _ in 0..self.count {
            let balance = Balance { tolerance: 0.1, nodes: self.nodes };
            println!("{}", balanced(settings, balance, &mut searcher, &mut rng).position());
        }
        Ok(())
    }
}

/// Cheap looks weed out most scatterings before the full search sees any. On a board where
/// nothing is even, the tolerance widens until something passes.
pub fn balanced(
    settings: Settings,
    balance: Balance,
    searcher: &mut Searcher,
    rng: &mut Rng,
) -> Game {
    let mut tolerance = balance.tolerance;
    loop {
        let game = scattered(settings, rng);
        let looks = [(1, 1.5), (balance.nodes / 8, 1.25), (balance.nodes, 1.0)];
        let is_even = looks.into_iter().all(|(nodes, slack)| {
            let limits = Limits::default().with_nodes(nodes).with_lines(1);
            let lines = searcher.search((&game).into(), &limits, &mut Stopwatch::start()).lines;
            lines
                .first()
                .is_some_and(|line| (line.score.win_rate() - 0.5).abs() <= tolerance * slack)
        });
        if is_even {
            return game;
        }
        tolerance *= 1.002;
    }
}

/// Two to eight stones around a point that is more often central than not. One stone has too few
/// places: its games would repeat, be learnt by heart, and then flatter a gate match.
pub fn scattered(settings: Settings, rng: &mut Rng) -> Game {
    let last = settings.size.get() - 1;
    let mut coordinate = || if rng.bool() { rng.u8(..=last) } else { last / 2 - 2 + rng.u8(..=4) };
    let middle = Point::new(coordinate(), coordinate()).expect("within the board");
    let radius = rng.u8(2..=5);
    let mut points: Vec<_> =
        settings.size.points().filter(|p| p.distance(middle) <= radius).collect();
    rng.shuffle(&mut points);
    let mut game = Game::new(settings).expect("a free opening fits any board");
    // Four black stones make neither a five nor a foul.
    for point in points.into_iter().take(rng.usize(2..=8)) {
        game.play(point.into()).expect("an empty point");
    }
    game
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn scattered_openings_hardly_ever_repeat() {
        let rng = &mut Rng::with_seed(1);
        let openings = (0..2000).map(|_| scattered(Settings::default(), rng));
        let distinct: HashSet<_> = openings.map(|game| game.position().to_string()).collect();
        assert!(distinct.len() >= 1980, "{} of 2000", distinct.len());
    }
}
