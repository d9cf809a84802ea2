use crate::client::{JSON, Reply, TestServer};

fn view(server: &TestServer, headers: &[&str]) -> Reply {
    server.send("POST /api/v1/ask", &[&[JSON], headers].concat(), r#"{"question": "view"}"#)
}

#[test]
fn other_sites_cannot_ask() {
    let server = TestServer::start();
    for headers in [
        &["Origin: https://other.example"][..],
        &["Origin: null"],
        &["Origin: http://localhost:1", "Host: localhost:2"],
        &["Sec-Fetch-Site: cross-site"],
        &["Sec-Fetch-Site: same-site"],
    ] {
        view(&server, headers).expect_error(403, "cross-site");
    }
}

#[test]
fn its_own_page_and_programs_can_ask() {
    let server = TestServer::start();
    for headers in [
        &[][..],
        &["Origin: http://localhost:2", "Host: localhost:2"],
        &["Origin: https://proxy.example", "Sec-Fetch-Site: same-origin"],
    ] {
        assert_eq!(view(&server, headers).status, 200, "{headers:?}");
    }
}

#[test]
fn other_sites_can_link_to_the_page() {
    assert_eq!(TestServer::start().send("GET /", &["Sec-Fetch-Site: cross-site"], "").status, 200);
}

#[test]
fn a_body_that_a_form_could_send_is_refused() {
    let server = TestServer::start();
    for headers in [&[][..], &["Content-Type: text/plain"]] {
        server
            .send("POST /api/v1/ask", headers, r#"{"question": "view"}"#)
            .expect_error(415, "not-json");
    }
}

#[test]
fn on_loopback_it_answers_only_to_its_own_names() {
    let server = TestServer::start();
    for host in ["localhost", "LOCALHOST:80", "goren.localhost:1", "127.0.0.1:1", "[::1]:1"] {
        assert_eq!(view(&server, &[&format!("Host: {host}")]).status, 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example:1", "127.0.0.1.other.example", "a b"] {
        let headers = [&format!("Host: {host}"), "Sec-Fetch-Site: same-origin"];
        view(&server, &headers).expect_error(403, "unknown-host");
        server.send("GET /", &headers, "").expect_error(403, "unknown-host");
    }
}

#[test]
fn a_request_may_be_eight_mebibytes_and_no_more() {
    let server = TestServer::start();
    let question = r#"{"question": "view"}"#;
    let send = |bytes: usize| {
        let body = question.to_owned() + &" ".repeat(bytes - question.len());
        server.send("POST /api/v1/ask", &[JSON], &body)
    };
    assert_eq!(send(8 << 20).status, 200);
    send((8 << 20) + 1).expect_error(413, "too-large");
}

#[test]
fn every_response_carries_the_security_headers() {
    let server = TestServer::start();
    for reply in [server.get("/"), server.get("/missing"), view(&server, &[])] {
        let policy = reply.header("content-security-policy");
        assert!(policy.contains("script-src 'self';") && policy.contains("frame-ancestors 'none'"));
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn behind_a_proxy_it_answers_to_its_public_name() {
    let server =
        TestServer::with(|config| config.public_url = "https://goren.example".parse().ok());
    for host in ["Host: goren.example", "Host: localhost"] {
        assert_eq!(view(&server, &[host, "Origin: https://goren.example"]).status, 200, "{host}");
        view(&server, &[host, "Origin: https://other.example"]).expect_error(403, "cross-site");
    }
    view(&server, &["Host: other.example"]).expect_error(403, "unknown-host");
}

#[test]
fn only_a_trusted_proxy_may_say_what_the_browser_asked_for() {
    let trusting =
        TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let from = |server: &TestServer, origin| {
        view(server, &["X-Forwarded-Host: goren.example", "X-Forwarded-Proto: https", origin])
            .status
    };
    assert_eq!(from(&trusting, "Origin: https://goren.example"), 200);
    assert_eq!(from(&trusting, "Origin: http://goren.example"), 403);
    assert_eq!(from(&TestServer::start(), "Origin: https://goren.example"), 403);
}

#[test]
fn the_pages_policy_names_its_own_websocket_and_nothing_that_a_header_smuggles() {
    let server =
        TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let sources = |host| {
        let reply = server.send("GET /", &[host], "");
        reply.header("content-security-policy").split_once("connect-src ").unwrap().1.to_owned()
    };
    assert_eq!(sources("Host: club.example:1"), "'self' ws://club.example:1 wss://club.example:1");
    assert_eq!(sources("X-Forwarded-Host: a *; frame-src *"), "'self'");
}
