//! Every opening protocol, under random requests both legal and not, random waits and outages.

use std::collections::{BTreeSet, HashSet};
use std::mem::discriminant;

use fastrand::Rng;
use goren_client::{ErrorCode, Right, Status};
use goren_rules::Seat::{First, Second};
use goren_rules::{Game, Opening, Stage};
use serde_json::json;

use super::super::Change;
use super::{BySeat, Event, Folded, Millis, OnlineGame, Script};

const INITIAL: Millis = 30_000;
const INCREMENT: Millis = 500;

/// An action that the stage of the game probably takes.
fn likely_move(game: &Game, rng: &mut Rng) -> String {
    let mut points = Vec::from_iter(game.legal_points().iter().map(ToString::to_string));
    rng.shuffle(&mut points);
    let offer = |count: u8| format!("offer:{}", points[..usize::from(count)].join("-"));
    match game.stage() {
        _ if game.outcome().is_some() => "offer-rematch".to_owned(),
        Stage::Choose { may_offer: Some(count), .. } if rng.bool() => offer(count),
        Stage::Choose { .. } => rng.choice(["keep", "swap", "add"]).unwrap().to_owned(),
        Stage::Declare { most, .. } => format!("declare:{}", rng.u8(1..=most)),
        Stage::Offer { count, .. } => offer(count),
        Stage::Pick { .. } => format!("pick:{}", points[0]),
        _ => points[0].clone(),
    }
}

fn any_action(script: &Script, rng: &mut Rng) -> String {
    let open = rng.choice(&script.game.open_proposals).map_or(rng.u32(..20), |it| it.id);
    let words = "pass swap keep add declare:9 pick:e5 offer:e5-e5 e5 e6 v22 draw timeout:first \
        timeout:second claim offer-draw offer-takeback offer-takeback offer-rematch accept: ?";
    match rng.u8(..100) {
        0 => rng.choice(["resign", "resign:first", "abort"]).unwrap().to_owned(),
        1..5 => "claim".to_owned(),
        5..15 => format!("accept:{open}"),
        15..25 => format!("decline:{open}"),
        _ => rng.choice(Vec::from_iter(words.split(' '))).unwrap().to_owned(),
    }
}

/// The clocks by plain bookkeeping: time is taken off as it passes, and never during an outage.
struct Stopwatch {
    left: [Millis; 2],
    before_each_action: Vec<[Millis; 2]>,
}

#[test]
fn refusals_change_nothing_repeats_are_harmless_and_the_log_replays() {
    let (mut changes, mut codes) = (HashSet::new(), BTreeSet::new());
    for (opening, seed) in Opening::all().flat_map(|it| (0..12).map(move |seed| (it, seed))) {
        let mut rng = Rng::with_seed(seed * 100 + opening as u64);
        let options = json!({
            "rule": rng.choice(["freestyle", "standard", "renju"]), "size": 11, "opening": opening,
            "clock": {"initial_ms": INITIAL, "increment_ms": INCREMENT},
        });
        let mut script = Script::joined(&options.to_string());
        let mut watch = Stopwatch { left: [INITIAL; 2], before_each_action: Vec::new() };
        let mut stored_due = script.game.due_at(script.now);
        for _ in 0..150 {
            let due_before = pass_time(&mut script, &mut watch, &mut rng);
            if let Err(code) = send_something(&mut script, &mut watch, &mut rng) {
                codes.insert(format!("{code:?}"));
            }
            let (first, second, _) = script.clocks();
            assert_eq!([first, second], watch.left, "{options} {seed}");

            // The stored time to look again is kept unless it would be late.
            let due = script.game.due_at(script.now);
            if due < due_before || due_before.is_none() || rng.u8(..10) == 0 {
                stored_due = due;
            }
            if let (Some(stored), Some((deadline, _))) = (stored_due, script.game.deadline()) {
                assert!(stored <= deadline, "{options} {seed}");
            }
        }

        let mut replayed = None;
        for (event, seq) in script.log.iter().zip(1..) {
            assert_eq!(
                OnlineGame::read(&mut replayed, seq, &event.to_json()).unwrap(),
                Folded::Applied
            );
            changes.insert(discriminant(&event.change));
        }
        assert_eq!(replayed.as_ref(), Some(&script.game));
        let actions = script.actions();
        assert_eq!(Game::parse(script.game.options.settings, &actions).unwrap(), script.game.game);
        for request in script.game.requests.clone() {
            assert_eq!(script.send_at(request.seat, request.seq, &request.action), Ok(false));
        }
    }
    assert_eq!(changes.len(), 9, "every kind of event was met: {changes:?}");
    assert!(codes.len() >= 12, "{codes:?}");
}

