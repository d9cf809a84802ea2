use std::collections::HashSet;

use fastrand::Rng;
use goren_rules::{Action, Color, Game, Opening, Point, Position, Rule, Settings, Setup, Size};

use super::*;
use crate::testing::{all_rule_sets, crowded_board, game};
use crate::{Network, Stopwatch};

// White is to move in each.
const SOLID_THREE: &str = "g8 g10 h8 i7 i8";
const DIAGONAL_THREE: &str = "g7 f9 h8 i8 i9";
const SPLIT_THREE: &str = "g8 g10 h8 i7 j8";
const FAR_THREE: &str = "g8 g10 h8 i7 i8 k13 l13";
const FOUR: &str = "g8 f8 h8 i7 i8 h11 j8";

fn opponent(number: u8) -> Opponent {
    Opponent::new(number).unwrap()
}

/// The search is cut short, since these tests are about what is chosen from.
fn action(searcher: &mut Searcher, game: &Game, opponent: Opponent, seed: u64) -> Action {
    let limits = Limits::default().with_nodes(100);
    searcher.choose(game, opponent, seed, &limits, &mut Stopwatch::start()).unwrap()
}

/// For how many of 100 seeds the move passes `test`, which sees the game after it.
fn per_cent(game: &Game, opponent: Opponent, test: impl Fn(&Game, Point) -> bool) -> usize {
    let searcher = &mut Searcher::new(0);
    let passes = |&seed: &u64| {
        let (action, mut after) = (action(searcher, game, opponent, seed), game.clone());
        after.play(action.clone()).unwrap();
        test(&after, action.point().unwrap())
    };
    (0..100).filter(passes).count()
}

fn has_threat(game: &Game, color: Color) -> bool {
    game.rules().threats(game.board()).iter().any(|threat| threat.color == color)
}

fn blocks(number: u8, position: &str) -> usize {
    let game = game(Rule::Standard, position);
    per_cent(&game, opponent(number), |after, _| !has_threat(after, Color::Black))
}

fn play_on(searcher: &mut Searcher, game: &mut Game, number: u8, seed: u64, actions: usize) {
    while game.outcome().is_none() && game.actions().len() < actions {
        let action = action(searcher, game, opponent(number), seed);
        game.play(action).unwrap_or_else(|error| panic!("{error} after {}", game.position()));
    }
}

#[test]
fn the_ids_are_fixed_and_the_ratings_rise() {
    let ids = Vec::from_iter(Opponent::all().map(Opponent::id)).join(" ");
    let expected = "chick mouse rabbit frog sheep dog panda cat monkey elephant fox bear wolf owl";
    assert_eq!(ids, format!("{expected} lion tiger"));
    assert!(Opponent::all().map(Opponent::rating).is_sorted_by(|a, b| a < b));
    assert_eq!(["0", "17", "x"].map(str::parse::<Opponent>), [const { Err(OpponentError) }; 3]);
}

#[test]
fn the_weakest_blocks_some_threes_and_most_fours() {
    for three in [SOLID_THREE, DIAGONAL_THREE] {
        assert!((25..=70).contains(&blocks(1, three)), "{three}: {}", blocks(1, three));
    }
    assert!((50..100).contains(&blocks(1, FOUR)), "{}", blocks(1, FOUR));
}

#[test]
fn split_diagonal_and_far_threes_are_missed_more_often() {
    let blocks = |position| (1..=4).map(|number| blocks(number, position)).sum::<usize>();
    let plain = blocks(SOLID_THREE);
    for harder in [DIAGONAL_THREE, SPLIT_THREE, FAR_THREE] {
        assert!(blocks(harder) + 15 < plain, "{harder}: {} against {plain}", blocks(harder));
    }
}

#[test]
fn from_the_tenth_on_nothing_is_missed() {
    for number in 10..=Opponent::COUNT {
        for position in [SOLID_THREE, DIAGONAL_THREE, SPLIT_THREE, FAR_THREE, FOUR] {
            assert_eq!(blocks(number, position), 100, "{number} in {position}");
        }
    }
}

#[test]
fn a_win_comes_before_a_block() {
    let game = game(Rule::Standard, "h8 a1 i8 a2 j8 a3 k8 a4");
    let wins = |number| per_cent(&game, opponent(number), |after, _| after.outcome().is_some());
    assert!(wins(1) >= 80, "{}", wins(1));
    assert_eq!(wins(10), 100);
}

