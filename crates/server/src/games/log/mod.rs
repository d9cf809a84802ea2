//! A game's log: the events that the fold takes, and the formats in which they are stored.
//!
//! Each format has types of its own, which never change, and an upgrade step to [`Event`]. So the
//! fold, the wire types and the rules can all grow without changing what a stored game means.
//!
//! In a rolling upgrade, a node meets events that a later release wrote:
//!
//! | It meets | It does this |
//! |---|---|
//! | An unknown field | It ignores the field. |
//! | An unknown kind of event, rule, opening, action or other name | It refuses the game. |
//! | A later format | It refuses the game. |
//!
//! A node that refuses a game answers with an error, and appends nothing to that game's log.
//! Therefore a new field is only for what the game can be folded, played and rematched without.
//! Anything else needs a new kind of event, or a new format.
//!
//! An event of a later format gives its number in a top-level field, `format`. The first release
//! reads only the number inside `created`. While its nodes may be running, a later format must
//! therefore begin with a game's first event, and give its number in both places.

mod event;
#[cfg(test)]
mod tests;
mod upgrade;
mod v1;
mod write;

use serde::Deserialize;

pub(crate) use event::{
    BySeat, Change, Event, GameOptions, Occupant, ProposalKind, Request, SEATS, Start,
};

/// Why a stored event cannot be read.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("a newer release of Goren wrote it, in format {0}")]
    LaterFormat(u32),
    #[error("it is damaged, or a newer release of Goren wrote it: {0}")]
    Unknown(String),
}

impl DecodeError {
    fn unknown(cause: impl ToString) -> Self {
        Self::Unknown(cause.to_string())
    }
}

/// The one field that means the same in every format.
#[derive(Deserialize)]
struct Header {
    format: Option<u32>,
}

impl Event {
    /// Reads a stored event of any format up to this release's.
    pub(crate) fn from_json(json: &str) -> Result<Self, DecodeError> {
        match parse::<Header>(json)?.format.unwrap_or(v1::FORMAT) {
            v1::FORMAT => parse::<v1::Event>(json)?.upgrade(),
            later => Err(DecodeError::LaterFormat(later)),
        }
    }

    /// The text to store.
    pub(crate) fn to_json(&self) -> String {
        serde_json::to_string(&v1::Event::from(self)).expect("an event is plain data")
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, DecodeError> {
    serde_json::from_str(json).map_err(DecodeError::unknown)
}
