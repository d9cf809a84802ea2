//! The routes and the socket, whichever database is behind them.

use std::process::Command;
use std::time::Instant;

use serde_json::{Value, json};

use crate::client::{Game, actions, text};
use crate::eventually;
use crate::node::{GOREN, Node};
use crate::storage::Storage;
use crate::suite::{HOUR, timed};

#[test]
fn each_refused_action_has_its_own_code_and_changes_nothing() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let game = node.game(json!({ "rule": "renju" }));
    node.play(&game, "f8 a1 g8 a3 h6 a5 h7 a7");
    node.act(&game, 0, "offer-draw").ok();
    let before = node.act(&game, 1, "decline:11").ok();
    for (seat, action, status, code) in [
        (1, "b2", 422, "out-of-turn"),
        (0, "a1", 422, "occupied"),
        (0, "h8", 422, "forbidden"),
        (0, "p16", 422, "off-board"),
        (0, "swap", 422, "illegal-action"),
        (0, "h8 h9", 422, "bad-notation"),
        (0, "accept:", 422, "bad-notation"),
        (0, "timeout:second", 403, "not-yours"),
        (0, "resign:second", 403, "not-yours"),
        (0, "draw", 403, "not-yours"),
        (1, "accept:11", 422, "no-offer"),
        (0, "offer-draw", 422, "too-many-offers"),
        (0, "abort", 422, "not-now"),
        (1, "claim", 422, "not-now"),
    ] {
        node.act(&game, seat, action).refused(status, code);
    }
    node.act_at(&game, 0, &json!(9), "b2").refused(409, "stale");
    node.act_at(&game, 0, &json!(99), "b2").refused(422, "out-of-range");
    let (line, negative) =
        (format!("POST /games/{}/actions", game.id), r#"{"seq":-1,"action":"b2"}"#);
    node.send(&line, &game.tokens[0], negative).refused(400, "bad-request");
    let waiting = node.create(json!({}));
    let stranger = Game { id: game.id.clone(), ..waiting.clone() };
    node.act(&stranger, 0, "b2").refused(401, "unauthorised");
    node.act(&stranger, 1, "b2").refused(401, "unauthorised");
    node.send(&line, "", r#"{"seq":12,"action":"b2"}"#).refused(401, "unauthorised");
    assert_eq!(
        (node.state(&game)["seq"].take(), actions(&node.state(&game))),
        (json!(12), actions(&before))
    );

    node.act(&waiting, 0, "h8").refused(422, "not-started");
    node.act(&game, 1, "resign:second").ok();
    node.act(&game, 0, "b2").refused(422, "game-over");
    let lost = Game { id: "000000000000".to_owned(), ..game };
    node.act_at(&lost, 0, &json!(2), "h8").refused(404, "no-game");
}

#[test]
fn an_opening_is_refereed_with_the_codes_that_questions_use() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let game = node.game(json!({ "rule": "renju", "opening": "yamaguchi" }));
    node.act(&game, 0, "a1").refused(422, "outside-zone");
    node.play(&game, "h8 h9 h10");
    node.act(&game, 0, "declare:0").refused(422, "bad-declaration");
    node.play(&game, "declare:2 keep h7");
    node.act(&game, 0, "offer:g8").refused(422, "offer-count");
    node.act(&game, 0, "offer:g8-g8").refused(422, "duplicate-offer");
    node.act(&game, 0, "offer:g8-i8").refused(422, "symmetric-offer");
    node.play(&game, "offer:g8-g9");
    node.act(&game, 1, "pick:i8").refused(422, "not-offered");
    assert_eq!(node.play(&game, "pick:g9")["to_act"], "second");
}

