//! Reading a request's body, within limits on its size and its time.

use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::Request;
use axum::http::StatusCode;
use futures_util::StreamExt;
use tokio::time::timeout;

use crate::refusal::Refusal;

/// Room for any request about one game.
pub(crate) const SMALL_BYTES: usize = 16 << 10;

/// A body that is being read.
pub(crate) struct Upload {
    rest: BodyDataStream,
    length: usize,
    kept: Option<Vec<u8>>,
}

impl Upload {
    pub(crate) fn new(body: Body) -> Self {
        Self { rest: body.into_data_stream(), length: 0, kept: Some(Vec::new()) }
    }

    /// Reads to the end and says so, or stops just past `limit` bytes.
    pub(crate) async fn ends_within(
        &mut self,
        limit: usize,
        time: Duration,
    ) -> Result<bool, Refusal> {
        let read = async {
            while self.length <= limit {
                let Some(chunk) = self.rest.next().await else { return Ok(true) };
                let chunk = chunk.map_err(|_| Refusal::bad_request("the body was cut short"))?;
                self.length += chunk.len();
                if let Some(kept) = &mut self.kept {
                    kept.extend_from_slice(&chunk);
                }
            }
            Ok(false)
        };
        timeout(time, read).await.map_err(|_| {
            let message = format_args!("the body did not arrive within {time:?}");
            Refusal::new(StatusCode::REQUEST_TIMEOUT, "too-slow", message)
        })?
    }

    /// From now on, reading keeps nothing. A browser hears no answer until it has sent everything.
    pub(crate) fn discard(&mut self) {
        self.kept = None;
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.kept.unwrap_or_default()
    }
}

/// The same request with all its body in memory, so that no handler waits for a client.
pub(crate) async fn buffer_small(request: Request, time: Duration) -> Result<Request, Refusal> {
    if request.body().is_end_stream() {
        return Ok(request);
    }
    let (head, body) = request.into_parts();
    let mut upload = Upload::new(body);
    match upload.ends_within(SMALL_BYTES, time).await? {
        true => Ok(Request::from_parts(head, upload.into_bytes().into())),
        false => Err(Refusal::too_large(SMALL_BYTES)),
    }
}
