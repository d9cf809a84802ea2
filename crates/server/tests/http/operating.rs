//! What an operator sees: metrics, health and draining.

use std::io::{Read, Write};
use std::time::Duration;

use serde_json::json;

use crate::client::{JSON, Site, eventually};
use crate::searches::occupy;

const VIEW: &str = r#"{"question": "view"}"#;

#[test]
fn metrics_count_requests_by_route_and_never_by_path() {
    let site = Site::start();
    site.ask(&json!({ "question": "view" })).answer();
    site.get("/secret?token=secret");
    let _search = occupy(site);
    let metrics = site.get("/metrics").text();
    for line in [
        r#"goren_requests_total{route="/api/v1/ask",status="200"} 2"#,
        r#"goren_requests_total{route="page",status="404"} 1"#,
        r#"goren_request_seconds_count{route="page"} 1"#,
        "goren_searches_running 1",
    ] {
        assert!(metrics.lines().any(|it| it == line), "no {line} in {metrics}");
    }
    assert!(!metrics.contains("secret"));
    assert!(site.metric("process_resident_memory_bytes") > 1e6);
}

#[test]
fn metrics_are_not_for_strangers_or_through_a_proxy() {
    Site::start().send("GET /metrics", &["X-Forwarded-For: 127.0.0.1"], "").refused(403, "private");
    let site = Site::with(|config| config.metrics_from = vec!["192.0.2.0/24".parse().unwrap()]);
    site.get("/metrics").refused(403, "private");
}

/// Returns once the server is reading the body, of which nothing has been sent.
fn begin_request(site: Site) -> std::net::TcpStream {
    let (mut stream, length) = (site.connect(), VIEW.len());
    let head = format!("{JSON}\r\nContent-Length: {length}\r\nExpect: 100-continue");
    stream.write_all(format!("POST /api/v1/ask HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).unwrap();
    stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
    stream
}

#[test]
fn draining_refuses_new_work_stops_searches_and_finishes_what_has_begun() {
    let (site, stopper, server) =
        Site::stoppable(|config| config.drain_limit = Duration::from_secs(600));
    let (_idle, mut search, mut begun) = (site.connect(), occupy(site), begin_request(site));
    stopper.stop();
    assert_eq!(search.lines().last().unwrap()["error"]["code"], "busy");
    site.get("/healthz").refused(503, "stopping");
    site.ask(&json!({ "question": "view" })).refused(503, "stopping");

    begun.write_all(VIEW.as_bytes()).unwrap();
    assert!(std::io::read_to_string(begun).unwrap().contains(r#"{"answer":"#));
    eventually(|| server.is_finished());
    server.join().unwrap().unwrap();
}

#[test]
fn draining_does_not_wait_for_ever() {
    let (site, stopper, server) = Site::stoppable(|config| {
        (config.drain_limit, config.timeout) =
            (Duration::from_millis(50), Duration::from_secs(600));
    });
    let _never_finished = begin_request(site);
    stopper.stop();
    eventually(|| server.is_finished());
    server.join().unwrap().unwrap();
}

#[test]
fn during_the_notice_it_is_unhealthy_but_serves_and_a_second_stop_aborts() {
    let (site, stopper, server) =
        Site::stoppable(|config| config.drain_notice = Duration::from_secs(600));
    stopper.stop();
    site.get("/healthz").refused(503, "stopping");
    site.ask(&json!({ "question": "view" })).answer();
    stopper.stop();
    assert!(server.join().unwrap().is_err());
}
