//! Becoming a player, and staying the only one who is that player.

use serde_json::{Value, json};

use super::visitor::{PASSWORD, credentials};
use crate::client::{block_on, text};
use crate::node::Node;
use crate::storage::Storage;
use crate::{eventually, race};

pub fn a_guest_registers_and_signs_in_on_another_node(storage: &Storage) {
    let (one, other) = (Node::start(storage), Node::start(storage));
    let guest = one.guest();
    assert!(text(&guest.at(&other).name()).starts_with("Guest-"));
    let game = guest.start(&one.stranger(), json!({ "name": "Typed" }));
    let seat = || other.state(&game)["players"]["first"].take();
    assert_eq!((&seat()["name"], &seat()["account"]["guest"]), (&json!("Typed"), &json!(true)));

    let short = json!({ "name": "Player A", "password": "1234567" });
    guest.send("POST /players", &short).refused(422, "bad-password");
    guest.send("POST /players", &json!({ "name": "Player A" })).refused(400, "bad-request");
    guest.send("POST /players", &credentials("<b>")).refused(422, "bad-name");
    let account = guest.in_browser().begin("POST /players", &credentials("Player A"));
    assert_eq!(guest.name(), Value::Null, "the guest's token has died");
    assert_eq!((&seat()["name"], &seat()["account"]["guest"]), (&json!("Player A"), &json!(false)));

    for name in ["Player B", "a\0b", "P1ayer A"] {
        other.stranger().send("POST /sessions", &credentials(name)).refused(401, "wrong-password");
    }
    let device = other.stranger().begin("POST /sessions", &credentials("player a"));
    assert_eq!(device.get("/account/games?status=live")["seats"], json!({ &game.id: "first" }));
    block_on(other.api().sign_out(&device.token).send()).unwrap();
    assert_eq!((device.at(&one).name(), account.name()), (Value::Null, json!("Player A")));
}

pub fn one_name_goes_to_one_of_two_who_race_for_it(storage: &Storage) {
    let nodes = [Node::start(storage), Node::start(storage)];
    let guests = nodes.each_ref().map(|node| node.guest());
    let take = |at: usize, name| guests[at].send("POST /players", &credentials(name));
    let mut replies = race(|| take(0, "Bill"), || take(1, "ВiII"));
    let loser = &guests[usize::from(replies[0].status == 201)];
    replies.sort_by_key(|reply| reply.status);
    let [won, lost] = replies;
    assert_eq!(won.status, 201);
    lost.refused(409, "name-taken");
    assert_eq!(
        loser.get("/account")["player"],
        json!({ "name": loser.session["name"], "guest": true })
    );
}

pub fn a_new_password_or_a_recovery_ends_other_sessions(storage: &Storage) {
    let node = Node::start(storage);
    let (phone, stranger) = (node.register("棋手"), node.stranger());
    let laptop = stranger.begin("POST /sessions", &credentials("棋手"));
    let change = |old| json!({ "password": old, "new_password": "the second one" });
    laptop.send("POST /account/password", &change("a wrong one")).refused(401, "wrong-password");
    let second_code = laptop.send("POST /account/password", &change(PASSWORD)).ok();
    assert_eq!((phone.name(), laptop.name()), (Value::Null, json!("棋手")));
    stranger.send("POST /sessions", &credentials("棋手")).refused(401, "wrong-password");

    let confirmation = json!({ "password": "the second one" });
    let third_code = laptop.send("POST /account/recovery-code", &confirmation).ok();
    let with = |reply: &Value| {
        let typed = text(&reply["recovery_code"]).to_lowercase().replace('-', " ");
        json!({ "name": "棋手", "recovery_code": typed, "password": PASSWORD })
    };
    let recovered = stranger.begin("POST /recoveries", &with(&third_code));
    for spent in [&phone.session, &second_code, &third_code] {
        stranger.send("POST /recoveries", &with(spent)).refused(401, "wrong-code");
    }
    assert_eq!((laptop.name(), recovered.name()), (Value::Null, json!("棋手")));
    stranger.begin("POST /sessions", &credentials("棋手"));
}

pub fn idle_guests_without_games_are_forgotten(storage: &Storage) {
    let node = Node::start(storage);
    let [idle, returned, host, joiner] = [(); 4].map(|()| node.guest());
    let account = node.register("Player A");
    host.beat(&joiner, json!({}));
    let mut sql = storage.connect();
    sql.run("UPDATE players SET seen_at = seen_at - 2700000000");
    sql.run("UPDATE sessions SET used_at = used_at - 2700000000");
    let renews =
        || returned.in_browser().fetch("GET /account", &Value::Null).1.contains("goren_session=");
    assert_eq!([renews(), renews()], [true, false]);

    let node = Node::start(storage);
    eventually(|| (sql.texts("SELECT id FROM players").len() == 4).then_some(()));
    assert_eq!(sql.texts("SELECT DISTINCT player FROM name_forms").len(), 4);
    assert_eq!(idle.at(&node).name(), Value::Null);
    for kept in [returned, host, joiner, account] {
        assert_eq!(kept.at(&node).name(), kept.session["name"]);
    }
}

#[test]
fn the_cookie_suits_plain_http_and_any_prefix_and_no_other_site_can_use_it() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let attributes = |origin: &str| {
        let page = node.stranger().with("Host: localhost").with(&format!("Origin: {origin}"));
        let (_, head, _) = page.fetch("POST /players", &Value::Null);
        let cookie = head.lines().find_map(|line| line.strip_prefix("set-cookie: goren_session="));
        cookie.unwrap().split_once("; ").unwrap().1.to_owned()
    };
    assert_eq!(attributes("http://localhost"), "HttpOnly; SameSite=Strict; Max-Age=34560000");
    assert_eq!(
        attributes("https://localhost"),
        "HttpOnly; SameSite=Strict; Secure; Max-Age=34560000"
    );

    // Another port of the same host is the same site to a browser, which sends the cookie.
    let (guest, origin) = (node.guest(), "http://localhost:1");
    let game = guest.start(&node.stranger(), json!({}));
    let other_page = guest.in_browser().with("Host: localhost").with(&format!("Origin: {origin}"));
    other_page.ask("DELETE /account").refused(403, "cross-site");
    let api = node.api().with_header("cookie", &guest.cookie()).unwrap();
    let socket = block_on(api.with_header("origin", origin).unwrap().events(&game.id));
    assert_eq!(socket.unwrap_err().status(), Some(403));
}

#[test]
fn new_players_from_one_address_are_limited() {
    let storage = Storage::sqlite();
    let node = Node::with(&storage, &["--players-per-minute", "1"]);
    let mut replies = (0..20).map(|_| node.stranger().ask("POST /players"));
    assert!(replies.by_ref().take(5).all(|reply| reply.status == 201));
    let refused = replies.find(|reply| reply.status != 201).unwrap();
    assert!(refused.refused(429, "rate-limited").contains("new players"));
}
