//! Somebody who sends raw requests, with headers that say who and where they are.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::client::{Client, Game, fresh_key, text};
use crate::eventually;
use crate::raw::Reply;

pub const PASSWORD: &str = "correct horse 马";

#[derive(Clone)]
pub struct Visitor {
    pub node: Client,
    /// Empty for a stranger.
    pub token: String,
    /// The reply that began the session.
    pub session: Value,
    pub headers: String,
}

pub fn credentials(name: &str) -> Value {
    json!({ "name": name, "password": PASSWORD })
}

pub fn rated() -> Value {
    json!({ "rated": true, "clock": { "initial_ms": 3_600_000 } })
}

impl Client {
    pub fn stranger(self) -> Visitor {
        Visitor { node: self, token: String::new(), session: Value::Null, headers: String::new() }
    }

    #[track_caller]
    pub fn guest(self) -> Visitor {
        self.stranger().begin("POST /players", &Value::Null)
    }

    #[track_caller]
    pub fn register(self, name: &str) -> Visitor {
        self.stranger().begin("POST /players", &credentials(name))
    }
}

impl Visitor {
    /// The same visitor, whose requests go to another node.
    pub fn at(&self, node: &Client) -> Self {
        Self { node: *node, ..self.clone() }
    }

    pub fn with(&self, header: &str) -> Self {
        Self { headers: format!("{}{header}\r\n", self.headers), ..self.clone() }
    }

    pub fn cookie(&self) -> String {
        format!("theme=dark; goren_session={}", self.token)
    }

    /// The same session, as a page shows it.
    pub fn in_browser(&self) -> Self {
        self.node.stranger().with(&format!("Cookie: {}", self.cookie()))
    }

    /// The reply's status, head and body, once it is not a 503.
    pub fn fetch(&self, line: &str, body: &Value) -> (u16, String, String) {
        let (method, path) = line.split_once(' ').unwrap();
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let mut request = format!("{method} /api/v1{path} HTTP/1.0\r\n{}", self.headers);
        if !self.token.is_empty() {
            request += &format!("Authorization: Bearer {}\r\n", self.token);
        }
        request += &format!("Content-Length: {}\r\n\r\n{body}", body.len());
        eventually(|| {
            let mut stream = self.node.connect();
            stream.write_all(request.as_bytes()).unwrap();
            let reply = io::read_to_string(stream).unwrap();
            let (head, body) = reply.split_once("\r\n\r\n").unwrap();
            let status = head[9..12].parse().unwrap();
            (status != 503).then(|| (status, head.to_owned(), body.to_owned()))
        })
    }

    /// A body that is not JSON is given as text.
    pub fn send(&self, line: &str, body: &Value) -> Reply {
        let (status, _, body) = self.fetch(line, body);
        Reply { status, body: body.parse().unwrap_or(Value::String(body)) }
    }

    pub fn ask(&self, line: &str) -> Reply {
        self.send(line, &Value::Null)
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.ask(&format!("GET {path}")).ok()
    }

    /// The name under which this visitor is signed in, or null.
    #[track_caller]
    pub fn name(&self) -> Value {
        self.get("/account")["player"]["name"].clone()
    }

    /// Sends a request that begins a session, and gives its holder.
    #[track_caller]
    pub fn begin(&self, line: &str, body: &Value) -> Self {
        let reply = self.send(line, body);
        assert_eq!(reply.status, if line == "POST /players" { 201 } else { 200 }, "{reply:?}");
        Self { token: text(&reply.body["token"]), session: reply.body, ..self.clone() }
    }

    /// A game in which this visitor has the first seat. Its tokens are the sessions'.
    #[track_caller]
    pub fn start(&self, other: &Self, mut terms: Value) -> Game {
        terms["key"] = fresh_key().into();
        let id = text(&self.send("POST /games", &terms).body["id"]);
        other.send(&format!("POST /games/{id}/join"), &json!({ "key": fresh_key() })).ok();
        Game { id, tokens: [self.token.clone(), other.token.clone()] }
    }

    /// Wins a game by resignation.
    #[track_caller]
    pub fn beat(&self, other: &Self, terms: Value) -> Game {
        let game = self.start(other, terms);
        other.node.act_at(&game, 1, &json!(2), "resign").ok();
        game
    }
}
