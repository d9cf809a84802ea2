//! Which games this node holds in memory, and which of them need the database's attention.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use goren_rules::Seat;

use super::game::SEATS;
use super::presence::Presence;
use super::room::{PresenceChange, Room};
use crate::store::{GameId, LocalGames, Millis, PresenceRow, Uptime, lock};

type RoomMap = HashMap<GameId, Arc<Room>>;

pub(super) struct Rooms {
    uptime: Arc<Uptime>,
    claim_after: Millis,
    rooms: Mutex<RoomMap>,
    /// Rooms whose presence has changed since the last heartbeat.
    unreported: Mutex<RoomMap>,
    /// Rooms that may be behind the database.
    behind: Mutex<HashSet<GameId>>,
    /// Set when any room may be behind the database.
    all_behind: AtomicBool,
}

/// The rooms that may be behind the database.
pub(super) enum Behind {
    All,
    Only(HashSet<GameId>),
}

impl Rooms {
    pub(super) fn new(uptime: Arc<Uptime>, claim_after: Millis) -> Self {
        let (rooms, unreported, behind, all_behind) = Default::default();
        Self { uptime, claim_after, rooms, unreported, behind, all_behind }
    }

    pub(super) fn len(&self) -> usize {
        lock(&self.rooms).len()
    }

    /// The room for `id`, which is made if need be. There may be no such game.
    pub(super) fn open(&self, id: GameId) -> Arc<Room> {
        let new = || Arc::new(Room::new(id, self.uptime.clone(), self.claim_after));
        let room = lock(&self.rooms).entry(id).or_insert_with(new).clone();
        room.touch();
        room
    }

    /// The room for `id` if there is one. This does not count as a use of it.
    pub(super) fn get(&self, id: GameId) -> Option<Arc<Room>> {
        lock(&self.rooms).get(&id).cloned()
    }

    pub(super) fn all(&self) -> Vec<Arc<Room>> {
        lock(&self.rooms).values().cloned().collect()
    }

    /// Drops the idle rooms that no socket, request or heartbeat holds.
    pub(super) fn evict_idle(&self) {
        let mut rooms = lock(&self.rooms);
        rooms.retain(|_, room| Arc::strong_count(room) > 1 || !room.is_idle());
        let enough = rooms.len() * 2;
        rooms.shrink_to(enough);
    }

    /// Changes a seat's presence, and has the next heartbeat tell the other nodes if need be.
    pub(super) fn change_presence(
        &self,
        room: &Arc<Room>,
        seat: Seat,
        change: impl FnOnce(&mut Presence, Millis),
    ) {
        if room.change_presence(seat, change) == PresenceChange::ToReport {
            lock(&self.unreported).insert(room.id(), room.clone());
        }
    }

    /// Marks as gone the players who have stopped polling.
    pub(super) fn expire_polls(&self) {
        for room in self.all() {
            for seat in SEATS {
                self.change_presence(&room, seat, Presence::expire_poll);
            }
        }
    }

    /// Has the room compared with the database soon.
    pub(super) fn mark_behind(&self, id: GameId) {
        lock(&self.behind).insert(id);
    }

    /// The rooms marked since the last call.
    pub(super) fn take_behind(&self) -> Behind {
        let ids = mem::take(&mut *lock(&self.behind));
        if self.all_behind.swap(false, Ordering::Relaxed) { Behind::All } else { Behind::Only(ids) }
    }
}

impl LocalGames for Rooms {
    type Unreported = RoomMap;

    fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn take_unreported(&self) -> (RoomMap, Vec<PresenceRow>) {
        let rooms = mem::take(&mut *lock(&self.unreported));
        let presence = rooms.values().flat_map(|room| room.local_presence()).collect();
        (rooms, presence)
    }

    fn restore_unreported(&self, rooms: RoomMap) {
        lock(&self.unreported).extend(rooms);
    }

    fn mark_all_unreported(&self) {
        let rooms = lock(&self.rooms).clone();
        lock(&self.unreported).extend(rooms);
    }

    fn mark_all_behind(&self) {
        self.all_behind.store(true, Ordering::Relaxed);
    }
}
