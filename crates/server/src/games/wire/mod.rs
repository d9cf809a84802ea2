//! What clients and the server say to each other. The page's TypeScript and the OpenAPI
//! description are both generated from these types, comments included.

mod code;
mod described;
mod lobby;
mod request;
mod socket;
mod state;
#[cfg(test)]
mod typescript;

pub(crate) use code::{Code, Fault, FaultBody};
pub(crate) use lobby::{Addresses, Lobby, Names, Summaries, Summary};
pub(crate) use request::{Act, Held, Join, NewGame, SeatChoice, Ticket, TimeControl};
pub(crate) use socket::{ClientMessage, ServerMessage};
pub(crate) use state::{
    Cause, Clocks, GameOutcome, GameState, Offer, OfferKind, Player, Players, Right, Status,
};

/// The longest name, in Unicode code points.
pub(crate) const MAX_NAME_CHARS: usize = 40;
/// The most games in one request for summaries, and in each list of the lobby.
pub(crate) const MAX_SUMMARIES: usize = 50;
/// A socket is never silent for longer than this.
pub(crate) const HEARTBEAT_MS: u64 = 10_000;
