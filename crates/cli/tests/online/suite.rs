//! Everything that rests on the database, run alike on SQLite and PostgreSQL.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::{Game, actions, fresh_key, text};
use crate::node::{Node, goren};
use crate::storage::Storage;
use crate::summaries::{
    a_copy_keeps_the_summaries, a_later_releases_events_are_never_misread, lists_read_no_log,
    older_games_get_their_summaries_though_one_cannot_be_read,
};
use crate::time::{
    a_write_that_has_to_wait_is_charged_to_nobody,
    clocks_run_and_are_refunded_after_the_clock_was_put_back,
    clocks_run_on_when_the_clock_is_put_back_under_them, lock_out_writers,
};
use crate::{eventually, race};

macro_rules! suite {
    ($($case:ident),* $(,)?) => {
        mod sqlite {
            $(#[test]
            fn $case() {
                super::$case(&super::Storage::sqlite());
            })*
        }

        #[cfg(unix)]
        #[test]
        #[ignore = "needs PostgreSQL"]
        fn postgres_passes_the_storage_suite() {
            let cluster = crate::cluster::Cluster::new();
            let cases = [$((stringify!($case), $case as fn(&Storage))),*];
            std::thread::scope(|scope| {
                for share in cases.chunks(cases.len().div_ceil(3)) {
                    scope.spawn(|| {
                        for (name, case) in share.iter() {
                            case(&cluster.database(name));
                        }
                    });
                }
            });
        }
    };
}

pub(crate) use suite;

suite![
    a_game_outlives_the_server,
    repeated_requests_are_harmless,
    two_joiners_get_one_seat,
    two_rematch_presses_make_one_game,
    a_flag_falls_with_nobody_connected,
    downtime_is_charged_to_nobody,
    an_unwritable_database_loses_nothing,
    a_write_that_has_to_wait_is_charged_to_nobody,
    clocks_run_and_are_refunded_after_the_clock_was_put_back,
    clocks_run_on_when_the_clock_is_put_back_under_them,
    a_commit_that_the_node_missed_is_found,
    names_stay_text_and_tokens_are_not_stored,
    the_lobby_shows_listed_games,
    an_invitation_expires_and_is_then_forgotten,
    an_absent_player_can_be_claimed_against,
    a_newer_database_is_refused,
    an_unreadable_log_harms_no_other_game,
    lists_read_no_log,
    a_copy_keeps_the_summaries,
    older_games_get_their_summaries_though_one_cannot_be_read,
    a_later_releases_events_are_never_misread,
];

pub const HOUR: u64 = 3_600_000;

pub fn timed(initial_ms: u64) -> Value {
    json!({ "clock": { "initial_ms": initial_ms } })
}

fn ids(games: &Value) -> Vec<String> {
    games.as_array().unwrap().iter().map(|game| text(&game["id"])).collect()
}

fn a_game_outlives_the_server(storage: &Storage) {
    let node = Node::start(storage);
    let game = node.game(json!({ "rule": "renju", "opening": "swap2" }));
    node.play(&game, "h8 i9 j9 swap a1 h9");
    let offer = node.act(&game, 1, "offer-takeback").ok()["offers"][0]["id"].clone();
    drop(node);

    let node = Node::start(storage);
    assert_eq!(actions(&node.act(&game, 0, &format!("accept:{offer}")).ok()), "h8 i9 j9 swap a1");
    let end = node.play(&game, "h7 a2 h6 pass h5 a3 h4");
    assert_eq!(end["outcome"]["winner"], "black");
    assert_eq!(end["outcome"]["winning_seat"], "second");
    drop(node);
    assert_eq!(Node::start(storage).state(&game), end);
}

