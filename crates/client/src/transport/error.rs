//! Why a call or a socket failed.

use std::error::Error;

use crate::{ApiError, ErrorBody};

/// Why a call or a socket failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ClientError {
    /// A URL, a header or a token cannot go in a request. Nothing was sent.
    #[error("cannot make the request: {0}")]
    BadInput(String),
    /// The server could not be reached, or the connection broke.
    #[error("the connection to the server failed")]
    Connection(#[source] Box<dyn Error + Send + Sync>),
    /// No reply came in time.
    #[error("no reply came in time")]
    TimedOut,
    /// The server answered with one of the API's errors.
    #[error("the server said {status}: {error}")]
    #[non_exhaustive]
    Api {
        /// The HTTP status.
        status: u16,
        /// The error.
        error: ApiError,
    },
    /// The reply has this status and none of the API's errors, as when it comes from a proxy.
    #[error("the server said {0}")]
    Status(u16),
    /// The reply is a success, but not the answer expected.
    #[error("the server's answer cannot be read")]
    BadAnswer(#[from] serde_json::Error),
    /// The server closed the socket, with this code if it gave one. 1012 means a restart.
    #[error("the server closed the socket")]
    Closed(Option<u16>),
}

impl ClientError {
    /// The HTTP status, if the server answered with an error.
    pub fn status(&self) -> Option<u16> {
        match *self {
            Self::Api { status, .. } | Self::Status(status) => Some(status),
            _ => None,
        }
    }

    /// Whether to wait a moment, and then send the same request or open the socket again.
    ///
    /// The request may have taken effect all the same. An action is always safe to repeat; so is
    /// creating or joining a game, if the request has a `key`.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Connection(_) | Self::TimedOut | Self::Closed(_))
            || matches!(self.status(), Some(408 | 429 | 502..=504))
    }

    pub(super) fn bad_input(cause: impl ToString) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub(super) fn connection(cause: impl Error + Send + Sync + 'static) -> Self {
        Self::Connection(Box::new(cause))
    }

    pub(super) fn from_reply(status: u16, body: &[u8]) -> Self {
        match serde_json::from_slice(body) {
            Ok(ErrorBody { error }) => Self::Api { status, error },
            Err(_) => Self::Status(status),
        }
    }
}
