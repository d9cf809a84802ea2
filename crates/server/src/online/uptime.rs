//! The time as all nodes agree on it, and the outages in which no time passes.
//!
//! Each node beats once a second. A beat records the gap since the last one by any node as an
//! outage, if the gap is over [`LONGEST_GAP`] or this node saw writes fail in it. So for that long
//! after its own beat a node knows of every outage, and only then does it decide anything.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::game::{Millis, Outage};
use super::lock;
use super::store::Pulse;

pub(crate) const LONGEST_GAP: Millis = 3_000;

#[derive(Default)]
pub(crate) struct Uptime {
    /// The database's time less this machine's.
    skew: AtomicI64,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    beat_at: Millis,
    failures: u64,
    outages: Arc<Vec<Outage>>,
}

impl Uptime {
    pub(crate) fn now(&self) -> Millis {
        let system = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis;
        system.saturating_add_signed(self.skew.load(Ordering::Relaxed))
    }

    /// The time, if every outage until now is known.
    pub(crate) fn vouched_now(&self) -> Option<Millis> {
        let (known, now) = (lock(&self.known), self.now());
        (known.failures == 0 && now.abs_diff(known.beat_at) <= LONGEST_GAP).then_some(now)
    }

    /// Vouches for nothing until the next beat.
    pub(crate) fn rest(&self) {
        lock(&self.known).beat_at = 0;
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
        // The database read its clock between then and now. Correct only what that rules out.
        let possible = pulse.now.max(began).min(self.now());
        self.skew.fetch_add(pulse.now as i64 - possible as i64, Ordering::Relaxed);
        let mut known = lock(&self.known);
        known.beat_at = pulse.now;
        known.failures -= failures;
        if !pulse.outages.is_empty() {
            Arc::make_mut(&mut known.outages).extend(&pulse.outages);
        }
    }
}
