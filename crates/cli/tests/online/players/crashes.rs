//! SIGKILL at random moments, while players are paired and rated games end on two nodes.
//! `GOREN_TEST_KILLS` says how often.

use std::collections::HashMap;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::pools::POOL;
use super::visitor::{Visitor, rated};
use crate::client::{fresh_key, text};
use crate::eventually;
use crate::node::Node;
use crate::raw::exchange;
use crate::storage::Storage;

const PLAYERS: usize = 4;

struct CrashTest {
    /// Each is locked from a kill to the restart, so that nobody connects to a port that is not ours.
    nodes: [RwLock<Option<Node>>; 2],
    players: [Visitor; PLAYERS],
    ended: AtomicUsize,
    is_over: AtomicBool,
}

/// The seats' players, and the outcome for the first.
type Played = ([usize; 2], Outcomes);

#[test]
fn ratings_equal_a_replay_of_the_results_whichever_node_dies_when() {
    survive_kills(&Storage::sqlite());
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_counts_each_result_once_whichever_node_dies_when() {
    survive_kills(&crate::cluster::Cluster::new().database("games"));
}

fn survive_kills(storage: &Storage) {
    let kills = std::env::var("GOREN_TEST_KILLS").map_or(6, |count| count.parse().unwrap());
    let nodes = [Node::start(storage), Node::start(storage)];
    let test = &CrashTest {
        players: std::array::from_fn(|number| nodes[0].register(&format!("p{number}"))),
        nodes: nodes.map(|node| RwLock::new(Some(node))),
        ended: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };
    let (mut played, mut paired): (HashMap<_, _>, Vec<_>) = scope(|scope| {
        let tables = Vec::from_iter((0..4).map(|seed| scope.spawn(move || test.play(seed))));
        let seekers = Vec::from_iter((0..PLAYERS).map(|it| scope.spawn(move || test.seek(it))));
        let killer = scope.spawn(|| test.kill(storage, kills)).join();
        test.is_over.store(true, Relaxed);
        killer.unwrap();
        let played = tables.into_iter().flat_map(|table| table.join().unwrap()).collect();
        (played, seekers.into_iter().flat_map(|seeker| seeker.join().unwrap()).collect())
    });

    let mut sql = storage.connect();
    // Only paired games are listed. Each of their seats was told to its player, by one seek.
    let seats = ["first", "second"].map(|seat| {
        sql.texts(&format!(
            "SELECT games.id || ' {seat} ' || name FROM games \
             JOIN players ON players.id = {seat}_player WHERE listed = 1"
        ))
    });
    let mut seats = seats.concat();
    seats.sort();
    paired.sort();
    assert!(!paired.is_empty());
    assert_eq!(paired, seats);

    eventually(|| sql.texts("SELECT game FROM results WHERE counted = 0").is_empty().then_some(()));
    let mut replayed = [(Glicko2Rating::new(), 0); PLAYERS];
    for id in sql.texts("SELECT game FROM results ORDER BY place") {
        let ([first, second], outcome) = played.remove(&id).expect("each result is a game's");
        let new = glicko2(&replayed[first].0, &replayed[second].0, &outcome, &Glicko2Config::new());
        replayed[first] = (new.0, replayed[first].1 + 1);
        replayed[second] = (new.1, replayed[second].1 + 1);
    }
    assert!(played.is_empty(), "each game has a result");
    let node = test.nodes[0].write().unwrap().take().unwrap();
    for (number, (expected, games)) in replayed.into_iter().enumerate() {
        let stored = format!(
            "SELECT CAST(rating AS TEXT) FROM ratings JOIN players ON id = player WHERE name = 'p{number}'"
        );
        let rating = sql.texts(&stored)[0].parse::<f64>().unwrap() / 1e6;
        // The replay leaves out the seconds between games, which add a trace to each deviation.
        assert!((rating - expected.rating).abs() < 0.01, "{rating} {expected:?}");
        assert_eq!(
            node.get(&format!("/players/p{number}"))["ratings"]["freestyle"]["games"],
            games
        );
    }
}

impl CrashTest {
    fn kill(&self, storage: &Storage, kills: usize) {
        let mut rng = Rng::with_seed(5);
        for _ in 0..kills {
            let enough = self.ended.load(Relaxed) + rng.usize(4..12);
            eventually(|| (self.ended.load(Relaxed) >= enough).then_some(()));
            sleep(Duration::from_micros(rng.u64(..200_000)));
            let mut node = self.nodes[rng.usize(..2)].write().unwrap();
            node.take();
            *node = Some(Node::start(storage));
        }
    }

    /// Plays one game after another between random players, and gives each with its id.
    fn play(&self, seed: u64) -> Vec<(String, Played)> {
        let (mut rng, mut games) = (Rng::with_seed(seed), Vec::new());
        while !self.is_over.load(Relaxed) {
            let first = rng.usize(..PLAYERS);
            let seats = [first, (first + rng.usize(1..PLAYERS)) % PLAYERS];
            let (outcome, actions) = match rng.u8(..3) {
                0 => (Outcomes::WIN, &[(1, "resign")][..]),
                1 => (Outcomes::LOSS, &[(0, "resign")][..]),
                _ => (Outcomes::DRAW, &[(0, "offer-draw"), (1, "offer-draw")][..]),
            };
            let mut send =
                |seat: usize, line: &str, body| self.send(&mut rng, seats[seat], line, &body);
            let mut terms = rated();
            terms["key"] = fresh_key().into();
            let id = text(&send(0, "POST /games", terms)["id"]);
            send(1, &format!("POST /games/{id}/join"), json!({ "key": fresh_key() }));
            for &(seat, action) in actions {
                send(
                    seat,
                    &format!("POST /games/{id}/actions"),
                    json!({ "seq": 2, "action": action }),
                );
            }
            games.push((id, (seats, outcome)));
            self.ended.fetch_add(1, Relaxed);
        }
        games
    }

    /// Seeks again and again, and gives the game, the seat and the name for each pairing.
    fn seek(&self, player: usize) -> Vec<String> {
        let (mut rng, mut paired) = (Rng::with_seed(player as u64), Vec::new());
        while !self.is_over.load(Relaxed) {
            let body = json!({ "pool": POOL, "key": fresh_key() });
            let mut seek = self.send(&mut rng, player, "POST /seeks", &body);
            while seek["status"] == "waiting" {
                sleep(Duration::from_millis(rng.u64(..20)));
                let method = if rng.u8(..4) == 0 { "DELETE" } else { "GET" };
                let line = format!("{method} /seeks/{}", text(&seek["id"]));
                seek = self.send(&mut rng, player, &line, &json!({}));
            }
            if seek["status"] == "paired" {
                paired.push(format!("{} {} p{player}", text(&seek["game"]), text(&seek["seat"])));
            }
            sleep(Duration::from_millis(rng.u64(..40)));
        }
        paired
    }

    /// Repeats a request, to either node, until it is answered.
    fn send(&self, rng: &mut Rng, player: usize, line: &str, body: &Value) -> Value {
        loop {
            let stream = self.nodes[rng.usize(..2)].read().unwrap().as_ref().unwrap().connect();
            let reply = exchange(stream, line, &self.players[player].token, &body.to_string());
            if let Some(reply) = reply.ok().filter(|reply| reply.status != 503) {
                assert!(reply.status < 300, "{line} {body}: {reply:?}");
                return reply.body;
            }
        }
    }
}
