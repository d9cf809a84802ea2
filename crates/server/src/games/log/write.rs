//! From the fold's events to the format that this release writes.
//!
//! Each struct is taken apart field by field, so a new field does not compile until it is stored.

use goren_client::{Cause, TimeControl};
use goren_rules::Settings;

use super::{
    BySeat, Change, Event, GameOptions, Occupant, ProposalKind, Request, SEATS, Start, v1,
};

impl From<&Event> for v1::Event {
    fn from(Event { at, change, request }: &Event) -> Self {
        Self { at: *at, change: change.into(), request: request.as_ref().map(Into::into) }
    }
}

impl From<&Change> for v1::Change {
    fn from(change: &Change) -> Self {
        match change {
            Change::Created(start) => {
                let stored = Box::new(start.as_ref().into());
                let player = |seat| Some(start.occupants[seat].as_ref()?.player?.to_string());
                match (SEATS.map(player), start.options.rated) {
                    ([None, None], false) => Self::Created(stored),
                    ([first, second], rated) => {
                        Self::CreatedWithPlayers(stored, v1::Players { first, second, rated })
                    }
                }
            }
            Change::Joined(seat, occupant) => match occupant.player {
                Some(id) => Self::JoinedByPlayer(seat.to_string(), occupant.into(), id.to_string()),
                None => Self::Joined(seat.to_string(), occupant.into()),
            },
            Change::Played(action) => Self::Played(action.to_string()),
            Change::Forfeited(action, cause) => Self::Forfeited(action.to_string(), cause.into()),
            Change::Proposed(seat, kind) => Self::Offered(seat.to_string(), kind.into()),
            Change::Rematched(id) => Self::Rematched(id.to_string()),
            &Change::Dropped(proposal) => Self::Dropped(proposal),
            &Change::TookBack(actions) => Self::TookBack(actions),
            &Change::Refunded { ms, until } => Self::Refunded { ms, until },
        }
    }
}

impl From<&Start> for v1::Start {
    fn from(Start { options, occupants, previous, lead }: &Start) -> Self {
        let (GameOptions { settings, clock, listed, rated: _ }, BySeat { first, second }) =
            (*options, occupants);
        let clock = clock
            .map(|TimeControl { initial_ms, increment_ms }| v1::Clock { initial_ms, increment_ms });
        let [first, second] = [first, second].map(|seat| seat.as_ref().map(Into::into));
        Self {
            format: v1::FORMAT,
            terms: v1::Terms { settings: settings.into(), clock, listed },
            occupants: v1::Occupants { first, second },
            previous: previous.map(|id| id.to_string()),
            lead: *lead,
        }
    }
}

/// `Settings` may gain fields without the compiler saying so here. A test fails instead.
impl From<Settings> for v1::Settings {
    fn from(settings: Settings) -> Self {
        Self {
            rule: settings.rule.to_string(),
            size: settings.size.get(),
            fouls: settings.fouls.iter().map(|foul| foul.to_string()).collect(),
            opening: settings.opening.to_string(),
            on_foul: settings.on_foul.to_string(),
        }
    }
}

impl From<&Occupant> for v1::Occupant {
    fn from(Occupant { name, token_sha256, player: _ }: &Occupant) -> Self {
        Self { name: name.clone(), token_sha256: token_sha256.as_hex().to_owned() }
    }
}

impl From<&Request> for v1::Request {
    fn from(Request { seat, seq, action }: &Request) -> Self {
        Self { seat: seat.to_string(), seq: *seq, action: action.clone() }
    }
}

impl From<&Cause> for v1::Cause {
    fn from(cause: &Cause) -> Self {
        match cause {
            Cause::Abandoned => Self::Abandoned,
            Cause::NotJoined => Self::NotJoined,
            Cause::NotStarted => Self::NotStarted,
        }
    }
}

impl From<&ProposalKind> for v1::OfferKind {
    fn from(kind: &ProposalKind) -> Self {
        match kind {
            ProposalKind::Draw => Self::Draw,
            ProposalKind::Takeback => Self::Takeback,
            ProposalKind::Rematch => Self::Rematch,
        }
    }
}
