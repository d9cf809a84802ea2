//! What one client may take. The addresses in headers are those kept for documentation.

use std::io::Write;
use std::net::TcpStream;
use std::time::Duration;

use goren_server::Config;

use crate::client::{JSON, Reply, TestServer, eventually};

fn behind_a_proxy(change: impl FnOnce(&mut Config)) -> TestServer {
    TestServer::with(|config| {
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        change(config);
    })
}

fn get_as(server: &TestServer, address: &str) -> Reply {
    server.send("GET /missing", &[&format!("X-Forwarded-For: {address}")], "")
}

/// Asks until it is refused, and says how many requests were served before that.
fn exhaust(mut ask: impl FnMut(usize) -> Reply) -> (usize, Reply) {
    (0..1000).map(|served| (served, ask(served))).find(|(_, reply)| reply.status == 429).unwrap()
}

#[test]
fn each_address_has_its_own_allowance_of_requests() {
    let server = behind_a_proxy(|config| config.requests_per_second = 1);
    let (served, refused) = exhaust(|number| get_as(&server, &format!("2001:db8::{number}")));
    assert!(served >= 10, "ten seconds' worth may come at once");
    assert_eq!(refused.header("retry-after"), "1");
    refused.expect_error(429, "rate-limited");
    assert_eq!(get_as(&server, "2001:db8:0:1::1").status, 404);
    assert_eq!(server.send("GET /healthz", &["X-Forwarded-For: 2001:db8::1"], "").status, 200);
}

#[test]
fn a_forwarded_address_is_not_believed_unless_the_proxy_is_trusted() {
    let server = TestServer::with(|config| config.requests_per_second = 1);
    exhaust(|number| get_as(&server, &format!("2001:db8:{number}::1")))
        .1
        .expect_error(429, "rate-limited");
}

#[test]
fn a_club_of_sixty_at_blitz_is_not_limited() {
    let server = TestServer::start();
    let view = serde_json::json!({ "question": "view", "position": "h8" });
    let _open: Vec<TcpStream> = (0..60 * 7).map(|_| server.connect()).collect();
    // Ten seconds of moves, views and looks at the lobby, as fast as they can be sent.
    std::thread::scope(|scope| {
        for _ in 0..60 {
            scope.spawn(|| (0..25).for_each(|_| assert_eq!(server.ask(&view).status, 200)));
        }
    });
}

#[test]
fn connections_are_capped_for_each_address_and_in_all() {
    for (each, all, status, code) in [(2, 0, 429, "rate-limited"), (0, 2, 503, "busy")] {
        let server =
            TestServer::with(|it| (it.connections_per_address, it.connections) = (each, all));
        let open = [server.connect(), server.connect()];
        server.get("/").expect_error(status, code);
        drop(open);
        eventually(|| server.get("/").status == 200);
    }
}

#[test]
fn a_trusted_proxy_may_open_more_connections_than_one_client() {
    let server = behind_a_proxy(|config| config.connections_per_address = 1);
    let _open = [server.connect(), server.connect()];
    assert_eq!(server.get("/").status, 200);
}

#[test]
fn idle_and_slow_clients_are_dropped() {
    let server = TestServer::with(|config| config.timeout = Duration::from_secs(3));
    let post = format!("POST /api/v1/ask HTTP/1.1\r\n{JSON}\r\nContent-Length: 9\r\n\r\n{{");
    let cases = [
        ("", ""),
        ("GET / HTTP/1.1\r\nAcc", ""),
        (&post, "HTTP/1.1 408"),
        ("GET /healthz HTTP/1.1\r\n\r\n", "HTTP/1.1 200"),
    ];
    let streams = cases.map(|(sent, _)| {
        let mut stream = server.connect();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });
    for (stream, (sent, reply)) in streams.into_iter().zip(cases) {
        let heard = std::io::read_to_string(stream).expect("the server closes the connection");
        assert!(heard.starts_with(reply), "{sent:?} got {heard:?}");
    }
}

#[test]
fn only_questions_may_have_a_large_body() {
    let server = TestServer::start();
    let message = server.send("POST /api/v1/games", &[JSON], &" ".repeat((16 << 10) + 1));
    assert!(message.expect_error(413, "too-large").contains("16384 bytes"));
}

#[test]
fn uploads_are_limited_and_hold_up_no_other_question() {
    let server = TestServer::start();
    let body = r#"{"question": "view"}"#.to_owned() + &" ".repeat(20_000);
    let unfinished =
        format!("POST /api/v1/ask HTTP/1.1\r\n{JSON}\r\nContent-Length: 99999\r\n\r\n{body}");
    let mut uploads = Vec::new();
    eventually(|| {
        uploads.push(server.connect());
        uploads.last().unwrap().write_all(unfinished.as_bytes()).unwrap();
        server.send("POST /api/v1/ask", &[JSON], &body).status == 429
    });
    assert_eq!(server.send("POST /api/v1/ask", &[JSON], body.trim()).status, 200);
    drop(uploads);
    eventually(|| server.send("POST /api/v1/ask", &[JSON], &body).status == 200);
}
