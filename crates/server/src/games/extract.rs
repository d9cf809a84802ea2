//! The game that a request names.

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use goren_client::ApiError;

use crate::store::GameId;

impl<S: Send + Sync> FromRequestParts<S> for GameId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let path = Path::<String>::from_request_parts(parts, state).await;
        path.ok().and_then(|id| id.parse().ok()).ok_or_else(ApiError::no_game)
    }
}
