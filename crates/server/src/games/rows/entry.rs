//! What is committed for an event.

use goren_client::Status;

use crate::games::game::{BadLog, OnlineGame};
use crate::games::log::Event;
use crate::store::{Entry, GameId, GameRow, Millis};

impl Entry {
    /// The game after `event`, and what must be written for it. `game` is `None` for a first event.
    pub(crate) fn for_event(
        id: GameId,
        game: Option<OnlineGame>,
        event: &Event,
    ) -> Result<(OnlineGame, Self), BadLog> {
        let before = game.as_ref().map(|game| row(game, event.at));
        let game = match game {
            Some(mut game) => game.apply(event).map(|()| game)?,
            None => OnlineGame::begin(event)?,
        };
        let row = Some(row(&game, event.at))
            .filter(|after| before.is_none_or(|before| before.is_outdated_by(after)));
        let event = Some(event.to_json());
        let entry = Self { game: id, seq: game.seq(), event, row, rematch: None };
        Ok((game, entry))
    }

    /// Rewrites the game's row as of `now`, and appends nothing.
    pub(crate) fn for_row(id: GameId, game: &OnlineGame, now: Millis) -> Self {
        Self { game: id, seq: game.seq(), event: None, row: Some(row(game, now)), rematch: None }
    }
}

fn row(game: &OnlineGame, now: Millis) -> GameRow {
    let status = match game.status() {
        Status::Waiting => "waiting",
        Status::Playing => "playing",
        Status::Over if game.free_seat().is_some() => "void",
        Status::Over => "over",
    };
    let (listed, created_at) = (game.terms().listed, game.created_at());
    GameRow { status: status.to_owned(), listed, created_at, due_at: game.due_at(now) }
}
