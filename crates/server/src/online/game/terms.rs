//! How games begin: from a request that has been checked, or as a rematch.

use goren_rules::{Game, OnFoul, Seat, Settings};

use super::deadline::DAY;
use super::event::{FORMAT, Start};
use super::{BySeat, Change, Occupant, OnlineGame, Terms};
use crate::online::id::{GameId, TokenHash};
use crate::online::wire::{Code, Fault, MAX_NAME_CHARS, NewGame};

const LEAST_INITIAL_MS: u64 = 100;

impl Terms {
    pub(crate) fn new(request: &NewGame) -> Result<Self, Fault> {
        let usual = Settings::new(request.rule.unwrap_or_default());
        let settings = usual
            .with_size(request.size.unwrap_or(usual.size))
            .with_fouls(request.fouls.unwrap_or(usual.fouls))
            .with_opening(request.opening.unwrap_or(usual.opening))
            .with_on_foul(request.on_foul.unwrap_or(OnFoul::Refuse));
        Game::new(settings).map_err(|error| Code::BadSettings.because(error))?;
        match request.clock {
            Some(clock) if !(LEAST_INITIAL_MS..=DAY).contains(&clock.initial_ms) => {
                let message = format_args!("initial_ms must be from {LEAST_INITIAL_MS} to {DAY}");
                Err(Code::OutOfRange.because(message))
            }
            Some(clock) if clock.increment_ms > DAY / 24 => {
                let most = DAY / 24;
                Err(Code::OutOfRange.because(format_args!("increment_ms may be {most} at most")))
            }
            clock => Ok(Self { settings, clock, listed: request.listed.unwrap_or(false) }),
        }
    }

    /// The first event of a game on these terms.
    pub(crate) fn created_by(self, seat: Seat, creator: Occupant) -> Change {
        let mut occupants = BySeat::default();
        occupants[seat] = Some(creator);
        Change::Created(Box::new(Start { format: FORMAT, terms: self, occupants, previous: None }))
    }
}

impl Occupant {
    pub(crate) fn new(name: Option<&str>, token: &str) -> Result<Self, Fault> {
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        match name {
            Some(name) if name.chars().count() > MAX_NAME_CHARS => Err(Code::BadName
                .because(format_args!("a name may be {MAX_NAME_CHARS} characters at most"))),
            Some(name) if name.contains(disturbs_text) => {
                Err(Code::BadName.because("a name cannot hold a control character"))
            }
            _ => Ok(Self { name: name.map(str::to_owned), token_sha256: TokenHash::of(token) }),
        }
    }
}

/// Controls, line breaks, and the marks that turn the text after a name around.
fn disturbs_text(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl OnlineGame {
    /// The first event of the rematch of this game, whose id is `id`.
    pub(crate) fn rematch_start(&self, id: GameId) -> Change {
        let occupants = BySeat::from_fn(|seat| self.occupants[!seat].clone());
        let start = Start { format: FORMAT, terms: self.terms, occupants, previous: Some(id) };
        Change::Created(Box::new(start))
    }
}
