//! Errors as clients see them: a status, and `{"error": {"code", "message"}}`.

use std::fmt::Display;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::pool::Panicked;

/// The largest body that any route reads.
pub(crate) const MAX_BODY_BYTES: usize = goren_api::MAX_REQUEST_BYTES;

pub(crate) struct Refusal {
    status: StatusCode,
    error: Value,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, code: &str, message: impl Display) -> Self {
        Self { status, error: json!({ "code": code, "message": message.to_string() }) }
    }

    pub(crate) fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, "not-found", "there is no such page or route")
    }

    pub(crate) fn wrong_method(method: &Method) -> Self {
        let message = format_args!("this route does not take {method}");
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "wrong-method", message)
    }

    pub(crate) fn busy() -> Self {
        let message = "the server is busy with other questions; try again in a moment";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
    }

    pub(crate) fn body(&self) -> Value {
        json!({ "error": self.error })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.body())).into_response();
        if self.status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

impl From<goren_api::Error> for Refusal {
    fn from(error: goren_api::Error) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, error: json!(error) }
    }
}

impl From<Panicked> for Refusal {
    fn from(Panicked: Panicked) -> Self {
        let message = "Goren failed on this question, which is a bug; the server is still running";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        let status = rejection.status();
        match status {
            StatusCode::PAYLOAD_TOO_LARGE => {
                let message = format_args!("a request may be {MAX_BODY_BYTES} bytes at most");
                Self::new(status, "too-large", message)
            }
            StatusCode::UNSUPPORTED_MEDIA_TYPE => {
                Self::new(status, "not-json", "send Content-Type: application/json")
            }
            _ => Self::new(StatusCode::BAD_REQUEST, "bad-request", rejection.body_text()),
        }
    }
}
