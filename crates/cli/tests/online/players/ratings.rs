//! Rated games, and where their results show.

use serde_json::{Value, json};

use super::visitor::rated;
use crate::client::{Game, text};
use crate::eventually;
use crate::node::Node;
use crate::storage::Storage;

pub fn a_rated_game_counts_once_and_shows_everywhere(storage: &Storage) {
    let (one, other) = (Node::start(storage), Node::start(storage));
    let (winner, loser) = (one.register("Winner"), other.register("Loser"));
    winner.send("POST /games", &json!({ "rated": true })).refused(422, "bad-settings");
    let open = text(&winner.send("POST /games", &rated()).body["id"]);
    for visitor in [one.stranger(), one.guest()] {
        visitor.send("POST /games", &rated()).refused(403, "needs-account");
        visitor.ask(&format!("POST /games/{open}/join")).refused(403, "needs-account");
    }

    // None of these three counts.
    winner.beat(&loser, json!({}));
    one.act(&winner.start(&loser, rated()), 0, "abort").ok();
    let unseen = winner.start(&loser, json!({ "rated": true, "clock": { "initial_ms": 100 } }));
    one.play(&unseen, "h8");
    eventually(|| (one.state(&unseen)["outcome"]["reason"] == "timeout").then_some(()));

    // The seat wins, and not the colour that it began with.
    let mut terms = rated();
    (terms["rule"], terms["opening"]) = ("renju".into(), "swap2".into());
    let game = loser.start(&winner, terms);
    let mut sockets = [one.watch(&game), other.watch(&game)];
    one.play(&game, "h8 a1 i8 swap a3");
    one.act(&game, 0, "offer-takeback").refused(422, "not-now");
    one.play(&game, "j8 a5 k8 a7 l8");
    let account = |change| json!({ "guest": false, "bot": false, "rating": 1500, "provisional": true, "rating_change": change });
    for socket in &mut sockets {
        socket.until(|it| it["players"]["second"]["account"] == account(162));
    }
    let summary = winner.get("/account/games")["games"][0].take();
    assert_eq!(summary["accounts"], json!({ "first": account(-162), "second": account(162) }));

    // A rematch writes the finished game's row again.
    one.act(&game, 0, "offer-rematch").ok();
    let id = text(&one.act(&game, 1, "offer-rematch").ok()["rematch"]);
    let rematch = Game { id, ..game };
    let state = other.state(&rematch);
    assert_eq!(
        (&state["rated"], &state["players"]["first"]["account"]["rating"]),
        (&json!(true), &json!(1662))
    );
    one.act(&rematch, 0, "offer-draw").ok();
    one.act(&rematch, 1, "offer-draw").ok();
    let history = || other.get("/players/winner/ratings/renju")["points"].take();
    let points = eventually(|| Some(history()).filter(|it| it[1] != Value::Null));
    assert_eq!([&points[0]["rating"], &points[1]["rating"]], [1662, 1577]);
    let rating = json!({ "rating": 1577, "deviation": 260, "games": 2, "provisional": true });
    assert_eq!(one.get("/players/Winner")["ratings"], json!({ "renju": rating }));
}

pub fn settled_ratings_lead_the_leaderboard(storage: &Storage) {
    let node = Node::start(storage);
    let [a, b, newcomer] = ["Player A", "Player B", "Newcomer"].map(|name| node.register(name));
    for _ in 0..10 {
        b.beat(&a, rated());
        a.beat(&b, rated());
    }
    newcomer.beat(&b, rated());
    let board = || node.get("/leaderboards/freestyle")["players"].take();
    let board = eventually(|| Some(board()).filter(|it| it[2] != Value::Null));
    let line = |at: usize| format!("{} {}", board[at]["name"], board[at]["rating"]["provisional"]);
    assert_eq!(
        [0, 1, 2].map(line),
        [r#""Player A" false"#, r#""Player B" false"#, r#""Newcomer" true"#]
    );
    assert!(board[2]["rating"]["rating"].as_i64() > board[0]["rating"]["rating"].as_i64());
    assert_eq!(node.get("/leaderboards/renju")["players"], json!([]));
    a.ask("GET /leaderboards/go").refused(400, "bad-request");
}
