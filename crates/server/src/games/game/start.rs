//! How games begin: from a request that has been checked, or as a rematch.

use goren_client::{ApiError, ErrorCause, ErrorCode, NewGame};
use goren_rules::{Game, OnFoul, Seat, Settings};

use super::deadline::DAY;
use super::{BySeat, Change, GameOptions, Millis, Occupant, OnlineGame, name};
use crate::games::log::Start;
use crate::sessions::TokenHash;
use crate::store::GameId;

const LEAST_INITIAL_MS: u64 = 100;

impl GameOptions {
    pub(crate) fn new(request: &NewGame) -> Result<Self, ApiError> {
        let usual = Settings::new(request.rule.unwrap_or_default());
        let settings = usual
            .with_size(request.size.unwrap_or(usual.size))
            .with_fouls(request.fouls.unwrap_or(usual.fouls))
            .with_opening(request.opening.unwrap_or(usual.opening))
            .with_on_foul(request.on_foul.unwrap_or(OnFoul::Refuse));
        Game::new(settings)?;
        let rated = request.rated.unwrap_or(false);
        match request.clock {
            None if rated => Err(ErrorCode::BadSettings
                .because("a rated game needs a clock")
                .with_cause(ErrorCause::RatedNeedsClock)),
            Some(clock) if !(LEAST_INITIAL_MS..=DAY).contains(&clock.initial_ms) => {
                let message = format_args!("initial_ms must be from {LEAST_INITIAL_MS} to {DAY}");
                let error = ErrorCode::OutOfRange.because(message);
                Err(error.with_range("initial_ms", LEAST_INITIAL_MS..=DAY))
            }
            Some(clock) if clock.increment_ms > DAY / 24 => {
                let most = DAY / 24;
                let message = format_args!("increment_ms may be {most} at most");
                Err(ErrorCode::OutOfRange.because(message).with_range("increment_ms", 0..=most))
            }
            clock => Ok(Self { settings, clock, listed: request.listed.unwrap_or(false), rated }),
        }
    }

    /// The first event of a game with these options.
    pub(crate) fn created_by(self, seat: Seat, creator: Occupant, lead: Millis) -> Change {
        let mut occupants = BySeat::default();
        occupants[seat] = Some(creator);
        let start = Start { options: self, occupants, previous: None, lead };
        Change::Created(Box::new(start))
    }
}

impl Occupant {
    pub(crate) fn new(name: Option<&str>, token: &str) -> Result<Self, ApiError> {
        let name = name::checked(name.unwrap_or_default())?;
        Ok(Self { name: name.map(str::to_owned), token_sha256: TokenHash::of(token), player: None })
    }
}

impl OnlineGame {
    /// The first event of the rematch of this game, whose id is `id`.
    pub(crate) fn rematch_start(&self, id: GameId, lead: Millis) -> Change {
        let occupants = BySeat::from_fn(|seat| self.occupants[!seat].clone());
        let start = Start { options: self.options, occupants, previous: Some(id), lead };
        Change::Created(Box::new(start))
    }
}
