use goren_engine::Searcher;
use goren_rules::{Action, Game, Point, Settings};
use serde_json::{Value, json};

use crate::testing::{FakeHost, ask};
use crate::{ErrorCode, Request, answer};

fn renju(opening: &str) -> Value {
    json!({ "rule": "renju", "opening": opening })
}

fn game(settings: &Value, position: &str) -> Game {
    Game::parse(serde_json::from_value::<Settings>(settings.clone()).unwrap(), position).unwrap()
}

/// The entries of the answer's one list. The host stops the search after two rounds.
fn list(question: Value, settings: &Value, position: &str) -> Vec<Value> {
    list_after(2, question, settings, position)
}

fn list_after(rounds: usize, mut question: Value, settings: &Value, position: &str) -> Vec<Value> {
    (question["settings"], question["position"]) = (settings.clone(), position.into());
    question["ms"] = 30_000.into();
    let request: Request = serde_json::from_value(question.clone()).unwrap();
    assert!(request.searches() && request.evaluates());
    let host = &mut FakeHost { stop_after: Some(rounds), ..FakeHost::default() };
    let answer = json!(answer(&request, &mut Searcher::new(1 << 20), host).unwrap());
    let (field, entries) = answer.as_object().unwrap().iter().next().unwrap();
    assert_eq!(
        json!(host.heard[rounds - 1..]),
        json!([{ "kind": question["question"], field: entries }])
    );
    entries.as_array().unwrap().clone()
}

fn rate(entry: &Value) -> f64 {
    entry["win_rate"].as_f64().unwrap()
}

fn points(list: &Value) -> Vec<Point> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn the_referee_takes_the_fifth_moves_as_one_offer_but_no_equivalent_beside_them() {
    let settings = renju("yamaguchi");
    for (stones, fourth, most_equivalents) in
        [("h8 h9 h10", "h7", 1), ("h8 i9 j10", "g7", 1), ("h8 h9 j10", "i9", 0)]
    {
        let position = format!("{stones} declare:12 keep {fourth}");
        let moves = list(json!({ "question": "fifth-moves" }), &settings, &position);
        assert!(moves.is_sorted_by(|a, b| rate(a) >= rate(b)));
        let offers = points(&moves.iter().map(|entry| entry["move"].clone()).collect());
        game(&settings, &position).play(Action::Offer(offers.clone())).unwrap();

        let two = game(&settings, &position.replace(":12", ":2"));
        for (entry, offer) in moves.iter().zip(offers) {
            let is_refused = |&other: &Point| {
                other != offer && two.clone().play(Action::Offer(vec![offer, other])).is_err()
            };
            let refused: Vec<_> = two.board().vacant_points().filter(is_refused).collect();
            assert_eq!(points(&entry["equivalents"]).len(), refused.len());
            assert!(points(&entry["equivalents"]).iter().all(|it| refused.contains(it)));
        }
        let counts = moves.iter().map(|entry| points(&entry["equivalents"]).len());
        assert_eq!(counts.max(), Some(most_equivalents));
    }
}

#[test]
fn fifth_moves_are_rated_for_black_and_keep_to_the_zone() {
    let question = json!({ "question": "fifth-moves", "lines": 20 });
    let best = |position| rate(&list(question.clone(), &renju("free"), position)[0]);
    assert!(best("h8 a1 i9 o1") > 0.9 && best("a1 h8 o1 i9") < 0.2);
    // After a choice of colour in Taraguchi-10, the fifth stone must lie in the central 9×9.
    let (settings, position) = (renju("taraguchi10"), "h8 keep g7 keep j10 keep e5 keep");
    let allowed = game(&settings, position).legal_points();
    let mut searcher = Searcher::new(1 << 20);
    let all = goren_engine::Limits::default().with_nodes(1).with_lines(225);
    let clock = goren_engine::Stopwatch::start();
    let moves = searcher.rank_moves(&game(&settings, position), &all, &clock, &mut |_| {});
    // Five points are left on the axis of symmetry, and the other 72 come in pairs.
    assert_eq!(moves.len(), 5 + 36);
    assert!(moves.iter().all(|rated| allowed.contains(&rated.item)));
}

