//! A request's body, refused in the API's own words.

use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use goren_client::{ApiError, ErrorCode};
use serde::de::DeserializeOwned;

/// A JSON body, whatever its declared type. None at all reads as `{}`.
pub(crate) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> Result<Self, ApiError> {
        let bytes = Bytes::from_request(request, state).await;
        let bytes = bytes.map_err(|rejection| ErrorCode::BadRequest.because(rejection))?;
        let json = axum::Json::from_bytes(if bytes.is_empty() { b"{}" } else { &bytes });
        let json = json.map_err(|rejection| ErrorCode::BadRequest.because(rejection.body_text()));
        json.map(|axum::Json(value)| Self(value))
    }
}
