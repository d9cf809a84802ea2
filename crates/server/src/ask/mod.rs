//! `POST /api/v1/ask`: a question in, lines of JSON out.

pub(crate) mod pool;
pub(crate) mod queue;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::State;
use axum::http::HeaderMap;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use goren_api::{Host, MAX_REQUEST_BYTES, Progress, Request};
use goren_client::{ApiError, ErrorCode};
use goren_engine::Searcher;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use self::pool::{Pool, Priority, Signals, Ticket};
use crate::Config;
use crate::http::body::{SMALL_BYTES, Upload};
use crate::http::site::Site;
use crate::http::visitor::{Client, text};

/// Lines that may wait for a slow reader. Further progress is dropped; the answer never is.
const UNREAD_LINES: usize = 64;
/// A search runs at least this long before it makes way for another client's.
const ASSURED_TIME: Duration = Duration::from_secs(3);
/// A worker keeps its table this long after a search, for the next move of the same game.
const KEPT_IDLE: Duration = Duration::from_secs(60);

/// Three pools, so that no kind of question waits behind a slower kind.
pub(crate) struct Pools {
    pub(crate) searches: Arc<Pool<Searcher>>,
    /// Records, and any large body. Its places bound the memory that uploads take.
    files: Arc<Pool<Searcher>>,
    quick: Arc<Pool<Searcher>>,
}

impl Pools {
    pub(crate) fn new(config: &Config) -> Self {
        let &Config { workers, queue, threads, table_bytes, .. } = config;
        let searches = Pool::new(workers.get(), queue, Priority::Low, move || {
            let mut searcher = Searcher::new(table_bytes);
            searcher.set_threads(threads.get());
            searcher
        });
        let files = Pool::new(2, 10, Priority::Low, || Searcher::new(0));
        let quick = Pool::new(2, 256, Priority::Normal, || Searcher::new(0));
        Self { searches, files, quick }
    }

    pub(crate) fn tidy(&self) {
        self.searches.dismiss_idle(KEPT_IDLE);
    }
}

impl From<pool::Panicked> for ApiError {
    fn from(_: pool::Panicked) -> Self {
        let message = "Goren failed on this question, which is a bug; the server is still running";
        ErrorCode::Internal.because(message)
    }
}

impl From<queue::NoPlace> for ApiError {
    fn from(reason: queue::NoPlace) -> Self {
        match reason {
            queue::NoPlace::Full => Self::busy(),
            queue::NoPlace::ShareTaken => Self::too_many("questions at once"),
        }
    }
}

/// A question that has had its first look.
enum Seen {
    Answered(String),
    /// It is legal, and needs a search.
    Searches(Box<Request>),
}

pub(crate) async fn serve(
    State(site): State<Arc<Site>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, ApiError> {
    let (lines, mut unread) = mpsc::channel(UNREAD_LINES);
    let asker = Asker { lines, site };
    let body = match asker.clone().receive(client, &headers, body).await? {
        Seen::Answered(line) => Body::from(line),
        Seen::Searches(request) => {
            let ticket = asker.site.pools.searches.admit(client)?;
            tokio::spawn(asker.stream(ticket, request));
            // When the connection closes, the body is dropped, and with it the channel's other end.
            Body::from_stream(futures_util::stream::poll_fn(move |context| {
                unread.poll_recv(context).map(|line| line.map(Ok::<_, Infallible>))
            }))
        }
    };
    // The second header keeps nginx from holding progress back.
    let headers = [(CONTENT_TYPE.as_str(), "application/x-ndjson"), ("x-accel-buffering", "no")];
    Ok((headers, body).into_response())
}

fn line(value: &Value) -> String {
    format!("{value}\n")
}

fn parse(upload: Upload) -> Result<Request, ApiError> {
    Ok(Json::from_bytes(&upload.into_bytes())?.0)
}

/// The way back to whoever asked.
#[derive(Clone)]
struct Asker {
    lines: mpsc::Sender<String>,
    site: Arc<Site>,
}

impl Asker {
    /// Reads the question. Only a small one is parsed on the runtime.
    async fn receive(
        self,
        client: Client,
        headers: &HeaderMap,
        body: Body,
    ) -> Result<Seen, ApiError> {
        let (pools, timeout) = (&self.site.pools, self.site.config.timeout);
        let mut upload = Upload::new(body);
        let is_small = upload.ends_within(SMALL_BYTES, timeout).await?;
        let media_type = text(headers, "content-type").and_then(|text| text.split(';').next());
        if !media_type.is_some_and(|it| it.trim().eq_ignore_ascii_case("application/json")) {
            return Err(ApiError::not_json());
        }
        if is_small {
            let request = parse(upload)?;
            let is_file = matches!(request, Request::ReadRecord(_) | Request::WriteRecord(_));
            let ticket = if is_file { &pools.files } else { &pools.quick }.admit(client)?;
            return ticket.run(move |searcher, job| self.look(request, searcher, job)).await?;
        }
        let ticket = pools.files.admit(client).inspect_err(|_| upload.discard());
        if !upload.ends_within(MAX_REQUEST_BYTES, timeout).await? {
            return Err(ApiError::too_large(MAX_REQUEST_BYTES));
        }
        ticket?.run(move |searcher, job| self.look(parse(upload)?, searcher, job)).await?
    }

    fn look(
        &self,
        request: Request,
        searcher: &mut Searcher,
        job: &Signals,
    ) -> Result<Seen, ApiError> {
        if request.searches() {
            request.validate()?;
            return Ok(Seen::Searches(Box::new(request)));
        }
        self.answer(&request, searcher, job).map(Seen::Answered)
    }

    fn answer(
        &self,
        request: &Request,
        searcher: &mut Searcher,
        job: &Signals,
    ) -> Result<String, ApiError> {
        let mut host = Thinking { asker: self, job, since: Instant::now() };
        Ok(line(&json!({ "answer": goren_api::answer(request, searcher, &mut host)? })))
    }

    async fn stream(self, ticket: Ticket<Searcher>, request: Box<Request>) {
        let asker = self.clone();
        let search = ticket.run(move |searcher, job| {
            let start = Instant::now();
            let answer = asker.answer(&request, searcher, job);
            asker.site.metrics.search_seconds.observe(start.elapsed().as_secs_f64());
            answer
        });
        let last = tokio::select! {
            biased;
            () = self.lines.closed() => return,
            // Better no answer than a hasty one: the page asks again, and another node answers.
            () = self.site.drain.closing.cancelled() => Err(ApiError::busy()),
            answer = search => answer.unwrap_or_else(|panicked| Err(panicked.into())),
        };
        self.lines.send(last.unwrap_or_else(|error| line(&json!({ "error": error })))).await.ok();
    }
}

/// A question that has reached a worker. Time spent in the queue is not thinking time.
struct Thinking<'a> {
    asker: &'a Asker,
    job: &'a Signals,
    since: Instant,
}

impl Host for Thinking<'_> {
    fn elapsed(&self) -> Duration {
        self.since.elapsed()
    }

    fn is_stopped(&self) -> bool {
        let elapsed = self.elapsed();
        self.asker.lines.is_closed()
            || self.asker.site.drain.closing.is_cancelled()
            || elapsed >= self.asker.site.config.max_thinking
            || (elapsed >= ASSURED_TIME && self.job.is_crowding())
    }

    fn progress(&mut self, progress: Progress) {
        // Nothing may follow the last line, which a drain sends without waiting for the search.
        if !self.asker.site.drain.closing.is_cancelled() {
            self.asker.lines.try_send(line(&json!({ "progress": progress }))).ok();
        }
    }
}
