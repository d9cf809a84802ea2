//! One request, and its reply.

use std::marker::PhantomData;

use http_body_util::BodyExt;
use hyper::body::{Bytes, Incoming};
use hyper::header::AUTHORIZATION;
use hyper::http::request::Builder;
use serde::de::DeserializeOwned;

use super::{Client, ClientError};

/// A request that is ready to be sent, and is answered with a `T`.
#[must_use = "a call does nothing until it is sent"]
pub struct Call<'a, T> {
    client: &'a Client,
    head: Builder,
    body: String,
    answer: PhantomData<fn() -> T>,
}

impl<'a, T> Call<'a, T> {
    pub(super) fn new(client: &'a Client, head: Builder, body: String) -> Self {
        Self { client, head, body, answer: PhantomData }
    }

    /// The same call, made with a token.
    pub fn with_token(self, token: &str) -> Self {
        Self { head: self.head.header(AUTHORIZATION, ["Bearer ", token].concat()), ..self }
    }

    /// Sends the request, and reads the answer.
    ///
    /// # Errors
    /// If no reply comes, or it is an error, or it is not a `T`.
    pub async fn send(self) -> Result<T, ClientError>
    where
        T: DeserializeOwned,
    {
        self.send_raw().await?.json()
    }

    /// Sends the request, and gives the reply unread, whatever its status.
    ///
    /// # Errors
    /// If no whole reply comes.
    pub async fn send_raw(self) -> Result<Reply, ClientError> {
        let request = self.head.body(self.body).map_err(ClientError::bad_input)?;
        let exchange = async {
            let response = self.client.pool.request(request).await;
            let (head, body) = response.map_err(ClientError::connection)?.into_parts();
            let body = body.collect().await.map_err(ClientError::connection)?.to_bytes();
            Ok(Reply { status: head.status.as_u16(), body })
        };
        let reply = tokio::time::timeout(self.client.timeout, exchange).await;
        reply.map_err(|_| ClientError::TimedOut)?
    }

    /// Sends the request, and gives the body of a success as it comes.
    pub(super) async fn open(self) -> Result<Incoming, ClientError> {
        let request = self.head.body(self.body).map_err(ClientError::bad_input)?;
        let exchange = async {
            let response = self.client.pool.request(request).await;
            let (head, body) = response.map_err(ClientError::connection)?.into_parts();
            if head.status.is_success() {
                return Ok(body);
            }
            let body = body.collect().await.map_err(ClientError::connection)?.to_bytes();
            Err(ClientError::from_reply(head.status.as_u16(), &body))
        };
        let body = tokio::time::timeout(self.client.timeout, exchange).await;
        body.map_err(|_| ClientError::TimedOut)?
    }
}

/// A reply as it came.
#[derive(Debug, Clone)]
pub struct Reply {
    status: u16,
    body: Bytes,
}

impl Reply {
    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.status
    }

    /// The body, whatever the status.
    pub fn body(&self) -> &[u8] {
        &self.body
    }

    /// The body of a success, as any type. One that has only the fields needed is quicker to read.
    ///
    /// # Errors
    /// If the reply is an error, or is not a `T`.
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, ClientError> {
        match self.status {
            204 => Ok(serde_json::from_slice(b"null")?),
            200..300 => Ok(serde_json::from_slice(&self.body)?),
            status => Err(ClientError::from_reply(status, &self.body)),
        }
    }
}
