//! Games that begin with both players seated. The caller writes one, with whatever paired them.

use goren_client::{ApiError, NewGame};

use super::game::{BySeat, Change, Event, GameOptions, Occupant};
use super::log::Start;
use crate::sessions::{TokenHash, random};
use crate::store::{Entry, GameId, Millis, PlayerId};

impl Entry {
    /// The first event of a game between the players of its first and second seats.
    pub(crate) fn for_pair(
        terms: &NewGame,
        [first, second]: [PlayerId; 2],
        now: Millis,
        lead: Millis,
    ) -> Result<Self, ApiError> {
        // Nobody is given a seat's token: their sessions hold the seats.
        let seat = |player| {
            let token_sha256 = TokenHash::from_hex(hex::encode(random::<32>()));
            Some(Occupant { name: None, token_sha256, player: Some(player) })
        };
        let occupants = BySeat { first: seat(first), second: seat(second) };
        let start = Start { options: GameOptions::new(terms)?, occupants, previous: None, lead };
        let event = Event::new(now, Change::Created(Box::new(start)));
        Ok(Self::for_event(GameId::random(), None, &event)?.1)
    }
}
