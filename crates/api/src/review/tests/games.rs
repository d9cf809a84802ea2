//! The judgements of whole games.

use goren_rules::{Color, FoulKind, Opening, Rule, Settings};

use super::{at, codes, review, review_with};
use crate::JudgementCode::{Foul, LosingMove, MissedWin};
use crate::Progress;
use crate::testing::FakeHost;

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
        (Settings::default().with_opening(Opening::Swap2), FakeHost::default());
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
    let review = review_with(settings, position, &mut FakeHost::default());
    let fifth = &review.moves[4];
    assert_eq!((fifth.index, fifth.number, fifth.color), (6, 5, Color::Black));
    assert_eq!(codes(&review)[..5], [None; 5]);
}
