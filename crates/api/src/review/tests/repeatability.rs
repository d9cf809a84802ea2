//! One game has one review, and one that was stopped says so.

use std::cell::Cell;
use std::time::Duration;

use goren_engine::{Limits, Searcher, Stopwatch};
use goren_rules::{Game, Rule, Settings};

use super::{review, review_with};
use crate::testing::FakeHost;
use crate::{Basis, Host, Review};

const GAME: &str = "h8 i9 j9 f8 j8 j11 j6 i12 j7 l10 j10";

/// A machine so busy that a second passes between any two looks at the clock.
struct SlowHost(FakeHost);

impl Host for SlowHost {
    fn elapsed(&self) -> Duration {
        self.0.elapsed() * 1000
    }
}

#[test]
fn neither_the_clock_nor_the_searchers_past_and_settings_change_a_review() {
    let game = Game::parse(Settings::default(), GAME).unwrap();
    let time = Duration::from_millis(300);
    let calm = Review::of(&game, time, &Searcher::new(0), &mut FakeHost::default());

    let mut used = Searcher::new(32 << 20);
    used.set_threads(2);
    let limits = Limits::default().with_nodes(30_000);
    used.search((&game.rewound(3)).into(), &limits, &mut Stopwatch::start());
    assert_eq!(Review::of(&game, time, &used, &mut SlowHost(FakeHost::default())), calm);
    assert!(calm.complete);
}

#[test]
fn a_stopped_review_keeps_the_moves_it_finished_and_guesses_no_verdict() {
    let mut host = FakeHost { stop_after: Some(2), ..FakeHost::default() };
    let review = review_with(Settings::default(), GAME, &mut host);
    assert_eq!(review.moves.iter().map(|it| it.number).collect::<Vec<_>>(), [10, 11]);
    assert_eq!((review.complete, review.decisive), (false, None));
}

#[test]
fn a_stopped_review_names_a_move_that_earlier_ones_cannot_displace() {
    let position = "h8 a1 d13 b1 m11 c1 l3 d1 o1 e1";
    let mut host = FakeHost { stop_after: Some(3), ..FakeHost::default() };
    let stopped = review_with(Settings::default(), position, &mut host);
    assert_eq!((stopped.complete, stopped.defeat.unwrap().basis), (false, Basis::Proof));
    assert_eq!(stopped.decisive, review(Rule::Freestyle, position).decisive);
}

/// A host that asks for a stop once, and at once takes it back.
struct StopsOnce(Cell<bool>);

impl Host for StopsOnce {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn is_stopped(&self) -> bool {
        self.0.take()
    }
}

#[test]
fn a_search_that_was_interrupted_for_a_moment_is_not_passed_off_as_whole() {
    let review = review_with(Settings::default(), "h8 i9 j8", &mut StopsOnce(Cell::new(true)));
    assert_eq!((review.complete, review.moves.len()), (false, 0));
}
