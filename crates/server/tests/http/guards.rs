use crate::client::{JSON, Reply, Site};

fn view(site: Site, headers: &[&str]) -> Reply {
    site.send("POST /api/v1/ask", &[&[JSON], headers].concat(), r#"{"question": "view"}"#)
}

#[test]
fn other_sites_cannot_ask() {
    let site = Site::start();
    for headers in [
        &["Origin: https://other.example"][..],
        &["Origin: null"],
        &["Origin: http://localhost:1", "Host: localhost:2"],
        &["Sec-Fetch-Site: cross-site"],
        &["Sec-Fetch-Site: same-site"],
    ] {
        view(site, headers).refused(403, "cross-site");
    }
}

#[test]
fn its_own_page_and_programs_can_ask() {
    let site = Site::start();
    for headers in [
        &[][..],
        &["Origin: http://localhost:2", "Host: localhost:2"],
        &["Origin: https://proxy.example", "Sec-Fetch-Site: same-origin"],
    ] {
        assert_eq!(view(site, headers).status, 200, "{headers:?}");
    }
}

#[test]
fn other_sites_can_link_to_the_page() {
    assert_eq!(Site::start().send("GET /", &["Sec-Fetch-Site: cross-site"], "").status, 200);
}

#[test]
fn a_body_that_a_form_could_send_is_refused() {
    let site = Site::start();
    for headers in [&[][..], &["Content-Type: text/plain"]] {
        site.send("POST /api/v1/ask", headers, r#"{"question": "view"}"#).refused(415, "not-json");
    }
}

#[test]
fn on_loopback_it_answers_only_to_its_own_names() {
    let site = Site::start();
    for host in ["localhost", "LOCALHOST:80", "goren.localhost:1", "127.0.0.1:1", "[::1]:1"] {
        assert_eq!(view(site, &[&format!("Host: {host}")]).status, 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example:1", "127.0.0.1.other.example", "a b"] {
        let headers = [&format!("Host: {host}"), "Sec-Fetch-Site: same-origin"];
        view(site, &headers).refused(403, "unknown-host");
        site.send("GET /", &headers, "").refused(403, "unknown-host");
    }
}

#[test]
fn a_request_may_be_eight_mebibytes_and_no_more() {
    let site = Site::start();
    let question = r#"{"question": "view"}"#;
    let send = |bytes: usize| {
        let body = question.to_owned() + &" ".repeat(bytes - question.len());
        site.send("POST /api/v1/ask", &[JSON], &body)
    };
    assert_eq!(send(8 << 20).status, 200);
    send((8 << 20) + 1).refused(413, "too-large");
}

#[test]
fn every_response_carries_the_security_headers() {
    let site = Site::start();
    for reply in [site.get("/"), site.get("/missing"), view(site, &[])] {
        let policy = reply.header("content-security-policy");
        assert!(policy.contains("script-src 'self';") && policy.contains("frame-ancestors 'none'"));
        assert_eq!(reply.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn behind_a_proxy_it_answers_to_its_public_name() {
    let site = Site::with(|config| config.public_url = "https://goren.example".parse().ok());
    for host in ["Host: goren.example", "Host: localhost"] {
        assert_eq!(view(site, &[host, "Origin: https://goren.example"]).status, 200, "{host}");
        view(site, &[host, "Origin: https://other.example"]).refused(403, "cross-site");
    }
    view(site, &["Host: other.example"]).refused(403, "unknown-host");
}

#[test]
fn only_a_trusted_proxy_may_say_what_the_browser_asked_for() {
    let trusting = Site::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let from = |site, origin| {
        view(site, &["X-Forwarded-Host: goren.example", "X-Forwarded-Proto: https", origin]).status
    };
    assert_eq!(from(trusting, "Origin: https://goren.example"), 200);
    assert_eq!(from(trusting, "Origin: http://goren.example"), 403);
    assert_eq!(from(Site::start(), "Origin: https://goren.example"), 403);
}

#[test]
fn the_pages_policy_names_its_own_websocket_and_nothing_that_a_header_smuggles() {
    let site = Site::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let sources = |host| {
        let reply = site.send("GET /", &[host], "");
        reply.header("content-security-policy").split_once("connect-src ").unwrap().1.to_owned()
    };
    assert_eq!(sources("Host: club.example:1"), "'self' ws://club.example:1 wss://club.example:1");
    assert_eq!(sources("X-Forwarded-Host: a *; frame-src *"), "'self'");
}
