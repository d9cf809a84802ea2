//! The time as all nodes agree on it, and the outages in which no time passes.
//!
//! Each node beats once a second. A beat records the gap since the last one by any node as an
//! outage, if the gap is over [`LONGEST_GAP`] or this node saw writes fail in it. So for that long
//! after its own beat a node knows of every outage, and only then does it decide anything.
//!
//! Between beats a node counts by its monotonic timer, which nobody can put back.

use std::sync::{Arc, Mutex};
use std::time::{Instant, SystemTime};

use super::game::{Millis, Outage};
use super::lock;
use crate::store::Pulse;

pub(crate) const LONGEST_GAP: Millis = 3_000;

pub(crate) struct Uptime {
    started: Instant,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// The games' time at `started`.
    origin: Millis,
    lead: Millis,
    beat_at: Millis,
    /// The system's clock at that beat, unless the node has rested since. Unlike the timer, it
    /// goes on while the machine sleeps.
    beat_by_system: Option<SystemTime>,
    failures: u64,
    outages: Arc<Vec<Outage>>,
}

impl Default for Uptime {
    fn default() -> Self {
        let origin = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        Self { started: Instant::now(), known: Mutex::new(Known { origin, ..Known::default() }) }
    }
}

impl Uptime {
    pub(crate) fn now(&self) -> Millis {
        self.now_by(&lock(&self.known))
    }

    /// The time, unless the node has yet to beat or has rested since, and so may have drifted.
    pub(crate) fn kept_now(&self) -> Option<Millis> {
        let known = lock(&self.known);
        known.beat_by_system.map(|_| self.now_by(&known))
    }

    /// The time, if every outage until now is known.
    pub(crate) fn vouched_now(&self) -> Option<Millis> {
        let known = lock(&self.known);
        let now = self.now_by(&known);
        let by_system = known.beat_by_system?.elapsed().ok()?.as_millis() as Millis;
        let gap = now.abs_diff(known.beat_at).max(by_system);
        (known.failures == 0 && gap <= LONGEST_GAP).then_some(now)
    }

    /// The last beat, if a write has failed since. The time after it is going to be refunded.
    pub(crate) fn stopped_at(&self) -> Option<Millis> {
        let known = lock(&self.known);
        (known.failures > 0).then_some(known.beat_at)
    }

    /// How far the time is ahead of the calendar, because the system's clock was put back.
    pub(crate) fn lead(&self) -> Millis {
        lock(&self.known).lead
    }

    /// Vouches for nothing until the next beat.
    pub(crate) fn rest(&self) {
        lock(&self.known).beat_by_system = None;
    }

    pub(crate) fn outages(&self) -> Arc<Vec<Outage>> {
        lock(&self.known).outages.clone()
    }

    /// The end of the last outage.
    pub(crate) fn up_since(&self) -> Millis {
        lock(&self.known).outages.last().map_or(0, |outage| outage.ended)
    }

    /// Whether a write has failed that no beat has yet accounted for.
    pub(crate) fn is_troubled(&self) -> bool {
        self.failures() > 0
    }

    pub(crate) fn failures(&self) -> u64 {
        lock(&self.known).failures
    }

    /// Notes that a write has failed, and says whether it is the first since all was well.
    pub(crate) fn note_failure(&self) -> bool {
        let mut known = lock(&self.known);
        known.failures += 1;
        known.failures == 1
    }

    /// Notes a beat that began at `began`, after so many `failures`.
    pub(crate) fn note_beat(&self, began: Millis, failures: u64, pulse: &Pulse) {
        let mut known = lock(&self.known);
        // The database read its clock between then and now. Correct only what that rules out.
        let possible = pulse.now.max(began).min(self.now_by(&known));
        known.origin = (known.origin + pulse.now).saturating_sub(possible);
        (known.beat_at, known.beat_by_system) = (pulse.now, Some(SystemTime::now()));
        known.lead = pulse.lead;
        known.failures -= failures;
        if !pulse.outages.is_empty() {
            Arc::make_mut(&mut known.outages).extend(&pulse.outages);
        }
    }

    fn now_by(&self, known: &Known) -> Millis {
        known.origin + self.started.elapsed().as_millis() as Millis
    }
}
