//! The key of a game, in the database and in links.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

/// Crockford's alphabet, which has no letter that reads as a digit.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Sixty bits, so that an unlisted game cannot be found by trying.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct GameId([u8; 12]);

#[derive(Debug, thiserror::Error)]
#[error("this is not a game's id")]
pub(crate) struct GameIdError;

impl GameId {
    pub(crate) fn random() -> Self {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the system supplies random bytes");
        Self::from_bytes(&bytes)
    }

    pub(crate) fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[usize::from(bytes[index] % 32)]))
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let id = text.as_bytes().try_into().ok().map(Self);
        id.filter(|id| id.0.iter().all(|byte| ALPHABET.contains(byte))).ok_or(GameIdError)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
