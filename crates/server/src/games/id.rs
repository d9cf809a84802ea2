//! The ids of games, and the secrets that hold seats.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use goren_client::{ApiError, ErrorCode};
use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

/// Crockford's alphabet, which has no letter that reads as a digit.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const KEY_CHARS: RangeInclusive<usize> = 20..=128;

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system supplies random bytes");
    bytes
}

/// Sixty bits, so that an unlisted game cannot be found by trying.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct GameId([u8; 12]);

impl GameId {
    pub(crate) fn random() -> Self {
        Self::from_bytes(&random())
    }

    fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(std::array::from_fn(|index| ALPHABET[usize::from(bytes[index] % 32)]))
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("the alphabet is ASCII")
    }
}

impl FromStr for GameId {
    type Err = ApiError;

    fn from_str(text: &str) -> Result<Self, ApiError> {
        let id = text.as_bytes().try_into().ok().map(Self);
        id.filter(|id| id.0.iter().all(|byte| ALPHABET.contains(byte)))
            .ok_or_else(ApiError::no_game)
    }
}

impl TryFrom<String> for GameId {
    type Error = ApiError;

    fn try_from(text: String) -> Result<Self, ApiError> {
        text.parse()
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

/// The secret from which a request's game and token are derived. A repeated request therefore
/// gets its token again, although no token is stored.
pub(crate) struct Key(String);

impl Key {
    /// The client's key, or a random one if it sent none.
    pub(crate) fn new(key: Option<String>) -> Result<Self, ApiError> {
        let key = key.unwrap_or_else(|| hex::encode(random::<16>()));
        if !KEY_CHARS.contains(&key.chars().count()) {
            let (least, most) = KEY_CHARS.into_inner();
            let message = format_args!("a key must be {least} to {most} random characters");
            let error = ErrorCode::OutOfRange.because(message);
            return Err(error.with_range("key", least as u64..=most as u64));
        }
        Ok(Self(key))
    }

    pub(crate) fn game(&self) -> GameId {
        GameId::from_bytes(&self.derive("game"))
    }

    pub(crate) fn coin(&self) -> bool {
        self.derive("coin")[0] % 2 == 1
    }

    pub(crate) fn token(&self, game: GameId) -> String {
        hex::encode(&self.derive(&format!("token {game}"))[..16])
    }

    fn derive(&self, purpose: &str) -> [u8; 32] {
        Sha256::digest(format!("{purpose} {}", self.0)).into()
    }
}

/// What is kept of a token. Comparing hashes need not take constant time: learning one does not
/// give the token.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TokenHash(String);

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }
}
