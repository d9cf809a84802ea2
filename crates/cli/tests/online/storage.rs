//! A throwaway database, and a way to reach into it behind the server's back.

use std::path::Path;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, Row};
use tempfile::TempDir;
use tokio::runtime::Runtime;

pub struct Storage {
    /// What `--database` takes.
    pub name: String,
    folder: Option<TempDir>,
}

impl Storage {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let name = folder.path().join("games.sqlite").to_str().unwrap().to_owned();
        Self { name, folder: Some(folder) }
    }

    pub fn postgres(url: String) -> Self {
        Self { name: url, folder: None }
    }

    pub fn is_sqlite(&self) -> bool {
        self.folder.is_some()
    }

    pub fn folder(&self) -> &Path {
        self.folder.as_ref().unwrap().path()
    }

    pub fn connect(&self) -> Sql {
        sqlx::any::install_default_drivers();
        let url = format!("{}{}", if self.is_sqlite() { "sqlite:" } else { "" }, self.name);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut sql =
            Sql { connection: runtime.block_on(AnyConnection::connect(&url)).unwrap(), runtime };
        if self.is_sqlite() {
            sql.run("PRAGMA busy_timeout = 120000");
        }
        sql
    }

    /// Every value in every table, as text.
    pub fn dump(&self) -> String {
        let mut sql = self.connect();
        let queries = sql.texts(match self.is_sqlite() {
            true => {
                "SELECT 'SELECT quote(' || c.name || ') FROM ' || t.name \
                 FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'"
            }
            false => {
                "SELECT 'SELECT CAST(t AS TEXT) FROM ' || tablename || ' AS t' FROM pg_tables \
                 WHERE schemaname = 'public'"
            }
        });
        Vec::from_iter(queries.iter().flat_map(|query| sql.texts(query))).join("\n")
    }

    /// A game's stored events.
    pub fn log(&self, id: &str) -> Vec<String> {
        self.connect().texts(&format!("SELECT body FROM events WHERE game = '{id}' ORDER BY seq"))
    }
}

/// The name and the bytes of each file.
pub fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = folder.read_dir().unwrap().map(Result::unwrap);
    let mut files = Vec::from_iter(entries.map(|entry| {
        (entry.file_name().into_string().unwrap(), std::fs::read(entry.path()).unwrap_or_default())
    }));
    files.sort();
    files
}

pub struct Sql {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Sql {
    #[track_caller]
    pub fn run(&mut self, sql: &str) {
        self.runtime.block_on(self.connection.execute(AssertSqlSafe(sql))).unwrap();
    }

    #[track_caller]
    pub fn texts(&mut self, sql: &str) -> Vec<String> {
        let rows = self.runtime.block_on(self.connection.fetch_all(AssertSqlSafe(sql))).unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }
}
