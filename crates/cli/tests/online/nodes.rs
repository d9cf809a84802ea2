//! Several nodes on one database.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Game, actions, fresh_key, text};
use crate::cluster::Cluster;
use crate::node::Node;
use crate::storage::Storage;
use crate::suite::assert_refunded;
use crate::{eventually, race};

/// Such as `goren` started twice on a laptop.
#[test]
fn two_processes_can_share_a_sqlite_file() {
    conflicts_have_one_winner(&Storage::sqlite());
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_gives_conflicting_requests_one_winner() {
    conflicts_have_one_winner(&Cluster::new().database("games"));
}

fn conflicts_have_one_winner(storage: &Storage) {
    let [one, other] = race(|| Node::start(storage), || Node::start(storage));
    let mut game = one.create(json!({}));
    let mut joins = race(|| one.join(&game, &fresh_key()), || other.join(&game, &fresh_key()));
    joins.sort_by_key(|reply| reply.status);
    let [winner, loser] = joins;
    loser.refused(409, "full");
    game.tokens[1] = text(&winner.ok()["token"]);

    let (mut spectators, mut state) = ([one.watch(&game), other.watch(&game)], one.state(&game));
    for turn in 0..16 {
        // No two stones are neighbours.
        let point =
            |column: u8| format!("{}{}", char::from(column + turn / 8 * 2), turn % 8 * 2 + 1);
        let act = |node: &Node, column| {
            node.act_at(&game, usize::from(turn % 2), &state["seq"], &point(column))
        };
        let mut replies = race(|| act(&one, b'a'), || act(&other, b'k'));
        replies.sort_by_key(|reply| reply.status);
        let [winner, loser] = replies;
        loser.refused(409, "stale");
        state = winner.ok();
        assert_eq!(state["seq"], turn + 3);
    }
    for spectator in &mut spectators {
        spectator.until_actions(&actions(&state));
    }

    let seq = other.act(&game, 0, "resign").ok()["seq"].take();
    let press = |node: &Node, seat| node.act_at(&game, seat, &seq, "offer-rematch").ok();
    race(|| press(&one, 0), || press(&other, 1));
    assert_eq!(storage.connect().texts("SELECT id FROM games").len(), 2);
    for node in [&one, &other] {
        let rematch = Game { id: text(&node.state(&game)["rematch"]), ..game.clone() };
        assert_eq!(node.state(&rematch)["status"], "playing");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_keeps_a_game_going_when_either_node_is_killed() {
    let cluster = Cluster::new();
    let storage = cluster.database("games");
    let (one, other) = (Node::start(&storage), Node::start(&storage));
    let game = one.game(json!({ "clock": { "initial_ms": 3_600_000 } }));
    let mut second = other.sit(&game, 1);
    let mut first = one.sit(&game, 0);
    second.until_connected("first", true);
    first.until_connected("second", true);
    one.play(&game, "h8");
    second.until_actions("h8");
    other.play(&game, "a1");
    first.until_actions("h8 a1");

    let hasty = one.game(json!({ "clock": { "initial_ms": 2000 } }));
    one.play(&hasty, "h8");
    one.play(&game, "h9");
    drop(one);
    assert_eq!(actions(&second.until_connected("first", false)), "h8 a1 h9");
    eventually(|| storage.log(&hasty.id).pop().filter(|event| event.contains("timeout:second")));

    let one = Node::start(&storage);
    let mut first = one.sit(&game, 0);
    second.until_connected("first", true);
    other.play(&game, "a2");
    drop(other);
    first.until_connected("second", false);
    let end = one.play(&game, "h10 a3 h11 a4 h12");
    assert_eq!(actions(&end), "h8 a1 h9 a2 h10 a3 h11 a4 h12");
    assert_eq!(end["outcome"]["winning_seat"], "first");
}

/// A node that only checked the log now and then would show these moves as one change.
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_announces_each_move_and_a_missed_notification_is_made_up() {
    let cluster = Cluster::new();
    let storage = cluster.database("games");
    let (one, other) = (Node::start(&storage), Node::start(&storage));
    let (game, mut sql) = (one.game(json!({})), storage.connect());
    let mut spectator = other.watch(&game);
    spectator.until_actions("");
    let listeners = "SELECT query FROM pg_stat_activity WHERE application_name = 'goren listener' \
        AND state = 'idle' AND (query LIKE 'LISTEN%' OR query = 'SELECT 1')";
    eventually(|| (sql.texts(listeners).len() == 2).then_some(()));
    one.play(&game, "a1 a3 a5 a7 a9 c1 c3 c5");
    let mut changes = 0;
    while spectator.until(|message| message["type"] == "state")["seq"] != 10 {
        changes += 1;
    }
    assert!(changes >= 4, "{changes}");

    sql.run("ALTER TABLE events DISABLE TRIGGER announce; ALTER TABLE presence DISABLE TRIGGER announce");
    one.play(&game, "c7");
    let _player = one.sit(&game, 0);
    spectator.until(|state| state["seq"] == 11 && state["players"]["first"]["connected"] == true);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_can_be_restarted_under_a_game() {
    let cluster = Cluster::new();
    let storage = cluster.database("games");
    let (one, other) = (Node::start(&storage), Node::start(&storage));
    let game = one.game(json!({ "clock": { "initial_ms": 3_600_000 } }));
    let (mut first, mut second) = (one.sit(&game, 0), other.sit(&game, 1));
    let since = Instant::now();
    let seq = one.play(&game, "h8")["seq"].take();
    second.until_actions("h8");

    cluster.crash();
    let crashed = Instant::now();
    let body = json!({ "seq": seq, "action": "i9" }).to_string();
    let line = format!("POST /games/{}/actions", game.id);
    other.send_once(&line, &game.tokens[1], &body).refused(503, "unavailable");
    assert_eq!(actions(&other.state(&game)), "h8");
    sleep(Duration::from_secs(1));
    let downtime = crashed.elapsed();
    cluster.start();

    other.act_at(&game, 1, &seq, "i9").ok();
    first.until_actions("h8 i9");
    assert_refunded(&one, &game, since, downtime);
    one.play(&game, "j9");
    second.until(|state| {
        state["actions"][2] == "j9" && state["players"]["first"]["connected"] == true
    });
}

#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_takes_back_a_node_that_was_given_up_for_dead() {
    let cluster = Cluster::new();
    let storage = cluster.database("games");
    let (one, other) = (Node::start(&storage), Node::start(&storage));
    let game = one.game(json!({}));
    let (mut spectator, mut player) = (other.watch(&game), one.sit(&game, 0));
    spectator.until_connected("first", true);
    one.signal("STOP");
    spectator.until_connected("first", false);
    other.play(&game, "h8");
    one.signal("CONT");
    player.until_actions("h8");
    spectator.until_connected("first", true);
}
