//! The one error of the HTTP API, which `goren-api` also gives for a question.

mod cause;
mod code;
mod params;
mod rules;
#[cfg(feature = "server")]
mod server;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use cause::ErrorCause;
pub use code::ErrorCode;
pub use params::ErrorParams;

/// An error: a code for programs, a message in English that names the cause, and the parameters
/// with which to word it in any other language.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Fault))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("{message}")]
#[non_exhaustive]
pub struct ApiError {
    /// The kind of error.
    pub code: ErrorCode,
    /// Its cause and its place.
    pub message: String,
    /// The same as data.
    #[serde(default)]
    pub params: Box<ErrorParams>,
}

/// The body of every reply that is not a success.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = FaultBody))]
#[non_exhaustive]
pub struct ErrorBody {
    /// The error.
    pub error: ApiError,
}

impl From<ApiError> for ErrorBody {
    fn from(error: ApiError) -> Self {
        Self { error }
    }
}

impl ErrorCode {
    /// An error with this code, and no parameters yet.
    pub fn because(self, message: impl Display) -> ApiError {
        ApiError { code: self, message: message.to_string(), params: Box::default() }
    }
}

/// Each method sets the [parameters](ErrorParams) that it names.
impl ApiError {
    /// Sets `cause`.
    #[must_use]
    pub fn with_cause(mut self, cause: ErrorCause) -> Self {
        self.params.cause = Some(cause);
        self
    }

    /// Sets `field`, and the `least` and the `most` that it may be.
    #[must_use]
    pub fn with_range(mut self, field: &str, range: RangeInclusive<u64>) -> Self {
        self.params.field = Some(field.to_owned());
        self.params.least = Some(*range.start());
        self.with_most(*range.end())
    }

    /// Sets `most`.
    #[must_use]
    pub fn with_most(mut self, most: u64) -> Self {
        self.params.most = Some(most);
        self
    }

    /// Sets `text`.
    #[must_use]
    pub fn with_text(mut self, text: impl Display) -> Self {
        self.params.text = Some(text.to_string());
        self
    }

    /// Sets `node`.
    #[must_use]
    pub fn with_node(mut self, node: usize) -> Self {
        self.params.node = Some(node);
        self
    }

    /// Sets `seconds`.
    #[must_use]
    pub fn with_seconds(mut self, seconds: u64) -> Self {
        self.params.seconds = Some(seconds);
        self
    }
}
