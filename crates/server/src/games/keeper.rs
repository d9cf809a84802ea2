//! What a node does unasked: it beats, ends games whose time is up, follows the other nodes, and
//! empties rooms. Each is one loop for all games.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use goren_client::{ApiError, ErrorCode};
use tokio::time::sleep;

use super::game::SEATS;
use super::hub::Hub;
use super::id::GameId;
use super::lock;
use super::presence::Presence;
use super::room::Room;
use crate::store::{Entry, Notification, StoreError};

const BEAT_EVERY: Duration = Duration::from_secs(1);
/// How soon a stall is reported, and by how much its beginning may be misjudged.
const TICK_EVERY: Duration = Duration::from_millis(100);
/// How late a flag may be shown. A late move is refused to the millisecond regardless.
const LOOK_EVERY: Duration = Duration::from_millis(200);
/// How long a room may stay behind after a lost notice.
const CHECK_ALL_EVERY: Duration = Duration::from_secs(5);
/// Games to a query.
const BATCH: usize = 256;

impl Hub {
    pub(super) fn start_keepers(self: &Arc<Self>) {
        self.keep(Self::keep_beating);
        self.keep(|hub| async move {
            loop {
                hub.store.stalls.tick();
                sleep(TICK_EVERY).await;
            }
        });
        self.keep(|hub| async move { hub.store.watch_integrity().await });
        self.keep(Self::end_overdue_games);
        self.keep(Self::keep_rooms_current);
        self.keep(Self::show_clocks_stopping);
        if self.store.sends_notifications() {
            self.keep(Self::hear_notices);
        }
    }

    fn keep<F>(self: &Arc<Self>, work: impl FnOnce(Arc<Self>) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.tasks.spawn(self.closing.clone().run_until_cancelled_owned(work(self.clone())));
    }

    async fn keep_beating(self: Arc<Self>) {
        let mut beaten = Instant::now();
        loop {
            sleep(TICK_EVERY).await;
            let has_stalled = self.store.stalls.unreported().is_some();
            if beaten.elapsed() >= BEAT_EVERY || has_stalled && !self.uptime.is_troubled() {
                self.routine_beat().await;
                beaten = Instant::now();
            }
        }
    }

    async fn end_overdue_games(self: Arc<Self>) {
        // A log that cannot be read stays due for ever, and must not crowd out the others.
        let mut unreadable = Vec::new();
        loop {
            let due = self.store.due(self.uptime.now(), BATCH + unreadable.len()).await;
            let mut due = due.unwrap_or_default();
            due.retain(|id| !unreadable.contains(id));
            let mut has_more = due.len() >= BATCH;
            let results = join_all(due.iter().map(|&id| self.look_at(id))).await;
            for (id, fault) in
                due.into_iter().zip(results).filter_map(|(id, it)| Some((id, it.err()?)))
            {
                has_more = false;
                if fault.code != ErrorCode::Unavailable {
                    tracing::error!(%fault, "a game's deadline cannot be kept");
                    unreadable.push(id);
                }
            }
            if !has_more {
                sleep(LOOK_EVERY).await;
            }
        }
    }

    /// Ends the game if its time is up, and notes when to look again.
    async fn look_at(self: &Arc<Self>, id: GameId) -> Result<(), ApiError> {
        let room = self.room(id);
        self.settle(room.clone()).await?;
        let now = self.uptime.now();
        self.writer.append(room.with_game(|game| Entry::for_row(id, game, now))?).await?;
        Ok(())
    }

    async fn keep_rooms_current(self: Arc<Self>) {
        let mut checked = Instant::now();
        loop {
            sleep(LOOK_EVERY).await;
            // A second process on one SQLite file sends no notices.
            let is_deaf =
                self.heart.has_peers.load(Ordering::Relaxed) && !self.store.sends_notifications();
            let period = if is_deaf { LOOK_EVERY } else { CHECK_ALL_EVERY };
            let doubted = mem::take(&mut *lock(&self.doubted));
            let doubts_all = self.heart.doubts_all.swap(false, Ordering::Relaxed);
            let rooms: Vec<Arc<Room>> = if doubts_all || checked.elapsed() >= period {
                checked = Instant::now();
                self.expire_polls();
                self.evict();
                self.all_rooms()
            } else {
                let rooms = lock(&self.rooms);
                doubted.iter().filter_map(|id| rooms.get(id).cloned()).collect()
            };
            for batch in rooms.chunks(BATCH) {
                if self.check(batch).await.is_err() {
                    break;
                }
            }
        }
    }

    /// Brings rooms up to the database, and pays their refunds.
    async fn check(self: &Arc<Self>, rooms: &[Arc<Room>]) -> Result<(), StoreError> {
        let known = Vec::from_iter(rooms.iter().map(|room| (room.id, room.seq())));
        let events = self.store.events(&known).await?;
        let ids = Vec::from_iter(rooms.iter().map(|room| room.id));
        let sightings = self.store.sightings(&ids, self.node).await?;

        let logs = events.chunk_by(|one, next| one.game == next.game);
        let logs: HashMap<_, _> = logs.map(|log| (log[0].game, log)).collect();
        let mut seen: HashMap<_, Vec<_>> = HashMap::new();
        for sighting in &sightings {
            seen.entry(sighting.game).or_default().push(sighting);
        }
        let mut settling = Vec::new();
        for room in rooms {
            // A request that meets an unreadable log reports it.
            room.read(logs.get(&room.id).unwrap_or(&&[][..])).ok();
            room.take_sightings(seen.get(&room.id).map_or(&[], Vec::as_slice));
            if self.is_overdue(room) == Ok(true) {
                settling.push(self.settle(room.clone()));
            }
        }
        join_all(settling).await;
        Ok(())
    }

    /// Clocks stop while the database fails, and no event can say so.
    async fn show_clocks_stopping(self: Arc<Self>) {
        let mut was_troubled = false;
        loop {
            sleep(LOOK_EVERY).await;
            if self.uptime.is_troubled() != was_troubled {
                was_troubled = !was_troubled;
                self.all_rooms().iter().for_each(|room| room.repeat_state());
            }
        }
    }

    fn all_rooms(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).values().cloned().collect()
    }

    fn expire_polls(&self) {
        for room in self.all_rooms() {
            for seat in SEATS {
                self.change_presence(&room, seat, Presence::expire_poll);
            }
        }
    }

    fn evict(&self) {
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, room| Arc::strong_count(room) > 1 || !room.is_idle());
        let enough = rooms.len() * 2;
        rooms.shrink_to(enough);
    }

    async fn hear_notices(self: Arc<Self>) {
        loop {
            if let Ok(mut notices) = self.store.listen().await {
                self.heart.doubts_all.store(true, Ordering::Relaxed);
                while let Some(notice) = notices.next().await {
                    self.hear(notice);
                }
            }
            sleep(LOOK_EVERY).await;
        }
    }

    fn hear(&self, notice: Notification) {
        let id = match &notice {
            Notification::Event(event) => event.game,
            Notification::Presence(_, node) if *node == self.node => return,
            Notification::Presence(id, _) => *id,
        };
        let Some(room) = lock(&self.rooms).get(&id).cloned() else { return };
        if let Notification::Event(event) = notice {
            let seq = event.seq;
            if room.read(&[event]).is_ok() && room.seq() >= seq {
                return;
            }
        }
        lock(&self.doubted).insert(id);
    }
}
