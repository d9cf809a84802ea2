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
    troubled_at: Option<Millis>,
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
        (known.troubled_at.is_none() && now.abs_diff(known.beat_at) <= LONGEST_GAP).then_some(now)
    }

    pub(crate) fn outages(&self) -> Arc<Vec<Outage>> {
        lock(&self.known).outages.clone()
    }

    /// The end of the last outage.
    pub(crate) fn up_since(&self) -> Millis {
        lock(&self.known).outages.last().map_or(0, |outage| outage.ended)
    }

    /// When writes began to fail, if no beat has succeeded since.
    pub(crate) fn troubled_at(&self) -> Option<Millis> {
        lock(&self.known).troubled_at
    }

    /// Notes that a write which began at `began` has failed, and says whether it is the first.
    pub(crate) fn note_failure(&self, began: Millis) -> bool {
        let mut known = lock(&self.known);
        let is_first = known.troubled_at.is_none();
        known.troubled_at.get_or_insert(began);
        is_first
    }

    /// Notes a beat that began at `began`, and that reported the trouble since `troubled_at`.
    pub(crate) fn note_beat(&self, began: Millis, troubled_at: Option<Millis>, pulse: &Pulse) {
        // The database read its clock between then and now. Correct only what that rules out.
        let possible = pulse.now.max(began).min(self.now());
        self.skew.fetch_add(pulse.now as i64 - possible as i64, Ordering::Relaxed);
        let mut known = lock(&self.known);
        known.beat_at = pulse.now;
        if known.troubled_at == troubled_at {
            known.troubled_at = None;
        }
        if !pulse.outages.is_empty() {
            Arc::make_mut(&mut known.outages).extend(&pulse.outages);
        }
    }
}
