use std::time::Duration;

use goren_engine::{Score, Searcher};
use goren_rules::{Color, FoulKind, Game, Opening, Point, Rule, Settings};

use super::JudgementCode::{Foul, LosingMove, MissedWin, Mistake};
use super::assess::{Assessment, in_hindsight};
use super::judge::judge;
use super::{JudgementCode, Review};
use crate::testing::Ticker;
use crate::{ForcedWin, Progress, Solution};

const NONE: Solution = Solution::None { escape: None };
const UNKNOWN: Solution = Solution::Unknown;

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

fn win() -> Solution {
    Solution::Win(ForcedWin { line: vec![at("h8")], plies: 1, vcf: true, foul: None })
}

/// A position in which the search would play h8. `score` is for the side to move.
fn position(turn: Color, win: Solution, loss: Solution, score: Score) -> Assessment {
    let (score, best) = (Some(score), vec![at("h8")]);
    Assessment { turn, in_opening: false, outcome: None, win, loss, score, best }
}

/// The code for Black's move at a1. Each triple is the proofs for Black and for White, and
/// Black's score; `refutation` is White's proof against h8.
fn code(
    before: (Solution, Solution, i32),
    after: (Solution, Solution, i32),
    refutation: Solution,
) -> Option<JudgementCode> {
    let before = position(Color::Black, before.0, before.1, Score::Estimate(before.2));
    let after = position(Color::White, after.1, after.0, Score::Estimate(-after.2));
    judge(&before, &at("a1").into(), &after, |_| refutation).map(|judgement| judgement.code)
}

#[test]
fn each_fault_is_named() {
    assert_eq!(code((win(), NONE, 0), (NONE, NONE, 100), NONE), Some(MissedWin));
    assert_eq!(code((win(), NONE, 0), (NONE, win(), 0), NONE), Some(LosingMove));
    assert_eq!(code((NONE, UNKNOWN, -900), (NONE, win(), 0), NONE), Some(LosingMove));
    assert_eq!(code((NONE, NONE, 100), (NONE, NONE, -200), NONE), Some(Mistake));
    assert_eq!(code((NONE, NONE, 100), (NONE, NONE, 0), NONE), None);
}

#[test]
fn a_move_that_keeps_a_win_is_no_mistake() {
    assert_eq!(code((win(), NONE, 0), (win(), NONE, -900), NONE), None);
    assert_eq!(code((win(), NONE, 0), (NONE, NONE, 900), NONE), None, "a quiet win may be left");
}

#[test]
fn no_move_in_a_lost_position_is_a_mistake() {
    assert_eq!(code((NONE, win(), 900), (NONE, win(), 0), NONE), None);
    assert_eq!(code((NONE, UNKNOWN, 0), (NONE, win(), 0), win()), None, "the best move loses too");
    let before = position(Color::Black, NONE, NONE, Score::LossIn(20));
    let after = position(Color::White, win(), NONE, Score::Estimate(0));
    assert_eq!(judge(&before, &at("a1").into(), &after, |_| NONE), None);
}

#[test]
fn running_out_of_time_proves_nothing() {
    assert_eq!(code((win(), NONE, 0), (UNKNOWN, NONE, 0), NONE), None);
    assert_eq!(code((win(), NONE, 0), (UNKNOWN, NONE, -200), NONE), Some(Mistake));
    assert_eq!(code((UNKNOWN, UNKNOWN, -400), (NONE, win(), 0), UNKNOWN), None);
    assert_eq!(code((UNKNOWN, UNKNOWN, 0), (NONE, win(), 0), UNKNOWN), Some(Mistake));
    assert_eq!(position(Color::Black, UNKNOWN, UNKNOWN, Score::WinIn(9)).standing().proven, None);
}

#[test]
fn a_move_that_leads_to_a_proof_starts_one() {
    let after = |loss| position(Color::White, NONE, loss, Score::LossIn(2));
    let win = in_hindsight(&at("a1").into(), &after(win())).unwrap();
    assert_eq!((win.line, win.plies), (vec![at("a1"), at("h8")], 2));
    assert_eq!(in_hindsight(&at("a1").into(), &after(UNKNOWN)), None);
}

