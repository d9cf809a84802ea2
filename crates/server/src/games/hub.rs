//! This node's part in online play: its rooms, and the one way in which a game changes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use goren_client::{ApiError, ErrorCode};
use goren_rules::Seat;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::beat::Heart;
use super::game::{Change, Event, Millis, OnlineGame};
use super::id::{GameId, random};
use super::lock;
use super::presence::Presence;
use super::room::Room;
use super::uptime::Uptime;
use crate::Config;
use crate::lobby::LobbyCache;
use crate::store::Commits;
use crate::store::{DatabaseError, Entry, NodeId, Store, Writer};

/// Each retry follows another event's success, so this many is never reached in earnest.
const MAX_TRIES: usize = 16;

pub(crate) struct Hub {
    pub(super) node: NodeId,
    pub(crate) store: Arc<Store>,
    pub(super) writer: Writer,
    pub(crate) commits: Commits,
    pub(crate) uptime: Arc<Uptime>,
    pub(super) heart: Heart,
    pub(crate) lobby: LobbyCache,
    pub(super) claim_after: Millis,
    pub(super) rooms: Mutex<HashMap<GameId, Arc<Room>>>,
    /// Rooms whose presence has changed since the last beat.
    pub(super) unreported: Mutex<HashMap<GameId, Arc<Room>>>,
    /// Rooms that may be behind the database.
    pub(super) doubted: Mutex<HashSet<GameId>>,
    /// Cancelled to close the sockets and stop the work in the background.
    pub(super) closing: CancellationToken,
    /// Changes under way, and sockets.
    pub(super) tasks: TaskTracker,
}

impl Hub {
    /// Opens the database, settles what this node missed, and starts keeping time.
    pub(crate) async fn open(config: &Config) -> Result<Arc<Self>, DatabaseError> {
        let database = &config.database;
        let store = Arc::new(Store::open(database).await?);
        let commits = Commits::new();
        let hub = Arc::new(Self {
            node: i64::from_le_bytes(random()),
            writer: Writer::start(store.clone(), commits.clone()),
            commits,
            store,
            uptime: Arc::default(),
            heart: Heart::default(),
            lobby: LobbyCache::default(),
            claim_after: config.claim_after.as_millis().min(u32::MAX.into()) as Millis,
            rooms: Mutex::default(),
            unreported: Mutex::default(),
            doubted: Mutex::default(),
            closing: CancellationToken::new(),
            tasks: TaskTracker::new(),
        });
        hub.first_beat().await.map_err(|error| database.failed("write to", error))?;
        hub.start_keepers();
        Ok(hub)
    }

    /// Fails from a failed write until a beat succeeds, and while the database is damaged or gone.
    /// Even an idle node tries the database every second, so asking costs nothing.
    pub(crate) fn health(&self) -> Result<(), ApiError> {
        self.store.check_integrity()?;
        if self.uptime.is_troubled() { Err(ApiError::unavailable()) } else { Ok(()) }
    }

    /// How many games are in memory.
    pub(crate) fn games(&self) -> usize {
        lock(&self.rooms).len()
    }

    /// Closes every socket with code 1012, and each new one at once. Requests under way are
    /// served, but this node stops beating and flagging: its players can no longer move.
    pub(crate) fn close_sockets(&self) {
        self.closing.cancel();
    }

    /// Closes the sockets, waits for changes under way, signs this node off and closes the
    /// database. It belongs after the last request.
    pub(crate) async fn shut_down(&self) {
        self.close_sockets();
        self.tasks.close();
        self.tasks.wait().await;
        self.last_beat().await;
        self.store.close().await;
    }

    /// The room of a game, which may not exist.
    pub(super) fn room(&self, id: GameId) -> Arc<Room> {
        let new = || Arc::new(Room::new(id, self.uptime.clone(), self.claim_after));
        let room = lock(&self.rooms).entry(id).or_insert_with(new).clone();
        room.touch();
        room
    }

    /// The room of a game as it is now, or as last known if the database is away.
    pub(super) async fn visit(self: &Arc<Self>, id: GameId) -> Result<Arc<Room>, ApiError> {
        let room = self.room(id);
        match self.catch_up(&room).await {
            Err(fault) if fault.code == ErrorCode::Unavailable && room.seq() > 0 => {
                return Ok(room);
            }
            result => result?,
        }
        if self.is_overdue(&room)? && !self.uptime.is_troubled() {
            self.settle(room.clone()).await.ok();
        }
        Ok(room)
    }