#[test]
fn the_weak_waste_fours() {
    // Black's closed three on the second row leads nowhere, and its open two is in the centre.
    let game = game(Rule::Standard, "b2c2d2h8i9/a2g9j7m3/b");
    let fours = |number| per_cent(&game, opponent(number), |_, point| point.row() == 1);
    assert!(fours(1) >= 40 && fours(10) <= 5, "{} and {}", fours(1), fours(10));
}

#[test]
fn attackers_build_and_defenders_spoil() {
    // Each side has an open two, and no point serves both.
    let game = game(Rule::Standard, "e5f5/j11k11/b");
    for opponent in Opponent::all().filter(|opponent| !opponent.uses_network()) {
        let [builds, spoils] = [4, 10].map(|row| per_cent(&game, opponent, |_, p| p.row() == row));
        match opponent.style() {
            Style::Attack => assert!(builds > 2 * spoils, "{opponent}: {builds}, {spoils}"),
            Style::Defence => assert!(spoils > 2 * builds, "{opponent}: {builds}, {spoils}"),
            Style::Balanced => {}
        }
    }
}

#[test]
fn on_crowded_boards_every_move_is_near_a_stone_and_no_foul() {
    let (searcher, rng, mut fouls) = (&mut Searcher::new(0), &mut Rng::with_seed(1), 0);
    for rules in all_rule_sets() {
        for seed in 0..45 {
            let board = crowded_board(rules, true, rng);
            let stones = |color| board.stones().filter(|it| it.1 == color).map(|it| it.0).collect();
            let setup = Setup::new(stones(Color::Black), stones(Color::White), Color::Black);
            let settings = Settings::new(rules.rule()).with_fouls(rules.fouls());
            let position = Position::new(Some(setup), Vec::new());
            let game = Game::from_position(settings.with_size(board.size()), &position).unwrap();
            fouls += board.vacant_points().filter(|&point| game.foul_at(point).is_some()).count();
            for opponent in Opponent::all() {
                let point = action(searcher, &game, opponent, seed).point().unwrap();
                let is_near = board.stones().any(|(stone, _)| stone.distance(point) <= 2);
                let is_legal = board.is_vacant(point) && game.foul_at(point).is_none();
                assert!(is_near && is_legal, "{opponent} plays {point} in {position}");
            }
        }
    }
    assert!(fouls > 100, "only {fouls} fouls were on offer");
}

#[test]
fn every_rule_size_and_protocol_is_played_legally() {
    let searcher = &mut Searcher::new(0);
    let mut numbers = (1..=Opponent::COUNT).cycle();
    for rule in Rule::all() {
        for (opening, lines) in Opening::all().flat_map(|it| [5, 9, 22].map(|lines| (it, lines))) {
            let settings = Settings::new(rule).with_size(Size::new(lines).unwrap());
            if let Ok(mut game) = Game::new(settings.with_opening(opening)) {
                play_on(searcher, &mut game, numbers.next().unwrap(), lines.into(), 30);
                assert_eq!(game.stage(), Stage::Play, "{}", game.position());
            }
        }
    }
}

#[test]
fn a_seed_repeats_on_any_searcher_and_other_seeds_differ() {
    let used = &mut Searcher::new(1 << 20);
    for number in 1..=Opponent::COUNT {
        let play = |searcher: &mut Searcher, seed| {
            let mut game = game(Rule::Renju, "");
            play_on(searcher, &mut game, number, seed, 12);
            game.position().to_string()
        };
        let games: HashSet<_> = (0..8).map(|seed| play(used, seed)).collect();
        assert!(games.len() >= 4, "{number} has only {games:?}");
        assert_eq!(play(used, 0), play(&mut Searcher::new(0), 0));
    }
}

#[test]
fn those_that_need_no_network_play_the_same_without_one() {
    let (with, without) = (&mut Searcher::new(0), &mut Searcher::with_network(0, Network::blank()));
    for opponent in Opponent::all() {
        let play = |searcher: &mut Searcher, seed| {
            let mut game = game(Rule::Freestyle, "");
            play_on(searcher, &mut game, opponent.number(), seed, 20);
            game
        };
        let is_same = (0..3).all(|seed| play(with, seed) == play(without, seed));
        assert_eq!(is_same, !opponent.uses_network(), "{opponent}");
    }
}
