//! The moves that the games play.

use std::sync::Arc;

use goren_rules::{Action, Game, Rule, Settings};

pub type Script = Arc<[String]>;

/// A random game of Renju, the dearest rule to referee, that is still open after `moves` moves.
pub fn random(moves: u32, seed: u64) -> Script {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Settings::new(Rule::Renju)).expect("a free opening fits any board");
    while game.actions().len() < moves as usize {
        let point = format!("{}{}", random.char('a'..='o'), random.u8(1..=15));
        let mut next = game.clone();
        if next.play(point.parse().expect("a point")).is_ok() && next.outcome().is_none() {
            game = next;
        }
    }
    game.actions().iter().map(Action::to_string).collect()
}
