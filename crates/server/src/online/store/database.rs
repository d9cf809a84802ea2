//! Which database holds the games.

use std::path::PathBuf;
use std::str::FromStr;
use std::{fmt, io};

use sqlx::migrate::MigrateError;
use sqlx::postgres::PgConnectOptions;

/// Where online games are kept: a SQLite file, or a PostgreSQL database that several nodes may
/// share. It is read from a path or a `postgres://` URL, and never shows a password.
#[derive(Clone, PartialEq, Eq)]
pub struct Database(pub(super) Place);

#[derive(Clone, PartialEq, Eq)]
pub(super) enum Place {
    /// The file in the platform's data folder.
    Usual,
    File(PathBuf),
    Postgres {
        url: String,
        shown: String,
    },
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

    /// `None` for PostgreSQL.
    pub(super) fn path(&self) -> io::Result<Option<PathBuf>> {
        match &self.0 {
            Place::Usual => match dirs::data_local_dir() {
                Some(folder) => Ok(Some(folder.join("goren").join("games.sqlite"))),
                None => Err(io::Error::other("this account has none; name a file with --database")),
            },
            Place::File(path) => std::path::absolute(path).map(Some),
            Place::Postgres { .. } => Ok(None),
        }
    }

    pub(crate) fn failed(&self, verb: &str, cause: impl fmt::Display) -> DatabaseError {
        DatabaseError(format!("cannot {verb} the database {self}: {cause}"))
    }

    pub(super) fn failed_to_migrate(&self, error: MigrateError) -> DatabaseError {
        match error {
            MigrateError::VersionMissing(version) => self.failed(
                "open",
                format_args!("a newer release of Goren has moved it to format {version}; upgrade"),
            ),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                self.failed("open", error)
            }
            error => self.failed("open", error),
        }
    }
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
                let options = PgConnectOptions::from_str(text)
                    .map_err(|error| DatabaseError(format!("bad PostgreSQL URL: {error}")))?;
                let (host, port) = (options.get_host(), options.get_port());
                let name = options.get_database().unwrap_or_default();
                let shown = format!("postgres://{host}:{port}/{name}");
                return Ok(Self(Place::Postgres { url: text.to_owned(), shown }));
            }
            Some(("sqlite", url)) => url.strip_suffix("?mode=rwc").unwrap_or(url),
            Some(_) => return refuse("a database is a file's path or a postgres:// URL"),
            None => text.strip_prefix("sqlite:").unwrap_or(text),
        };
        match path {
            "" | ":memory:" => refuse("games must outlive the server, so name a file"),
            path => Ok(Self::file(path)),
        }
    }
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0, self.path()) {
            (Place::Postgres { shown, .. }, _) => f.write_str(shown),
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
