//! Tokens, of sessions and of seats.

use sha2::{Digest, Sha256};

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system supplies random bytes");
    bytes
}

/// It also lets a scanner find a token that has leaked.
const SESSION_PREFIX: &str = "goren_";

pub(crate) fn new_session_token() -> String {
    format!("{SESSION_PREFIX}{}", hex::encode(random::<32>()))
}

/// Whether Goren cannot have issued the token, as when it is meant for an authenticating proxy.
pub(super) fn is_foreign(token: &str) -> bool {
    !is_seat_token(token) && !token.starts_with(SESSION_PREFIX)
}

/// A seat's token is told by its form, so that a move with one reads no session.
pub(super) fn is_seat_token(token: &str) -> bool {
    token.len() == 32 && token.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// What is kept of a token. Comparing hashes need not take constant time: learning one does not
/// give the token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct TokenHash(String);

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        Self(hex::encode(Sha256::digest(token)))
    }

    pub(crate) fn from_hex(hex: String) -> Self {
        Self(hex)
    }

    pub(crate) fn as_hex(&self) -> &str {
        &self.0
    }
}
