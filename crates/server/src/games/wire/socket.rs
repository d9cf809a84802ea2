//! The messages of `GET /api/v1/games/{id}/events`, each a JSON text frame.

use axum::extract::ws::Utf8Bytes;
use goren_rules::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Fault, GameState, described};

/// What the server sends on a game's socket. Ignore a `type` that you do not know. Close code 1012
/// means that the server is restarting; after any close, connect again.
#[derive(Debug, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ServerMessage {
    /// The whole state: sent at once, and after each change. A slow reader may miss some, but
    /// never the latest.
    State(Box<GameState>),
    /// The answer to `hello`.
    Seat {
        #[schema(value_type = described::Seat)]
        seat: Seat,
    },
    /// Sent when nothing else has been for 10 seconds, so a longer silence means a dead link.
    Heartbeat,
    /// A message was refused. The socket stays open.
    Error { error: Fault },
}

/// What a client may send on a game's socket. A spectator need send nothing. Actions go by HTTP.
#[derive(Debug, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ClientMessage {
    /// Shows a token, at any time; its seat counts as connected until the socket closes. The
    /// answer is `seat`, or the error `unauthorised`.
    Hello { token: String },
    /// Asks for the state now, such as when a phone wakes.
    Refresh,
}

impl ServerMessage {
    pub(crate) fn to_text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("a message is plain data").into()
    }
}
