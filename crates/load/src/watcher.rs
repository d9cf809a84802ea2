//! A player's WebSocket, and when each move arrived on it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::{JoinHandle, spawn_local};
use tokio::time::{Instant, sleep, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::node::{Http, Node, PATIENCE, pseudonym};
use crate::plan::Plan;
use crate::script::Script;

/// Before another try, after a request or a socket has failed.
pub const PAUSE: Duration = Duration::from_millis(200);

type Socket = WebSocketStream<TcpStream>;

pub struct Player {
    pub client: u32,
    pub game: String,
    pub token: String,
    pub script: Script,
    pub seen: RefCell<Seen>,
}

#[derive(Default)]
pub struct Seen {
    /// When each action first showed.
    pub times: Vec<Instant>,
    /// States that contradicted the script, or took an action away.
    pub wrong: u32,
    pub reconnections: u32,
    pub failed_views: u32,
}

#[derive(Deserialize)]
struct Frame<'a> {
    r#type: &'a str,
    #[serde(default, borrow)]
    actions: Vec<&'a str>,
}

/// Dropping it closes the socket.
pub struct Watcher(JoinHandle<()>);

impl Drop for Watcher {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Player {
    /// Returns once the server has seated the player. A socket that closes is opened again.
    pub async fn watch(self: Rc<Self>, plan: Rc<Plan>, http: Http) -> Result<Watcher> {
        let first = self.connect(plan.node(self.client, 0));
        let mut socket = Some(timeout(PATIENCE, first).await.context("no seat was given")??);
        Ok(Watcher(spawn_local(async move {
            for failures in 0.. {
                let node = plan.node(self.client, failures);
                if socket.is_none() {
                    sleep(PAUSE).await;
                    socket = Box::pin(self.connect(node)).await.ok();
                }
                let Some(mut socket) = socket.take() else { continue };
                while let Some(Ok(message)) = socket.next().await {
                    let before = self.seen.borrow().times.len();
                    self.note(&message);
                    if plan.views && self.seen.borrow().times.len() > before {
                        spawn_local(Rc::clone(&self).ask_view(http.clone(), node));
                    }
                }
                self.seen.borrow_mut().reconnections += 1;
            }
        })))
    }

    async fn connect(&self, node: Node) -> Result<Socket> {
        let url = format!("ws://{node}/api/v1/games/{}/events", self.game);
        let mut request = url.into_client_request()?;
        request.headers_mut().insert("x-forwarded-for", pseudonym(self.client).parse()?);
        let stream = TcpStream::connect(node.address()).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) = client_async_with_config(request, stream, Some(config)).await?;
        let hello = json!({ "type": "hello", "token": self.token });
        socket.send(Message::text(hello.to_string())).await?;
        while let Some(message) = socket.next().await {
            let message = message?;
            match self.note(&message) {
                "seat" => return Ok(socket),
                "error" => bail!("the server said {message}"),
                _ => {}
            }
        }
        bail!("the socket closed before it was seated")
    }

    /// Records what a message shows, and returns its type.
    fn note<'a>(&self, message: &'a Message) -> &'a str {
        let Message::Text(text) = message else { return "" };
        let mut seen = self.seen.borrow_mut();
        let Ok(Frame { r#type, actions }) = serde_json::from_str(text) else {
            seen.wrong += 1;
            return "";
        };
        if r#type == "state" {
            let agrees = actions.iter().zip(self.script.iter()).all(|(shown, sent)| shown == sent);
            match agrees && actions.len() >= seen.times.len() {
                true => seen.times.resize(actions.len(), Instant::now()),
                false => seen.wrong += 1,
            }
        }
        r#type
    }

    async fn ask_view(self: Rc<Self>, http: Http, node: Node) {
        let moves = self.seen.borrow().times.len().min(self.script.len());
        let position = self.script[..moves].concat();
        let view =
            json!({ "question": "view", "settings": { "rule": "renju" }, "position": position });
        let reply = http.post(node, self.client, "/ask", None, &view).await;
        if !reply.is_ok_and(|reply| reply.status == 200) {
            self.seen.borrow_mut().failed_views += 1;
        }
    }
}
