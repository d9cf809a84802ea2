//! This node's heartbeat: when it is sent, and what the node does with the reply.
//!
//! Once a second each node runs one [transaction], which says that the node is up and who is
//! connected to it, and brings back the time, the outages and the other nodes. [`Uptime`] keeps
//! what the node has learnt, and explains why that is enough to judge a clock.

mod stalls;
mod time;
mod transaction;
mod uptime;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;
use tokio::time::sleep;

pub(super) use stalls::Stalls;
pub(super) use time::outages;
pub(crate) use time::{Millis, Outage};
pub(crate) use transaction::{NodeId, PresenceRow};
pub(crate) use uptime::Uptime;

use self::transaction::{Occasion, Report};
use super::{Store, StoreError};

const SEND_EVERY: Duration = Duration::from_secs(1);
/// How soon a stall is reported, and by how much its beginning may be misjudged.
const TICK_EVERY: Duration = Duration::from_millis(100);
const PRUNE_EVERY: Duration = Duration::from_secs(60);
/// A failure that took longer is not worth a second try while a request waits.
const QUICK_FAILURE: Duration = Duration::from_secs(1);

/// What the heartbeat needs of the games that this node holds in memory.
pub(crate) trait LocalGames {
    /// Games whose players have come or gone. Holding this keeps them in memory.
    type Unreported;

    fn is_empty(&self) -> bool;

    /// The games whose presence has changed since the last call, and that presence as it is now.
    fn take_unreported(&self) -> (Self::Unreported, Vec<PresenceRow>);

    /// The heartbeat failed, so the next one must report these games.
    fn restore_unreported(&self, games: Self::Unreported);

    /// The database has none of this node's players as present, so all must be reported again.
    fn mark_all_unreported(&self);

    /// Any game may have missed an event or a change of presence.
    fn mark_all_behind(&self);
}

pub(crate) struct Heartbeat<G> {
    node: NodeId,
    store: Arc<Store>,
    uptime: Arc<Uptime>,
    games: Arc<G>,
    /// How long the database remembers that a player has left.
    keep_departures_for: Millis,
    /// Locked during a heartbeat, so that the node sends one at a time.
    last: Mutex<LastHeartbeat>,
    has_peers: AtomicBool,
}

#[derive(Default)]
struct LastHeartbeat {
    /// When the last attempt ended, whether or not it succeeded.
    ended: Option<Instant>,
    pruned: Option<Instant>,
    peers: Vec<NodeId>,
}

impl<G: LocalGames> Heartbeat<G> {
    /// Registers a new node by its first heartbeat, which also records any downtime before it.
    pub(crate) async fn sign_on(
        node: NodeId,
        store: Arc<Store>,
        uptime: Arc<Uptime>,
        games: Arc<G>,
        keep_departures_for: Millis,
    ) -> Result<Self, StoreError> {
        let is_alone = store.is_only_node().await?;
        let (last, has_peers) = Default::default();
        let heartbeat = Self { node, store, uptime, games, keep_departures_for, last, has_peers };
        heartbeat.send(if is_alone { Occasion::StartAlone } else { Occasion::Routine }).await?;
        Ok(heartbeat)
    }

    /// Tells the other nodes that this one and its players have gone.
    pub(crate) async fn sign_off(&self) {
        self.send(Occasion::Stop).await.ok();
    }

    /// Sends a heartbeat every second, and at once after a stall. It never returns.
    pub(crate) async fn run(self: Arc<Self>) {
        let mut sent = Instant::now();
        loop {
            sleep(TICK_EVERY).await;
            let has_stalled = self.store.stalls.unreported().is_some();
            if sent.elapsed() >= SEND_EVERY || has_stalled && !self.uptime.is_failing() {
                self.send_unless_idle().await;
                sent = Instant::now();
            }
        }
    }

    /// Shows that the process is running. It never returns, and needs a task of its own, because
    /// [`run`](Self::run) waits for the database.
    pub(crate) async fn watch_for_stalls(self: Arc<Self>) {
        loop {
            self.store.stalls.tick();
            sleep(TICK_EVERY).await;
        }
    }

