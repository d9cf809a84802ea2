//! A player's side of the API: `goren-client` made blocking, and repeating what gets a 503.
//!
//! Answers are given as the JSON that came, so that the tests pin the wire format. Each is also
//! read into its wire type, which must hold all of it.

use std::net::{SocketAddr, TcpStream};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use goren_client::{Act, Call, ClientError, ErrorBody, Join, NewGame, ServerMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::runtime::{Builder, Runtime};

use crate::raw::{Reply, exchange};
use crate::{TIMEOUT, eventually};

#[derive(Clone, Copy)]
pub struct Client(pub SocketAddr);

/// A game whose creator has the first seat.
#[derive(Clone)]
pub struct Game {
    pub id: String,
    pub tokens: [String; 2],
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

pub fn actions(state: &Value) -> String {
    Vec::from_iter(state["actions"].as_array().unwrap().iter().map(text)).join(" ")
}

pub fn fresh_key() -> String {
    static KEYS: AtomicU32 = AtomicU32::new(0);
    format!("{:024}", KEYS.fetch_add(1, Ordering::Relaxed))
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
        Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()
    });
    RUNTIME.block_on(async { tokio::time::timeout(TIMEOUT, work).await.expect("it never ended") })
}

/// Reads JSON, and checks that a `T` holds all of it.
fn json_of<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Value {
    let json: Value = serde_json::from_slice(bytes).unwrap();
    assert_eq!(json!(T::deserialize(&json).unwrap()), json);
    json
}

/// Repeats the call while the answer is 503, as clients are told to.
fn answer<'a, T: Serialize + DeserializeOwned>(call: impl Fn() -> Call<'a, T>) -> Reply {
    let send = || block_on(call().send_raw()).unwrap();
    let reply = eventually(|| Some(send()).filter(|reply| reply.status() != 503));
    let read = if reply.status() < 300 { json_of::<T> } else { json_of::<ErrorBody> };
    Reply { status: reply.status(), body: read(reply.body()) }
}

impl Client {
    /// A new one each time, so that no call meets an idle connection that the server has closed.
    pub fn api(self) -> goren_client::Client {
        goren_client::Client::new(&format!("http://{}", self.0)).unwrap().with_timeout(TIMEOUT)
    }

    pub fn connect(self) -> TcpStream {
        let stream = TcpStream::connect(self.0).unwrap();
        stream.set_read_timeout(Some(TIMEOUT)).unwrap();
        stream
    }

    /// Sends a [raw](crate::raw) request.
    pub fn send_once(self, line: &str, token: &str, body: &str) -> Reply {
        exchange(self.connect(), line, token, body).unwrap()
    }

    /// Repeats a raw request while the answer is 503.
    pub fn send(self, line: &str, token: &str, body: &str) -> Reply {
        eventually(|| Some(self.send_once(line, token, body)).filter(|reply| reply.status != 503))
    }

    #[track_caller]
    pub fn get(self, path: &str) -> Value {
        self.send(&format!("GET {path}"), "", "").ok()
    }

    #[track_caller]
    pub fn is_healthy(self) -> bool {
        block_on(self.api().get("/healthz").send_raw()).unwrap().body() == b"ok\n"
    }

    pub fn state(self, game: &Game) -> Value {
        let api = self.api();
        answer(|| api.state(&game.id)).ok()
    }

    /// A game that nobody has joined, so that its second token is empty.
    #[track_caller]
    pub fn create(self, mut terms: Value) -> Game {
        terms["key"] = fresh_key().into();
        let (api, terms) = (self.api(), serde_json::from_value::<NewGame>(terms).unwrap());
        let reply = answer(|| api.create(&terms));
        assert_eq!((reply.status, &reply.body["seat"]), (201, &json!("first")), "{reply:?}");
        Game { id: text(&reply.body["id"]), tokens: [text(&reply.body["token"]), String::new()] }
    }

    pub fn join(self, game: &Game, key: &str) -> Reply {
        let (api, mut join) = (self.api(), Join::default());
        join.key = Some(key.to_owned());
        answer(|| api.join(&game.id, &join))
    }

    #[track_caller]
    pub fn game(self, terms: Value) -> Game {
        let mut game = self.create(terms);
        game.tokens[1] = text(&self.join(&game, &fresh_key()).ok()["token"]);
        game
    }

    pub fn act_at(self, game: &Game, seat: usize, seq: &Value, action: &str) -> Reply {
        let (api, act) = (self.api(), Act::new(seq.as_u64().unwrap() as u32, action));
        answer(|| api.act(&game.id, &game.tokens[seat], &act))
    }

    pub fn act(self, game: &Game, seat: usize, action: &str) -> Reply {
        self.act_at(game, seat, &self.state(game)["seq"], action)
    }

    /// Plays each action for whoever is to act, and gives the last state.
    #[track_caller]
    pub fn play(self, game: &Game, actions: &str) -> Value {
        let mut state = self.state(game);
        for action in actions.split(' ') {
            let seat = usize::from(state["to_act"] == "second");
            state = self.act_at(game, seat, &state["seq"], action).ok();
        }
        state
    }

    /// A socket, or the status with which it was refused.
    pub fn open(self, id: &str, header: Option<(&'static str, &str)>) -> Result<Socket, u16> {
        let api = header
            .into_iter()
            .fold(self.api(), |api, (name, value)| api.with_header(name, value).unwrap());
        let socket = block_on(api.events(id)).map(Socket);
        socket.map_err(|error| error.status().unwrap_or_else(|| panic!("{error:?}")))
    }

    pub fn watch(self, game: &Game) -> Socket {
        eventually(|| self.open(&game.id, None).ok())
    }

    /// A socket that holds a seat.
    pub fn sit(self, game: &Game, seat: usize) -> Socket {
        let mut socket = self.watch(game);
        socket.say(&json!({ "type": "hello", "token": game.tokens[seat] }));
        assert_eq!(socket.until(|it| it["type"] == "seat")["seat"], ["first", "second"][seat]);
        socket
    }
}

pub struct Socket(goren_client::Socket);

impl Socket {
    pub fn say(&mut self, message: &Value) {
        block_on(self.0.send_raw(message.to_string())).unwrap();
    }

    /// The next message, or the code with which the server closed the socket.
    pub fn next(&mut self) -> Result<Value, u16> {
        match block_on(self.0.receive_raw()) {
            Ok(text) => Ok(json_of::<ServerMessage>(text.as_bytes())),
            Err(ClientError::Closed(Some(code))) => Err(code),
            Err(error) => panic!("{error:?}"),
        }
    }

    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        let start = std::time::Instant::now();
        loop {
            let message = self.next().unwrap();
            if is_wanted(&message) {
                return message;
            }
            assert!(start.elapsed() < TIMEOUT, "it never came");
        }
    }

    #[track_caller]
    pub fn until_actions(&mut self, wanted: &str) -> Value {
        self.until(|message| message["type"] == "state" && actions(message) == wanted)
    }

    #[track_caller]
    pub fn until_connected(&mut self, seat: &str, is_connected: bool) -> Value {
        self.until(|message| message["players"][seat]["connected"] == is_connected)
    }

    pub fn close_code(mut self) -> u16 {
        loop {
            if let Err(code) = self.next() {
                return code;
            }
        }
    }
}