/// The logs of such games, three for each opening.
pub(crate) fn random_logs() -> impl Iterator<Item = Vec<Event>> {
    Opening::all().flat_map(|it| (0..3).map(move |seed| (it, seed))).map(|(opening, seed)| {
        let mut rng = Rng::with_seed(seed * 100 + opening as u64);
        let options = json!({
            "rule": rng.choice(["freestyle", "standard", "renju"]), "size": 11, "opening": opening,
            "fouls": &["overline", "double-four"][..rng.usize(..3)],
            "on_foul": rng.choice(["lose", "refuse"]),
            "clock": {"initial_ms": INITIAL, "increment_ms": INCREMENT},
        });
        let mut script = Script::joined(&options.to_string());
        let mut watch = Stopwatch { left: [INITIAL; 2], before_each_action: Vec::new() };
        for _ in 0..150 {
            pass_time(&mut script, &mut watch, &mut rng);
            send_something(&mut script, &mut watch, &mut rng).ok();
        }
        script.log
    })
}

/// Gives the game's `due_at` afterwards.
fn pass_time(script: &mut Script, watch: &mut Stopwatch, rng: &mut Rng) -> Option<Millis> {
    if rng.u8(..20) == 0 {
        script.go_down_for(rng.u64(1..2 * INITIAL));
    }
    if rng.u8(..20) == 0 {
        script.absences.gone_since = BySeat::from_fn(|_| rng.bool().then_some(script.now));
        script.absences.claim_after = 100;
    }
    let ms = rng.u64(..900);
    if let Some(seat) = script.game.to_act().filter(|_| !watch.before_each_action.is_empty()) {
        watch.left[seat as usize] = watch.left[seat as usize].saturating_sub(ms);
    }
    script.wait(ms);
    assert!(!watch.left.contains(&0) || script.game.status() == Status::Over);
    script.game.due_at(script.now)
}

fn send_something(
    script: &mut Script,
    watch: &mut Stopwatch,
    rng: &mut Rng,
) -> Result<(), ErrorCode> {
    let before = script.game.clone();
    let seat = if rng.u8(..3) == 0 { Second } else { before.to_act().unwrap_or(First) };
    let seq = if rng.u8(..8) == 0 { rng.u32(..=before.seq + 1) } else { before.seq };
    let action = if rng.bool() { likely_move(&before.game, rng) } else { any_action(script, rng) };
    let result = script.send_at(seat, seq, &action);

    if let Some(right) = [Right::Abort, Right::Resign, Right::OfferDraw, Right::OfferTakeback]
        .into_iter()
        .find(|right| json!(right) == action && seq == before.seq)
    {
        assert_eq!(before.check_right(seat, right).is_ok(), result.is_ok(), "{action}");
    }
    if result != Ok(true) {
        assert_eq!(script.game, before);
        return result.map(drop);
    }
    match &script.log.last().unwrap().change {
        Change::Played(action) if !action.is_ending() => {
            assert_eq!(Some(seat), before.to_act());
            watch.before_each_action.push(watch.left);
            if script.game.to_act() == Some(!seat) {
                watch.left[seat as usize] += INCREMENT;
            }
        }
        &Change::TookBack(actions) => {
            assert_eq!(script.game.to_act(), Some(!seat), "the asker is to act again");
            watch.left = watch.before_each_action.drain(actions..).next().unwrap();
        }
        _ => {}
    }
    Ok(())
}