#[test]
fn a_new_game_needs_no_body_and_refuses_a_bad_one() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let made = node.send("POST /games", "", "");
    assert_eq!(made.status, 201);
    node.send(&format!("POST /games/{}/join", text(&made.body["id"])), "", "").ok();
    for (body, status, code, cause) in [
        (r#"{"rule": "go"}"#, 400, "bad-request", "rule"),
        (r#"{"colour": "black"}"#, 400, "bad-request", "colour"),
        (r#"{"size": 23}"#, 400, "bad-request", "size"),
        (r#"{"size": 6, "opening": "rif"}"#, 422, "bad-settings", "6"),
        (r#"{"clock": {"initial_ms": 0}}"#, 422, "out-of-range", "initial_ms"),
        (r#"{"clock": {"initial_ms": 900, "increment_ms": 9000000}}"#, 422, "out-of-range", "incr"),
        (r#"{"key": "1234"}"#, 422, "out-of-range", "key"),
    ] {
        let message = node.send("POST /games", "", body).refused(status, code);
        assert!(message.contains(cause), "{message}");
    }
    node.send(&format!("GET /summaries?ids={}", "a,".repeat(50)), "", "")
        .refused(422, "out-of-range");
}

#[test]
fn a_socket_sends_the_state_each_change_and_heartbeats() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let game = node.game(json!({}));
    let mut socket = node.watch(&game);
    assert_eq!(socket.next().unwrap()["seq"], 2);
    node.play(&game, "h8 i9 j9");
    let seqs = [(); 3].map(|()| socket.until(|it| it["type"] == "state")["seq"].take());
    assert_eq!(seqs, [3, 4, 5]);

    let mut refused = |message: Value| {
        socket.say(&message);
        socket.until(|it| it["type"] == "error")["error"]["code"].take()
    };
    assert_eq!(refused(json!({ "type": "hello", "token": "guess" })), "unauthorised");
    assert_eq!(refused(json!({ "type": "act", "action": "a1" })), "bad-request");
    socket.say(&json!({ "type": "refresh" }));
    socket.until_actions("h8 i9 j9");
    assert_eq!(socket.next(), Ok(json!({ "type": "heartbeat" })));
}

#[test]
fn a_seat_is_connected_while_any_of_its_sockets_is() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let game = node.game(json!({}));
    let (mut spectator, tab) = (node.watch(&game), node.sit(&game, 0));
    let bearer = format!("Bearer {}", game.tokens[0]);
    let mut bot = node.open(&game.id, Some(("authorization", &bearer))).unwrap();
    bot.until_connected("first", true);
    assert_eq!(spectator.until_connected("first", true)["seq"], 2);
    drop(tab);
    assert_eq!(node.play(&game, "h8")["players"]["first"]["connected"], true);
    drop(bot);
    assert_eq!(spectator.until_connected("first", false)["seq"], 3);

    let status = |id, header| node.open(id, header).err();
    assert_eq!(status(&game.id, Some(("authorization", "Bearer guess"))), Some(401));
    assert_eq!(status(&game.id, Some(("origin", "http://other.example"))), Some(403));
    assert_eq!(status("000000000000", None), Some(404));
}

#[test]
fn a_player_who_polls_is_connected_until_the_polls_stop() {
    let storage = Storage::sqlite();
    let node = Node::with(&storage, &["--claim-after-ms", "0"]);
    let game = node.game(timed(HOUR));
    let mut spectator = node.watch(&game);
    let poll = |token| node.send(&format!("GET /games/{}", game.id), token, "").ok();
    assert_eq!(poll("guess")["players"]["second"]["connected"], false);
    assert_eq!(poll(&game.tokens[1])["players"]["second"]["connected"], true);
    node.play(&game, "h8 i9 j9");
    assert_eq!(poll(&game.tokens[1])["players"]["first"]["claim_in_ms"], Value::Null);

    spectator.until_actions("h8 i9 j9");
    spectator.until(|state| state["players"]["first"]["claim_in_ms"].is_u64());
    eventually(|| (node.act(&game, 0, "claim").status == 200).then_some(()));
}

#[test]
fn a_rematch_counts_as_a_new_game() {
    let storage = Storage::sqlite();
    let mut command = Command::new(GOREN);
    command.args(["serve", "--port", "0", "--games-per-minute", "1", "--database", &storage.name]);
    let node = Node::spawn(command.env("GOREN_LOG", "off"));
    let (mut game, start) = (node.game(json!({})), Instant::now());
    let mut games = 1;
    let last = loop {
        node.act(&game, 0, "resign").ok();
        node.act(&game, 0, "offer-rematch").ok();
        let reply = node.act(&game, 1, "offer-rematch");
        if reply.status != 200 {
            break reply;
        }
        game.id = text(&reply.body["rematch"]);
        games += 1;
        assert!(games <= 6 + start.elapsed().as_secs() / 60, "five may come at once");
    };
    assert!(last.refused(429, "rate-limited").contains("new games") && games >= 5);
    let state = node.state(&game);
    assert_eq!((&state["rematch"], &state["offers"][0]["kind"]), (&Value::Null, &json!("rematch")));
}

/// The states are several megabytes in all, which is more than a connection holds unread.
#[test]
fn a_spectator_who_reads_nothing_holds_nobody_up() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let game = node.game(json!({ "size": 22 }));
    let _idle = node.watch(&game);
    // Runs of two in every direction, so nobody wins.
    let points = |side: u8| {
        let all = (0..22).flat_map(|row| (0..22).map(move |column| (column, row)));
        all.filter(move |(column, row)| (column / 2 + row) % 2 == side)
            .map(|(column, row)| format!("{}{}", char::from(b'a' + column), row + 1))
    };
    let moves =
        Vec::from_iter(points(0).zip(points(1)).take(200).flat_map(<[_; 2]>::from)).join(" ");
    node.play(&game, &moves);
    for _ in 0..800 {
        node.sit(&game, 0);
    }
    let mut opponent = node.sit(&game, 1);
    node.play(&game, "v22");
    opponent.until_actions(&format!("{moves} v22"));
}

#[cfg(unix)]
#[test]
fn a_stopping_server_tells_its_sockets_to_come_back() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let socket = node.sit(&node.game(json!({})), 0);
    node.signal("TERM");
    assert_eq!(socket.close_code(), 1012);
    assert!(node.exits_well());
}

#[test]
fn the_server_says_where_others_reach_it() {
    let storage = Storage::sqlite();
    assert_eq!(
        Node::start(&storage).get("/addresses"),
        json!({ "urls": [], "loopback_only": true })
    );
    let public = Node::with(&storage, &["--public-url", "https://goren.example"]);
    let expected = json!({ "urls": ["https://goren.example/"], "loopback_only": false });
    assert_eq!(public.get("/addresses"), expected);
}

#[test]
fn the_description_is_whole_and_the_manual_has_its_routes_and_codes() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let description = node.get("/openapi.json");
    let schemas = &description["components"]["schemas"];
    for reference in description.to_string().split("#/components/schemas/").skip(1) {
        assert!(schemas[reference.split('"').next().unwrap()].is_object(), "{reference:.30}");
    }
    let state = node.state(&node.game(json!({})));
    let keys = |object: &Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
    assert_eq!(keys(&state), keys(&schemas["GameState"]["properties"]));
    assert_eq!(keys(&state["settings"]), keys(&schemas["Settings"]["properties"]));

    let manual = include_str!("../../../../docs/api.md");
    for path in keys(&description["paths"]) {
        assert!(manual.contains(&path.replace("/api/v1", " ")), "{path}");
    }
    for code in schemas["Code"]["enum"].as_array().unwrap() {
        assert!(manual.contains(&format!("`{}`", text(code))), "{code}");
    }
}
