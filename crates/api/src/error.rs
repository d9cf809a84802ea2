//! Why a question was refused.

use std::fmt::Display;

use goren_rules::{IllegalAction, PositionError};
use serde::Serialize;
use ts_rs::TS;

/// A refusal: a code for programs and a message, in English, for people.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{message}")]
#[ts(rename = "Refusal")]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault.
    pub code: ErrorCode,
    /// Its cause and its place.
    pub message: String,
}

/// The kinds of refusal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The position is not in the notation.
    BadNotation,
    /// The set-up is impossible.
    BadSetup,
    /// The opening protocol cannot be played on a board of that size.
    BadSettings,
    /// A point is off the board.
    OffBoard,
    /// A point is taken.
    Occupied,
    /// A foul, in a game that refuses them.
    Forbidden,
    /// The game has ended.
    GameOver,
    /// An opening stone where the protocol does not allow it.
    OutsideZone,
    /// A number of fifth moves that may not be declared.
    BadDeclaration,
    /// Too few fifth moves, or too many.
    OfferCount,
    /// One point twice among the fifth moves.
    DuplicateOffer,
    /// Two fifth moves that make the same position, turned or mirrored.
    SymmetricOffer,
    /// A pick of a point that was not offered.
    NotOffered,
    /// An action that the rule or the stage of the game does not take.
    IllegalAction,
    /// A number is outside its limits.
    OutOfRange,
}

impl Error {
    pub(crate) fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }
}

fn code_of(illegal: &IllegalAction) -> ErrorCode {
    match illegal {
        IllegalAction::GameOver => ErrorCode::GameOver,
        IllegalAction::OffBoard(..) => ErrorCode::OffBoard,
        IllegalAction::Occupied(_) => ErrorCode::Occupied,
        IllegalAction::Forbidden(..) => ErrorCode::Forbidden,
        IllegalAction::OutsideZone(..) => ErrorCode::OutsideZone,
        IllegalAction::BadDeclaration { .. } => ErrorCode::BadDeclaration,
        IllegalAction::OfferCount { .. } => ErrorCode::OfferCount,
        IllegalAction::DuplicateOffer(_) => ErrorCode::DuplicateOffer,
        IllegalAction::SymmetricOffer(..) => ErrorCode::SymmetricOffer,
        IllegalAction::NotOffered(_) => ErrorCode::NotOffered,
        _ => ErrorCode::IllegalAction,
    }
}

impl From<IllegalAction> for Error {
    fn from(illegal: IllegalAction) -> Self {
        Self::new(code_of(&illegal), illegal)
    }
}

impl From<PositionError> for Error {
    fn from(error: PositionError) -> Self {
        let code = match &error {
            PositionError::Notation(_) => ErrorCode::BadNotation,
            PositionError::Board(_) => ErrorCode::BadSettings,
            PositionError::Action { cause, .. } => code_of(cause),
            _ => ErrorCode::BadSetup,
        };
        Self::new(code, error)
    }
}
