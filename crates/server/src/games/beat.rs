//! This node's beats, which [`Uptime`](super::uptime) explains.

use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use goren_client::ApiError;

use super::game::Millis;
use super::hub::Hub;
use super::lock;
use super::uptime::LONGEST_GAP;
use crate::lobby::CREATOR_GRACE;
use crate::store::{Beat, NodeId, StoreError};

const FORGET_EVERY: Duration = Duration::from_secs(60);
/// A failure that took longer is not worth a second try while a request waits.
const QUICK_FAILURE: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Heart {
    /// Held during a beat.
    last: tokio::sync::Mutex<Last>,
    pub has_peers: AtomicBool,
    /// Set when any room may have missed something.
    pub doubts_all: AtomicBool,
}

#[derive(Default)]
struct Last {
    ended: Option<Instant>,
    forgot: Option<Instant>,
    peers: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    StartAlone,
    Routine,
    Stop,
}

impl Hub {
    /// The time, once every outage until then is known.
    pub(super) async fn vouched_now(&self) -> Result<Millis, ApiError> {
        if self.uptime.vouched_now().is_none() || self.store.stalls.unreported().is_some() {
            self.beat_for_a_request().await;
        }
        let now = self.uptime.vouched_now().ok_or_else(ApiError::unavailable)?;
        // That beat may itself have stalled. Time then stands still until the next, rather than
        // that a slow disk should refuse every move.
        Ok(now.saturating_sub(self.store.stalls.unreported().unwrap_or(0)))
    }

    /// All who wait for one beat share its result, and do not each try in turn.
    async fn beat_for_a_request(&self) {
        let asked = Instant::now();
        let mut last = self.heart.last.lock().await;
        // The first try may meet a connection that closed while idle, or be too slow to vouch.
        for attempt in 0..2 {
            let has_beaten = last.ended.is_some_and(|ended| ended >= asked);
            let has_just_failed = attempt == 0 && has_beaten && self.uptime.is_troubled();
            let began = Instant::now();
            if has_just_failed
                || has_beaten && self.uptime.vouched_now().is_some()
                || self.beat_as(Occasion::Routine, &mut last).await.is_err()
                    && began.elapsed() > QUICK_FAILURE
            {
                break;
            }
        }
    }

    pub(super) async fn first_beat(&self) -> Result<(), StoreError> {
        let is_alone = self.store.is_only_node().await?;
        let occasion = if is_alone { Occasion::StartAlone } else { Occasion::Routine };
        self.beat_as(occasion, &mut *self.heart.last.lock().await).await
    }

    /// A node without games does not beat, so that an idle laptop's disk may sleep.
    pub(super) async fn routine_beat(&self) {
        let is_busy = !lock(&self.rooms).is_empty() || self.uptime.is_troubled();
        if is_busy || self.store.has_deadlines().await.unwrap_or(true) {
            self.beat_as(Occasion::Routine, &mut *self.heart.last.lock().await).await.ok();
        } else {
            // The next game must then wait for a beat, or this rest would count as its outage.
            self.uptime.rest();
            self.store.stalls.forget();
        }
    }

    pub(super) async fn last_beat(&self) {
        self.beat_as(Occasion::Stop, &mut *self.heart.last.lock().await).await.ok();
    }

    pub(super) fn note_failure(&self, error: &StoreError) {
        if self.uptime.note_failure() {
            tracing::error!(%error, "the database cannot be written; games wait for it");
        }
    }

    async fn beat_as(&self, occasion: Occasion, last: &mut Last) -> Result<(), StoreError> {
        let unreported = mem::take(&mut *lock(&self.unreported));
        let forgets = last.forgot.is_none_or(|at| at.elapsed() > FORGET_EVERY);
        let beat = Beat {
            node: self.node,
            began_at: self.uptime.kept_now(),
            longest_gap: LONGEST_GAP,
            is_alone: occasion == Occasion::StartAlone,
            is_last: occasion == Occasion::Stop,
            known_until: self.uptime.up_since(),
            sightings: unreported.values().flat_map(|room| room.sightings()).collect(),
            forget_after: forgets.then_some(self.claim_after.max(CREATOR_GRACE)),
        };
        let (began, failures) = (self.uptime.now(), self.uptime.failures());
        let result = self.store.beat(&beat).await;
        last.ended = Some(Instant::now());
        let pulse = result.inspect_err(|error| {
            lock(&self.unreported).extend(unreported);
            self.note_failure(error);
        })?;

        self.uptime.note_beat(began, failures, &pulse);
        self.store.stalls.end_report();
        if failures > 0 {
            tracing::info!("the database can be written again");
        }
        if forgets {
            last.forgot = last.ended;
        }
        if !pulse.was_known {
            let rooms = lock(&self.rooms).clone();
            lock(&self.unreported).extend(rooms);
        }
        if failures > 0 || !pulse.outages.is_empty() || pulse.peers != last.peers {
            self.heart.doubts_all.store(true, Ordering::Relaxed);
        }
        self.heart.has_peers.store(!pulse.peers.is_empty(), Ordering::Relaxed);
        last.peers = pulse.peers;
        Ok(())
    }
}
