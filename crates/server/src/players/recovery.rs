//! The code that resets a password. It has 100 random bits, so it needs neither a slow hash nor a
//! limit on guesses.

use crate::sessions::{TokenHash, random};
use crate::store::Secrets;

/// Crockford's alphabet, since the code is copied from paper.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A new code, and what to store for it with this password.
pub(super) fn new_secrets(password_hash: Option<String>) -> (String, Secrets) {
    let letters = random::<20>().map(|byte| char::from(ALPHABET[usize::from(byte % 32)]));
    let code = Vec::from_iter(letters.chunks(4).map(String::from_iter)).join("-");
    let recovery_sha256 = hash(&code);
    (code, Secrets { password_hash, recovery_sha256 })
}

pub(super) fn hash(typed: &str) -> String {
    let code = String::from_iter(typed.chars().filter(char::is_ascii_alphanumeric));
    let code = code.to_ascii_uppercase().replace('O', "0").replace(['I', 'L'], "1");
    TokenHash::of(&code).as_hex().to_owned()
}
