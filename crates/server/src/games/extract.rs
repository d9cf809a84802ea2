//! The parts of a request, each refused in the API's own words.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::{AUTHORIZATION, WWW_AUTHENTICATE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::id::{GameId, TokenHash};
use super::wire::{Code, Fault};
use crate::http::refusal::Refusal;

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let code = json!(self.code);
        let code = code.as_str().unwrap_or_default();
        let mut response = Refusal::new(self.code.status(), code, self.message).into_response();
        if self.code == Code::Unauthorised {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}

/// A JSON body, whatever its declared type. None at all reads as `{}`.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Fault;

    async fn from_request(request: Request, state: &S) -> Result<Self, Fault> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|rejection| Code::BadRequest.because(rejection))?;
        let json = axum::Json::from_bytes(if bytes.is_empty() { b"{}" } else { &bytes });
        let json = json.map_err(|rejection| Code::BadRequest.because(rejection.body_text()));
        json.map(|axum::Json(value)| Self(value))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Fault> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        path.map_err(|_| Fault::no_game())?.parse()
    }
}

impl<S: Send + Sync> FromRequestParts<S> for TokenHash {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Fault> {
        bearer(&parts.headers).ok_or_else(|| {
            Code::Unauthorised.because("send your seat's token as Authorization: Bearer TOKEN")
        })
    }
}

pub(super) fn bearer(headers: &HeaderMap) -> Option<TokenHash> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim()))
}
