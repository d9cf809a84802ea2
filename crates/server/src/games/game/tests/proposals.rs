use goren_client::ErrorCode;
use goren_rules::Seat::{First, Second};

use super::super::deadline::WAIT_FOR_A_REMATCH;
use super::super::proposal::{MAX_EVENTS_FOR_A_TAKEBACK, MAX_PROPOSALS};
use super::Script;

#[test]
fn a_draw_proposal_outlives_its_makers_move_but_not_the_opponents() {
    let mut script = Script::joined("{}");
    script.send(First, "offer-draw").unwrap();
    assert_eq!(script.send(First, "accept:3"), Err(ErrorCode::NotYours));
    script.play("h8");
    assert_eq!(script.state().offers.len(), 1);
    script.play("i9");
    assert_eq!(script.send(Second, "accept:3"), Err(ErrorCode::NoOffer));

    let seen = script.game.seq();
    script.send_at(First, seen, "offer-draw").unwrap();
    script.send_at(Second, seen, "offer-draw").unwrap();
    assert_eq!(script.actions(), "h8 i9 draw");
}

#[test]
fn proposals_cannot_be_used_to_pester() {
    let mut script = Script::joined("{}");
    for row in 1..=MAX_PROPOSALS {
        script.propose(First, "draw", "decline");
        assert_eq!(script.send(First, "offer-draw"), Err(ErrorCode::TooManyOffers));
        script.play(&format!("a{0} c{0}", 2 * row));
    }
    assert_eq!(script.send(First, "offer-draw"), Err(ErrorCode::TooManyOffers));
    script.propose(Second, "draw", "accept");
    for _ in 0..MAX_PROPOSALS {
        script.propose(First, "rematch", "decline");
    }
    assert_eq!(script.send(First, "offer-rematch"), Err(ErrorCode::TooManyOffers));
    script.send(Second, "offer-rematch").unwrap();
    assert_eq!(script.send(First, "offer-rematch"), Ok(true), "accepting is still open");
}

#[test]
fn a_log_cannot_grow_for_ever_but_its_game_can_be_finished() {
    let mut script = Script::joined("{}");
    script.play("h8");
    while script.game.seq() < MAX_EVENTS_FOR_A_TAKEBACK {
        script.propose(First, "takeback", "accept");
        script.play("h8");
    }
    assert_eq!(script.send(First, "offer-takeback"), Err(ErrorCode::TooManyOffers));
    script.play("a1 h9 a2 h10 a3 h11 a4 h12");
    assert_eq!(script.state().outcome.unwrap().winning_seat, Some(First));
}

#[test]
fn a_takeback_undoes_a_swap_and_puts_the_clocks_back() {
    let options = r#"{"opening": "swap2", "clock": {"initial_ms": 60000, "increment_ms": 1000}}"#;
    let mut script = Script::joined(options);
    script.play("h8 i9 j9");
    assert_eq!(script.send(Second, "offer-takeback"), Err(ErrorCode::NotNow));
    script.wait(7000);
    script.play("swap");
    script.wait(4000);
    script.play("g7");
    assert_eq!(script.state().black_seat, Second);

    script.wait(2000);
    script.propose(Second, "takeback", "accept");
    assert_eq!((script.actions().as_str(), script.state().black_seat), ("h8 i9 j9", First));
    assert_eq!(script.clocks(), (61_000, 53_000, Some(Second)));

    script.send(First, "offer-takeback").unwrap();
    let id = script.game.seq();
    script.play("keep");
    assert_eq!(script.send(Second, &format!("accept:{id}")), Err(ErrorCode::NoOffer));
}

#[test]
fn a_rematch_proposal_lapses() {
    let mut script = Script::joined("{}");
    assert_eq!(script.send(First, "offer-rematch"), Err(ErrorCode::NotNow));
    script.send(First, "resign").unwrap();
    script.wait(3 * WAIT_FOR_A_REMATCH);
    script.send(First, "offer-rematch").unwrap();
    script.wait(WAIT_FOR_A_REMATCH - 1);
    assert_eq!(script.state().offers.len(), 1);
    script.wait(1);
    assert!(script.state().offers.is_empty() && script.game.due_at(script.now).is_none());
}
