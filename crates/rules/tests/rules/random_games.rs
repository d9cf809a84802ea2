//! Every protocol, driven by seeded actions that are legal or not.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;
use goren_rules::{
    Action, Color, Game, IllegalAction, OnFoul, Opening, Point, Rule, Settings, Size, Stage,
    Symmetry,
};

/// Small boards, where room runs out first.
fn new_game(opening: Opening, rng: &mut Rng) -> Game {
    loop {
        let settings = Settings::new(Rule::all().nth(rng.usize(..Rule::all().count())).unwrap())
            .with_size(Size::new(rng.u8(5..12)).unwrap())
            .with_opening(opening)
            .with_on_foul([OnFoul::Lose, OnFoul::Refuse][rng.usize(..2)]);
        if let Ok(game) = Game::new(settings) {
            return game;
        }
    }
}

/// Half are on the middle column, so that many positions are symmetric. Some are off the board.
fn any_point(size: Size, rng: &mut Rng) -> Point {
    let column = if rng.bool() { size.centre().column() } else { rng.u8(..=size.get()) };
    Point::new(column, rng.u8(..size.get())).unwrap()
}

fn any_action(game: &Game, rng: &mut Rng) -> Action {
    let size = game.settings().size;
    match rng.u8(..16) {
        0 => Action::Pass,
        1 => Action::Swap,
        2 => Action::Keep,
        3 => Action::Add,
        4 => Action::Declare(rng.u8(..15)),
        5..=7 => Action::Offer((0..rng.usize(1..=12)).map(|_| any_point(size, rng)).collect()),
        8 => Action::Pick(any_point(size, rng)),
        _ => Action::Stone(any_point(size, rng)),
    }
}

/// Made only from what the game says is legal.
fn legal_action(game: &Game, rng: &mut Rng) -> Action {
    let mut points = game.legal_points();
    rng.shuffle(&mut points);
    let offer = |count: u8| {
        let mut offers: Vec<Point> = Vec::new();
        for &point in &points {
            if !game.board().twins(point).iter().any(|twin| offers.contains(twin)) {
                offers.push(point);
            }
        }
        Action::Offer(offers[..count.into()].to_vec())
    };
    match game.stage() {
        Stage::Choose { may_add: true, .. } if rng.bool() => Action::Add,
        Stage::Choose { may_offer: Some(count), .. } if rng.bool() => offer(count),
        Stage::Choose { .. } => [Action::Keep, Action::Swap][rng.usize(..2)].clone(),
        Stage::Declare { most, .. } => Action::Declare(rng.u8(1..=most)),
        Stage::Offer { count, .. } => offer(count),
        Stage::Pick { .. } => Action::Pick(points[0]),
        _ => points.first().map_or(Action::Pass, |&point| point.into()),
    }
}

/// Calls `check` on every position of each protocol's first stones.
fn for_openings(mut check: impl FnMut(&Game)) {
    let rng = &mut Rng::with_seed(5);
    for opening in Opening::all().flat_map(|opening| [opening; 60]) {
        let mut game = new_game(opening, rng);
        while game.board().stone_count() < 7 {
            check(&game);
            let stone = any_point(game.settings().size, rng);
            if game.play(stone.into()).is_err() {
                game.play(legal_action(&game, rng)).expect("the game calls it legal");
            }
        }
        assert_eq!(game.stage(), Stage::Play);
    }
}

#[test]
fn an_illegal_action_changes_nothing_and_the_actions_replay_to_the_same_game() {
    let rng = &mut Rng::with_seed(3);
    let mut refusals = HashSet::new();
    for opening in Opening::all().flat_map(|opening| [opening; 30]) {
        let mut game = new_game(opening, rng);
        while game.outcome().is_none() {
            let before = game.clone();
            let patience = if game.stage() == Stage::Play { 3 } else { 40 };
            let legal = rng.u8(..patience) == 0;
            let action = if legal { legal_action(&game, rng) } else { any_action(&game, rng) };
            match game.play(action.clone()) {
                Ok(()) => assert_eq!(game.rewound(before.actions().len()), before),
                Err(refusal) => {
                    assert!(!legal, "{opening}: {} {action}: {refusal}", game.position());
                    assert_eq!(game, before);
                    refusals.insert(discriminant(&refusal));
                }
            }
        }
        assert_eq!(game.play(Action::Draw), Err(IllegalAction::GameOver));
        assert_eq!(Game::parse(game.settings(), &game.position().to_string()), Ok(game));
    }
    assert!(refusals.len() >= 11, "only {} kinds of refusal were met", refusals.len());
}

#[test]
fn the_legal_points_are_those_that_the_referee_takes() {
    for_openings(|game| {
        let action = match game.stage() {
            Stage::Offer { .. } | Stage::Choose { may_offer: Some(_), .. } => return,
            Stage::Pick { .. } => Action::Pick,
            _ => Action::Stone,
        };
        let taken = |&point: &Point| game.clone().play(action(point)).is_ok();
        let expected: HashSet<Point> = game.settings().size.points().filter(taken).collect();
        assert_eq!(HashSet::from_iter(game.legal_points()), expected, "{}", game.position());
    });
}

#[test]
fn two_offers_are_refused_exactly_when_one_mirrors_the_other() {
    let mut symmetric = 0;
    for_openings(|game| {
        if !matches!(game.stage(), Stage::Offer { count: 2, .. }) {
            return;
        }
        let size = game.settings().size;
        let position = |fifth, symmetry: Symmetry| -> HashSet<(Point, Color)> {
            let stones = game.board().stones().chain([(fifth, Color::Black)]);
            stones.map(|(point, color)| (symmetry.apply(point, size), color)).collect()
        };
        let points = game.legal_points();
        for &a in points.iter().step_by(7) {
            for &b in points.iter().filter(|&&b| b != a) {
                let refused = game.clone().play(Action::Offer(vec![a, b])).is_err();
                let mirrored = Symmetry::ALL.into_iter().any(|symmetry| {
                    symmetry.apply(a, size) == b
                        && position(a, symmetry) == position(b, Symmetry::Identity)
                });
                assert_eq!(refused, mirrored, "{} {a} {b}", game.position());
                symmetric += usize::from(refused);
            }
        }
    });
    assert!(symmetric > 20, "only {symmetric} pairs were symmetric");
}
