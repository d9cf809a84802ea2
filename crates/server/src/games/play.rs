//! What players ask of the hub.

use std::sync::Arc;

use goren_client::{Act, ApiError, ErrorCode, GameState, Join, NewGame, SeatChoice, Ticket};
use goren_rules::Seat;

use super::game::{Change, Event, Occupant, Request, Terms};
use super::hub::Hub;
use super::id::{GameId, Key, TokenHash};
use super::presence::Presence;

impl Hub {
    pub(super) async fn create(self: &Arc<Self>, request: NewGame) -> Result<Ticket, ApiError> {
        let terms = Terms::new(&request)?;
        let key = Key::new(request.key)?;
        let (id, token) = (key.game(), key.token(key.game()));
        let creator = Occupant::new(request.name.as_deref(), &token)?;
        let hash = creator.token_sha256.clone();
        let seat = match request.seat {
            Some(SeatChoice::Second) => Seat::Second,
            Some(SeatChoice::Random) if key.coin() => Seat::Second,
            _ => Seat::First,
        };
        let hub = self.clone();
        self.finish(async move {
            let room = hub.room(id);
            let _turn = room.turn.lock().await;
            let now = hub.vouched_now().await?;
            let first = Event::new(now, terms.created_by(seat, creator, hub.uptime.lead()));
            if !hub.commit(&room, None, &first).await? {
                hub.catch_up(&room).await?;
            }
            match room.with_game(|game| (game.terms(), game.seat_of(&hash)))? == (terms, Ok(seat)) {
                true => Ok(Ticket { id: id.to_string(), token, seat }),
                false => Err(ErrorCode::KeyReused.because("this key has created a different game")),
            }
        })
        .await
    }

    pub(super) async fn join(
        self: &Arc<Self>,
        id: GameId,
        request: Join,
    ) -> Result<Ticket, ApiError> {
        let token = Key::new(request.key)?.token(id);
        let joiner = Occupant::new(request.name.as_deref(), &token)?;
        let (room, hash) = (self.room(id), joiner.token_sha256.clone());
        self.change(room.clone(), move |_, game, now| {
            Ok(game.admit(&joiner)?.map(|change| Event::new(now, change)))
        })
        .await?;
        let seat = room.with_game(|game| game.seat_of(&hash))??;
        Ok(Ticket { id: id.to_string(), token, seat })
    }

    /// The seat that a token holds. Asking is a sign of life, for a player without a socket.
    pub(super) async fn seat(
        self: &Arc<Self>,
        id: GameId,
        token: TokenHash,
    ) -> Result<Seat, ApiError> {
        let room = self.visit(id).await?;
        let seat = room.with_game(|game| game.seat_of(&token))??;
        self.change_presence(&room, seat, Presence::note_poll);
        Ok(seat)
    }

    /// A game's state. Asking with a seat's token is a sign of life; any other is passed over.
    pub(super) async fn poll(
        self: &Arc<Self>,
        id: GameId,
        token: Option<TokenHash>,
    ) -> Result<GameState, ApiError> {
        let room = self.visit(id).await?;
        if let Some(seat) = room.with_game(|game| game.seat_of(&token?).ok())? {
            self.change_presence(&room, seat, Presence::note_poll);
        }
        room.state()
    }

    /// An action that would agree on a rematch does nothing unless `may_create` allows the game.
    pub(super) async fn act(
        self: &Arc<Self>,
        id: GameId,
        token: TokenHash,
        Act { seq, action }: Act,
        may_create: impl Fn() -> bool + Send + 'static,
    ) -> Result<GameState, ApiError> {
        let (room, action) = (self.room(id), action.trim().to_ascii_lowercase());
        // No `seq` guards presence, so a claim is judged on the latest word of it.
        if action.starts_with("claim") {
            self.look_for_players(&room).await?;
        }
        self.change(room.clone(), move |room, game, now| {
            let request = Request { seat: game.seat_of(&token)?, seq, action: action.clone() };
            let change = game.decide(&request, &room.attendance(), now)?;
            let change = change.filter(|it| !matches!(it, Change::Rematched(_)) || may_create());
            Ok(change.map(|change| Event { at: now, change, request: Some(request) }))
        })
        .await?;
        room.state()
    }
}