#[test]
fn the_best_move_is_never_faulted() {
    let before = position(Color::Black, NONE, NONE, Score::Estimate(900));
    let after = position(Color::White, NONE, NONE, Score::Estimate(900));
    assert_eq!(judge(&before, &at("h8").into(), &after, |_| NONE), None);
}

fn review_with(settings: Settings, position: &str, host: &mut Ticker) -> Review {
    let game = Game::parse(settings, position).unwrap();
    let time = Duration::from_millis(40) * game.actions().len() as u32;
    Review::of(&game, time, &mut Searcher::new(1 << 20), host)
}

fn review(rule: Rule, position: &str) -> Review {
    review_with(Settings::new(rule), position, &mut Ticker::default())
}

fn codes(review: &Review) -> Vec<Option<JudgementCode>> {
    review.moves.iter().map(|it| it.judgement.as_ref().map(|it| it.code)).collect()
}

#[test]
fn the_three_that_was_ignored_lost_the_game() {
    let review = review(Rule::Freestyle, "g8h8i8/h9g7/w a1 j8 f8 k8");
    assert_eq!(
        (codes(&review), review.decisive),
        (vec![Some(LosingMove), None, None, None], Some(0))
    );
    let judgement = review.moves[0].judgement.as_ref().unwrap();
    assert!([at("f8"), at("j8")].contains(&judgement.better[0]), "{judgement:?}");
    assert_eq!(judgement.allowed.as_ref().unwrap().plies, 3);
    assert!(review.moves.iter().all(|it| it.after.proven == Some(Color::Black)));
    assert_eq!(review.moves[0].before.proven, None);
}

#[test]
fn a_slower_win_passes_and_a_dropped_one_does_not() {
    assert_eq!(codes(&review(Rule::Standard, "g8h8i8j8/a1c1/b o15")), [None]);
    let dropped = review(Rule::Freestyle, "a1b1c1d1/h8j9/b o15 e1");
    assert_eq!(codes(&dropped)[0], Some(MissedWin));
    assert_eq!(dropped.moves[0].judgement.as_ref().unwrap().better, [at("e1")]);
    let passed = review(Rule::Renju, "g8h8i8j8/a1c1/b pass");
    assert_eq!(passed.moves[0].after.proven, None, "a second pass draws");
}

#[test]
fn a_foul_is_faulted_unless_it_was_forced() {
    let careless = review(Rule::Renju, "f8g8h6h7/a1o1/b h8");
    assert_eq!((codes(&careless), careless.decisive), (vec![Some(Foul)], Some(0)));
    assert_eq!(careless.moves[0].judgement.as_ref().unwrap().foul, Some(FoulKind::DoubleThree));
    assert_eq!(codes(&review(Rule::Renju, "f8g8h6h7m13/i9j10k11l12/b h8")), [None]);
}

#[test]
fn moves_arrive_last_first_and_the_opening_is_not_judged() {
    let (settings, mut host) =
        (Settings::default().with_opening(Opening::Swap2), Ticker::default());
    let review = review_with(settings, "h8 a1 h9 swap i9 resign:first", &mut host);
    assert_eq!(codes(&review)[..3], [None; 3]);
    let told = host.heard.iter().map(|progress| match progress {
        Progress::Reviewed { reviewed, total: 4 } => (reviewed.index, reviewed.number),
        other => panic!("{other:?}"),
    });
    assert_eq!(told.collect::<Vec<_>>(), [(4, 4), (2, 3), (1, 2), (0, 1)]);
    assert_eq!(review.moves[2].after, review.moves[3].before);
}

#[test]
fn a_picked_offer_is_move_five_and_no_fault_however_poor() {
    let settings = Settings::new(Rule::Renju).with_opening(Opening::Rif);
    let position = "h8 i9 j6 keep i8 offer:a1-a2 pick:a1 i7";
    let review = review_with(settings, position, &mut Ticker::default());
    let fifth = &review.moves[4];
    assert_eq!((fifth.index, fifth.number, fifth.color), (6, 5, Color::Black));
    assert_eq!(codes(&review)[..5], [None; 5]);
}

#[test]
fn a_stopped_review_keeps_the_moves_it_finished() {
    let mut host = Ticker { stop_after: Some(2), ..Ticker::default() };
    let review = review_with(Settings::default(), "h8 i9 j8 i8 i7", &mut host);
    assert_eq!(review.moves.iter().map(|it| it.number).collect::<Vec<_>>(), [4, 5]);
}
