//! `POST /api/v1/ask`: a question in, lines of JSON out.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use goren_api::{Answer, Host, Progress, Request};
use goren_engine::Searcher;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use crate::Config;
use crate::pool::{Pool, Ticket};
use crate::refusal::Refusal;

/// Lines that may wait for a slow reader. Further progress is dropped; the answer never is.
const UNREAD_LINES: usize = 64;
const QUICK_WORKERS: usize = 4;
const QUICK_QUEUE: usize = 256;

/// Two pools, so that a quick question never waits behind a search.
struct Pools {
    searches: Arc<Pool<Searcher>>,
    quick: Arc<Pool<Searcher>>,
    max_thinking: Duration,
}

pub(crate) fn routes(config: &Config) -> Router {
    let &Config { workers, queue, threads, table_bytes, max_thinking, .. } = config;
    let searches = Pool::new(workers.get(), queue, move || {
        let mut searcher = Searcher::new(table_bytes);
        searcher.set_threads(threads.get());
        searcher
    });
    let quick = Pool::new(QUICK_WORKERS, QUICK_QUEUE, || Searcher::new(0));
    let pools = Arc::new(Pools { searches, quick, max_thinking });
    Router::new().route("/ask", post(ask)).with_state(pools)
}

async fn ask(
    State(pools): State<Arc<Pools>>,
    body: Result<Json<Request>, JsonRejection>,
) -> Result<Response, Refusal> {
    let Json(request) = body?;
    let (lines, mut unread) = mpsc::channel(UNREAD_LINES);
    let client = Client { lines, max_thinking: pools.max_thinking };
    let quick = pools.quick.admit().ok_or_else(Refusal::busy)?;
    let body = if request.searches() {
        let request = quick.run(|_| request.validate().map(|()| request)).await??;
        let ticket = pools.searches.admit().ok_or_else(Refusal::busy)?;
        tokio::spawn(client.stream(ticket, request));
        // When the connection closes, the body is dropped, and with it the channel's other end.
        Body::from_stream(futures_util::stream::poll_fn(move |context| {
            unread.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
        }))
    } else {
        Body::from(line(&json!({ "answer": client.answer(quick, request).await? })))
    };
    // The second header keeps nginx from holding progress back.
    let headers = [(CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")];
    Ok((headers, body).into_response())
}

fn line(value: &Value) -> String {
    format!("{value}\n")
}

/// The way back to whoever asked.
#[derive(Clone)]
struct Client {
    lines: mpsc::Sender<String>,
    max_thinking: Duration,
}

impl Client {
    async fn answer(self, ticket: Ticket<Searcher>, request: Request) -> Result<Answer, Refusal> {
        let answer = ticket.run(move |searcher| {
            let mut host = Thinking { client: self, since: Instant::now() };
            goren_api::answer(&request, searcher, &mut host)
        });
        Ok(answer.await??)
    }

    async fn stream(self, ticket: Ticket<Searcher>, request: Request) {
        let last = tokio::select! {
            () = self.lines.closed() => return,
            answer = self.clone().answer(ticket, request) => match answer {
                Ok(answer) => json!({ "answer": answer }),
                Err(refusal) => refusal.body(),
            },
        };
        self.lines.send(line(&last)).await.ok();
    }
}

/// A question that has reached a worker. Time spent in the queue is not thinking time.
struct Thinking {
    client: Client,
    since: Instant,
}

impl Host for Thinking {
    fn elapsed(&self) -> Duration {
        self.since.elapsed()
    }

    fn is_stopped(&self) -> bool {
        self.client.lines.is_closed() || self.elapsed() >= self.client.max_thinking
    }

    fn progress(&mut self, progress: Progress) {
        self.client.lines.try_send(line(&json!({ "progress": progress }))).ok();
    }
}
