//! Finding out whose a database is, before anything is written to it.

use std::fs::{self, OpenOptions};
use std::io;

use sqlx::{AnyConnection, Connection, Executor, Row};

use super::dialect::{Access, Dialect};
use super::{Database, DatabaseError, Store, with_timeout};

/// The table in which sqlx notes migrations, in any program that uses it.
const MIGRATIONS: &str = "_sqlx_migrations";

enum Contents {
    Nothing,
    Games { format: i64 },
    Foreign,
}

impl Database {
    /// Checks, without changing it, that this database exists and holds games that can be read.
    pub(super) async fn check_readable(&self) -> Result<(), DatabaseError> {
        if self.path().is_ok_and(|path| path.is_some_and(|path| !path.is_file())) {
            return Err(self.failed("open", "there is no such file"));
        }
        match self.inspect(Access::Read).await? {
            true => Ok(()),
            false => Err(self.failed("open", "it is empty, and Goren has never used it")),
        }
    }

    /// Checks that this database is Goren's or empty, and can keep games. Creates a missing file.
    pub(super) async fn prepare(&self) -> Result<(), DatabaseError> {
        let failed = |error: io::Error| self.failed("open", error);
        let Some(path) = self.path().map_err(failed)? else {
            return self.inspect(Access::Write).await.map(drop);
        };
        if !path.is_dir() {
            fs::create_dir_all(path.parent().unwrap_or(&path)).map_err(failed)?;
            // SQLite would open it for reading alone, and complain at the first write. This comes
            // before any connection, since closing a file drops all of a process's locks on it.
            match OpenOptions::new().append(true).create(true).open(&path) {
                Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                    let advice = "this account may not write it; check its owner and its mode";
                    return Err(self.failed("open", advice));
                }
                file => drop(file.map_err(failed)?),
            }
        }
        self.inspect(Access::Write).await.map(drop)
    }

    /// Whether it holds Goren's tables. Anything but those or none is an error.
    async fn inspect(&self, purpose: Access) -> Result<bool, DatabaseError> {
        let store = Store::at(self, Access::Read).map_err(|error| self.failed("open", error))?;
        let found = with_timeout(async {
            let mut connection = store.connect().await?;
            let found = async {
                let encoding = connection.fetch_one(store.dialect.encoding()).await?.try_get(0)?;
                Ok((encoding, contents(&mut connection, store.dialect).await?))
            };
            let found = found.await;
            connection.close().await.and(found)
        });
        let (encoding, contents): (String, _) =
            found.await.map_err(|error| self.failed("open", error))?;
        let latest = store.dialect.migrator().iter().map(|it| it.version).max();
        match contents {
            Contents::Foreign => Err(self.failed(
                "open",
                "it holds another program's tables, and was left as it is; Goren needs its own",
            )),
            Contents::Games { format } if Some(format) > latest => Err(self.too_new(format)),
            // It can still be read, so that its games can be copied to a better one.
            _ if purpose == Access::Write && !store.dialect.holds_any_text(&encoding) => Err(self
                .failed(
                    "open",
                    format_args!(
                        "its encoding is {encoding}, which cannot hold every player's name; make \
                         one with `createdb --encoding UTF8 --locale C --template template0`, and \
                         bring any games over with `goren database copy`"
                    ),
                )),
            Contents::Games { .. } => Ok(true),
            Contents::Nothing => Ok(false),
        }
    }
}

async fn contents(connection: &mut AnyConnection, dialect: Dialect) -> sqlx::Result<Contents> {
    let tables: Vec<String> =
        sqlx::query_scalar(dialect.tables()).fetch_all(&mut *connection).await?;
    let mut migrations: Vec<(i64, Vec<u8>)> = Vec::new();
    if tables.iter().any(|table| table == MIGRATIONS) {
        let sql = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";
        migrations = sqlx::query_as(sql).fetch_all(connection).await?;
    }
    let migrator = dialect.migrator();
    let is_ours = |checksum: &[u8]| migrator.iter().any(|it| *it.checksum == *checksum);
    Ok(match migrations.last() {
        Some(&(format, _)) if is_ours(&migrations[0].1) => Contents::Games { format },
        // That table is made first, so it stands alone if a first start was cut short.
        None if tables.iter().all(|table| table == MIGRATIONS) => Contents::Nothing,
        _ => Contents::Foreign,
    })
}
