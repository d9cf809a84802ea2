//! What the operator does to players. Each works while servers run, and they see it at once.

use goren_client::{ApiError, ErrorCode};

use super::accounts::done;
use super::name;
use super::recovery::new_secrets;
use crate::store::{Database, DatabaseError, KeptSessions, PlayerRow, Store};

impl Database {
    /// Makes an account without a password, and gives the recovery code that sets one.
    ///
    /// # Errors
    /// If the database cannot be used, or the name is refused or taken.
    pub fn add_player(&self, name: &str) -> Result<String, DatabaseError> {
        self.with_store(async |store| {
            let (code, secrets) = new_secrets(None);
            done(store.create_player(&name::checked(name)?, Some(secrets), None).await?, changed)?;
            Ok(code)
        })
    }

    /// Ends an account's password and sessions, and gives the recovery code that sets a new one.
    ///
    /// # Errors
    /// If the database cannot be used, or has no such account.
    pub fn reset_password(&self, name: &str) -> Result<String, DatabaseError> {
        self.with_store(async |store| {
            let (player, (code, secrets)) = (account(store, name).await?, new_secrets(None));
            done(store.set_secrets(&player, secrets, None, KeptSessions::None).await?, changed)?;
            Ok(code)
        })
    }

    /// Gives an account another name, in its past games too.
    ///
    /// # Errors
    /// If the database cannot be used or has no such account, or the new name is refused or taken.
    pub fn rename_player(&self, name: &str, new_name: &str) -> Result<(), DatabaseError> {
        self.with_store(async |store| {
            let player = account(store, name).await?;
            done(store.rename(&player, &name::checked(new_name)?).await?, changed)
        })
    }

    /// Bans a player, or lifts the ban. A banned player can do nothing, and is shown nowhere.
    ///
    /// # Errors
    /// If the database cannot be used, or has no such player.
    pub fn set_banned(&self, name: &str, is_banned: bool) -> Result<(), DatabaseError> {
        self.with_store(async |store| {
            let player = name::find(store, name).await?.ok_or_else(name::no_player)?;
            done(store.set_banned(&player, is_banned).await?, changed)
        })
    }
}

async fn account(store: &Store, name: &str) -> Result<PlayerRow, ApiError> {
    match name::find(store, name).await?.ok_or_else(name::no_player)? {
        player if player.is_guest => {
            Err(ErrorCode::NeedsAccount.because("that is a guest, who has no account"))
        }
        player => Ok(player),
    }
}

fn changed() -> ApiError {
    ErrorCode::Stale.because("the player has just changed; try again")
}
