//! Errors as clients see them: a status, and `{"error": {"code", "message"}}`.

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::header::RETRY_AFTER;
use axum::http::{Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use crate::ask::pool::Panicked;
use crate::ask::queue::NoPlace;

#[derive(Debug, Clone)]
pub(crate) struct Refusal {
    status: StatusCode,
    error: Value,
    /// Sent with 429 and 503.
    retry_seconds: u32,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, code: &str, message: impl Display) -> Self {
        let error = json!({ "code": code, "message": message.to_string() });
        Self { status, error, retry_seconds: 1 }
    }

    pub(crate) fn retry_after(self, wait: Duration) -> Self {
        Self { retry_seconds: (wait.as_secs_f64().ceil() as u32).max(1), ..self }
    }

    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad-request", message)
    }

    pub(crate) fn not_json() -> Self {
        let message = "send Content-Type: application/json";
        Self::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "not-json", message)
    }

    pub(crate) fn too_large(limit: usize) -> Self {
        let message = format_args!("this route takes {limit} bytes at most");
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "too-large", message)
    }

    pub(crate) fn too_many(of_what: &str) -> Self {
        let message = format_args!("too many {of_what} from your address; try again in a moment");
        Self::new(StatusCode::TOO_MANY_REQUESTS, "rate-limited", message)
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

    pub(crate) fn full() -> Self {
        let message = "the server has no room for another connection; try again in a moment";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "busy", message)
    }

    pub(crate) fn stopping() -> Self {
        let message = "the server is stopping; try again in a moment";
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "stopping", message)
    }

    pub(crate) fn body(&self) -> Value {
        json!({ "error": self.error })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(self.body())).into_response();
        if let StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE = self.status {
            response.headers_mut().insert(RETRY_AFTER, self.retry_seconds.into());
        }
        response
    }
}

impl From<goren_api::Error> for Refusal {
    fn from(error: goren_api::Error) -> Self {
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, error: json!(error), retry_seconds: 1 }
    }
}

impl From<Panicked> for Refusal {
    fn from(Panicked: Panicked) -> Self {
        let message = "Goren failed on this question, which is a bug; the server is still running";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }
}

impl From<NoPlace> for Refusal {
    fn from(reason: NoPlace) -> Self {
        match reason {
            NoPlace::Full => Self::busy(),
            NoPlace::ShareTaken => Self::too_many("questions at once"),
        }
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::UNSUPPORTED_MEDIA_TYPE => Self::not_json(),
            _ => Self::bad_request(rejection.body_text()),
        }
    }
}
