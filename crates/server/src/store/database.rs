//! Which database holds the games.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{fmt, io};

use sqlx::migrate::MigrateError;

use super::connection_string::{PostgresUrl, is_connection_string};

const NEITHER: &str = "this is neither a PostgreSQL URL nor a file's path. Write \
    postgres://USER:PASSWORD@HOST/NAME, or begin with ./ if a file is meant";

/// Where online games are kept: a SQLite file, or a PostgreSQL database that several nodes may
/// share. It is read from a path or a `postgres://` URL, and never shows a password.
#[derive(Clone, PartialEq, Eq)]
pub struct Database(pub(super) Place);

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Place {
    /// The file in the platform's data folder.
    Usual,
    File(PathBuf),
    Postgres(PostgresUrl),
}

/// A database could not be named, opened, copied or backed up.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct DatabaseError(pub(super) String);

impl Database {
    /// A SQLite file. A server creates it, and its folder, if need be.
    pub fn file(path: impl Into<PathBuf>) -> Self {
        Self(Place::File(path.into()))
    }

    /// What an operator should be told of its URL, such as a key that has no effect.
    pub fn warnings(&self) -> &[String] {
        match &self.0 {
            Place::Postgres(url) => &url.warnings,
            _ => &[],
        }
    }

    /// The SQLite file, or `None` for PostgreSQL.
    ///
    /// # Errors
    /// If the account has no data folder, or the process no working directory.
    pub fn path(&self) -> io::Result<Option<PathBuf>> {
        match &self.0 {
            Place::Usual => match dirs::data_local_dir() {
                Some(folder) => Ok(Some(folder.join("goren").join("games.sqlite"))),
                None => Err(io::Error::other("this account has none; name a file with --database")),
            },
            Place::File(path) => std::path::absolute(path).map(Some),
            Place::Postgres(_) => Ok(None),
        }
    }

    pub(crate) fn failed(&self, verb: &str, cause: impl fmt::Display) -> DatabaseError {
        DatabaseError(format!("cannot {verb} the database {self}: {cause}"))
    }

    pub(super) fn too_new(&self, format: i64) -> DatabaseError {
        let cause = format!("a newer release of Goren has moved it to format {format}; upgrade");
        self.failed("open", cause)
    }

    pub(super) fn failed_to_migrate(&self, error: MigrateError) -> DatabaseError {
        match error {
            MigrateError::VersionMissing(format) => self.too_new(format),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                self.failed("open", error)
            }
            error => self.failed("open", error),
        }
    }
}

/// Where SQLite keeps the recent commits to `file`: beside it, once links have been followed.
pub fn write_ahead_log(file: &Path) -> PathBuf {
    let mut path = file.canonicalize().unwrap_or_else(|_| file.to_owned()).into_os_string();
    path.push("-wal");
    path.into()
}

/// `goren/games.sqlite` in the platform's folder for local data.
impl Default for Database {
    fn default() -> Self {
        Self(Place::Usual)
    }
}

impl FromStr for Database {
    type Err = DatabaseError;

    fn from_str(text: &str) -> Result<Self, DatabaseError> {
        let refuse = |message: &str| Err(DatabaseError(message.to_owned()));
        let path = match text.split_once("://") {
            Some(("postgres" | "postgresql", _)) => {
                return Ok(Self(Place::Postgres(text.parse()?)));
            }
            Some(("sqlite", url)) => url.strip_suffix("?mode=rwc").unwrap_or(url),
            Some(_) => return refuse(NEITHER),
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        match path {
            "" | ":memory:" => refuse("games must outlive the server, so name a file"),
            path if is_connection_string(path) => refuse(NEITHER),
            path => Ok(Self::file(path)),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0, self.path()) {
            (Place::Postgres(url), _) => f.write_str(&url.shown),
            (_, Ok(Some(path))) => path.display().fmt(f),
            _ => f.write_str("in the data folder"),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Database({self})")
    }
}
