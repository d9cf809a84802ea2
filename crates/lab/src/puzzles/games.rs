//! The games that puzzles come from.

use fastrand::Rng;
use goren_engine::{EvenStarts, Limits, Opponent, Searcher, Stopwatch};
use goren_rules::{Color, Game, Rule, Settings};

/// Stronger opponents take long over a game, and leave no more tactics in it.
const STRONGEST: u8 = 11;

/// A fuller board is hard to read on a phone.
const MAX_STONES: usize = 50;

/// Two opponents of about one strength, from an even start or from the empty board.
pub fn play(rule: Rule, rng: &mut Rng, searcher: &mut Searcher) -> Game {
    let settings = Settings::new(rule);
    let mut game = match EvenStarts::new(settings) {
        Ok(starts) if rng.u8(..4) > 0 => starts.deal(rng.u64(..)),
        _ => Game::new(settings).expect("the default board fits"),
    };
    let (weaker, seed) = (rng.u8(1..STRONGEST), rng.u64(..));
    let [black, white] =
        [(); 2].map(|()| Opponent::new(weaker + rng.u8(0..=1)).expect("one of the sixteen"));
    while game.board().stone_count() < MAX_STONES {
        let player = if game.turn() == Color::Black { black } else { white };
        let (limits, clock) = (Limits::default(), &mut Stopwatch::start());
        let Some(action) = searcher.choose(&game, player, seed, &limits, clock) else {
            break;
        };
        game.play(action).expect("the computer plays legally");
    }
    game
}
