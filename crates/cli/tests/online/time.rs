//! Clocks through stalls of the server, and after the system's clock has been put back.

use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;

use crate::client::Game;
use crate::eventually;
use crate::node::{Node, goren};
use crate::storage::{Sql, Storage};
use crate::suite::{HOUR, assert_refunded, timed};

const STALL: Duration = Duration::from_millis(1800);

/// Starts a game in which the second seat's hour is running.
fn running_game(node: &Node) -> (Game, Instant) {
    let (game, since) = (node.game(timed(HOUR)), Instant::now());
    node.play(&game, "h8");
    (game, since)
}

/// Keeps every other connection from writing, until a `ROLLBACK`.
pub fn lock_out_writers(storage: &Storage) -> Sql {
    let mut sql = storage.connect();
    sql.run(match storage.is_sqlite() {
        true => "BEGIN IMMEDIATE",
        false => "BEGIN; LOCK pulse, events IN EXCLUSIVE MODE",
    });
    sql
}

#[cfg(unix)]
#[test]
fn a_process_that_stands_still_for_a_moment_charges_nobody() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let (game, since) = running_game(&node);
    for stalls in 1..=4 {
        node.signal("STOP");
        sleep(STALL);
        node.signal("CONT");
        // An action is judged on the refunded clock, even if it is the first thing to be served.
        node.act(&game, 0, "offer-rematch").refused(422, "not-now");
        assert_refunded(&node, &game, since, stalls * STALL);
    }
}

/// On a slow host, writing a refund for every game would itself be a stall, again and again.
#[cfg(unix)]
#[test]
fn a_stall_shows_on_sockets_and_writes_no_event_until_the_game_is_used() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let (game, since) = (node.game(timed(HOUR)), Instant::now());
    node.play(&game, "h8 i9 j8");
    let mut spectator = node.watch(&game);
    let before = spectator.until_actions("h8 i9 j8");
    node.signal("STOP");
    sleep(STALL);
    node.signal("CONT");

    let after = spectator.until_actions("h8 i9 j8");
    assert_eq!(after["seq"], before["seq"]);
    let used = HOUR - after["clock"]["second_ms"].as_u64().unwrap();
    assert!(used <= (since.elapsed() - STALL).as_millis() as u64 + 20, "{used} ms were charged");
    let claim_in_ms = after["players"]["first"]["claim_in_ms"].as_u64().unwrap();
    assert!(claim_in_ms <= 120_000, "the wait for a claim grew to {claim_in_ms} ms");

    node.play(&game, "k9");
    assert!(storage.log(&game.id).iter().any(|event| event.contains("refunded")));
    assert_refunded(&node, &game, since, STALL);
}

pub fn a_write_that_has_to_wait_is_charged_to_nobody(storage: &Storage) {
    let node = Node::start(storage);
    let (game, since) = (node.game(timed(HOUR)), Instant::now());
    let mut holder = lock_out_writers(storage);
    std::thread::scope(|scope| {
        // The opponent's clock starts at this move, which they cannot see until it is committed.
        scope.spawn(|| node.play(&game, "h8"));
        sleep(STALL);
        holder.run("ROLLBACK");
    });
    node.play(&game, "i9");
    assert_refunded(&node, &game, since, STALL);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_that_is_always_slow_runs_clocks_and_takes_moves() {
    let cluster = crate::cluster::Cluster::new();
    let storage = cluster.database("games");
    let node = Node::start(&storage);
    let (game, _) = running_game(&node);
    let mut sql = storage.connect();
    let delay = |seconds| {
        format!(
            "CREATE OR REPLACE FUNCTION delay() RETURNS trigger LANGUAGE plpgsql \
             AS $$ BEGIN PERFORM pg_sleep({seconds}); RETURN NULL; END $$"
        )
    };
    sql.run(&delay(0.5));
    for table in ["events", "nodes"] {
        sql.run(&format!("CREATE TRIGGER delay AFTER INSERT ON {table} EXECUTE FUNCTION delay()"));
    }
    let left = || node.state(&game)["clock"]["second_ms"].as_u64().unwrap();
    eventually(|| (left() < HOUR - 5000).then_some(()));

    // Now every write is a stall, even that of a refund.
    sql.run(&delay(1.5));
    node.play(&game, "i9");
}

/// With no server up, putting the clock back is the same as moving all that is stored forward.
fn put_the_clock_back_an_hour(storage: &Storage, game: &Game) {
    let mut sql = storage.connect();
    for (body, seq) in storage.log(&game.id).iter().zip(1..) {
        let mut event: Value = body.parse().unwrap();
        for time in ["/at", "/change/refunded/until"] {
            if let Some(time) = event.pointer_mut(time) {
                *time = (time.as_u64().unwrap() + HOUR).into();
            }
        }
        sql.run(&format!("UPDATE events SET body = '{event}' WHERE seq = {seq}"));
    }
    sql.run(&format!(
        "UPDATE pulse SET at = at + {HOUR}; \
         UPDATE outages SET began = began + {HOUR}, ended = ended + {HOUR}; \
         UPDATE games SET created_at = created_at + {HOUR}, due_at = due_at + {HOUR}"
    ));
}

#[track_caller]
fn assert_running(node: &Node, game: &Game) {
    let left = || node.state(game)["clock"]["second_ms"].as_u64().unwrap();
    let before = left();
    eventually(|| (left() + 1500 < before).then_some(()));
}

pub fn clocks_run_and_are_refunded_after_the_clock_was_put_back(storage: &Storage) {
    let (game, since) = running_game(&Node::start(storage));
    put_the_clock_back_an_hour(storage, &game);
    let node = Node::start(storage);
    assert_running(&node, &game);

    let created_at = node.state(&node.game(timed(HOUR)))["created_at"].as_u64().unwrap();
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    assert!(created_at.abs_diff(today) < HOUR / 2, "a new game's date is the calendar's");

    drop(node);
    sleep(STALL);
    assert_refunded(&Node::start(storage), &game, since, STALL);
}

/// The games' time is the clock plus the lead, so a test can put back the one for the other.
pub fn clocks_run_on_when_the_clock_is_put_back_under_them(storage: &Storage) {
    let node = Node::start(storage);
    let (game, since) = running_game(&node);
    let mut sql = storage.connect();
    sql.run(&format!("UPDATE pulse SET lead_ms = lead_ms - {HOUR}"));
    assert_running(&node, &game);
    eventually(|| sql.texts("SELECT 'mended' FROM pulse WHERE lead_ms >= 0").pop());
    assert_running(&node, &game);
    assert_refunded(&node, &game, since, Duration::ZERO);
}

#[test]
fn a_copy_keeps_its_clocks_whichever_database_is_ahead_of_the_calendar() {
    let [ahead, level, fresh] = [(); 3].map(|()| Storage::sqlite());
    let (early, since) = running_game(&Node::start(&ahead));
    put_the_clock_back_an_hour(&ahead, &early);
    let (late, _) = running_game(&Node::start(&level));
    for (from, to) in [(&level, &ahead), (&ahead, &fresh)] {
        goren(&["database", "copy", &to.name, "--database", &from.name]).unwrap();
    }
    let node = Node::start(&fresh);
    for game in [early, late] {
        assert_running(&node, &game);
        assert_refunded(&node, &game, since, Duration::ZERO);
    }
}
