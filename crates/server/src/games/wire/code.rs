//! The refusals of online play.

use std::fmt::Display;

use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;

/// The kinds of refusal in online play. Any route may also give the server's general ones, such
/// as `cross-site`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OnlineErrorCode"))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Code {
    /// The request is malformed.
    BadRequest,
    /// The token is missing, or holds no seat in this game.
    Unauthorised,
    /// Only the server, both players or the other seat can do that.
    NotYours,
    /// There is no such game.
    NoGame,
    /// The position has changed since the `seq` sent.
    Stale,
    /// Both seats are taken.
    Full,
    /// The key has already created a different game.
    KeyReused,
    /// The name is too long, holds a control character, or cannot be seen.
    BadName,
    /// The action is not in the notation.
    BadNotation,
    /// A number is outside its limits.
    OutOfRange,
    /// The settings do not go together.
    BadSettings,
    /// The other seat is still free.
    NotStarted,
    /// The other seat is to act.
    OutOfTurn,
    /// The board has no such point.
    OffBoard,
    /// The point holds a stone.
    Occupied,
    /// A foul, in a game that refuses them.
    Forbidden,
    /// The opening wants this stone elsewhere.
    OutsideZone,
    /// The opening does not allow that number of fifth moves.
    BadDeclaration,
    /// Too many or too few fifth moves are offered.
    OfferCount,
    /// A fifth move is offered twice.
    DuplicateOffer,
    /// Two of the fifth moves offered are symmetric.
    SymmetricOffer,
    /// The point picked is not among the fifth moves offered.
    NotOffered,
    /// The rule or the stage of the opening does not take this action.
    IllegalAction,
    /// The game has ended.
    GameOver,
    /// The offer has lapsed or been answered.
    NoOffer,
    /// It is too early or too late for this abort, claim or offer.
    NotNow,
    /// This player, or this game, has had its share of offers.
    TooManyOffers,
    /// The game's log cannot be read by this release.
    Internal,
    /// The database is away or cannot be written. Repeat the same request.
    Unavailable,
}

impl Code {
    pub(crate) fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::Unauthorised => StatusCode::UNAUTHORIZED,
            Self::NotYours => StatusCode::FORBIDDEN,
            Self::NoGame => StatusCode::NOT_FOUND,
            Self::Stale | Self::Full | Self::KeyReused => StatusCode::CONFLICT,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    pub(crate) fn because(self, message: impl Display) -> Fault {
        Fault { code: self, message: message.to_string() }
    }
}

/// A refusal: a code for programs, and a message in English that names the cause.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OnlineError"))]
#[error("{message}")]
pub(crate) struct Fault {
    pub code: Code,
    pub message: String,
}

impl Fault {
    pub(crate) fn no_game() -> Self {
        Code::NoGame.because("there is no such game on this server")
    }

    pub(crate) fn unavailable() -> Self {
        Code::Unavailable.because(
            "the server cannot use its database just now; the game is safe and the lost time \
             will be refunded, so send the same request again in a moment",
        )
    }
}

/// The body of every reply that is not a success.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct FaultBody {
    pub error: Fault,
}
