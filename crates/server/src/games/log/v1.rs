//! Format 1 of the stored events. Databases hold it, so nothing here may be renamed or removed.
//!
//! It borrows no other module's serde form. A seat, a rule, a foul, an opening or an action is the
//! word that users write for it, so a new rule needs no new format.

use serde::{Deserialize, Serialize};

pub(super) const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Event {
    pub at: u64,
    pub change: Change,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<Request>,
}

/// [`super::Change`] says what each of these means.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Change {
    Created(Box<Start>),
    /// A seat, and who took it.
    Joined(String, Occupant),
    /// An action.
    Played(String),
    /// An action, and its cause.
    Forfeited(String, Cause),
    /// A seat, and what it offered.
    Offered(String, OfferKind),
    Dropped(u32),
    TookBack(usize),
    /// A game's id.
    Rematched(String),
    Refunded {
        ms: u64,
        until: u64,
    },
    // These two are kinds of their own, so that a release without players refuses the game. It
    // would ignore a new field, and then lose the players in a rematch or leave a result unrated.
    CreatedWithPlayers(Box<Start>, Players),
    /// A seat, who took it, and their id as a player.
    JoinedByPlayer(String, Occupant, String),
}

/// The ids of the seats' players.
#[derive(Serialize, Deserialize)]
pub(super) struct Players {
    pub first: Option<String>,
    pub second: Option<String>,
    pub rated: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    pub format: u32,
    pub terms: Terms,
    pub occupants: Occupants,
    pub previous: Option<String>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub lead: u64,
}

fn is_zero(ms: &u64) -> bool {
    *ms == 0
}

#[derive(Serialize, Deserialize)]
pub(super) struct Terms {
    pub settings: Settings,
    pub clock: Option<Clock>,
    pub listed: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    pub rule: String,
    pub size: u8,
    pub fouls: Vec<String>,
    pub opening: String,
    pub on_foul: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Clock {
    pub initial_ms: u64,
    pub increment_ms: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Occupants {
    pub first: Option<Occupant>,
    pub second: Option<Occupant>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Occupant {
    pub name: Option<String>,
    pub token_sha256: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    pub seat: String,
    pub seq: u32,
    pub action: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Cause {
    Abandoned,
    NotJoined,
    NotStarted,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum OfferKind {
    Draw,
    Takeback,
    Rematch,
}
