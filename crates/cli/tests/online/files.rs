//! Where the games are kept, and `goren database`.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Game, actions};
use crate::node::{Node, goren};
use crate::storage::Storage;
use crate::suite::assert_refunded;

#[cfg(target_os = "linux")]
#[test]
fn games_go_to_the_data_folder_unless_a_file_is_named() {
    let home = tempfile::tempdir().unwrap();
    let start = |options: &[&str]| {
        let mut command = Node::command();
        Node::spawn(command.env("XDG_DATA_HOME", home.path()).current_dir(&home).args(options))
    };
    let game = start(&[]).game(json!({}));
    assert_eq!(start(&["--database", "goren/games.sqlite"]).state(&game)["seq"], 2);

    let odd = "new folder/五 100%?mode=ro#.db";
    start(&["--database", odd]).game(json!({}));
    assert!(home.path().join(odd).is_file());
}

#[test]
fn a_database_that_cannot_be_used_is_named_and_left_alone() {
    let storage = Storage::sqlite();
    let notes = "These are somebody's notes, and not a database.\n".repeat(100);
    fs::write(&storage.name, &notes).unwrap();
    for (database, cause) in [
        (storage.name.as_str(), "not a database"),
        (storage.folder().to_str().unwrap(), "unable to open"),
        (":memory:", "name a file"),
        ("mysql://goren:hunter2@127.0.0.1/games", "postgres://"),
        ("postgres://goren:hunter2@127.0.0.1:port/games", "bad PostgreSQL URL"),
    ] {
        let error = goren(&["serve", "--port", "0", "--database", database]).unwrap_err();
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
    assert_eq!(fs::read_to_string(&storage.name).unwrap(), notes);
}

#[test]
fn a_database_in_the_first_format_opens_whole() {
    let storage = Storage::sqlite();
    fs::write(&storage.name, "").unwrap();
    storage.connect().run(include_str!("format_1.sql"));
    let node = Node::start(&storage);

    let ended = node.get("/games/y9dq0w8nzv3a");
    assert_eq!(actions(&ended), "h8 a1 i8 swap a3 j8 a5 k8 a7 l8");
    assert_eq!(ended["outcome"]["winning_seat"], "second");
    assert_eq!(ended["players"]["second"]["name"], "棋手乙");

    let tokens = ["f3094e467300530eb0b212d17f5f9703", "068cba7d64728cca498a63ad1d925469"];
    let live = Game { id: "396kyx1vt2w7".to_owned(), tokens: tokens.map(str::to_owned) };
    assert_eq!(node.get("/lobby")["games"][0]["id"], live.id);
    let played = "h8 i9 j6 swap g9 declare:2 keep offer:g7-g8 pick:g8 h7 i7";
    assert_eq!(actions(&node.play(&live, "pick:g8 h7 i7")), played);
}

#[test]
fn a_running_server_can_be_backed_up() {
    let (storage, backup) = (Storage::sqlite(), Storage::sqlite());
    let back_up = || goren(&["database", "backup", &backup.name, "--database", &storage.name]);
    assert!(back_up().unwrap_err().contains("no such file"));
    let node = Node::start(&storage);
    let game = node.game(json!({}));
    node.play(&game, "h8 i9");
    back_up().unwrap();
    node.play(&game, "j9");
    assert!(back_up().unwrap_err().contains("exists already"));
    assert_eq!(fs::read_dir(backup.folder()).unwrap().count(), 1);
    assert_eq!(actions(&Node::start(&backup).play(&game, "a1")), "h8 i9 a1");
}

#[test]
fn games_can_be_copied_to_another_file() {
    copy_to(&Storage::sqlite());
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_takes_a_copy_of_a_sqlite_database() {
    copy_to(&crate::cluster::Cluster::new().database("games"));
}

fn copy_to(destination: &Storage) {
    let source = Storage::sqlite();
    let copy = || goren(&["database", "copy", &destination.name, "--database", &source.name]);
    let node = Node::start(&source);
    let ended = node.game(json!({ "name": "五目", "opening": "swap2" }));
    node.play(&ended, "h8 i9 j9 swap");
    let end = node.act(&ended, 0, "resign").ok();
    // More than are copied at once.
    for _ in 0..200 {
        node.create(json!({}));
    }
    let live = node.game(json!({ "listed": true, "clock": { "initial_ms": 3_600_000 } }));
    let since = Instant::now();
    node.play(&live, "h8");
    drop(node);

    let stopped = Instant::now();
    let report = copy().unwrap();
    assert!(
        report.ends_with(": 202. There already: 0.\n") && !report.contains("hunter2"),
        "{report}"
    );
    sleep(Duration::from_millis(500));
    let downtime = stopped.elapsed();
    let node = Node::start(destination);
    assert_refunded(&node, &live, since, downtime);
    assert_eq!(node.state(&ended), end);
    assert_eq!(node.get("/lobby")["games"][0]["id"], live.id);
    node.play(&live, "i9");
    assert!(copy().unwrap().ends_with(": 0. There already: 202.\n"));
    assert_eq!(actions(&node.state(&live)), "h8 i9");
}

#[test]
fn a_database_that_a_server_is_using_is_not_copied() {
    let (source, destination) = (Storage::sqlite(), Storage::sqlite());
    let node = Node::start(&source);
    node.game(json!({}));
    // A server that the machine has starved for seconds looks stopped, so ask until it is seen.
    let copy = || goren(&["database", "copy", &destination.name, "--database", &source.name]);
    assert!(crate::eventually(|| copy().err()).contains("a server is using it"));
}
