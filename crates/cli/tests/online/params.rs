//! The parameters of the server's own errors. Those of the rules are tested in `goren-client`.

use serde_json::{Value, json};

use crate::node::Node;
use crate::raw::Reply;
use crate::storage::Storage;
use crate::suite::{HOUR, timed};

fn params(mut reply: Reply) -> Value {
    reply.body["error"]["params"].take()
}

#[test]
fn a_bad_new_game_names_the_field_and_its_limits() {
    let storage = Storage::sqlite();
    let node = Node::start(&storage);
    let range = |field, least, most| json!({ "field": field, "least": least, "most": most });
    for (body, expected) in [
        (timed(0), range("initial_ms", 100, 24 * HOUR)),
        (
            json!({ "clock": { "initial_ms": 900, "increment_ms": HOUR + 1 } }),
            range("increment_ms", 0, HOUR),
        ),
        (json!({ "key": "1234" }), range("key", 20, 128)),
        (
            json!({ "size": 6, "opening": "rif" }),
            json!({ "opening": "rif", "size": 6, "least": 9 }),
        ),
        (json!({ "name": "a".repeat(41) }), json!({ "cause": "name-too-long", "most": 40 })),
        (json!({ "name": "a\u{202e}" }), json!({ "cause": "control-character", "text": "U+202E" })),
        (json!({ "name": "\u{3164}" }), json!({ "cause": "invisible-name" })),
        (json!({ "colour": "black" }), json!({})),
        (json!({ "name": "a".repeat(16 << 10) }), json!({ "most": 16 << 10 })),
    ] {
        assert_eq!(params(node.send("POST /games", "", &body.to_string())), expected);
    }
    let ids = node.send(&format!("GET /summaries?ids={}", "a,".repeat(50)), "", "");
    assert_eq!(params(ids), range("ids", 0, 50));
}

#[test]
fn an_action_that_is_not_possible_now_names_its_cause() {
    let storage = Storage::sqlite();
    let node = Node::with(&storage, &["--claim-after-ms", "600000"]);
    let (game, untimed) = (node.game(timed(HOUR)), node.game(json!({})));
    let cause = |seat, action| params(node.act(&game, seat, action))["cause"].take();
    assert_eq!(params(node.act(&untimed, 0, "claim"))["cause"], "no-clock");
    assert_eq!(cause(0, "claim"), "nothing-to-claim");
    assert_eq!(cause(0, "offer-takeback"), "nothing-to-take-back");
    assert_eq!(cause(0, "offer-rematch"), "no-finished-game");
    assert_eq!(cause(0, "accept:x"), "no-offer-id");
    assert_eq!(cause(0, "hello"), "not-an-action");
    assert_eq!(cause(0, "pass"), "no-pass");

    node.play(&game, "h8 i9 j9");
    assert_eq!(cause(0, "abort"), "too-late-to-abort");
    let claim = params(node.act(&game, 0, "claim"));
    assert_eq!(claim["cause"], "opponent-may-return");
    assert!((1..=600).contains(&claim["seconds"].as_u64().unwrap()), "{claim}");
    let offer = node.act(&game, 0, "offer-draw").ok()["offers"][0]["id"].take();
    assert_eq!(cause(0, "offer-draw"), "offer-pending");
    node.act(&game, 1, &format!("decline:{offer}")).ok();
    assert_eq!(cause(0, "offer-draw"), "offers-in-position");

    let withdrawn = node.create(json!({}));
    node.act(&withdrawn, 0, "abort").ok();
    let join = node.join(&withdrawn, &crate::client::fresh_key());
    assert_eq!(params(join)["cause"], "invitation-ended");
}

#[test]
fn the_manual_has_every_cause_and_parameter() {
    let storage = Storage::sqlite();
    let description = Node::start(&storage).get("/openapi.json");
    let schemas = &description["components"]["schemas"];
    let causes = schemas["ErrorCause"]["enum"].as_array().unwrap().iter();
    let names = schemas["ErrorParams"]["properties"].as_object().unwrap().keys();
    let manual = include_str!("../../../../docs/api.md").split("### Parameters").nth(1).unwrap();
    let section = manual.split("\n## ").next().unwrap();
    for word in causes.map(crate::client::text).chain(names.cloned()) {
        assert!(section.contains(&format!("`{word}`")), "{word}");
    }
}
