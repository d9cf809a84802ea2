//! What players and spectators ask for, free of HTTP.

use std::sync::Arc;

use goren_client::{Act, ApiError, ErrorCode, GameState, Join, NewGame, SeatChoice, Ticket};
use goren_rules::Seat;

use super::committer::Committer;
use super::game::{Change, Decision, Event, GameOptions, Occupant, OnlineGame, Request};
use super::loader::Loader;
use super::presence::Presence;
use super::room::Room;
use super::rooms::Rooms;
use super::token::{Key, TokenHash};
use crate::store::{GameId, Uptime};

pub(super) struct Play {
    uptime: Arc<Uptime>,
    rooms: Arc<Rooms>,
    loader: Loader,
    committer: Arc<Committer>,
}

impl Play {
    pub(super) fn new(
        uptime: Arc<Uptime>,
        rooms: Arc<Rooms>,
        loader: Loader,
        committer: Arc<Committer>,
    ) -> Self {
        Self { uptime, rooms, loader, committer }
    }

    pub(super) async fn create(&self, request: NewGame) -> Result<Ticket, ApiError> {
        let options = GameOptions::new(&request)?;
        let key = Key::new(request.key)?;
        let (id, token) = (key.game(), key.token(key.game()));
        let creator = Occupant::new(request.name.as_deref(), &token)?;
        let hash = creator.token_sha256.clone();
        let seat = match request.seat {
            Some(SeatChoice::Second) => Seat::Second,
            Some(SeatChoice::Random) if key.coin_toss() => Seat::Second,
            _ => Seat::First,
        };
        let room = self.rooms.open(id);
        self.committer
            .create(room.clone(), move |lead| options.created_by(seat, creator, lead))
            .await?;
        // If the game existed already, this request must be a repeat of the one that created it.
        if room.with_game(|game| (game.options(), game.seat_of(&hash)))? != (options, Ok(seat)) {
            return Err(ErrorCode::KeyReused.because("this key has created a different game"));
        }
        Ok(Ticket { id: id.to_string(), token, seat })
    }

    pub(super) async fn join(&self, id: GameId, request: Join) -> Result<Ticket, ApiError> {
        let token = Key::new(request.key)?.token(id);
        let joiner = Occupant::new(request.name.as_deref(), &token)?;
        let (room, hash) = (self.rooms.open(id), joiner.token_sha256.clone());
        self.committer.change(room.clone(), move |_, game, now| game.admit(&joiner, now)).await?;
        let seat = room.with_game(|game| game.seat_of(&hash))??;
        Ok(Ticket { id: id.to_string(), token, seat })
    }

    /// An action that would agree on a rematch does nothing unless `may_create` allows the game.
    pub(super) async fn act(
        &self,
        id: GameId,
        token: TokenHash,
        Act { seq, action }: Act,
        may_create: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Result<GameState, ApiError> {
        let (room, action) = (self.rooms.open(id), action.trim().to_ascii_lowercase());
        // Presence is not in the log, so no `seq` would catch a claim decided on an old copy of it.
        if action.starts_with("claim") {
            self.loader.load_presence(&room).await?;
        }
        let decide = move |room: &Room, game: &OnlineGame, now| {
            let request = Request { seat: game.seat_of(&token)?, seq, action: action.clone() };
            Ok(match game.decide(request, &room.absences(), now)? {
                Decision::Append(Event { change: Change::Rematched(_), .. }) if !may_create() => {
                    Decision::NoChange
                }
                decision => decision,
            })
        };
        self.committer.change(room.clone(), decide).await?;
        room.state()
    }

    /// The seat that a token holds. Asking is a sign of life, for a player without a socket.
    pub(super) async fn seat(&self, id: GameId, token: TokenHash) -> Result<Seat, ApiError> {
        let room = self.current_room(id).await?;
        let seat = room.with_game(|game| game.seat_of(&token))??;
        self.rooms.change_presence(&room, seat, Presence::note_poll);
        Ok(seat)
    }

    /// A game's state. Asking with a seat's token is a sign of life; any other token is ignored.
    pub(super) async fn poll(
        &self,
        id: GameId,
        token: Option<TokenHash>,
    ) -> Result<GameState, ApiError> {
        let room = self.current_room(id).await?;
        if let Some(seat) = room.with_game(|game| game.seat_of(&token?).ok())? {
            self.rooms.change_presence(&room, seat, Presence::note_poll);
        }
        room.state()
    }

    /// The room of a game as it is now, or as last known if the database is away.
    pub(super) async fn current_room(&self, id: GameId) -> Result<Arc<Room>, ApiError> {
        let room = self.rooms.open(id);
        match self.loader.catch_up(&room).await {
            Err(error) if error.code == ErrorCode::Unavailable && room.seq() > 0 => {
                return Ok(room);
            }
            result => result?,
        }
        if room.is_overdue()? && !self.uptime.is_failing() {
            self.committer.commit_overdue(room.clone()).await.ok();
        }
        Ok(room)
    }

    /// The seat that a token holds, for a socket that follows `room`.
    pub(super) async fn authenticate(
        &self,
        room: &Room,
        token: &TokenHash,
    ) -> Result<Seat, ApiError> {
        let seat_of = || room.with_game(|game| game.seat_of(token)).flatten();
        if let Ok(seat) = seat_of() {
            return Ok(seat);
        }
        // The player may have joined through another node a moment ago.
        self.loader.catch_up(room).await?;
        seat_of()
    }

    pub(super) fn socket_opened(&self, room: &Arc<Room>, seat: Seat) {
        self.rooms.change_presence(room, seat, Presence::add_socket);
    }

    pub(super) fn socket_closed(&self, room: &Arc<Room>, seat: Seat) {
        self.rooms.change_presence(room, seat, Presence::remove_socket);
    }
}
