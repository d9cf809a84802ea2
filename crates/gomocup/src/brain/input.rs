//! Input is read on a thread of its own, so that none is lost and a search can be stopped.

use std::io::Read;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use super::command::{Command, Parser};
use crate::wire;

/// Commands that may wait behind a search.
const BACKLOG: usize = 4096;

/// Once input has ended: long enough for a piped script to get a real move, and short enough that
/// an engine whose manager has died does not linger.
const TIME_AFTER_INPUT: Duration = Duration::from_secs(1);

pub(super) struct Request {
    /// From 1, in order of arrival.
    pub number: u64,
    pub arrived: Instant,
    pub command: Command,
}

/// What has arrived, as a search may see it without taking anything from the queue.
#[derive(Default)]
pub(super) struct Arrivals {
    last: AtomicU64,
    last_stop: AtomicU64,
    ended: OnceLock<Instant>,
}

impl Arrivals {
    /// Whether the search that request `number` asked for should end. A stop reaches only the
    /// requests made before it, so one sent while idle does not cut the next search short.
    pub(super) fn stops(&self, number: u64) -> bool {
        self.last_stop.load(Ordering::Relaxed) > number
            || self.ended.get().is_some_and(|ended| ended.elapsed() > TIME_AFTER_INPUT)
    }

    /// Whether anything at all has happened since request `number`.
    pub(super) fn any_since(&self, number: u64) -> bool {
        self.last.load(Ordering::Relaxed) > number || self.ended.get().is_some()
    }
}

pub(super) fn open(input: impl Read + Send + 'static) -> (Receiver<Request>, Arc<Arrivals>) {
    let (sender, requests) = sync_channel(BACKLOG);
    let arrivals = Arc::new(Arrivals::default());
    let shared = Arc::clone(&arrivals);
    std::thread::spawn(move || {
        let mut parser = Parser::default();
        let commands = wire::lines(input).filter_map(|line| parser.feed(&line));
        for (command, number) in commands.zip(1..) {
            arrivals.last.store(number, Ordering::Relaxed);
            if matches!(command, Command::Stop | Command::End) {
                arrivals.last_stop.store(number, Ordering::Relaxed);
            }
            if sender.send(Request { number, arrived: Instant::now(), command }).is_err() {
                break;
            }
        }
        arrivals.ended.get_or_init(Instant::now);
    });
    (requests, shared)
}
