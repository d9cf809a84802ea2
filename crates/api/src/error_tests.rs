//! The parameters of the errors that the rules do not give. `goren-client` tests the others.

use goren_engine::Searcher;
use serde_json::{Value, json};

use crate::answer;
use crate::testing::FakeHost;

fn params(question: Value) -> Value {
    let request = serde_json::from_value(question).unwrap();
    json!(answer(&request, &mut Searcher::new(0), &mut FakeHost::default()).unwrap_err().params)
}

#[test]
fn a_number_out_of_range_comes_with_its_field_and_limits() {
    let diagram = json!({
        "question": "write-record", "from": { "game": { "position": "h8i9" } }, "to": "svg", "at": 3,
    });
    for (question, field, least, most) in [
        (json!({ "question": "solve", "ms": 30_001 }), "ms", 0, 30_000),
        (json!({ "question": "analyse", "lines": 0 }), "lines", 1, 20),
        (json!({ "question": "choose", "level": 9 }), "level", 1, 8),
        (diagram, "at", 0, 2),
    ] {
        assert_eq!(params(question), json!({ "field": field, "least": least, "most": most }));
    }
}

#[test]
fn a_bad_record_names_its_cause_and_its_node() {
    let file = json!({ "question": "read-record", "data": "?" });
    assert_eq!(params(file), json!({ "cause": "not-base64" }));

    let after_the_root = |node: Value| {
        let tree = json!({ "nodes": [{}, node] });
        params(json!({ "question": "write-record", "from": { "tree": tree }, "to": "sgf" }))
    };
    assert_eq!(
        after_the_root(json!({ "parent": 0 })),
        json!({ "cause": "malformed-node", "node": 1 })
    );
    assert_eq!(
        after_the_root(json!({ "parent": 0, "action": "h8", "properties": { "SZ": ["9"] } })),
        json!({ "cause": "bad-property", "node": 1, "text": "SZ" })
    );
}
