//! What clients and the server say to each other. The page's TypeScript and the OpenAPI
//! description are both generated from these types, comments included.
//!
//! They may gain fields and variants, so they are `non_exhaustive` for all but the server, which
//! has to build and match them.
#![expect(missing_docs, reason = "a field or a variant whose name says all has no comment")]

#[cfg(feature = "server")]
mod described;
mod lenient;
mod lobby;
mod request;
mod socket;
mod state;

pub use lobby::{Addresses, Lobby, Names, Summaries, Summary};
pub use request::{Act, Held, Join, NewGame, SeatChoice, Ticket, TimeControl};
pub use socket::{ClientMessage, ServerMessage};
pub use state::{
    Cause, Clocks, GameOutcome, GameState, OfferKind, PendingOffer, Player, Players, Right, Status,
};

/// The longest name, in Unicode code points.
pub const MAX_NAME_CHARS: usize = 40;
/// The most games in one request for summaries, and in each list of the lobby.
pub const MAX_SUMMARIES: usize = 50;
/// A socket is never silent for longer than this.
pub const HEARTBEAT_MS: u64 = 10_000;
