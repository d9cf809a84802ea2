use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, from_value, json, to_value};

use super::*;
use crate::{Error, ErrorCode};

fn read(file: impl AsRef<[u8]>, mut request: Value) -> Value {
    request["data"] = BASE64_STANDARD.encode(file).into();
    to_value(from_value::<ReadRecordRequest>(request).unwrap().answer().unwrap()).unwrap()
}

fn write(from: Value, to: &str) -> Result<Value, Error> {
    let request: WriteRecordRequest = from_value(json!({ "from": from, "to": to })).unwrap();
    request.answer().map(|written| to_value(written).unwrap())
}

#[test]
fn a_tree_is_flat_and_alternates_and_comes_back_the_same() {
    let file = read("(;RU[renju]PB[A];C[Start](;B[hh]LB[ig:x];B[aa])(;B[oo]C[Far]))", json!({}));
    let tree = &file["opened"]["tree"];
    let nodes = json!([
        { "comment": "Start" },
        { "parent": 0, "action": "h8", "labels": [{ "point": "i9", "text": "x" }] },
        { "parent": 1, "action": "pass" },
        { "parent": 2, "action": "a15" },
        { "parent": 0, "action": "o1", "comment": "Far" },
    ]);
    assert_eq!(tree["nodes"], nodes);
    assert_eq!(file["opened"]["actions"], json!(["h8", "pass", "a15"]));
    let sgf = write(json!({ "tree": tree }), "sgf").unwrap();
    assert_eq!(&read(sgf["content"].as_str().unwrap(), json!({}))["opened"]["tree"], tree);
}

#[test]
fn a_collection_is_listed_until_a_game_is_chosen() {
    let games = "h8 i9\nh8 i9 oops\na1 b2 c3";
    let file = read(games, json!({}));
    assert_eq!((&file["games"][1]["number"], &file["games"][1]["moves"]), (&json!(3), &json!(3)));
    assert_eq!((&file["errors"][0]["line"], &file["opened"]), (&json!(2), &Value::Null));
    assert_eq!(read(games, json!({ "game": 3 }))["opened"]["actions"], json!(["a1", "b2", "c3"]));
    assert_eq!(read(games, json!({ "game": 4 }))["errors"][0]["cause"], "no-such-game");
}

#[test]
fn a_game_opens_as_far_as_its_rule_allows() {
    let file = read("a1 a9 b1 b9 c1 c9 d1 d9 e1 e9", json!({}));
    assert_eq!(file["opened"]["actions"].as_array().unwrap().len(), 9);
    assert_eq!(file["warnings"][0]["detail"], "10. e9");

    let on_foul = |moves: &str| {
        read(moves, json!({ "rule": "renju" }))["opened"]["tree"]["settings"]["on_foul"].clone()
    };
    assert_eq!(on_foul("f8g8h6h7/a1a3/b h8"), "lose");
    assert_eq!(on_foul("f8g8h6h7/a1a3/b h9"), "refuse");
}

#[test]
fn the_limits_are_exact_and_fit_in_a_request() {
    let cause = |file: String| read(file, json!({}))["errors"][0]["cause"].clone();
    let padded = |bytes: usize| "(;B[hh])".to_owned() + &" ".repeat(bytes - 8);
    assert_eq!(cause(padded(MAX_RECORD_BYTES)), Value::Null);
    assert_eq!(cause(padded(MAX_RECORD_BYTES + 1)), "too-large");

    let book = |moves| format!("(;{})", "(;B[hh]LB[aa:a]C[A comment])".repeat(moves));
    assert_eq!(cause(book(MAX_RECORD_NODES + 1)), "too-many-moves");
    let tree = read(book(MAX_RECORD_NODES), json!({}))["opened"]["tree"].take();
    assert!(tree.is_object() && tree.to_string().len() < MAX_REQUEST_BYTES);
}

#[test]
fn a_game_is_written_with_its_result_and_losses() {
    let game = json!({ "game": { "position": "h8 resign:second", "info": { "black": "A" } } });
    assert!(write(game.clone(), "sgf").unwrap()["content"].as_str().unwrap().contains("RE[B+R]"));
    let text = json!({ "content": "h8 resign:second\n", "losses": ["players"] });
    assert_eq!(write(game.clone(), "text").unwrap(), text);
    let png = BASE64_STANDARD.decode(write(game, "png").unwrap()["content"].as_str().unwrap());
    assert!(png.unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_broken_tree_is_refused() {
    let code = |node| write(json!({ "tree": { "nodes": [{}, node] } }), "svg").unwrap_err().code;
    assert_eq!(code(json!({ "parent": 1, "action": "h8" })), ErrorCode::BadNotation);
    assert_eq!(code(json!({ "parent": 0 })), ErrorCode::BadNotation);
    assert_eq!(code(json!({ "parent": 0, "action": "h16" })), ErrorCode::OffBoard);
}
