//! For Goren's own server: an error as a response, and the errors that several of its parts give.
//!
//! They are here because only this crate can implement axum's traits for [`ApiError`].

use std::fmt::Display;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{IntoResponse, Response};

use super::{ApiError, ErrorBody, ErrorCode};

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.code.status()).expect("every status is valid");
        let header = match status.as_u16() {
            401 => Some([(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))]),
            429 | 503 => Some([(RETRY_AFTER, self.params.seconds.unwrap_or(1).into())]),
            _ => None,
        };
        (status, header, Json(ErrorBody::from(self))).into_response()
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::UNSUPPORTED_MEDIA_TYPE => Self::not_json(),
            _ => Self::bad_request(rejection.body_text()),
        }
    }
}

#[doc(hidden)]
impl ApiError {
    #[must_use]
    pub fn retry_after(self, wait: Duration) -> Self {
        self.with_seconds((wait.as_secs_f64().ceil() as u64).max(1))
    }

    pub fn bad_request(message: impl Display) -> Self {
        ErrorCode::BadRequest.because(message)
    }

    pub fn not_json() -> Self {
        ErrorCode::NotJson.because("send Content-Type: application/json")
    }

    pub fn too_large(limit: usize) -> Self {
        let message = format_args!("this route takes {limit} bytes at most");
        ErrorCode::TooLarge.because(message).with_most(limit as u64)
    }

    pub fn too_many(of_what: &str) -> Self {
        let message = format_args!("too many {of_what} from your address; try again in a moment");
        ErrorCode::RateLimited.because(message).with_seconds(1)
    }

    pub fn not_found() -> Self {
        ErrorCode::NotFound.because("there is no such page or route")
    }

    pub fn wrong_method(method: &Method) -> Self {
        ErrorCode::WrongMethod.because(format_args!("this route does not take {method}"))
    }

    pub fn busy() -> Self {
        ErrorCode::Busy.because("the server is busy with other questions; try again in a moment")
    }

    pub fn server_full() -> Self {
        let message = "the server has no room for another connection; try again in a moment";
        ErrorCode::Busy.because(message)
    }

    pub fn stopping() -> Self {
        ErrorCode::Stopping.because("the server is stopping; try again in a moment")
    }

    pub fn no_game() -> Self {
        ErrorCode::NoGame.because("there is no such game on this server")
    }

    pub fn unavailable() -> Self {
        ErrorCode::Unavailable.because(
            "the server cannot use its database just now; the game is safe and the lost time \
             will be refunded, so send the same request again in a moment",
        )
    }
}
