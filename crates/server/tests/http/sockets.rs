//! WebSockets and games, as they meet the origin checks, the limits and the drain.

use std::net::TcpStream;

use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Error, HandshakeError, Message, WebSocket};

use crate::client::{Reply, TestServer, eventually};

fn create(server: &TestServer) -> Reply {
    server.send("POST /api/v1/games", &[], "")
}

fn new_game(server: &TestServer) -> String {
    create(server).text().parse::<Value>().unwrap()["id"].as_str().unwrap().to_owned()
}

/// The socket once it has shown the game, or the status that refused it.
fn follow(
    server: &TestServer,
    game: &str,
    headers: &[(&'static str, &str)],
) -> Result<WebSocket<TcpStream>, u16> {
    let url = format!("ws://{}/api/v1/games/{game}/events", server.address);
    let mut request = url.into_client_request().unwrap();
    for &(name, value) in headers {
        request.headers_mut().insert(name, value.parse().unwrap());
    }
    match tungstenite::client(request, server.connect()) {
        Ok((mut socket, _)) => {
            assert!(socket.read().unwrap().to_text().unwrap().contains(game));
            Ok(socket)
        }
        Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn a_socket_is_for_the_servers_own_page() {
    let server = TestServer::start();
    let (game, own) = (new_game(&server), format!("http://{}", server.address));
    assert!(follow(&server, &game, &[("origin", &own), ("sec-fetch-site", "cross-site")]).is_ok());
    for origin in ["https://other.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(follow(&server, &game, &[("origin", origin)]).err(), Some(403), "{origin}");
    }
}

#[test]
fn sockets_are_capped_for_each_client_of_a_proxy_and_leave_room_for_moves() {
    let server = TestServer::with(|config| {
        config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        (config.connections_per_address, config.connections) = (2, 50);
    });
    let game = new_game(&server);
    let open =
        |client: u8| follow(&server, &game, &[("x-forwarded-for", &format!("192.0.2.{client}"))]);
    let mut sockets: Vec<_> = [0, 0].map(|client| open(client).unwrap()).into();
    assert_eq!(open(0).err(), Some(429));
    sockets.extend((2..40).map(|client| open(client).unwrap()));
    assert_eq!(open(40).err(), Some(503));
    assert_eq!((server.metric("goren_sockets"), create(&server).status), (40.0, 201));
    drop(sockets);
    eventually(|| server.metric("goren_sockets") == 0.0);
    assert!(open(0).is_ok());
}

#[test]
fn new_games_have_a_limit_of_their_own_and_show_in_the_metrics() {
    let server = TestServer::with(|config| config.games_per_minute = 1);
    assert_eq!([(); 5].map(|()| create(&server).status), [201; 5]);
    let refused = create(&server);
    assert!((2..=60).contains(&refused.header("retry-after").parse().unwrap()));
    assert!(refused.expect_error(429, "rate-limited").contains("new games"));
    assert_eq!(server.get("/api/v1/lobby").status, 200);
    assert_eq!(server.metric("goren_commit_events_sum"), 5.0);
    assert!(server.metric("goren_games") >= 1.0);
}

#[test]
fn a_long_list_of_summaries_counts_as_several_requests() {
    let server = TestServer::with(|config| config.requests_per_second = 1);
    let list = format!("/api/v1/summaries?ids={}", ["no-such-game"; 50].join(","));
    assert_eq!(server.get(&list).status, 200);
    assert!((0..3).any(|_| server.get(&list).status == 429));
}

#[test]
fn draining_tells_sockets_to_move() {
    let server = TestServer::start();
    let mut socket = follow(&server, &new_game(&server), &[]).unwrap();
    server.stopper.stop();
    let close = std::iter::repeat_with(|| socket.read().unwrap()).find(Message::is_close);
    assert!(matches!(close, Some(Message::Close(Some(frame))) if u16::from(frame.code) == 1012));
    drop(socket);
    server.wait().unwrap();
}

#[test]
fn a_proxy_may_give_the_sockets_own_scheme_as_traefik_does() {
    let server =
        TestServer::with(|config| config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()]);
    let game = new_game(&server);
    for (scheme, origin, status) in [
        ("ws", "http://goren.example", None),
        ("wss", "https://goren.example", None),
        ("wss", "http://goren.example", Some(403)),
        ("wss", "https://other.example", Some(403)),
    ] {
        let headers = [
            ("x-forwarded-host", "goren.example"),
            ("x-forwarded-proto", scheme),
            ("origin", origin),
        ];
        assert_eq!(follow(&server, &game, &headers).err(), status, "{scheme} {origin}");
    }
}
