//! The connection to the server, for threads that wait.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use goren_client::{Client, ClientError, ClientMessage, GameState, HEARTBEAT_MS, ServerMessage};
use tokio::runtime::Runtime;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::is_stopped;
use crate::report::remark;

const REPLY_WITHIN: Duration = Duration::from_secs(10);
const DEAD_AFTER: Duration = Duration::from_millis(2 * HEARTBEAT_MS);
/// Short, because a clock runs again as soon as the server is back.
const RETRY_AFTER: Duration = Duration::from_millis(500);
const STOP_CHECK: Duration = Duration::from_millis(100);

/// A game's latest state, and when it came.
pub type Latest = Option<(GameState, Instant)>;

pub struct Link {
    pub client: Client,
    pub token: String,
    runtime: Runtime,
}

impl Link {
    pub fn new(client: Client, token: String) -> Result<Self> {
        Ok(Self { client: client.with_timeout(REPLY_WITHIN), token, runtime: Runtime::new()? })
    }

    /// Fails only if the bot is stopped first.
    pub fn wait<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        self.runtime.block_on(async {
            let mut work = std::pin::pin!(work);
            while !is_stopped() {
                if let Ok(result) = timeout(STOP_CHECK, &mut work).await {
                    return Ok(result);
                }
            }
            bail!("stopped")
        })
    }

    pub fn pause(&self) -> Result<()> {
        self.wait(async { sleep(RETRY_AFTER).await })
    }

    /// Repeats a call until the server grants or refuses it.
    pub fn insist<T, F>(&self, call: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<T, ClientError>>,
    {
        let mut has_warned = false;
        loop {
            match self.wait(call())? {
                Err(error) if error.is_temporary() => {
                    if !std::mem::replace(&mut has_warned, true) {
                        remark(format_args!("{:#}; trying again", anyhow::Error::from(error)));
                    }
                    self.pause()?;
                }
                result => return Ok(result?),
            }
        }
    }

    /// Keeps a socket open in the background, so that the bot is present while it thinks, until
    /// the receiver is dropped or the server refuses the game.
    pub fn follow(&self, id: &str) -> watch::Receiver<Latest> {
        let (latest, receiver) = watch::channel(None);
        let (client, token, id) = (self.client.clone(), self.token.clone(), id.to_owned());
        self.runtime.spawn(async move {
            let follow = async {
                while read(&client, &token, &id, &latest).await.is_err_and(|it| it.is_temporary()) {
                    sleep(RETRY_AFTER).await;
                }
            };
            tokio::select! {
                () = follow => {}
                () = latest.closed() => {}
            }
        });
        receiver
    }
}

async fn read(
    client: &Client,
    token: &str,
    id: &str,
    latest: &watch::Sender<Latest>,
) -> Result<(), ClientError> {
    let mut socket = client.events(id).await?;
    socket.send(&ClientMessage::Hello { token: token.to_owned() }).await?;
    loop {
        match timeout(DEAD_AFTER, socket.receive()).await.map_err(|_| ClientError::TimedOut)?? {
            ServerMessage::State(state) => _ = latest.send_replace(Some((*state, Instant::now()))),
            // The seat was not granted, perhaps because the database was away.
            ServerMessage::Error { .. } => return Err(ClientError::Closed(None)),
            _ => {}
        }
    }
}
