//! What an operator sees: metrics, health and draining.

use std::io::{Read, Write};
use std::time::Duration;

use serde_json::json;

use crate::client::{JSON, TestServer};
use crate::searches::occupy;

const VIEW: &str = r#"{"question": "view"}"#;

#[test]
fn metrics_count_requests_by_route_and_never_by_path() {
    let server = TestServer::start();
    server.ask(&json!({ "question": "view" })).answer();
    server.get("/secret?token=secret");
    let _search = occupy(&server);
    let metrics = server.get("/metrics").text();
    for line in [
        r#"goren_requests_total{route="/api/v1/ask",status="200"} 2"#,
        r#"goren_requests_total{route="page",status="404"} 1"#,
        r#"goren_request_seconds_count{route="page"} 1"#,
        "goren_searches_running 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "no {line} in {metrics}");
    }
    assert!(!metrics.contains("secret"));
    assert!(server.metric("process_resident_memory_bytes") > 1e6);
}

#[test]
fn metrics_are_not_for_other_addresses_or_through_a_proxy() {
    TestServer::start()
        .send("GET /metrics", &["X-Forwarded-For: 127.0.0.1"], "")
        .expect_error(403, "private");
    let server =
        TestServer::with(|config| config.metrics_from = vec!["192.0.2.0/24".parse().unwrap()]);
    server.get("/metrics").expect_error(403, "private");
}

/// Returns once the server is reading the body, of which nothing has been sent.
fn begin_request(server: &TestServer) -> std::net::TcpStream {
    let (mut stream, length) = (server.connect(), VIEW.len());
    let head = format!("{JSON}\r\nContent-Length: {length}\r\nExpect: 100-continue");
    stream.write_all(format!("POST /api/v1/ask HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    stream
}

#[test]
fn draining_refuses_new_work_stops_searches_and_finishes_what_has_begun() {
    let server = TestServer::with(|config| config.drain_limit = Duration::from_secs(600));
    let (_idle, mut search, mut begun) =
        (server.connect(), occupy(&server), begin_request(&server));
    server.stopper.stop();
    assert_eq!(search.lines().last().unwrap()["error"]["code"], "busy");
    server.get("/healthz").expect_error(503, "stopping");
    server.ask(&json!({ "question": "view" })).expect_error(503, "stopping");

    begun.write_all(VIEW.as_bytes()).unwrap();
    assert!(std::io::read_to_string(begun).unwrap().contains(r#"{"answer":"#));
    server.wait().unwrap();
}

#[test]
fn draining_does_not_wait_for_ever() {
    let server = TestServer::with(|config| {
        (config.drain_limit, config.timeout) =
            (Duration::from_millis(50), Duration::from_secs(600));
    });
    let _never_finished = begin_request(&server);
    server.stopper.stop();
    server.wait().unwrap();
}

#[test]
fn during_the_notice_it_is_unhealthy_but_serves_and_a_second_stop_aborts() {
    let server = TestServer::with(|config| config.drain_notice = Duration::from_secs(600));
    server.stopper.stop();
    server.get("/healthz").expect_error(503, "stopping");
    server.ask(&json!({ "question": "view" })).answer();
    server.stopper.stop();
    assert!(server.wait().is_err());
}