    /// Whether the last heartbeat found another node up.
    pub(crate) fn has_peers(&self) -> bool {
        self.has_peers.load(Ordering::Relaxed)
    }

    /// The time at which to decide a request or a deadline. It sends a heartbeat first if an
    /// outage might be unknown, and gives `None` if that does not help.
    pub(crate) async fn decision_time(&self) -> Option<Millis> {
        if self.uptime.confirmed_now().is_none() || self.store.stalls.unreported().is_some() {
            self.send_for_a_request().await;
        }
        let now = self.uptime.confirmed_now()?;
        // That heartbeat may itself have stalled. Time then stands still until the next one,
        // because otherwise a slow disk would refuse every move.
        Some(now.saturating_sub(self.store.stalls.unreported().unwrap_or(0)))
    }

    /// Stops all decisions on this node until a heartbeat has succeeded.
    pub(crate) fn note_failed_write(&self, error: &StoreError) {
        if self.uptime.count_failure() == 1 {
            tracing::error!(%error, "the database cannot be written; games wait for it");
        }
    }

    /// All requests that wait for one heartbeat share its result, and do not each try in turn.
    async fn send_for_a_request(&self) {
        let asked = Instant::now();
        let mut last = self.last.lock().await;
        // The first try may meet a connection that closed while idle, or be so slow that its
        // reply is out of date already.
        for attempt in 0..2 {
            let has_result = last.ended.is_some_and(|ended| ended >= asked);
            let has_just_failed = attempt == 0 && has_result && self.uptime.is_failing();
            if has_just_failed || has_result && self.uptime.confirmed_now().is_some() {
                return;
            }
            let began = Instant::now();
            let result = self.send_locked(Occasion::Routine, &mut last).await;
            if result.is_err() && began.elapsed() > QUICK_FAILURE {
                return;
            }
        }
    }

    /// A node without games sends nothing, so that an idle laptop's disk may sleep.
    async fn send_unless_idle(&self) {
        let is_busy = !self.games.is_empty() || self.uptime.is_failing();
        if is_busy || self.store.has_deadlines().await.unwrap_or(true) {
            self.send(Occasion::Routine).await.ok();
        } else {
            // The next game must then wait for a heartbeat, or the idle time would count as an
            // outage in that game.
            self.uptime.note_idle();
            self.store.stalls.forget();
        }
    }

    async fn send(&self, occasion: Occasion) -> Result<(), StoreError> {
        self.send_locked(occasion, &mut *self.last.lock().await).await
    }

    async fn send_locked(
        &self,
        occasion: Occasion,
        last: &mut LastHeartbeat,
    ) -> Result<(), StoreError> {
        let (unreported, presence) = self.games.take_unreported();
        let prunes = last.pruned.is_none_or(|at| at.elapsed() > PRUNE_EVERY);
        let report = Report {
            node: self.node,
            occasion,
            began_at: self.uptime.now_unless_idle(),
            known_until: self.uptime.up_since(),
            presence,
            prune_older_than: prunes.then_some(self.keep_departures_for),
        };
        let (began, failures) = (self.uptime.now(), self.uptime.failures());
        let result = self.store.write_heartbeat(&report).await;
        last.ended = Some(Instant::now());
        let reply = result.inspect_err(|error| {
            self.games.restore_unreported(unreported);
            self.note_failed_write(error);
        })?;

        // In this order, so that no decision finds the stall gone before its outage is known.
        self.uptime.note_heartbeat(began, failures, &reply);
        self.store.stalls.end_report();
        if failures > 0 {
            tracing::info!("the database can be written again");
        }
        if prunes {
            last.pruned = last.ended;
        }
        if !reply.was_registered {
            self.games.mark_all_unreported();
        }
        if failures > 0 || !reply.outages.is_empty() || reply.peers != last.peers {
            self.games.mark_all_behind();
        }
        self.has_peers.store(!reply.peers.is_empty(), Ordering::Relaxed);
        last.peers = reply.peers;
        Ok(())
    }
}
