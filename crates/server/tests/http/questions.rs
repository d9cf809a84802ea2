use serde_json::json;

use crate::client::{JSON, TestServer};

#[test]
fn a_quick_question_is_answered() {
    let question = json!({
        "question": "view", "settings": { "rule": "renju" }, "position": "f8g8h6h7/a1a3/b",
    });
    assert_eq!(TestServer::start().ask(&question).answer()["fouls"][0]["point"], "h8");
}

#[test]
fn a_search_is_answered() {
    let question = json!({ "question": "choose", "level": 7, "position": "h8a1i8a2j8a3k8g8" });
    assert_eq!(TestServer::start().ask(&question).answer(), json!({ "move": "l8" }));
}

#[test]
fn an_illegal_question_is_refused_before_any_stream_starts() {
    let server = TestServer::start();
    for question in [
        json!({ "question": "view", "position": "h8h8" }),
        json!({ "question": "choose", "position": "h8h8", "level": 1 }),
    ] {
        assert!(server.ask(&question).expect_error(422, "occupied").contains("h8"));
    }
    let endless = json!({ "question": "choose", "level": 8, "ms": 3_600_000 });
    server.ask(&endless).expect_error(422, "out-of-range");
}

#[test]
fn a_malformed_question_gets_a_message_that_names_the_cause() {
    let server = TestServer::start();
    for (body, cause) in [
        ("{", "EOF"),
        (r#"{"question": "dance"}"#, "dance"),
        (r#"{"question": "view", "settings": {"rule": "chess"}}"#, "chess"),
        (r#"{"question": "view", "settings": {"size": 99}}"#, "from 5 to 22"),
    ] {
        let message =
            server.send("POST /api/v1/ask", &[JSON], body).expect_error(400, "bad-request");
        assert!(message.contains(cause), "{message}");
    }
}
