//! The generator against a real server, at a load that any machine bears.

use std::fs;
use std::process::Command;

use goren_server::{Config, Database, Server};

fn load(arguments: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_goren-load")).args(arguments).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_tiny_load_loses_nothing_and_a_loss_would_be_noticed() {
    let folder = tempfile::tempdir().unwrap();
    let mut config = Config::default();
    config.port = 0;
    config.database = Database::file(folder.path().join("games.sqlite"));
    config.table_bytes = 1 << 20;
    config.queue = 0;
    config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
    let server = Server::bind(config).unwrap();
    let (node, stopper) = (server.address().to_string(), server.stopper());
    let server = std::thread::spawn(|| server.run());

    let ledger = folder.path().join("ledger.json");
    let ledger = ledger.to_str().unwrap();
    let options = "--games 5 --moves 4 --pace-ms 100 --searchers 9 --views --settle-seconds 0";
    let options: Vec<&str> = options.split(' ').collect();
    let (succeeded, report) = load(&[&["run", &node, "--ledger", ledger], &options[..]].concat());
    assert!(succeeded, "{report}");
    for part in ["20 due, 20 acknowledged", " 0 unseen", "10 sockets", "5 of 5 games", "MB at peak"]
    {
        assert!(report.contains(part), "no {part:?} in {report}");
    }
    assert!(!report.contains("never"), "{report}");

    let one_more = fs::read_to_string(ledger).unwrap().replacen(r#""resign"#, r#""a1","resign"#, 1);
    fs::write(ledger, one_more).unwrap();
    let (succeeded, report) = load(&["check", ledger, &node]);
    assert!(!succeeded && report.contains("4 of 5 games"), "{report}");

    stopper.stop();
    server.join().unwrap().unwrap();
}

#[test]
fn the_disk_is_timed_and_left_clean() {
    let folder = tempfile::tempdir().unwrap();
    let (succeeded, report) = load(&["fsync", folder.path().to_str().unwrap()]);
    assert!(succeeded && report.contains("p99"), "{report}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
