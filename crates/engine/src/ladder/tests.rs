//! The ladder's specification, sentence by sentence.

use std::collections::HashSet;

use goren_rules::{Board, Color, Position, Rule, RuleSet, Settings, Setup, Size};

use super::candidates::candidates;
use super::runs::{move_score, position_value};
use super::*;
use crate::testing::{all_rule_sets, crowded_board, fives, game};
use crate::{Solver, Stopwatch};

/// Keeps a searcher between questions. A small budget of nodes keeps level 8 quick and untimed.
struct Player(Searcher);

impl Player {
    fn new() -> Self {
        Self(Searcher::new(1 << 20))
    }

    fn action(&mut self, game: &Game, level: u8, seed: u64) -> Action {
        let limits = Limits::default().with_nodes(5_000);
        let level = Level::new(level).unwrap();
        self.0.choose(game, level, seed, &limits, &mut Stopwatch::start()).unwrap()
    }

    /// Every answer over a few seeds, in order and joined by spaces.
    fn answers(&mut self, game: &Game, level: u8) -> String {
        let mut all: Vec<_> =
            (0..8).map(|seed| self.action(game, level, seed).to_string()).collect();
        all.sort();
        all.dedup();
        all.join(" ")
    }
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn set_up(board: &Board, rules: RuleSet, turn: Color) -> Game {
    let of = |color| board.stones().filter(|s| s.1 == color).map(|(point, _)| point).collect();
    let setup = Setup::new(of(Color::Black), of(Color::White), turn);
    let settings = Settings::new(rules.rule()).with_fouls(rules.fouls()).with_size(board.size());
    Game::from_position(settings, &Position::new(Some(setup), Vec::new())).unwrap()
}

fn score(rule: Rule, position: &str, at: &str) -> i64 {
    move_score((&game(rule, position)).into(), point(at))
}

#[test]
fn the_ladder_has_eight_named_levels() {
    let names: Vec<_> = Level::all().map(Level::name).collect();
    let expected =
        "Random Heuristic Look-ahead Alpha-beta Threat search Expert Master Full strength";
    assert_eq!(names.join(" "), expected);
    assert!(Level::all().all(|level| level.description().lines().count() == 1));
    assert!(Level::new(0).is_err() && Level::new(9).is_err() && "x".parse::<Level>().is_err());
}

#[test]
fn candidates_are_within_a_chebyshev_distance_of_a_stone() {
    let rng = &mut Rng::with_seed(1);
    for radius in [1, 2].repeat(50) {
        let board = crowded_board(Rule::Freestyle.into(), true, rng);
        let near = |p: &Point| board.stones().any(|(stone, _)| stone.distance(*p) <= radius);
        if board.stone_count() > 0 {
            assert_eq!(
                candidates(&board, radius),
                board.vacant_points().filter(near).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn on_an_empty_board_every_level_takes_the_centre() {
    let mut player = Player::new();
    for level in 1..=8 {
        assert_eq!(player.answers(&game(Rule::Renju, ""), level), "h8");
    }
}

#[test]
fn level_1_plays_any_point_within_two_of_a_stone() {
    let (mut player, game) = (Player::new(), game(Rule::Freestyle, "h8"));
    let seen: HashSet<_> = (0..400).map(|seed| player.action(&game, 1, seed).point()).collect();
    assert_eq!(seen.len(), 24);
    assert!(seen.iter().all(|at| at.unwrap().distance(point("h8")) <= 2));
}

#[test]
fn level_2_plays_the_best_score_within_one_of_a_stone() {
    let (mut player, rng) = (Player::new(), &mut Rng::with_seed(2));
    let mut quiet = 0;
    for seed in 0..100 {
        let rules = Rule::Standard.into();
        let game = set_up(&crowded_board(rules, false, rng), rules, Color::White);
        let at = Situation::from(&game);
        if urgent_move(at, rng).is_none() {
            let chosen = player.action(&game, 2, seed).point().unwrap();
            let near = candidates(game.board(), 1);
            assert!(near.contains(&chosen));
            assert!(near.iter().all(|&other| move_score(at, other) <= move_score(at, chosen)));
            quiet += 1;
        }
    }
    assert!(quiet > 20, "only {quiet} boards had no urgent move");
}

#[test]
fn the_move_score_follows_the_table() {
    // The three other lines each add 10 of offence, and all four add 10 of defence unless a
    // black stone touches h8: an end that it closes leaves 1, and two leave nothing.
    let across = |position, white_across: i64| {
        (score(Rule::Freestyle, position, "h8") - 11 * (30 + white_across)) / 10 - 30
    };
    assert_eq!(across("//b", 10), 10);
    assert_eq!(across("i8//b", 1), 100);
    assert_eq!(across("i8j8//b", 1), 1_000);
    assert_eq!(across("i8j8k8//b", 1), 100_000);
    assert_eq!(across("i8j8k8l8//b", 1), 10_000_000);
    assert_eq!(across("i8/j8/b", 1), 10);
    assert_eq!(across("i8j8/k8/b", 1), 100);
    assert_eq!(across("i8j8k8/l8/b", 1), 10_000);
    assert_eq!(across("g8i8j8k8/f8l8/b", 0), 10_000_000);
    assert_eq!(across("g8i8j8/f8k8/b", 0), 0);
    assert_eq!(across("g8i8/f8j8/b", 0), 0);
}

#[test]
fn defence_counts_a_tenth_more_than_offence() {
    assert_eq!(score(Rule::Freestyle, "i8j8//b", "h8"), 10 * 1_030 + 11 * 31);
    assert_eq!(score(Rule::Freestyle, "i8j8//w", "h8"), 10 * 31 + 11 * 1_030);
}

#[test]
fn the_move_score_never_reads_the_centre() {
    let empty = score(Rule::Freestyle, "i8j8/h9/b", "h8");
    assert_eq!(score(Rule::Freestyle, "i8j8h8/h9/b", "h8"), empty);
    assert_eq!(score(Rule::Freestyle, "i8j8/h9h8/b", "h8"), empty);
}

#[test]
fn a_run_that_cannot_win_scores_nothing() {
    let others = 10 * 30 + 11 * 30;
    assert_eq!(score(Rule::Freestyle, "f8g8i8j8k8//b", "h8"), others + 10 * 10_000_000);
    assert_eq!(score(Rule::Standard, "f8g8i8j8k8//b", "h8"), others);
    assert_eq!(score(Rule::Standard, "g8i8j8l8/f8/b", "h8"), others);
}

#[test]
fn a_leaf_is_worth_more_to_the_side_to_move() {
    let value = |position| position_value((&game(Rule::Freestyle, position)).into());
    // An open two and six lone runs against four lone runs. The opponent's best counts a tenth.
    assert_eq!(value("h8i8/c3/b"), 2 * 160 - 30 - 1);
    assert_eq!(value("h8i8/f3/w"), 2 * 40 - 60 - 10);
    // Nothing closes both ends of a straight four.
    assert_eq!(value("f8g8h8i8//w"), -100_000 - 110 - 1);
}

#[test]
fn above_level_1_a_win_comes_before_a_block() {
    let (mut player, game) = (Player::new(), game(Rule::Standard, "d4e4f4g4/c4h10i10j10k10/b"));
    (2..=8).for_each(|level| assert_eq!(player.answers(&game, level), "h4"));
}

#[test]
fn a_block_comes_before_a_straight_four() {
    let (mut player, game) = (Player::new(), game(Rule::Standard, "d4e4f4g10/h10i10j10k10/b"));
    (2..=8).for_each(|level| assert_eq!(player.answers(&game, level), "l10"));
}

#[test]
fn of_several_blocks_the_most_valuable_is_taken() {
    let (mut player, game) = (Player::new(), game(Rule::Freestyle, "l8l9/h10i10j10k10/b"));
    (2..=8).for_each(|level| assert_eq!(player.answers(&game, level), "l10"));
}

#[test]
fn a_straight_four_comes_before_blocking_an_open_three() {
    let position = "d4e4g4/h10i10j10/b";
    assert!(score(Rule::Freestyle, position, "g10") > score(Rule::Freestyle, position, "f4"));
    let (mut player, game) = (Player::new(), game(Rule::Freestyle, position));
    (2..=8).for_each(|level| assert_eq!(player.answers(&game, level), "f4"));
}

#[test]
fn levels_3_and_4_look_two_and_four_plies_ahead() {
    let (mut player, rng, mut differ) = (Player::new(), &mut Rng::with_seed(6), 0);
    for _ in 0..3 {
        let mut game = game(Rule::Standard, "a1");
        (0..5).for_each(|_| game.play(player.action(&game, 1, rng.u64(..))).unwrap());
        let best = [(3, 2), (4, 4)].map(|(level, plies)| {
            let best = lookahead::best_by_minimax((&game).into(), plies);
            assert!(best.contains(&player.action(&game, level, 0).point().unwrap()));
            best
        });
        differ += usize::from(best[0].iter().all(|point| !best[1].contains(point)));
    }
    assert!(differ > 0, "the depths were never told apart");
}

#[test]
fn level_4_sees_a_four_three() {
    let game = game(Rule::Freestyle, "f8g8h8i9i10/e8a1a3o1o3/b");
    assert_eq!(Player::new().answers(&game, 4), "i8");
}

#[test]
fn level_5_plays_out_every_win_by_fours() {
    let (mut player, rng, mut long_wins) = (Player::new(), &mut Rng::with_seed(3), 0);
    for rules in all_rule_sets().into_iter().take(3).flat_map(|rules| [rules; 150]) {
        let mut game = set_up(&crowded_board(rules, false, rng), rules, Color::White);
        let mut grid = crate::grid::Grid::of((&game).into());
        if grid.forced() != crate::grid::Forced::Nothing || grid.quick_vcf(500).is_none() {
            continue;
        }
        while game.outcome().is_none() {
            let level = if game.turn() == Color::White { 5 } else { 4 };
            assert!(level == 5 || !fives(game.board(), rules, Color::White).is_empty());
            game.play(player.action(&game, level, 0)).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Color::White));
        long_wins += usize::from(game.actions().len() > 5);
    }
    assert!(long_wins >= 3, "only {long_wins} long wins were met");
}

#[test]
fn level_5_plays_out_a_win_that_needs_threes() {
    let (mut player, mut game) = (Player::new(), game(Rule::Freestyle, "h8i8h9/a1a15o1/b"));
    let fours_only = Aim::default().with_fours_only(true);
    let wins = |game: &Game, aim| {
        let limits = Limits::default().with_nodes(100_000);
        Solver::new(1 << 20).solve(game.into(), aim, &limits, &Stopwatch::start()).win().is_some()
    };
    assert!(!wins(&game, fours_only));
    while game.outcome().is_none() {
        let level = if game.turn() == Color::Black { 5 } else { 7 };
        assert!(level == 7 || wins(&game, Aim::default()), "{game:?}");
        game.play(player.action(&game, level, 0)).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some(Color::Black));
}

#[test]
fn without_a_win_level_5_plays_as_level_4() {
    let (mut player, game) = (Player::new(), game(Rule::Renju, "h8 i9 j8 i8"));
    (0..5)
        .for_each(|seed| assert_eq!(player.action(&game, 5, seed), player.action(&game, 4, seed)));
}

#[test]
fn no_level_fouls_while_a_legal_point_exists() {
    let (mut player, rng, renju) = (Player::new(), &mut Rng::with_seed(4), Rule::Renju.into());
    let mut games: Vec<Game> =
        (0..25).map(|_| set_up(&crowded_board(renju, true, rng), renju, Color::Black)).collect();
    // Black's only defence is a foul.
    games
        .extend(["h8g6f6g5f7g4h7g3g2a1", "h8h9i8i9j9h10j10g11f12k7"].map(|p| game(Rule::Renju, p)));
    for (game, level) in games.iter().flat_map(|game| (1..=8).map(move |level| (game, level))) {
        let chosen = player.action(game, level, 0).point().unwrap();
        assert!(
            game.board().is_vacant(chosen) && game.foul_at(chosen).is_none(),
            "{level} {game:?}"
        );
    }
}

#[test]
fn with_only_a_foul_left_black_passes() {
    let mut board = Board::new(Size::new(6).unwrap());
    for at in board.size().points().filter(|&at| at != point("c1")) {
        let is_black = at.row() == 0 || (at.column() / 2 + at.row()) % 2 == 0;
        board.set(at, Some(if is_black { Color::Black } else { Color::White }));
    }
    // c1 would complete a bottom row of six.
    let game = set_up(&board, Rule::Renju.into(), Color::Black);
    let mut player = Player::new();
    (1..=8).for_each(|level| assert_eq!(player.action(&game, level, 0), Action::Pass));
}

#[test]
fn every_level_plays_small_boards_out_from_a_corner() {
    let mut player = Player::new();
    for (rule, size) in [(Rule::Freestyle, 5), (Rule::Standard, 6), (Rule::Renju, 7)] {
        for level in 1..=8 {
            let settings = Settings::new(rule).with_size(Size::new(size).unwrap());
            let mut game = Game::parse(settings, "a1").unwrap();
            while game.outcome().is_none() {
                game.play(player.action(&game, level, 0)).unwrap();
            }
            assert!(game.outcome().unwrap().foul.is_none());
            let stopwatch = &mut Stopwatch::start();
            assert_eq!(
                player.0.choose(&game, Level::FULL_STRENGTH, 0, &Limits::default(), stopwatch),
                None
            );
        }
    }
}

#[test]
fn a_five_that_was_passed_up_is_still_seen() {
    let moves = "h8 g8 i8 a1 j8 a3 k8 a5 o15 a7";
    let (mut player, to_win) = (Player::new(), game(Rule::Renju, moves));
    let to_block = game(Rule::Renju, &format!("{moves} o13"));
    for level in 2..=8 {
        assert_eq!([&to_win, &to_block].map(|game| player.answers(game, level)), ["l8", "l8"]);
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let (mut player, game) = (Player::new(), game(Rule::Freestyle, "h8"));
    (1..=8).for_each(|level| assert!(player.answers(&game, level).contains(' '), "level {level}"));
}

#[test]
fn levels_1_to_7_repeat_exactly_whatever_the_searcher_did_before() {
    let mut used = Player(Searcher::new(8 << 20));
    used.0.set_threads_beyond_cores(2);
    for level in 1..=7 {
        let mut game = game(Rule::Standard, "h8 i9");
        for _ in 0..6 {
            used.action(&game, 8, 1);
            let action = used.action(&game, level, 9);
            assert_eq!(action, Player::new().action(&game, level, 9));
            game.play(action).unwrap();
        }
    }
}
