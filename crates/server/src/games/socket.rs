//! One WebSocket that follows a game.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use goren_client::{ApiError, ClientMessage, ErrorCode, HEARTBEAT_MS, ServerMessage};
use goren_rules::Seat;
use tokio::time::{Instant, sleep_until, timeout};

use super::hub::Hub;
use super::id::TokenHash;
use super::room::Room;

/// A client's messages are a line long. The library's own buffers are 128 kB for each socket.
const MAX_MESSAGE_BYTES: usize = 1024;
const HEARTBEAT: Duration = Duration::from_millis(HEARTBEAT_MS);
const PING_EVERY: Duration = Duration::from_secs(15);
/// A client that leaves so many pings in a row unanswered is gone.
const MAX_UNANSWERED_PINGS: u8 = 2;
/// From one ping to the next.
const MAX_MESSAGES: u32 = 60;
/// A client that takes no bytes for so long is dropped.
const SEND_PATIENCE: Duration = Duration::from_secs(20);
const CLOSE_PATIENCE: Duration = Duration::from_secs(1);

/// Accepts the socket. `seat` is that of a token in the request's header.
pub(super) fn accept(
    upgrade: WebSocketUpgrade,
    hub: Arc<Hub>,
    room: Arc<Room>,
    seat: Option<Seat>,
) -> Response {
    let upgrade = upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES / 2)
        .write_buffer_size(0)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES);
    upgrade.on_upgrade(move |socket| {
        hub.tasks.clone().track_future(async move {
            let mut follower = Follower { hub: hub.clone(), room, socket, seat: None };
            follower.sit(seat);
            let close = tokio::select! {
                biased;
                () = hub.closing.cancelled() => Some((close_code::RESTART, "the server is restarting")),
                close = follower.follow() => close,
            };
            follower.sit(None);
            if let Some((code, reason)) = close {
                timeout(CLOSE_PATIENCE, follower.close(code, reason)).await.ok();
            }
        })
    })
}

struct Follower {
    hub: Arc<Hub>,
    room: Arc<Room>,
    socket: WebSocket,
    seat: Option<Seat>,
}

impl Follower {
    /// Runs until the link is lost, or gives the code and the reason with which to close it.
    async fn follow(&mut self) -> Option<(u16, &'static str)> {
        let (state, mut states) = self.room.follow();
        self.send(Message::Text(state?)).await?;
        let (mut sent, mut pinged) = (Instant::now(), Instant::now());
        let (mut unanswered, mut messages) = (0, 0);
        // The timer is set again only when it fires, and not for each message.
        let mut timer = pin!(sleep_until(sent + HEARTBEAT));
        loop {
            let text = tokio::select! {
                state = states.recv() => state.ok(),
                message = self.socket.recv() => {
                    (unanswered, messages) = (0, messages + 1);
                    match message?.ok()? {
                        _ if messages > MAX_MESSAGES => {
                            return Some((close_code::POLICY, "too many messages"));
                        }
                        Message::Text(text) => match serde_json::from_str(&text) {
                            Ok(ClientMessage::Hello { token }) => Some(self.greet(&token).await.to_text()),
                            Ok(ClientMessage::Refresh) => {
                                Box::pin(self.hub.visit(self.room.id)).await.ok();
                                let state;
                                (state, states) = self.room.follow();
                                state
                            }
                            Err(error) => Some(refusal(ErrorCode::BadRequest.because(error)).to_text()),
                        },
                        Message::Binary(_) => Some(refusal(ErrorCode::BadRequest.because("send text")).to_text()),
                        // The library answers pings and closes.
                        _ => None,
                    }
                }
                () = &mut timer => {
                    let now = Instant::now();
                    if now >= pinged + PING_EVERY {
                        if unanswered == MAX_UNANSWERED_PINGS {
                            return Some((close_code::AWAY, "no answer to pings"));
                        }
                        self.send(Message::Ping(Bytes::new())).await?;
                        (pinged, unanswered, messages) = (now, unanswered + 1, 0);
                    }
                    let is_silent = now >= sent + HEARTBEAT;
                    let last = if is_silent { now } else { sent };
                    timer.as_mut().reset((last + HEARTBEAT).min(pinged + PING_EVERY));
                    is_silent.then(|| ServerMessage::Heartbeat.to_text())
                }
            };
            if let Some(text) = text {
                self.send(Message::Text(text)).await?;
                sent = Instant::now();
            }
        }
    }

    async fn greet(&mut self, token: &str) -> ServerMessage {
        let token = TokenHash::of(token);
        let seat_of = |room: &Room| room.with_game(|game| game.seat_of(&token)).flatten();
        let seat = match seat_of(&self.room) {
            // The player may have joined through another node a moment ago.
            Err(_) => {
                Box::pin(self.hub.catch_up(&self.room)).await.and_then(|()| seat_of(&self.room))
            }
            known => known,
        };
        seat.map_or_else(refusal, |seat| {
            self.sit(Some(seat));
            ServerMessage::Seat { seat }
        })
    }

    fn sit(&mut self, seat: Option<Seat>) {
        if seat != self.seat {
            seat.inspect(|&seat| self.hub.count_sockets(&self.room, seat, 1));
            self.seat.inspect(|&seat| self.hub.count_sockets(&self.room, seat, -1));
            self.seat = seat;
        }
    }

    async fn send(&mut self, message: Message) -> Option<()> {
        timeout(SEND_PATIENCE, self.socket.send(message)).await.ok()?.ok()
    }

    /// Waits for the client's own close, since unread bytes would reset the link and lose ours.
    async fn close(&mut self, code: u16, reason: &'static str) {
        let frame = CloseFrame { code, reason: reason.into() };
        if self.socket.send(Message::Close(Some(frame))).await.is_ok() {
            while let Some(Ok(_)) = self.socket.recv().await {}
        }
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.sit(None);
    }
}

fn refusal(error: ApiError) -> ServerMessage {
    ServerMessage::Error { error }
}
