//! Noticing that this node has stood still, or has had to wait for its database.
//!
//! A stall is too short to show as a gap between heartbeats, yet players could not move in it. The
//! next heartbeat reports it as an outage. A database that is always somewhat slow does not count
//! as stalling, because otherwise no clock would ever run on it.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crate::store::{Millis, lock};

/// A shorter delay is charged, as the network's are. Each refund costs every running game an event.
const SHORTEST_STALL: Duration = Duration::from_millis(400);
/// So many heartbeats in a row must be slow for that to count as the database's usual pace.
const HEARTBEATS_KEPT: usize = 8;
/// The most of a write's time that is put down to that pace.
const SLOWEST_PACE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(in crate::store) struct Stalls(Mutex<Timings>);

#[derive(Default)]
struct Timings {
    /// When the process was last seen to run, once it is being watched.
    ran: Option<Instant>,
    /// When the write under way began.
    writing: Option<Instant>,
    /// When the database last took a write. Nobody knows how soon afterwards it began to stall.
    wrote: Option<Instant>,
    stalled: Option<Instant>,
    /// The beginning of the stall that the heartbeat under way is reporting.
    reporting: Option<Instant>,
    /// When the heartbeat under way was given its lock.
    heartbeat_began: Option<Instant>,
    /// How long the latest heartbeats held it.
    heartbeats: [Duration; HEARTBEATS_KEPT],
}

impl Timings {
    fn detect_stall(&mut self, now: Instant) {
        let pace = self.heartbeats.into_iter().fold(SLOWEST_PACE, Duration::min);
        let write = self.writing.filter(|&began| now - began > pace + SHORTEST_STALL);
        let write = write.map(|began| self.wrote.unwrap_or(began));
        let run = self.ran.filter(|&ran| now - ran > SHORTEST_STALL);
        self.stalled = [self.stalled, run, write].into_iter().flatten().min();
        self.ran = self.ran.and(Some(now));
    }
}

impl Stalls {
    /// Shows that the process is running. Once called, it must be called several times a second.
    pub(super) fn tick(&self) {
        self.timings().ran = Some(Instant::now());
    }

    /// How long ago the first stall began for which this node knows no outage yet.
    pub(super) fn unreported(&self) -> Option<Millis> {
        let timings = self.timings();
        timings.reporting.or(timings.stalled).map(age)
    }

    /// Drops the stalls so far. This is for a node with no game that they could have delayed.
    pub(super) fn forget(&self) {
        let mut timings = lock(&self.0);
        *timings = Timings { heartbeats: timings.heartbeats, ..Timings::default() };
    }

    pub(in crate::store) fn begin_write(&self) {
        self.timings().writing = Some(Instant::now());
    }

    pub(in crate::store) fn end_write(&self) {
        let mut timings = self.timings();
        (timings.writing, timings.wrote) = (None, Some(Instant::now()));
    }

    /// As [`unreported`](Self::unreported), for a heartbeat that has just been given its lock.
    pub(super) fn begin_report(&self) -> Option<Millis> {
        let (mut timings, now) = (self.timings(), Some(Instant::now()));
        (timings.writing, timings.wrote, timings.heartbeat_began) = (now, now, now);
        let stalled = timings.stalled.take();
        timings.reporting = timings.reporting.or(stalled);
        timings.reporting.map(age)
    }

    /// The heartbeat has been committed, and its outages are known.
    pub(super) fn end_report(&self) {
        let mut timings = self.timings();
        timings.reporting = None;
        if let Some(began) = timings.heartbeat_began.take() {
            timings.heartbeats.rotate_right(1);
            timings.heartbeats[0] = began.elapsed();
        }
    }

    /// Whoever asks first after a stall notices it, so no flag falls during a stall that nobody
    /// has seen yet.
    fn timings(&self) -> MutexGuard<'_, Timings> {
        let mut timings = lock(&self.0);
        timings.detect_stall(Instant::now());
        timings
    }
}

fn age(moment: Instant) -> Millis {
    moment.elapsed().as_millis() as Millis
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stall_begins_when_all_was_last_seen_to_be_well() {
        let start = Instant::now();
        let at = |ms| start + Duration::from_millis(ms);
        let mut running = Timings { ran: Some(start), ..Timings::default() };
        for (ms, stalled) in [(300, None), (600, None), (1100, Some(600)), (2000, Some(600))] {
            running.detect_stall(at(ms));
            assert_eq!(running.stalled, stalled.map(at), "at {ms}");
        }

        let mut writing =
            Timings { wrote: Some(start), writing: Some(at(900)), ..Timings::default() };
        writing.detect_stall(at(1200));
        assert_eq!(writing.stalled, None);
        writing.detect_stall(at(1400));
        assert_eq!(writing.stalled, Some(start));
    }

    #[test]
    fn a_write_stalls_only_beyond_the_pace_of_the_quickest_recent_heartbeat() {
        let start = Instant::now();
        for (heartbeats, ms, stalls) in [
            ([600; HEARTBEATS_KEPT], 900, false),
            ([600; HEARTBEATS_KEPT], 1100, true),
            ([600, 600, 600, 5, 600, 600, 600, 600], 600, true),
            ([1800; HEARTBEATS_KEPT], 1800, true),
        ] {
            let heartbeats = heartbeats.map(Duration::from_millis);
            let mut timings = Timings { writing: Some(start), heartbeats, ..Timings::default() };
            timings.detect_stall(start + Duration::from_millis(ms));
            assert_eq!(timings.stalled.is_some(), stalls, "{ms} ms after {heartbeats:?}");
        }
    }
}
