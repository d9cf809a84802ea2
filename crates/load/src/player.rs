//! A player's WebSocket, and when each move arrived on it.

use std::cell::RefCell;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use goren_client::{Client, ClientMessage, Socket, Ticket};
use serde::Deserialize;
use serde_json::json;
use tokio::task::{JoinHandle, spawn_local};
use tokio::time::{Instant, sleep, timeout};

use crate::node::{RETRY_DELAY, TIMEOUT};
use crate::plan::Plan;
use crate::script::Script;

pub struct Player {
    /// One for each node, in the order in which this player tries them.
    clients: Vec<Client>,
    pub ticket: Ticket,
    pub script: Script,
    pub received: RefCell<Received>,
}

#[derive(Default)]
pub struct Received {
    /// When each action first showed.
    pub times: Vec<Instant>,
    /// States that contradicted the script, or took an action away.
    pub wrong: u32,
    pub reconnections: u32,
    pub failed_views: u32,
}

/// All that is read of a message, since the generator shares the cores with the server.
#[derive(Deserialize)]
struct Frame<'a> {
    r#type: &'a str,
    #[serde(default, borrow)]
    actions: Vec<&'a str>,
}

/// Dropping it closes the socket.
pub struct SocketTask(JoinHandle<()>);

impl Drop for SocketTask {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Player {
    pub fn new(plan: &Plan, shared: &Client, user: u32, ticket: Ticket, script: Script) -> Self {
        let nodes = (0..plan.nodes.len() as u32).map(|failures| plan.node(user, failures));
        let clients = nodes.map(|node| node.client_of(user, shared)).collect();
        Self { clients, ticket, script, received: RefCell::default() }
    }

    /// The client to use after that many failures.
    pub fn client(&self, failures: usize) -> &Client {
        &self.clients[failures % self.clients.len()]
    }

    /// Returns once the server has seated the player. A socket that closes is opened again.
    pub async fn watch(self: Rc<Self>, asks_for_views: bool) -> Result<SocketTask> {
        let first = timeout(TIMEOUT, self.connect(0)).await.context("no seat was given")??;
        let mut socket = Some(first);
        Ok(SocketTask(spawn_local(async move {
            for failures in 0.. {
                if socket.is_none() {
                    sleep(RETRY_DELAY).await;
                    socket = Box::pin(self.connect(failures)).await.ok();
                }
                let Some(mut socket) = socket.take() else { continue };
                while let Ok(text) = socket.receive_raw().await {
                    let before = self.received.borrow().times.len();
                    self.record(&text);
                    if asks_for_views && self.received.borrow().times.len() > before {
                        spawn_local(Rc::clone(&self).ask_view(failures));
                    }
                }
                self.received.borrow_mut().reconnections += 1;
            }
        })))
    }

    async fn connect(&self, failures: usize) -> Result<Socket> {
        let mut socket = self.client(failures).events(&self.ticket.id).await?;
        socket.send(&ClientMessage::Hello { token: self.ticket.token.clone() }).await?;
        loop {
            let text = socket.receive_raw().await?;
            match self.record(&text) {
                "seat" => return Ok(socket),
                "error" => bail!("the server said {}", &*text),
                _ => {}
            }
        }
    }

    /// Records what a message shows, and returns its type.
    fn record<'a>(&self, text: &'a str) -> &'a str {
        let mut received = self.received.borrow_mut();
        let Ok(Frame { r#type, actions }) = serde_json::from_str(text) else {
            received.wrong += 1;
            return "";
        };
        if r#type == "state" {
            let agrees = actions.iter().zip(self.script.iter()).all(|(shown, sent)| shown == sent);
            match agrees && actions.len() >= received.times.len() {
                true => received.times.resize(actions.len(), Instant::now()),
                false => received.wrong += 1,
            }
        }
        r#type
    }

    async fn ask_view(self: Rc<Self>, failures: usize) {
        let moves = self.received.borrow().times.len().min(self.script.len());
        let position = self.script[..moves].concat();
        let view =
            json!({ "question": "view", "settings": { "rule": "renju" }, "position": position });
        let reply = self.client(failures).post("/api/v1/ask", &view).send_raw().await;
        if !reply.is_ok_and(|reply| reply.status() == 200) {
            self.received.borrow_mut().failed_views += 1;
        }
    }
}
