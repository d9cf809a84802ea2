//! Noticing that this node has stood still, or has had to wait for its database.
//!
//! A stall is too short to show as a gap between beats, yet players could not move in it. The next
//! beat reports it as an outage. A database that is always somewhat slow does not stall, or no
//! clock would ever run on it.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::{Millis, lock};

/// A shorter delay is charged, as the network's are. Each refund costs every running game an event.
const SHORTEST_STALL: Duration = Duration::from_millis(400);
/// So many beats in a row must be slow for that to count as the database's usual pace.
const BEATS_KEPT: usize = 8;
/// The most of a write's time that is put down to that pace.
const SLOWEST_PACE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Stalls(Mutex<Marks>);

#[derive(Default)]
struct Marks {
    /// When the process was last seen to run, once it is being watched.
    ran: Option<Instant>,
    /// When the write under way began.
    writing: Option<Instant>,
    /// When the database last took a write. Nobody knows how soon afterwards it began to stall.
    wrote: Option<Instant>,
    stalled: Option<Instant>,
    /// The beginning of the stall that the beat under way is reporting.
    reporting: Option<Instant>,
    /// When the beat under way was given its lock.
    beating: Option<Instant>,
    /// How long the latest beats held it.
    beats: [Duration; BEATS_KEPT],
}

impl Marks {
    fn look(&mut self, now: Instant) {
        let pace = self.beats.into_iter().fold(SLOWEST_PACE, Duration::min);
        let write = self.writing.filter(|&began| now - began > pace + SHORTEST_STALL);
        let write = write.map(|began| self.wrote.unwrap_or(began));
        let run = self.ran.filter(|&ran| now - ran > SHORTEST_STALL);
        self.stalled = [self.stalled, run, write].into_iter().flatten().min();
        self.ran = self.ran.and(Some(now));
    }
}

impl Stalls {
    /// Shows that the process is running. Once called, it must be called several times a second.
    pub(crate) fn tick(&self) {
        self.marks().ran = Some(Instant::now());
    }

    /// How long ago the first stall began for which this node knows no outage yet.
    pub(crate) fn unreported(&self) -> Option<Millis> {
        let marks = self.marks();
        marks.reporting.or(marks.stalled).map(age)
    }

    /// For a node with no game that could have felt them.
    pub(crate) fn forget(&self) {
        let mut marks = lock(&self.0);
        *marks = Marks { beats: marks.beats, ..Marks::default() };
    }

    pub(super) fn begin_write(&self) {
        self.marks().writing = Some(Instant::now());
    }

    pub(super) fn end_write(&self) {
        let mut marks = self.marks();
        (marks.writing, marks.wrote) = (None, Some(Instant::now()));
    }

    /// As [`unreported`](Self::unreported), for a beat that has just been given its lock.
    pub(super) fn begin_report(&self) -> Option<Millis> {
        let (mut marks, now) = (self.marks(), Some(Instant::now()));
        (marks.writing, marks.wrote, marks.beating) = (now, now, now);
        let stalled = marks.stalled.take();
        marks.reporting = marks.reporting.or(stalled);
        marks.reporting.map(age)
    }

    /// The beat has been committed, and its outages are known.
    pub(crate) fn end_report(&self) {
        let mut marks = self.marks();
        marks.reporting = None;
        if let Some(began) = marks.beating.take() {
            marks.beats.rotate_right(1);
            marks.beats[0] = began.elapsed();
        }
    }

    /// Whoever asks first after a stall notices it, so no flag can fall unawares.
    fn marks(&self) -> MutexGuard<'_, Marks> {
        let mut marks = lock(&self.0);
        marks.look(Instant::now());
        marks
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
        let mut running = Marks { ran: Some(start), ..Marks::default() };
        for (ms, stalled) in [(300, None), (600, None), (1100, Some(600)), (2000, Some(600))] {
            running.look(at(ms));
            assert_eq!(running.stalled, stalled.map(at), "at {ms}");
        }

        let mut writing = Marks { wrote: Some(start), writing: Some(at(900)), ..Marks::default() };
        writing.look(at(1200));
        assert_eq!(writing.stalled, None);
        writing.look(at(1400));
        assert_eq!(writing.stalled, Some(start));
    }

    #[test]
    fn a_write_stalls_only_beyond_the_pace_of_the_quickest_recent_beat() {
        let start = Instant::now();
        for (beats, ms, stalls) in [
            ([600; BEATS_KEPT], 900, false),
            ([600; BEATS_KEPT], 1100, true),
            ([600, 600, 600, 5, 600, 600, 600, 600], 600, true),
            ([1800; BEATS_KEPT], 1800, true),
        ] {
            let beats = beats.map(Duration::from_millis);
            let mut marks = Marks { writing: Some(start), beats, ..Marks::default() };
            marks.look(start + Duration::from_millis(ms));
            assert_eq!(marks.stalled.is_some(), stalls, "{ms} ms after {beats:?}");
        }
    }
}