#[test]
fn balancing_stones_are_legal_and_even_a_lopsided_game() {
    let settings = json!({ "rule": "standard", "opening": "swap2" });
    for (position, first, stones) in
        [("h8 h9 i9", " add", 2), ("h8 h9", "", 1), ("h8 i9 f6 keep", "", 2)]
    {
        // In the first rounds a pair gets too few nodes to show a win by threats.
        let question = json!({ "question": "balance", "stones": stones });
        let lines = list_after(if stones == 2 { 7 } else { 2 }, question, &settings, position);
        // In whole ten-thousandths, so that equal leads for the two colours are equal.
        let leads = Vec::from_iter(lines.iter().map(|it| (1e4 * (rate(it) - 0.5).abs()).round()));
        assert!(leads.len() == 5 && leads.is_sorted() && leads[0] < 500.0, "{lines:?}");
        let mut after = game(&settings, &format!("{position}{first}"));
        assert_eq!(points(&lines[0]["moves"]).len(), stones);
        points(&lines[0]["moves"]).into_iter().for_each(|it| after.play(it.into()).unwrap());
        let question = json!({ "question": "analyse", "settings": settings, "position": after.position().to_string(), "ms": 50 });
        let checked = rate(&ask(question).unwrap()["lines"][0]);
        assert!((0.2..0.8).contains(&checked), "{checked} after {}", after.position());
    }
}

#[test]
fn balance_is_rated_for_black_and_never_ends_the_game() {
    // White has an open four, whatever is added, and must not be shown making the five.
    for (position, stones) in [("a1a3a5/f8g8h8i8/b", 1), ("a1a3a5/f8g8h8i8/w", 2)] {
        let question = json!({ "question": "balance", "stones": stones, "lines": 20 });
        for line in list(question, &json!({ "size": 11 }), position) {
            let mut after = game(&json!({ "size": 11 }), position);
            points(&line["moves"]).into_iter().for_each(|it| after.play(it.into()).unwrap());
            assert_eq!((rate(&line), after.outcome()), (0.0, None), "{line}");
        }
    }
}

#[test]
fn every_choice_is_legal_and_the_favoured_comes_first() {
    for (opening, position, count, favoured, is_ahead, is_settled) in [
        ("swap2", "h8 a1 i9", 3, "swap", true, true),
        ("swap2", "a1 h8 o15", 3, "keep", true, true),
        ("swap2", "h8 a1 i9 add o1 i7", 2, "keep", true, true),
        ("yamaguchi", "h8 h9 h10 declare:1", 2, "swap", true, true),
        ("yamaguchi", "h8 h9 h10", 12, "declare:", false, false),
        ("rif", "h8 h9 i9 keep a1", 1, "offer:", true, true),
        ("rif", "h8 h9 i9 keep g7 offer:i8-a1", 2, "pick:a1", true, true),
        ("taraguchi10", "h8 keep h9 keep i9 keep e5", 3, "offer:", true, true),
        ("taraguchi10", "h8 keep i9 keep f6 keep i7", 3, "swap", true, false),
    ] {
        let choices = list(json!({ "question": "choices" }), &renju(opening), position);
        let action = |choice: &Value| choice["action"].as_str().unwrap().to_owned();
        let first = &choices[0];
        assert!(choices.len() == count && action(first).starts_with(favoured), "{choices:?}");
        assert_eq!(
            (rate(first) > 0.5, first["colors_settled"] == true),
            (is_ahead, is_settled),
            "{position}: {first}"
        );
        assert!(choices.is_sorted_by(|a, b| rate(a) >= rate(b)));
        for choice in &choices {
            game(&renju(opening), position).play(action(choice).parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn with_no_time_at_all_there_is_still_a_list() {
    for (question, field, count) in
        [("fifth-moves", "moves", 12), ("balance", "lines", 5), ("choices", "choices", 8)]
    {
        let mut question = json!({ "question": question, "settings": renju("soosorv8"), "position": "h8 h9 j10 keep i9", "ms": 0 });
        if field == "lines" {
            question["stones"] = 2.into();
        }
        assert_eq!(ask(question).unwrap()[field].as_array().unwrap().len(), count);
    }
}

#[test]
fn a_question_that_does_not_fit_is_refused_before_any_search() {
    for (question, code) in [
        (json!({ "question": "fifth-moves", "position": "h8 h9 h10" }), ErrorCode::IllegalAction),
        (json!({ "question": "fifth-moves", "position": "h8h9/a1a2/w" }), ErrorCode::IllegalAction),
        (
            json!({ "question": "fifth-moves", "position": "h8h9h10/a1/b" }),
            ErrorCode::IllegalAction,
        ),
        (json!({ "question": "fifth-moves", "lines": 21 }), ErrorCode::OutOfRange),
        (json!({ "question": "balance", "stones": 3 }), ErrorCode::OutOfRange),
        (json!({ "question": "balance", "stones": 1, "ms": 30_001 }), ErrorCode::OutOfRange),
        (json!({ "question": "balance", "stones": 1, "position": "h8 draw" }), ErrorCode::GameOver),
        (json!({ "question": "choices", "position": "h8" }), ErrorCode::IllegalAction),
    ] {
        let request: Request = serde_json::from_value(question.clone()).unwrap();
        assert_eq!(request.validate().map_err(|error| error.code), Err(code), "{question}");
    }
}
