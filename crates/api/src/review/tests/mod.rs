mod defeats;
mod games;
mod judgements;
mod lessons;
mod repeatability;

use std::time::Duration;

use goren_engine::Searcher;
use goren_rules::{Game, Point, Rule, Settings};

use super::{JudgementCode, Review};
use crate::Host;
use crate::testing::FakeHost;

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn review_with(settings: Settings, position: &str, host: &mut dyn Host) -> Review {
    let game = Game::parse(settings, position).unwrap();
    let time = Duration::from_millis(40) * game.actions().len() as u32;
    Review::of(&game, time, &Searcher::new(0), host)
}

fn review(rule: Rule, position: &str) -> Review {
    review_with(Settings::new(rule), position, &mut FakeHost::default())
}

fn codes(review: &Review) -> Vec<Option<JudgementCode>> {
    review.moves.iter().map(|it| it.judgement.as_ref().map(|it| it.code)).collect()
}
