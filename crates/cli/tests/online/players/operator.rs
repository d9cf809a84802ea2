//! The operator's commands, run beside a server.

use serde_json::{Value, json};

use super::visitor::{PASSWORD, credentials, rated};
use crate::eventually;
use crate::node::{Node, goren};
use crate::storage::Storage;

pub fn players(storage: &Storage, arguments: &[&str]) -> Result<String, String> {
    goren(&[&["players"], arguments, &["--database", &storage.name]].concat())
}

pub fn the_operator_adds_resets_renames_and_bans(storage: &Storage) {
    let node = Node::with(storage, &["--close-registration"]);
    let (stranger, guest) = (node.stranger(), node.guest());
    assert_eq!(stranger.get("/account")["registration_open"], false);
    guest.send("POST /players", &credentials("Rude")).refused(403, "registration-closed");
    let recover = |command| {
        let said = players(storage, &[command, "Rude"]).unwrap();
        json!({ "name": "Rude", "recovery_code": said.split_whitespace().last(), "password": PASSWORD })
    };
    let before = stranger.begin("POST /recoveries", &recover("add"));
    let recovery = recover("reset");
    assert_eq!(before.name(), Value::Null);
    stranger.send("POST /sessions", &credentials("Rude")).refused(401, "wrong-password");
    let player = stranger.begin("POST /recoveries", &recovery);
    let game = player.beat(&guest, json!({}));

    players(storage, &["add", "Taken"]).unwrap();
    assert!(players(storage, &["rename", "rude", "TAKEN"]).unwrap_err().contains("has that name"));
    assert!(players(storage, &["ban", "Nobody"]).unwrap_err().contains("no such player"));
    players(storage, &["rename", "rude", "Polite"]).unwrap();
    let shown = || node.state(&game)["players"]["first"]["name"].take();
    assert_eq!([shown(), player.name()], ["Polite"; 2]);
    stranger.ask("GET /players/Rude").refused(404, "no-player");

    players(storage, &["ban", "Polite"]).unwrap();
    assert_eq!(shown(), Value::Null);
    stranger.ask("GET /players/Polite").refused(404, "no-player");
    stranger.send("POST /sessions", &credentials("Polite")).refused(403, "banned");
    players(storage, &["unban", "Polite"]).unwrap();
    assert_eq!([shown(), player.name()], ["Polite"; 2]);
}

pub fn a_copy_brings_players_sessions_and_ratings(destination: &Storage) {
    let source = Storage::sqlite();
    let copy = || goren(&["database", "copy", &destination.name, "--database", &source.name]);
    let there = Node::start(destination);
    there.register("Player B");
    drop(there);
    let node = Node::start(&source);
    let (a, b, guest) = (node.register("Player A"), node.register("Player B"), node.guest());
    let game = [a.beat(&b, rated()), b.beat(&a, rated()), a.beat(&b, rated())][2].clone();
    eventually(|| node.state(&game)["players"]["first"]["account"]["rating_change"].as_i64());
    let read = |node: &Node| {
        ["/leaderboards/freestyle", "/players/Player%20A/ratings/freestyle", "/account/games"]
            .map(|path| a.at(node).get(path))
    };
    let expected = read(&node);
    drop(node);
    // Spares each copy its watch for a running server.
    source.connect().run("UPDATE pulse SET at = at - 5000");

    let backup = Storage::sqlite();
    goren(&["database", "backup", &backup.name, "--database", &source.name]).unwrap();
    assert_eq!(read(&Node::start(&backup)), expected);

    assert!(copy().unwrap_err().contains("these names in the destination: Player B;"));
    players(destination, &["rename", "Player B", "Player C"]).unwrap();
    copy().unwrap();
    // A second copy brings the later of each player's two versions.
    players(&source, &["ban", guest.session["name"].as_str().unwrap()]).unwrap();
    players(destination, &["reset", "Player B"]).unwrap();
    copy().unwrap();
    let node = Node::start(destination);
    assert_eq!(read(&node), expected);
    node.stranger().begin("POST /sessions", &credentials("Player A"));
    guest.at(&node).ask("GET /account").refused(403, "banned");
    assert_eq!(b.at(&node).name(), Value::Null);
}
