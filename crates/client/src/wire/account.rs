//! Signing up, signing in and keeping an account. What holds a secret has no `Debug`, so that it
//! cannot reach a log.

use serde::{Deserialize, Serialize};

/// The body of `POST /api/v1/sessions`, and of `POST /api/v1/players` for an account.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Credentials {
    /// From 2 to 24 letters and digits of any script, with spaces and `-_.'` after the first.
    pub name: String,
    /// From 8 to 128 characters.
    pub password: String,
}

impl Credentials {
    /// A name and its password.
    pub fn new(name: &str, password: &str) -> Self {
        Self { name: name.to_owned(), password: password.to_owned() }
    }
}

/// The reply to signing up, signing in or recovering. It also sets the page's cookie.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Session {
    pub name: String,
    /// The secret for `Authorization: Bearer`. A page has the cookie, and should not keep this.
    pub token: String,
    pub guest: bool,
    /// Set when a password has just been chosen. It cannot be shown again.
    #[cfg_attr(feature = "server", schema(required))]
    pub recovery_code: Option<String>,
}

/// The body of `POST /api/v1/recoveries`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Recovery {
    pub name: String,
    /// Its case, spaces and dashes do not matter. It works once.
    pub recovery_code: String,
    /// The new password.
    pub password: String,
}

/// The body of `POST /api/v1/account/password`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct PasswordChange {
    pub password: String,
    pub new_password: String,
}

/// The body of a request that a session alone is not enough for.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Confirmation {
    /// A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub password: Option<String>,
}

/// A new recovery code. The one before it no longer works.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct RecoveryCode {
    pub recovery_code: String,
}

/// The reply to `GET /api/v1/account`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Account {
    /// Null without a live session.
    #[cfg_attr(feature = "server", schema(required))]
    pub player: Option<Identity>,
    /// Whether visitors may make accounts. They may always be guests.
    pub registration_open: bool,
}

/// Whose a session is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(not(feature = "server"), non_exhaustive)]
pub struct Identity {
    pub name: String,
    /// A guest has a generated name and no password, and plays no rated games.
    pub guest: bool,
}
