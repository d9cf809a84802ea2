//! A game that this node holds in memory, and the sockets that follow it. It is only a cache: it
//! takes in what has been committed, from whichever source tells it first.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use goren_client::{ApiError, GameState, ServerMessage};
use goren_rules::Seat;
use tokio::sync::broadcast;

use super::game::{Attendance, BadLog, BySeat, Millis, OnlineGame, SEATS};
use super::id::GameId;
use super::lock;
use super::presence::Presence;
use super::uptime::Uptime;
use crate::store::{Sighting, StoredEvent};

/// States that wait for a slow socket. It misses older ones, and holds nobody up.
const UNREAD_STATES: usize = 8;
/// How long a room outlives its last use.
const LINGER: Duration = Duration::from_secs(20);

pub(crate) struct Room {
    pub id: GameId,
    /// Held from deciding an event to committing it, so that this node does not race itself.
    pub turn: tokio::sync::Mutex<()>,
    inside: Mutex<Inside>,
    states: broadcast::Sender<Utf8Bytes>,
    uptime: Arc<Uptime>,
    claim_after: Millis,
}

struct Inside {
    /// `None` until the log has been read, or if there is none.
    game: Option<OnlineGame>,
    seats: BySeat<Presence>,
    used: Instant,
}

impl Room {
    pub(crate) fn new(id: GameId, uptime: Arc<Uptime>, claim_after: Millis) -> Self {
        let inside = Inside { game: None, seats: BySeat::default(), used: Instant::now() };
        let (turn, states) = (tokio::sync::Mutex::new(()), broadcast::Sender::new(UNREAD_STATES));
        Self { id, turn, inside: Mutex::new(inside), states, uptime, claim_after }
    }

    pub(crate) fn seq(&self) -> u32 {
        self.with_game(OnlineGame::seq).unwrap_or(0)
    }

    pub(crate) fn with_game<T>(&self, look: impl FnOnce(&OnlineGame) -> T) -> Result<T, ApiError> {
        lock(&self.inside).game.as_ref().map(look).ok_or_else(ApiError::no_game)
    }

    pub(crate) fn touch(&self) {
        lock(&self.inside).used = Instant::now();
    }

    pub(crate) fn is_idle(&self) -> bool {
        let inside = lock(&self.inside);
        inside.game.is_none() || inside.used.elapsed() > LINGER
    }

    /// Takes a fold that this node has committed.
    pub(crate) fn install(&self, game: OnlineGame) {
        let mut inside = lock(&self.inside);
        if inside.game.as_ref().is_none_or(|old| old.seq() < game.seq()) {
            inside.game = Some(game);
            self.publish(&inside);
        }
    }

    /// Takes those of the committed `events` that follow what it has.
    pub(crate) fn read(&self, events: &[StoredEvent]) -> Result<(), BadLog> {
        let mut inside = lock(&self.inside);
        let mut has_changed = false;
        for event in events {
            has_changed |= OnlineGame::read(&mut inside.game, event.seq, &event.body)?;
        }
        if has_changed {
            self.publish(&inside);
        }
        Ok(())
    }

    pub(crate) fn attendance(&self) -> Attendance {
        self.attendance_of(&lock(&self.inside))
    }

    pub(crate) fn state(&self) -> Result<GameState, ApiError> {
        self.state_of(&lock(&self.inside)).ok_or_else(ApiError::no_game)
    }

    /// The state as a socket's message, and every later one.
    pub(crate) fn follow(&self) -> (Option<Utf8Bytes>, broadcast::Receiver<Utf8Bytes>) {
        let inside = lock(&self.inside);
        (self.message(&inside), self.states.subscribe())
    }

    /// Sends the state again, although the game has not changed.
    pub(crate) fn repeat_state(&self) {
        self.publish(&lock(&self.inside));
    }