    pub(super) fn is_overdue(&self, room: &Room) -> Result<bool, ApiError> {
        let (now, outages) = (self.uptime.now(), self.uptime.outages());
        room.with_game(|game| game.overdue(now, &outages).is_some())
    }

    pub(super) fn count_sockets(&self, room: &Arc<Room>, seat: Seat, change: i32) {
        self.change_presence(room, seat, |presence, now| presence.count_sockets(change, now));
    }

    pub(super) fn change_presence(
        &self,
        room: &Arc<Room>,
        seat: Seat,
        change: impl FnOnce(&mut Presence, Millis),
    ) {
        if room.change_presence(seat, change) {
            lock(&self.unreported).insert(room.id, room.clone());
        }
    }

    /// Reads the events that the room lacks, and with the first of them its players' presence.
    pub(super) async fn catch_up(&self, room: &Room) -> Result<(), ApiError> {
        let seq = room.seq();
        let events = self.store.events(&[(room.id, seq)]).await?;
        if seq == 0 && !events.is_empty() {
            self.look_for_players(room).await?;
        }
        Ok(room.read(&events)?)
    }

    pub(super) async fn look_for_players(&self, room: &Room) -> Result<(), ApiError> {
        let sightings = self.store.sightings(&[room.id], self.node).await?;
        room.take_sightings(&Vec::from_iter(&sightings));
        Ok(())
    }

    /// Runs `work` to its end even if the caller goes away, so that a commit reaches its room.
    pub(super) async fn finish<T: Send + 'static>(
        &self,
        work: impl Future<Output = Result<T, ApiError>> + Send + 'static,
    ) -> Result<T, ApiError> {
        let failed =
            |_| ErrorCode::Internal.because("Goren failed on this request, which is a bug");
        self.tasks.spawn(work).await.map_err(failed)?
    }

    /// Records whatever time has done to the game.
    pub(super) async fn settle(self: &Arc<Self>, room: Arc<Room>) -> Result<(), ApiError> {
        self.change(room, |_, _, _| Ok(None)).await
    }

    /// Appends whatever is overdue, and then the event that `decide` gives, if any.
    ///
    /// The room may be behind the log. An event needs no check, as its `seq` would be taken; any
    /// other verdict stands only once the room has caught up.
    pub(super) async fn change(
        self: &Arc<Self>,
        room: Arc<Room>,
        decide: impl Fn(&Room, &OnlineGame, Millis) -> Result<Option<Event>, ApiError> + Send + 'static,
    ) -> Result<(), ApiError> {
        let hub = self.clone();
        self.finish(async move {
            let _turn = room.turn.lock().await;
            let (mut is_current, mut kept) = (false, None);
            for _ in 0..MAX_TRIES {
                let (now, outages) = match kept.take() {
                    Some(moment) => moment,
                    None => (hub.vouched_now().await?, hub.uptime.outages()),
                };
                let step = room.with_game(Clone::clone).and_then(|game| {
                    Ok(match game.overdue(now, &outages) {
                        Some(change) => Some((game, Event::new(now, change), false)),
                        None => decide(&room, &game, now)?.map(|event| (game, event, true)),
                    })
                });
                match step {
                    Ok(Some((game, event, is_last))) => {
                        match hub.commit(&room, Some(game), &event).await? {
                            true if is_last => return Ok(()),
                            true => {
                                // Writing a refund may stall and earn another, without end.
                                (is_current, kept) = (true, Some((now, outages)));
                                continue;
                            }
                            false => {}
                        }
                    }
                    verdict if is_current => return verdict.map(drop),
                    _ => {}
                }
                hub.catch_up(&room).await?;
                is_current = true;
            }
            Err(ApiError::unavailable())
        })
        .await
    }

    /// Appends `event` to the log that folds to `game`. False if another event got there first.
    pub(super) async fn commit(
        &self,
        room: &Room,
        game: Option<OnlineGame>,
        event: &Event,
    ) -> Result<bool, ApiError> {
        let (game, mut entry) = Entry::for_event(room.id, game, event)?;
        if let Change::Rematched(id) = event.change {
            let first = Event::new(event.at, game.rematch_start(room.id, self.uptime.lead()));
            entry.rematch = Some(Box::new(Entry::for_event(id, None, &first)?.1));
        }
        let shows_in_lobby = game.terms().listed && entry.row.is_some();
        let won = self.writer.append(entry).await.inspect_err(|error| {
            // The commit may have succeeded all the same.
            lock(&self.doubted).insert(room.id);
            self.note_failure(error);
        })?;
        if won {
            room.install(game);
            if shows_in_lobby {
                self.lobby.note_change();
            }
        }
        Ok(won)
    }
}
