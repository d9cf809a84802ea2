use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use goren_engine::Searcher;
use goren_gomocup::arena::{Hypothesis, Match, Player, Sprt};
use goren_rules::{Action, Rule, Settings, Size};

use crate::{from_book, level, play};

#[test]
fn each_opening_is_played_with_both_colours() {
    // Whoever has Black wins the first at once, and whoever has White the second.
    let book = "h8a1i8a3j8a5k8a7\na1h8a3i8a5j8a7k8a9";
    let (score, games) = play(&from_book([level(2), level(2)], Settings::default(), book));
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.winner.unwrap())), [0, 1, 1, 0]);
    assert_eq!((score.pairs.0, score.black_wins), ([0, 0, 2, 0, 0], 2));
    assert_eq!(score.conduct.map(|conduct| conduct.moves), [2, 2]);

    let sgf = games[1].to_record(["Player A", "Player B"]).to_sgf();
    assert!(sgf.contains("PB[Player B]PW[Player A]") && sgf.contains("RE[B+"), "{sgf}");
    assert_eq!(sgf.matches(" ms]").count(), 1, "only the move after the opening has a time");
}

#[test]
fn the_games_depend_on_the_seed_and_not_on_how_many_run_at_once() {
    let games = |seed, concurrency| {
        let mut searcher = Player::searcher("own", Searcher::new);
        searcher.terms.nodes = Some(300);
        let mut contest = Match::new([searcher, level(1)], Settings::new(Rule::Renju));
        (contest.pairs, contest.seed) = (3, seed);
        contest.concurrency = NonZeroUsize::new(concurrency).unwrap();
        Vec::from_iter(play(&contest).1.into_iter().map(|played| played.game))
    };
    let one_by_one = games(1, 1);
    assert_eq!(one_by_one.len(), 6);
    assert_eq!(one_by_one, games(1, 4));
    assert_ne!(one_by_one, games(2, 1));
}

#[test]
fn a_long_game_is_drawn_by_the_limit_on_moves() {
    let mut contest = from_book([level(2), level(2)], Settings::default(), "h8i9");
    contest.draw_after = Some(7);
    let (score, games) = play(&contest);
    assert_eq!((score.draws, games[0].game.actions().len()), (2, 7));
}

#[test]
fn the_referee_passes_for_black_when_every_point_is_a_foul() {
    // Black is to move, and d1, the only point left, would make six.
    let diagram = "\
        O X O X O X O
        O X O X O X O
        X O X O X O X
        X O X O X O X
        O X O X O X O
        O O X O X O O
        X X X . X X O";
    let settings = Settings::new(Rule::Renju).with_size(Size::new(7).unwrap());
    let cells = Vec::from_iter(
        diagram.lines().rev().flat_map(str::split_whitespace).zip(settings.size.points()),
    );
    let stones = |mark| cells.iter().filter(move |(cell, _)| *cell == mark).map(|(_, point)| point);
    let book: String = stones("X").zip(stones("O")).map(|(x, o)| format!("{x}{o}")).collect();
    let (score, games) = play(&from_book([level(2), level(2)], settings, &book));
    assert_eq!(games[0].game.actions()[48..], [Action::Pass, "d1".parse().unwrap()]);
    assert_eq!(score.draws, 2);
}

#[test]
fn a_test_ends_the_match_once_it_is_decided() {
    let sprt = Sprt::new(0.0, 200.0, 0.05, 0.05).unwrap();
    for (levels, expected) in [([2, 1], Hypothesis::H1), ([1, 2], Hypothesis::H0)] {
        let mut contest = from_book(levels.map(level), Settings::default(), "h8i9");
        (contest.pairs, contest.sprt) = (1000, Some(sprt));
        let (score, _) = play(&contest);
        assert_eq!(sprt.accepted(score.pairs), Some(expected));
        assert!(score.games() < 40, "{score:?}");
    }
}

#[test]
fn a_stop_returns_the_score_so_far() {
    let mut contest = from_book([level(2), level(1)], Settings::default(), "h8i9");
    contest.pairs = usize::MAX;
    let stop = AtomicBool::new(false);
    let score = contest.play(&stop, |_, _| stop.store(true, Ordering::Relaxed)).unwrap();
    assert!(score.games() > 0 && score.conduct[0].forfeits() + score.conduct[1].forfeits() == 0);
}