fn repeated_requests_are_harmless(storage: &Storage) {
    let node = Node::start(storage);
    let terms = json!({ "key": fresh_key(), "seat": "random" }).to_string();
    let create = |node: &Node| node.send("POST /games", "", &terms);
    let [made, twin] = race(|| create(&node), || create(&node));
    assert_eq!((made.status, twin.status, &made.body), (201, 201, &twin.body));
    let mut game = Game { id: text(&made.body["id"]), tokens: Default::default() };
    let key = fresh_key();
    let joined = node.join(&game, &key).ok();
    for ticket in [&made.body, &joined] {
        game.tokens[usize::from(ticket["seat"] == "second")] = text(&ticket["token"]);
    }
    let first_move = |node: &Node| node.act_at(&game, 0, &json!(2), "H8").ok();
    race(|| first_move(&node), || first_move(&node));
    node.play(&game, "i9");
    let end = node.act(&game, 0, "resign").ok();
    drop(node);

    let node = Node::start(storage);
    assert_eq!((create(&node).body, node.join(&game, &key).ok()), (made.body, joined));
    assert_eq!(first_move(&node), end);
    assert_eq!((actions(&end).as_str(), storage.log(&game.id).len()), ("h8 i9 resign:first", 5));
    node.send("POST /games", "", &terms.replace('{', r#"{"size":9,"#)).refused(409, "key-reused");
}

fn two_joiners_get_one_seat(storage: &Storage) {
    let node = Node::start(storage);
    for _ in 0..10 {
        let game = node.create(json!({}));
        let join = || node.join(&game, &fresh_key());
        let mut replies = race(join, join);
        replies.sort_by_key(|reply| reply.status);
        let [winner, loser] = replies;
        assert_eq!(winner.ok()["seat"], "second");
        loser.refused(409, "full");
    }
}

fn two_rematch_presses_make_one_game(storage: &Storage) {
    let node = Node::start(storage);
    let game = node.game(json!({ "name": "Player A", "size": 9 }));
    let mut spectator = node.watch(&game);
    let seq = node.act(&game, 1, "resign").ok()["seq"].clone();
    let press = |seat| node.act_at(&game, seat, &seq, "offer-rematch").ok();
    race(|| press(0), || press(1));
    let id = text(&spectator.until(|state| state["rematch"].is_string())["rematch"]);
    assert_eq!([press(0), press(1)].map(|state| text(&state["rematch"])), [id.clone(), id.clone()]);
    assert_eq!(storage.connect().texts("SELECT id FROM games").len(), 2);

    let rematch = Game { id, tokens: [game.tokens[1].clone(), game.tokens[0].clone()] };
    let held = node.send(&format!("GET /games/{}/seat", rematch.id), &game.tokens[0], "");
    assert_eq!(held.ok()["seat"], "second");
    let state = node.play(&rematch, "e5 e6");
    assert_eq!((&state["previous"], &state["settings"]["size"]), (&json!(game.id), &json!(9)));
    assert_eq!(state["players"]["second"]["name"], "Player A");
}

/// The log is read directly, since a request would itself make the server look at the clock.
fn a_flag_falls_with_nobody_connected(storage: &Storage) {
    let node = Node::start(storage);
    let game = node.game(timed(1500));
    node.play(&game, "h8");
    drop(node);
    let node = Node::start(storage);
    eventually(|| storage.log(&game.id).pop().filter(|event| event.contains("timeout:second")));
    let state = node.state(&game);
    assert_eq!(
        (&state["outcome"]["winning_seat"], &state["outcome"]["cause"]),
        (&json!("first"), &Value::Null)
    );
    assert_eq!(state["clock"]["second_ms"], 0);
}

/// Checks that the second seat, whose hour began after `since`, was not charged for `downtime`.
#[track_caller]
pub fn assert_refunded(node: &Node, game: &Game, since: Instant, downtime: Duration) {
    let used = HOUR - node.state(game)["clock"]["second_ms"].as_u64().unwrap();
    let uptime = (since.elapsed() - downtime).as_millis() as u64;
    assert!(used <= uptime + 20, "{used} ms were charged for {uptime} ms of uptime");
}

fn downtime_is_charged_to_nobody(storage: &Storage) {
    let node = Node::start(storage);
    let (game, since) = (node.game(timed(HOUR)), Instant::now());
    node.play(&game, "h8");
    drop(node);
    // Too short to be noticed as a gap between heartbeats.
    let downtime = Duration::from_millis(1200);
    sleep(downtime);
    assert_refunded(&Node::start(storage), &game, since, downtime);
    assert!(storage.log(&game.id).last().unwrap().contains("refunded"));
}

fn an_unwritable_database_loses_nothing(storage: &Storage) {
    let node = Node::start(storage);
    let (game, since) = (node.game(timed(HOUR)), Instant::now());
    let seq = node.play(&game, "h8")["seq"].clone();
    let mut spectator = node.watch(&game);
    let mut lock_holder = lock_out_writers(storage);
    let locked = Instant::now();

    let (line, body) =
        (format!("POST /games/{}/actions", game.id), json!({ "seq": seq, "action": "i9" }));
    let reply = node.send_once(&line, &game.tokens[1], &body.to_string());
    assert!(reply.refused(503, "unavailable").contains("database"));
    assert_eq!(actions(&node.state(&game)), "h8");
    assert!(!node.is_healthy());
    let stopped = spectator.until(|state| state["clock"].get("running") == Some(&Value::Null));
    assert_eq!(node.state(&game)["clock"], stopped["clock"], "the clocks stand still");
    let downtime = locked.elapsed();
    lock_holder.run("ROLLBACK");

    assert_eq!(actions(&node.act_at(&game, 1, &seq, "i9").ok()), "h8 i9");
    spectator.until_actions("h8 i9");
    assert_refunded(&node, &game, since, downtime);
    eventually(|| node.is_healthy().then_some(()));
}

/// As when a commit succeeds but its answer is lost, or another node's notification is.
fn a_commit_that_the_node_missed_is_found(storage: &Storage) {
    let node = Node::start(storage);
    let game = node.game(json!({}));
    let mut spectator = node.watch(&game);
    let at = spectator.until_actions("")["created_at"].clone();
    let mut sql = storage.connect();
    if !storage.is_sqlite() {
        sql.run("ALTER TABLE events DISABLE TRIGGER announce");
    }
    let mut commit = |seq: u32, seat: &str, action: &str| {
        let request = json!({ "seat": seat, "seq": seq - 1, "action": action });
        let event = json!({ "at": at, "change": { "played": action }, "request": request });
        sql.run(&format!(
            "INSERT INTO events (game, seq, body) VALUES ('{}', {seq}, '{event}')",
            game.id
        ));
    };
    commit(3, "first", "h8");
    assert_eq!(node.act_at(&game, 0, &json!(2), "h8").ok()["seq"], 3);
    commit(4, "second", "i9");
    node.act_at(&game, 1, &json!(3), "a1").refused(409, "stale");
    commit(5, "first", "j9");
    assert_eq!(node.act_at(&game, 1, &json!(5), "k9").ok()["seq"], 6);
    commit(7, "first", "l9");
    spectator.until_actions("h8 i9 j9 k9 l9");
}

fn names_stay_text_and_tokens_are_not_stored(storage: &Storage) {
    let node = Node::start(storage);
    let names = [r#"'); DROP TABLE games; -- "\u0000" <b>"#, "五目 👩‍🚀 {rows} $1", &"𠮷".repeat(40)];
    let games = names.map(|name| node.game(json!({ "name": format!(" {name} ") })));
    for name in ["a\0b", "a\nb", "a\u{202e}b", "a\u{200e}", "\u{3164}", &"a".repeat(41)] {
        node.send("POST /games", "", &json!({ "name": name }).to_string()).refused(422, "bad-name");
    }
    drop(node);

    let node = Node::start(storage);
    for (game, name) in games.iter().zip(names) {
        let state = node.state(game);
        assert_eq!(state["players"]["first"]["name"], name);
        let seen = storage.log(&game.id).concat() + &state.to_string();
        assert!(game.tokens.iter().all(|token| token.len() == 32 && !seen.contains(token)));
    }
    node.send("GET /games/%00", "", "").refused(404, "no-game");
}

fn the_lobby_shows_listed_games(storage: &Storage) {
    let node = Node::start(storage);
    let listed = || json!({ "listed": true, "name": "Player A" });
    let (private, watched) = (node.game(json!({})), node.game(listed()));
    node.create(json!({}));
    node.act(&node.game(listed()), 0, "abort").ok();
    node.play(&watched, "h8 i9");
    let (open, deserted) = (node.create(listed()), node.create(listed()));
    let _creator = node.sit(&open, 0);
    // Both are then too old to be shown for being new.
    storage.connect().run("UPDATE games SET created_at = created_at - 60000");
    let lobby = eventually(|| {
        Some(node.get("/lobby")).filter(|lobby| ids(&lobby["challenges"]) == [open.id.as_str()])
    });
    assert_eq!(ids(&lobby["games"]), [watched.id.as_str()]);
    assert_eq!(
        (&lobby["games"][0]["stones"], &lobby["challenges"][0]["free_seat"]),
        (&json!(2), &json!("second"))
    );

    eventually(|| {
        node.send(&format!("GET /games/{}/seat", deserted.id), &deserted.tokens[0], "").ok();
        ids(&node.get("/lobby")["challenges"]).contains(&deserted.id).then_some(())
    });
    node.join(&open, &fresh_key()).ok();
    assert!(ids(&node.get("/lobby")["games"]).contains(&open.id));

    let wanted = format!("{0},000000000000,{1},?,{0}", watched.id, private.id);
    let summaries = node.get(&format!("/summaries?ids={wanted}"));
    assert_eq!(ids(&summaries["games"]), [watched.id, private.id]);
}

fn an_invitation_expires_and_is_then_forgotten(storage: &Storage) {
    let node = Node::start(storage);
    let (game, kept) = (node.create(json!({})), node.game(json!({})));
    node.act(&kept, 0, "resign").ok();
    let made = node.state(&game)["created_at"].as_u64().unwrap();
    drop(node);
    let (mut sql, long_ago) = (storage.connect(), made - 8 * 24 * HOUR);
    sql.run(&format!(
        "UPDATE events SET body = replace(body, '\"at\":{made}', '\"at\":{long_ago}')"
    ));
    sql.run(&format!("UPDATE games SET created_at = {long_ago}, due_at = due_at - {}", 48 * HOUR));

    let node = Node::start(storage);
    eventually(|| storage.log(&game.id).pop().filter(|event| event.contains("not-joined")));
    node.join(&game, &fresh_key()).refused(422, "game-over");
    drop(node);
    let node = Node::start(storage);
    node.join(&game, &fresh_key()).refused(404, "no-game");
    assert_eq!(node.state(&kept)["status"], "over");
}

fn an_absent_player_can_be_claimed_against(storage: &Storage) {
    let patient = ["--claim-after-ms", "600000"];
    let node = Node::with(storage, &patient);
    let game = node.game(timed(HOUR));
    node.play(&game, "h8 i9 j9");
    let (mut stayer, leaver) = (node.sit(&game, 0), node.sit(&game, 1));
    assert_eq!(
        stayer.until_connected("second", true)["players"]["first"]["claim_in_ms"],
        Value::Null
    );
    drop(leaver);
    stayer.until_connected("second", false);
    node.act(&game, 0, "claim").refused(422, "not-now");
    drop(node);

    sleep(Duration::from_millis(500));
    let (restarted, node) = (Instant::now(), Node::with(storage, &patient));
    let state = node.state(&game);
    let waited = 600_000 - state["players"]["first"]["claim_in_ms"].as_u64().unwrap();
    assert!(u128::from(waited) <= restarted.elapsed().as_millis() + 20, "downtime is no absence");
    assert_eq!(state["players"]["first"]["connected"], false);
    drop(node);

    let node = Node::with(storage, &["--claim-after-ms", "100"]);
    let claim = || Some(node.act(&game, 0, "claim")).filter(|reply| reply.status == 200);
    let mut state = eventually(claim).body;
    assert_eq!(actions(&state), "h8 i9 j9 timeout:second");
    let outcome = state["outcome"].take();
    assert_eq!(
        (&outcome["cause"], &outcome["winning_seat"]),
        (&json!("abandoned"), &json!("first"))
    );
}

fn a_newer_database_is_refused(storage: &Storage) {
    drop(Node::start(storage));
    storage.connect().run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
         SELECT 99, description, success, checksum, execution_time FROM _sqlx_migrations LIMIT 1",
    );
    let error = goren(&["serve", "--port", "0", "--database", &storage.name]).unwrap_err();
    assert!(error.contains("a newer release of Goren") && !error.contains("hunter2"), "{error}");
}

fn an_unreadable_log_harms_no_other_game(storage: &Storage) {
    let node = Node::start(storage);
    let (spoilt, sound) = (node.game(timed(100)), node.game(timed(100)));
    let mut sql = storage.connect();
    sql.run(&format!("INSERT INTO events (game, seq, body) VALUES ('{}', 3, '{{}}')", spoilt.id));
    sql.run("UPDATE games SET due_at = 1");
    let message = node.send(&format!("GET /games/{}", spoilt.id), "", "").refused(500, "internal");
    assert!(message.contains("event 3"), "{message}");
    node.play(&sound, "h8");
    eventually(|| storage.log(&sound.id).pop().filter(|event| event.contains("timeout")));
    let summaries = node.get(&format!("/summaries?ids={},{}", spoilt.id, sound.id));
    assert_eq!(ids(&summaries["games"]), [sound.id]);
}
