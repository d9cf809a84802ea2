//! Reading events, presence and players from the database into rooms.

use std::collections::HashMap;
use std::sync::Arc;

use goren_client::ApiError;

use super::room::Room;
use crate::store::{NodeId, Store, StoreError};

#[derive(Clone)]
pub(super) struct Loader {
    store: Arc<Store>,
    /// This node, whose rooms know their own sockets better than the database does.
    node: NodeId,
}

impl Loader {
    pub(super) fn new(store: Arc<Store>, node: NodeId) -> Self {
        Self { store, node }
    }

    /// Reads the events that the room lacks. An empty room first gets its players' presence, so
    /// that its first state does not show them as gone.
    pub(super) async fn catch_up(&self, room: &Room) -> Result<(), ApiError> {
        let seq = room.seq();
        let events = self.store.events(&[(room.id(), seq)]).await?;
        if seq == 0 && !events.is_empty() {
            self.load_presence(room).await?;
        }
        room.read(&events)?;
        Ok(self.load_roster(room).await?)
    }

    pub(super) async fn load_roster(&self, room: &Room) -> Result<(), StoreError> {
        if room.has_players() {
            room.update_roster(&self.store.seats(&[room.id()]).await?);
        }
        Ok(())
    }

    pub(super) async fn load_presence(&self, room: &Room) -> Result<(), StoreError> {
        let rows = self.store.presence(&[room.id()], self.node).await?;
        room.set_stored_presence(&Vec::from_iter(&rows));
        Ok(())
    }

    /// Reads the missing events, the presence and the players of many rooms, in three queries.
    pub(super) async fn catch_up_all(&self, rooms: &[Arc<Room>]) -> Result<(), StoreError> {
        let known = Vec::from_iter(rooms.iter().map(|room| (room.id(), room.seq())));
        let events = self.store.events(&known).await?;
        let ids = Vec::from_iter(rooms.iter().map(|room| room.id()));
        let rows = self.store.presence(&ids, self.node).await?;

        let logs = events.chunk_by(|one, next| one.game == next.game);
        let logs: HashMap<_, _> = logs.map(|log| (log[0].game, log)).collect();
        let mut presence: HashMap<_, Vec<_>> = HashMap::new();
        for row in &rows {
            presence.entry(row.game).or_default().push(row);
        }
        for room in rooms {
            // An unreadable log is reported by the request that meets it.
            room.read(logs.get(&room.id()).copied().unwrap_or_default()).ok();
            room.set_stored_presence(presence.get(&room.id()).map_or(&[], Vec::as_slice));
        }

        let seated = rooms.iter().filter(|room| room.has_players());
        let seated: HashMap<_, _> = seated.map(|room| (room.id(), room)).collect();
        let mut seats = self.store.seats(&Vec::from_iter(seated.keys().copied())).await?;
        seats.sort_by_key(|row| row.game);
        for rows in seats.chunk_by(|one, next| one.game == next.game) {
            seated[&rows[0].game].update_roster(rows);
        }
        Ok(())
    }
}
