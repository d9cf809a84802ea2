//! `goren database backup`, and the way back that the guide gives.

use std::fs;

use serde_json::json;

use crate::client::actions;
use crate::node::{Node, goren};
use crate::storage::{Storage, files_in};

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
fn force_replaces_a_backup_with_a_whole_one_and_never_a_database_in_use() {
    let (storage, backup, broken) = (Storage::sqlite(), Storage::sqlite(), Storage::sqlite());
    let force = |file: &str, source: &Storage| {
        goren(&["database", "backup", file, "--force", "--database", &source.name])
    };
    let node = Node::start(&storage);
    let game = node.game(json!({}));
    force(&backup.name, &storage).unwrap();
    node.play(&game, "h8");

    let old = files_in(backup.folder());
    fs::write(&broken.name, &old[0].1[..old[0].1.len() / 2]).unwrap();
    assert!(force(&backup.name, &broken).unwrap_err().contains("malformed"));
    assert!(files_in(backup.folder()) == old);
    for own in [storage.name.clone(), storage.name.clone() + "-wal"] {
        assert!(force(&own, &storage).unwrap_err().contains("the database itself"));
    }
    assert!(force(&storage.name, &backup).unwrap_err().contains("in use"));

    force(&backup.name, &storage).unwrap();
    assert_eq!(actions(&Node::start(&backup).state(&game)), "h8");
}

#[cfg(unix)]
#[test]
fn an_interrupted_backup_or_copy_leaves_nothing() {
    let source = Storage::sqlite();
    Node::start(&source).game(json!({}));
    // Enough for each command to be caught at work.
    source.connect().run(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) \
         INSERT INTO games (id, seq, status, listed, created_at, due_at) \
         SELECT printf('%012d', i), 1, 'over', 0, 0, NULL FROM n; \
         INSERT INTO events (game, seq, body) \
         SELECT id, 1, hex(zeroblob(1500)) FROM games WHERE status = 'over'",
    );
    for (task, signal) in [("backup", "INT"), ("backup", "TERM"), ("copy", "INT")] {
        // One that ended before its signal shows nothing, and is run again.
        let left = crate::eventually(|| {
            let target = Storage::sqlite();
            let mut command = std::process::Command::new(crate::node::GOREN);
            command.args(["database", task, &target.name, "--database", &source.name]);
            let mut process = command.spawn().unwrap();
            crate::eventually(|| (bytes_under(target.folder()) > 0).then_some(()));
            crate::node::signal(&process, signal);
            let status = process.wait().unwrap();
            let is_whole = bytes_under(target.name.as_ref()) > 60_000_000;
            let names = target.folder().read_dir().unwrap().map(|it| it.unwrap().file_name());
            (!status.success() && !is_whole).then_some(Vec::from_iter(names))
        });
        assert!(left.is_empty(), "{task} left {left:?}");
    }
}

#[cfg(unix)]
fn bytes_under(path: &std::path::Path) -> u64 {
    match path.read_dir() {
        Ok(entries) => entries.flatten().map(|entry| bytes_under(&entry.path())).sum(),
        Err(_) => path.metadata().map_or(0, |file| file.len()),
    }
}

/// Root restores for another account, as on a server. Anyone else restores for themselves.
#[cfg(target_os = "linux")]
#[test]
fn the_guides_restore_gives_the_service_a_database_that_it_can_write() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    let (storage, backup) = (Storage::sqlite(), Storage::sqlite());
    let node = Node::start(&storage);
    let game = node.game(json!({}));
    node.play(&game, "h8");
    goren(&["database", "backup", &backup.name, "--database", &storage.name]).unwrap();
    fs::set_permissions(&backup.name, fs::Permissions::from_mode(0o444)).unwrap();
    node.play(&game, "i9");
    drop(node);

    let service = (storage.folder().metadata().unwrap().uid() == 0).then_some(65534);
    chown(storage.folder(), service, service).unwrap();
    let guide = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/hosting.md");
    let guide = fs::read_to_string(guide).unwrap();
    let steps = guide.split_once("To restore").unwrap().1.split("```").nth(1).unwrap();
    let steps = steps
        .replacen("sh", "systemctl() { :; }", 1)
        .replace("/var/lib/goren", storage.folder().to_str().unwrap())
        .replace("/var/backups/goren-2026-01-31.sqlite", &backup.name);
    // The service may have no way into the folder in which the program was built.
    let script = format!("{steps}\ncp \"$0\" goren");
    let mut shell = Command::new("sh");
    shell.args(["-ec", &script, crate::node::GOREN]).current_dir(storage.folder());
    assert!(shell.status().unwrap().success());

    let serve = || {
        let mut command = Command::new(storage.folder().join("goren"));
        command.args(["serve", "--port", "0", "--log", "off", "--database", &storage.name]);
        if let Some(id) = service {
            command.uid(id).gid(id);
        }
        command
    };
    assert_eq!(actions(&Node::spawn(&mut serve()).play(&game, "a1")), "h8 a1");

    fs::set_permissions(&storage.name, fs::Permissions::from_mode(0o444)).unwrap();
    let error = String::from_utf8(serve().output().unwrap().stderr).unwrap();
    assert!(error.contains("check its owner"), "{error}");
}
