//! Where the games are kept, and what is refused as a database.

use std::fs;

use serde_json::json;

use crate::client::{Game, actions};
use crate::node::{Node, goren, goren_in};
use crate::storage::{Storage, files_in};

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
fn a_connection_string_makes_no_file_and_its_password_is_not_shown() {
    let source = Storage::sqlite();
    Node::start(&source).game(json!({}));
    let folder = tempfile::tempdir().unwrap();
    for text in
        ["host=127.0.0.1 user=goren password=hunter2", "postgres:/goren:hunter2@127.0.0.1/games"]
    {
        for arguments in [
            &["database", "copy", text, "--database", &source.name][..],
            &["database", "backup", text, "--database", &source.name],
            &["database", "copy", "new.sqlite", "--database", text],
            &["serve", "--port", "0", "--database", text],
            &["serve", "--port", text],
            &["serve", text],
            &[text],
        ] {
            let error = goren_in(folder.path(), arguments).unwrap_err();
            assert!(!error.contains("hunter2"), "{error}");
        }
    }
    assert_eq!(files_in(folder.path()), []);
}

/// Gives each command's error about `foreign`.
fn offer_to_every_command(foreign: &Storage) -> Vec<String> {
    let (own, new) = (Storage::sqlite(), Storage::sqlite());
    Node::start(&own).game(json!({}));
    let errors = [
        &["database", "copy", &new.name, "--database", &foreign.name][..],
        &["database", "copy", &foreign.name, "--database", &own.name],
        &["serve", "--port", "0", "--database", &foreign.name],
    ]
    .map(|arguments| goren(arguments).unwrap_err());
    assert_eq!(files_in(new.folder()), []);
    errors.into()
}

#[test]
fn another_programs_file_is_refused_untouched() {
    let (backup, notes) = (Storage::sqlite(), "CREATE TABLE notes (text TEXT)");
    for (sql, is_open) in [
        (notes, false),
        (&format!("PRAGMA journal_mode = WAL; {notes}"), false),
        (&format!("PRAGMA journal_mode = WAL; {notes}"), true),
        (
            "CREATE TABLE _sqlx_migrations (version BIGINT, checksum BLOB); \
             INSERT INTO _sqlx_migrations VALUES (20240101, X'00')",
            false,
        ),
    ] {
        let (written, foreign) = (Storage::sqlite(), Storage::sqlite());
        fs::write(&written.name, "").unwrap();
        let mut connection = written.connect();
        connection.run(sql);
        if !is_open {
            connection.run("PRAGMA wal_checkpoint");
        }
        // As its program leaves it: after a crash with its log, and otherwise without.
        for suffix in ["", "-wal"].into_iter().take(1 + usize::from(is_open)) {
            fs::copy(written.name.clone() + suffix, foreign.name.clone() + suffix).unwrap();
        }
        let before = files_in(foreign.folder());

        let mut errors = offer_to_every_command(&foreign);
        errors.extend(
            goren(&["database", "backup", &backup.name, "--database", &foreign.name]).err(),
        );
        assert_eq!(
            errors.iter().filter(|it| it.contains("another program")).count(),
            4,
            "{errors:?}"
        );
        let mut after = files_in(foreign.folder());
        // No reader of a log can do without its index.
        after.retain(|(name, _)| !(is_open && name.ends_with("-shm")));
        assert!(after == before, "{sql}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_is_refused_untouched_if_it_is_another_programs_or_cannot_hold_chinese() {
    let cluster = crate::cluster::Cluster::new();
    let foreign = cluster.database("shop");
    foreign.connect().run("CREATE TABLE orders (id BIGINT)");
    let tables = "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'";
    let errors = offer_to_every_command(&foreign);
    assert!(errors.iter().all(|error| error.contains("another program")), "{errors:?}");
    assert_eq!(foreign.connect().texts(tables), ["orders"]);

    foreign.connect().run("CREATE SCHEMA club");
    let schema = Storage::postgres(foreign.name.clone() + "?options=-csearch_path%3Dclub");
    Node::start(&schema).game(json!({}));
    assert_eq!(foreign.connect().texts(tables), ["orders"]);

    let encoded = |encoding: &str| {
        let name = encoding.to_lowercase();
        foreign
            .connect()
            .run(&format!("CREATE DATABASE {name} ENCODING {encoding} TEMPLATE template0"));
        Storage::postgres(foreign.name.replace("shop", &name))
    };
    let latin = encoded("LATIN1");
    let errors = offer_to_every_command(&latin);
    assert!(errors[1..].iter().all(|error| error.contains("encoding is LATIN1")), "{errors:?}");
    assert!(latin.connect().texts(tables).is_empty());

    // An earlier release accepted one, and its games can be brought over.
    let (old, new) = (cluster.database("old"), cluster.database("new"));
    let game = Node::start(&old).game(json!({ "name": "Five" }));
    foreign.connect().run(
        "UPDATE pg_database SET encoding = pg_char_to_encoding('LATIN1') WHERE datname = 'old'",
    );
    assert!(
        goren(&["serve", "--port", "0", "--database", &old.name]).unwrap_err().contains("LATIN1")
    );
    goren(&["database", "copy", &new.name, "--database", &old.name]).unwrap();
    assert_eq!(Node::start(&new).state(&game)["players"]["first"]["name"], "Five");

    let unconverted = encoded("SQL_ASCII");
    let game = Node::start(&unconverted).game(json!({ "name": "五连" }));
    assert_eq!(Node::start(&unconverted).state(&game)["players"]["first"]["name"], "五连");
}

#[cfg(unix)]
#[test]
#[ignore = "needs PostgreSQL"]
fn postgres_keys_that_have_no_effect_are_named() {
    let cluster = crate::cluster::Cluster::new();
    let url = cluster.database("games").name + "?target_session_attrs=read-write";
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log");
    let mut command = Node::command();
    command.env("GOREN_LOG", "debug").stderr(fs::File::create(&log).unwrap());
    drop(Node::spawn(command.args(["--database", &url])));
    let log = fs::read_to_string(log).unwrap();
    assert!(log.contains("target_session_attrs is not supported"), "{log}");
    assert!(!log.contains("hunter2"), "{log}");
}
