//! The wire types and the errors of Goren's HTTP API.

mod error;
mod wire;

pub use error::{ApiError, ErrorBody, ErrorCause, ErrorCode, ErrorParams};
pub use wire::{
    Act, Addresses, Cause, ClientMessage, Clocks, GameOutcome, GameState, HEARTBEAT_MS, Held, Join,
    Lobby, MAX_NAME_CHARS, MAX_SUMMARIES, Names, NewGame, OfferKind, PendingOffer, Player, Players,
    Right, SeatChoice, ServerMessage, Status, Summaries, Summary, Ticket, TimeControl,
};
