//! The messages of `GET /api/v1/games/{id}/events`, each a JSON text frame.

use goren_rules::Seat;
use serde::{Deserialize, Serialize};

use super::GameState;
#[cfg(feature = "server")]
use super::described;
use crate::ApiError;

/// What the server sends on a game's socket. Ignore a `type` that you do not know. Close code 1012
/// means that the server is restarting; after any close, connect again.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum ServerMessage {
    /// The whole state: sent at once, and after each change. A slow reader may miss some, but
    /// never the latest.
    State(Box<GameState>),
    /// The answer to `hello` or `identify`.
    Seat {
        #[cfg_attr(feature = "server", schema(value_type = described::Seat))]
        seat: Seat,
    },
    /// Sent when nothing else has been for 10 seconds, so a longer silence means a dead link.
    Heartbeat,
    /// A message was refused. The socket stays open.
    Error { error: ApiError },
}

/// What a client may send on a game's socket. A spectator need send nothing. Actions go by HTTP.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub enum ClientMessage {
    /// Shows a token, at any time; its seat counts as connected until the socket closes. The
    /// answer is `seat`, or the error `unauthorised`.
    Hello { token: String },
    /// As `hello`, but shows the session in the cookie that the socket was opened with.
    Identify,
    /// Asks for the state now, such as when a phone wakes.
    Refresh,
}

#[cfg(feature = "server")]
impl ServerMessage {
    /// The frame that carries it.
    pub fn to_text(&self) -> axum::extract::ws::Utf8Bytes {
        serde_json::to_string(self).expect("a message is plain data").into()
    }
}