    /// Gives `change` a seat's presence and the time. Says whether other nodes must be told.
    pub(super) fn change_presence(
        &self,
        seat: Seat,
        change: impl FnOnce(&mut Presence, Millis),
    ) -> bool {
        self.change_seats(|seats| {
            let before = seats[seat].left_at();
            change(&mut seats[seat], self.uptime.now());
            seats[seat].left_at() != before
        })
    }

    /// Takes all that the database knows of this game's players.
    pub(crate) fn take_sightings(&self, sightings: &[&Sighting]) {
        self.change_seats(|seats| {
            for seat in SEATS {
                let own = sightings.iter().filter(|it| it.seat == seat);
                seats[seat].take_departures(own.map(|it| it.left_at));
            }
        });
    }

    /// What other nodes must know of the players on this one.
    pub(crate) fn sightings(&self) -> impl Iterator<Item = Sighting> + use<> {
        let (game, seats) = (self.id, lock(&self.inside).seats);
        let seen = SEATS.into_iter().filter(move |&seat| seats[seat].was_ever_here());
        seen.map(move |seat| Sighting { game, seat, left_at: seats[seat].left_at() })
    }

    fn change_seats<T>(&self, change: impl FnOnce(&mut BySeat<Presence>) -> T) -> T {
        let mut inside = lock(&self.inside);
        // A later sign of life from an absent player shows only in the wait for a claim.
        let shown = |inside: &Inside| {
            let attendance = self.attendance_of(inside);
            let claim_at = |seat| inside.game.as_ref()?.claim_at(seat, &attendance);
            SEATS.map(|seat| (attendance.gone_since[seat].is_none(), claim_at(seat)))
        };
        let before = shown(&inside);
        let result = change(&mut inside.seats);
        if shown(&inside) != before {
            self.publish(&inside);
        }
        result
    }

    /// Sending under the lock keeps states in order.
    fn publish(&self, inside: &Inside) {
        if self.states.receiver_count() > 0
            && let Some(message) = self.message(inside)
        {
            self.states.send(message).ok();
        }
    }

    fn message(&self, inside: &Inside) -> Option<Utf8Bytes> {
        Some(ServerMessage::State(Box::new(self.state_of(inside)?)).to_text())
    }

    /// No clock shows the loss of time that is going to be refunded.
    fn state_of(&self, inside: &Inside) -> Option<GameState> {
        let (game, stopped_at) = (inside.game.as_ref()?, self.uptime.stopped_at());
        let now = stopped_at.unwrap_or_else(|| self.uptime.now());
        let now = now.saturating_sub(game.owed_ms(&self.uptime.outages()));
        let mut state = game.state(self.id, &self.attendance_of(inside), now);
        if let Some(clock) = state.clock.as_mut().filter(|_| stopped_at.is_some()) {
            clock.running = None;
        }
        Some(state)
    }

    fn attendance_of(&self, inside: &Inside) -> Attendance {
        let up_since = self.uptime.up_since();
        let gone_since = |seat| inside.seats[seat].gone_since().map(|at| at.max(up_since));
        Attendance { gone_since: BySeat::from_fn(gone_since), claim_after: self.claim_after }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::game::tests::Script;

    #[test]
    fn a_follower_that_reads_nothing_costs_little_and_ends_with_the_latest_state() {
        let room = Room::new(GameId::random(), Arc::default(), 0);
        let (_, mut states) = room.follow();
        let mut script = Script::joined("{}");
        for point in "a1 a9 b1 b9 c1 c9 d1 d9".split(' ') {
            script.play(point);
            room.install(script.game.clone());
            for change in [1, -1] {
                room.change_presence(Seat::First, |it, now| it.count_sockets(change, now));
            }
        }
        assert!(states.try_recv().is_err(), "the oldest were dropped");
        let waiting = Vec::from_iter(std::iter::from_fn(|| states.try_recv().ok()));
        assert_eq!(waiting.len(), UNREAD_STATES);
        let last: serde_json::Value = waiting.last().unwrap().parse().unwrap();
        assert_eq!(
            (&last["seq"], &last["players"]["first"]["connected"]),
            (&10.into(), &false.into())
        );
    }
}
