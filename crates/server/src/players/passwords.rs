//! Hashing passwords with Argon2id, away from the threads that serve moves.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use goren_client::{ApiError, ErrorCode, MAX_PASSWORD_CHARS, MIN_PASSWORD_CHARS};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;

/// Each hash takes a core and 19 MiB, which is the crate's default and OWASP's advice.
const MOST_AT_ONCE: usize = 2;
/// Enough for a whole club that signs in together.
const MOST_WAITING: usize = 128;

pub(super) struct Passwords {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Passwords {
    pub(super) fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let running = Semaphore::new((cores / 2).clamp(1, MOST_AT_ONCE));
        Self { running: Arc::new(running), waiting: Semaphore::new(MOST_WAITING) }
    }

    /// The hash to store for a new password.
    pub(super) async fn hash(&self, password: &str) -> Result<String, ApiError> {
        check(password)?;
        let password = normalised(password);
        let hash =
            move || Argon2::default().hash_password(password.as_bytes()).map(|it| it.to_string());
        self.run(hash).await?.map_err(|error| ErrorCode::Internal.because(error))
    }

    pub(super) async fn verify(&self, password: &str, hash: String) -> Result<bool, ApiError> {
        let password = normalised(password);
        let matches = move |hash: PasswordHash| {
            Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()
        };
        self.run(move || PasswordHash::new(&hash).is_ok_and(matches)).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let busy = || ErrorCode::Busy.because("too many are signing in; try again in a moment");
        let _place = self.waiting.try_acquire().map_err(|_| busy())?;
        // The thread holds the permit, since it goes on if the client hangs up.
        let permit = self.running.clone().acquire_owned().await.map_err(|_| busy())?;
        let done = tokio::task::spawn_blocking(move || (work(), drop(permit)).0).await;
        done.map_err(|_| {
            ErrorCode::Internal.because("Goren failed on this request, which is a bug")
        })
    }
}

fn check(password: &str) -> Result<(), ApiError> {
    let (least, most) = (MIN_PASSWORD_CHARS, MAX_PASSWORD_CHARS);
    if (least..=most).contains(&password.chars().count()) {
        return Ok(());
    }
    let error =
        ErrorCode::BadPassword.because(format_args!("a password has {least} to {most} characters"));
    Err(error.with_range("password", least as u64..=most as u64))
}

/// Two keyboards may send the same letters differently.
fn normalised(password: &str) -> String {
    password.nfkc().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_hash_is_argon2id_and_salted_and_a_full_queue_refuses() {
        let passwords = Passwords::new();
        let hash = passwords.hash("cafe\u{301} noir").await.unwrap();
        assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{hash}");
        assert_ne!(passwords.hash("cafe\u{301} noir").await.unwrap(), hash);
        assert_eq!(passwords.verify("café noir", hash.clone()).await, Ok(true));
        assert_eq!(passwords.verify("cafe noir", hash.clone()).await, Ok(false));

        let _all = passwords.waiting.try_acquire_many(MOST_WAITING as u32).unwrap();
        assert_eq!(passwords.verify("café noir", hash).await.unwrap_err().code, ErrorCode::Busy);
    }
}
