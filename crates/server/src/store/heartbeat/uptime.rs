//! What this node knows of the games' time, and of the outages, for which no clock is charged.
//!
//! A heartbeat records the gap since the last one by any node as an outage, if the gap is over
//! [`LONGEST_GAP`] or this node saw writes fail in it. So for that long after its own heartbeat a
//! node knows of every outage, and only then does it decide anything.
//!
//! Between heartbeats a node counts by its monotonic timer, which nobody can put back.

use std::sync::{Arc, Mutex};
use std::time::{Instant, SystemTime};

use super::time::LONGEST_GAP;
use super::transaction::Reply;
use crate::store::{Millis, Outage, lock};

pub(crate) struct Uptime {
    started: Instant,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    /// The games' time at `started`.
    origin: Millis,
    lead: Millis,
    /// The games' time at this node's last heartbeat.
    heartbeat_at: Millis,
    /// The system's clock at that heartbeat, unless the node has been idle since. Unlike the
    /// monotonic timer, that clock goes on while the machine sleeps.
    heartbeat_by_system: Option<SystemTime>,
    /// Failed writes that no heartbeat has yet accounted for.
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
    /// The games' time. It is good for showing a clock, but a decision needs
    /// [`Heartbeat::decision_time`](super::Heartbeat::decision_time).
    pub(crate) fn now(&self) -> Millis {
        self.now_by(&lock(&self.known))
    }

    /// The last heartbeat, if a write has failed since. The time after it is going to be refunded.
    pub(crate) fn stopped_at(&self) -> Option<Millis> {
        let known = lock(&self.known);
        (known.failures > 0).then_some(known.heartbeat_at)
    }

    /// How far the time is ahead of the calendar, because the system's clock was put back.
    pub(crate) fn lead(&self) -> Millis {
        lock(&self.known).lead
    }

    pub(crate) fn outages(&self) -> Arc<Vec<Outage>> {
        lock(&self.known).outages.clone()
    }

    /// The end of the last outage.
    pub(crate) fn up_since(&self) -> Millis {
        lock(&self.known).outages.last().map_or(0, |outage| outage.ended)
    }

    /// Whether a write has failed that no heartbeat has yet accounted for.
    pub(crate) fn is_failing(&self) -> bool {
        self.failures() > 0
    }

    /// The time, if every outage until now is known.
    pub(super) fn confirmed_now(&self) -> Option<Millis> {
        let known = lock(&self.known);
        let now = self.now_by(&known);
        let by_system = known.heartbeat_by_system?.elapsed().ok()?.as_millis() as Millis;
        let gap = now.abs_diff(known.heartbeat_at).max(by_system);
        (known.failures == 0 && gap <= LONGEST_GAP).then_some(now)
    }

    /// The time, unless the node has sent no heartbeat yet or has been idle since the last. Its
    /// timer may then have drifted.
    pub(super) fn now_unless_idle(&self) -> Option<Millis> {
        let known = lock(&self.known);
        known.heartbeat_by_system.map(|_| self.now_by(&known))
    }

    /// No time is confirmed from now until the next heartbeat.
    pub(super) fn note_idle(&self) {
        lock(&self.known).heartbeat_by_system = None;
    }

    pub(super) fn failures(&self) -> u64 {
        lock(&self.known).failures
    }

    /// Counts a failed write, and gives the number since all was well.
    pub(super) fn count_failure(&self) -> u64 {
        let mut known = lock(&self.known);
        known.failures += 1;
        known.failures
    }

    /// Takes the reply to a heartbeat that began at `began`, after so many `failures`.
    pub(super) fn note_heartbeat(&self, began: Millis, failures: u64, reply: &Reply) {
        let mut known = lock(&self.known);
        // The database read its clock at some moment between `began` and now. The timer is
        // corrected only by as much as that reading lies outside this span.
        let possible = reply.now.max(began).min(self.now_by(&known));
        known.origin = (known.origin + reply.now).saturating_sub(possible);
        (known.heartbeat_at, known.heartbeat_by_system) = (reply.now, Some(SystemTime::now()));
        known.lead = reply.lead;
        known.failures -= failures;
        if !reply.outages.is_empty() {
            Arc::make_mut(&mut known.outages).extend(&reply.outages);
        }
    }

    fn now_by(&self, known: &Known) -> Millis {
        known.origin + self.started.elapsed().as_millis() as Millis
    }
}
