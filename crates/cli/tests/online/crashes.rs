//! SIGKILL at random moments, while games go on.

use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::client::{Game, actions, fresh_key, text};
use crate::eventually;
use crate::node::Node;
use crate::raw::exchange;
use crate::storage::Storage;

const PLAYERS: u64 = 6;

struct CrashTest {
    /// Locked from a kill to the restart, so that nobody connects to a port that is no longer ours.
    node: RwLock<Option<Node>>,
    acknowledged: AtomicUsize,
    cut_short: AtomicUsize,
    is_over: AtomicBool,
}

#[test]
fn no_acknowledged_action_is_lost_and_none_is_played_twice() {
    survive_kills(&Storage::sqlite(), 50);
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_loses_no_action_when_its_node_is_killed() {
    survive_kills(&crate::cluster::Cluster::new().database("games"), 20);
}

fn survive_kills(storage: &Storage, kills: usize) {
    let test = &CrashTest {
        node: RwLock::new(Some(Node::start(storage))),
        acknowledged: AtomicUsize::new(0),
        cut_short: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };
    let games = scope(|scope| {
        let players = Vec::from_iter((0..PLAYERS).map(|seed| scope.spawn(move || test.play(seed))));
        let killer = scope.spawn(|| test.kill(storage, kills)).join();
        test.is_over.store(true, Relaxed);
        killer.unwrap();
        Vec::from_iter(players.into_iter().flat_map(|player| player.join().unwrap()))
    });
    assert!(test.cut_short.load(Relaxed) >= kills, "the kills must interrupt requests");

    test.node.write().unwrap().take();
    let node = Node::start(storage);
    assert_eq!(storage.connect().texts("SELECT id FROM games").len(), games.len());
    for (game, played) in games {
        assert_eq!(actions(&node.state(&game)), played);
    }
}

impl CrashTest {
    fn kill(&self, storage: &Storage, kills: usize) {
        let mut rng = Rng::with_seed(5);
        for _ in 0..kills {
            let enough = self.acknowledged.load(Relaxed) + rng.usize(1..12);
            eventually(|| (self.acknowledged.load(Relaxed) >= enough).then_some(()));
            sleep(Duration::from_micros(rng.u64(..20_000)));
            let mut node = self.node.write().unwrap();
            node.take();
            *node = Some(Node::start(storage));
        }
    }

    /// Plays both seats of one game after another, and gives what was acknowledged in each.
    fn play(&self, seed: u64) -> Vec<(Game, String)> {
        let (mut rng, mut games) = (Rng::with_seed(seed), Vec::new());
        while !self.is_over.load(Relaxed) {
            let terms =
                json!({ "key": fresh_key(), "size": 5, "clock": { "initial_ms": 3_600_000 } });
            let made = self.send_until_answered("POST /games", "", &terms, || {});
            let (id, path) = (text(&made["id"]), format!("/games/{}", text(&made["id"])));
            let key = json!({ "key": fresh_key() });
            let joined = self.send_until_answered(&format!("POST {path}/join"), "", &key, || {});
            let tokens = [text(&made["token"]), text(&joined["token"])];

            let mut points = Vec::from_iter(
                (0..25).map(|n| format!("{}{}", char::from(b'a' + n % 5), n / 5 + 1)),
            );
            rng.shuffle(&mut points);
            let mut state = json!({ "seq": 2, "actions": [] });
            for (number, point) in points.iter().enumerate() {
                let (before, after) = (points[..number].join(" "), points[..=number].join(" "));
                // The repeat would put back a lost move, so look before it is sent.
                let check = || {
                    let found = actions(&self.send_until_answered(
                        &format!("GET {path}"),
                        "",
                        &json!({}),
                        || {},
                    ));
                    assert!(found == before || found == after, "{found} after {before}");
                };
                let body = json!({ "seq": state["seq"], "action": point });
                state = self.send_until_answered(
                    &format!("POST {path}/actions"),
                    &tokens[number % 2],
                    &body,
                    check,
                );
                assert_eq!(actions(&state), after);
                if state["status"] == "over" {
                    break;
                }
            }
            games.push((Game { id, tokens }, actions(&state)));
        }
        games
    }

    /// Repeats a request until it is answered. It is a raw one, because the node is locked while it
    /// connects and must then be free to be killed.
    fn send_until_answered(
        &self,
        line: &str,
        token: &str,
        body: &Value,
        after_a_cut: impl Fn(),
    ) -> Value {
        loop {
            let stream = self.node.read().unwrap().as_ref().unwrap().connect();
            match exchange(stream, line, token, &body.to_string()) {
                Ok(reply) if reply.status == 503 => {}
                Ok(reply) => {
                    assert!(reply.status < 300, "{line} {body}: {reply:?}");
                    self.acknowledged.fetch_add(usize::from(line.starts_with("POST")), Relaxed);
                    return reply.body;
                }
                Err(_) => {
                    self.cut_short.fetch_add(1, Relaxed);
                    after_a_cut();
                }
            }
        }
    }
}
