//! Reading what an operator typed for a database. A slip can put a password anywhere in it, so no
//! message here quotes a value.

use std::str::FromStr;

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use url::Url;

use super::DatabaseError;

/// The keys that sqlx reads, apart from `options[NAME]`. It passes over any other.
const KEYS: &str = "application_name dbname host hostaddr options password port ssl-ca ssl-cert \
    ssl-key ssl-mode ssl-root-cert sslcert sslkey sslmode sslrootcert statement-cache-capacity user";

const FORM: &str = "postgres://USER:PASSWORD@HOST/NAME?KEY=VALUE&KEY=VALUE";

/// Whether text that would do as a path was meant for a database server: `host=db user=goren`,
/// `postgres:/db/goren` or `goren:secret@db/goren`. A path that begins with `./` never was.
pub fn is_connection_string(text: &str) -> bool {
    if text.starts_with("./") || text.starts_with(".\\") {
        return false;
    }
    // One letter before a colon is a drive.
    let is_keyword = |word: &str| {
        word.len() > 1 && word.chars().all(|it| it.is_ascii_alphabetic() || " _+'\"".contains(it))
    };
    let is_absolute = std::path::Path::new(text).has_root() && !text.starts_with("//");
    let has_login = text.split_once(':').is_some_and(|(_, rest)| rest.contains('@'));
    text.split_once([':', '=']).is_some_and(|(word, _)| is_keyword(word))
        || has_login && !is_absolute
        || names_a_password(text)
        || ["postgres//", "postgresql//"].iter().any(|start| text.starts_with(start))
}

fn names_a_password(text: &str) -> bool {
    let text = text.to_ascii_lowercase().replace(' ', "");
    text.contains("password=") || text.contains("pwd=")
}

/// A `postgres://` URL that sqlx can read.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct PostgresUrl {
    pub text: String,
    /// The host, the port and the database's name.
    pub shown: String,
    /// What the URL seems to ask for, and does not get.
    pub warnings: Vec<String>,
}

impl FromStr for PostgresUrl {
    type Err = DatabaseError;

    fn from_str(text: &str) -> Result<Self, DatabaseError> {
        let bad = |cause: &str| DatabaseError(format!("bad PostgreSQL URL: {cause}"));
        let malformed =
            || bad(&format!("write {FORM}, and percent-encode any of @ : / ? # & in a password"));
        let url = Url::parse(text).map_err(|error| bad(&format!("{error}; write {FORM}")))?;
        // These are the signs of a password that has spilled into a part which errors quote.
        let has_spilled = url.fragment().is_some()
            || url.path().contains(['@', '='])
            || url.host_str().is_some_and(|host| host.contains('='))
            || names_a_password(&url.username().replace("%3D", "="));
        if has_spilled {
            return Err(malformed());
        }

        let (mut warnings, mut follows_password) = (Vec::new(), false);
        for (key, value) in url.query_pairs() {
            let is_read = KEYS.split(' ').any(|it| it == key) || key.starts_with("options[");
            if key == "password" {
                follows_password = true;
            } else if names_a_password(&value) || !is_read && format!("{key}{value}").contains('@')
            {
                return Err(malformed());
            } else if !is_read {
                // After a password, it may be the rest of one that holds an `&`.
                let key = if follows_password { "that follows the password" } else { &key };
                warnings
                    .push(format!("the database URL's key {key} is not supported, and ignored"));
            } else if !is_valid(&key, &value) {
                return Err(bad(&format!("{key} cannot have that value")));
            }
        }

        let options = PgConnectOptions::from_str(text).map_err(|_| malformed())?;
        if matches!(options.get_ssl_mode(), PgSslMode::Require) {
            warnings.push("sslmode=require checks no certificate; use verify-full".to_owned());
        }
        let (host, port) = (options.get_host(), options.get_port());
        let shown =
            format!("postgres://{host}:{port}/{}", options.get_database().unwrap_or_default());
        Ok(Self { text: text.to_owned(), shown, warnings })
    }
}

/// Asks sqlx about one key alone, since its own error quotes the value.
fn is_valid(key: &str, value: &str) -> bool {
    Url::parse_with_params("postgres://localhost", [(key, value)])
        .is_ok_and(|url| PgConnectOptions::from_str(url.as_str()).is_ok())
}

#[cfg(test)]
mod tests {
    use crate::store::Database;

    #[test]
    fn a_connection_string_is_never_a_file_and_is_never_quoted() {
        for text in [
            "host=db user=goren password=hunter2",
            "host = db dbname = goren",
            "Server=db;User ID=goren;Pwd=hunter2",
            "postgres:/goren:hunter2@db/goren",
            "postgres:goren",
            "postgres//goren:hunter2@db/goren",
            "postgres//db/goren",
            "//goren:hunter2@db/goren",
            "club2:hunter2@db/goren",
            "db/goren?password=hunter2",
            "'postgres://goren:hunter2@db/goren'",
            "jdbc:postgresql://db/goren?password=hunter2",
            "sqlite://goren:hunter2@db/goren",
            "postgres:///goren:hunter2@db/goren",
            "postgres://goren:1/hunter2@db/goren",
            "postgres://goren:1?hunter2@db/goren",
            "postgres://goren:a@hunter2#@db/goren",
            "postgres://goren:a@hunter2/@db/goren",
            "postgres://db/goren&password=hunter2",
            "postgres://db;password=hunter2",
            "postgres://goren;password=hunter2@db/goren",
            "postgres://db/goren?user=goren;password=hunter2",
            "postgres://db/goren?sslmode=hunter2",
        ] {
            let error = text.parse::<Database>().expect_err(text).to_string();
            assert!(error.contains("PostgreSQL") && !error.contains("hunter2"), "{text}: {error}");
        }
    }

    #[test]
    fn an_odd_name_is_still_a_file() {
        for path in [
            "games",
            "postgres",
            "backup-2026-01-31T10:00.sqlite",
            "/srv/10:00/me@club/games.sqlite",
            "C:\\games.sqlite",
            "./host=db password=hunter2",
        ] {
            assert_eq!(path.parse::<Database>().unwrap(), Database::file(path));
        }
        assert_eq!("sqlite:games".parse::<Database>().unwrap(), Database::file("games"));
    }

    #[test]
    fn what_a_url_asks_for_in_vain_gets_a_warning() {
        let warnings = |query| {
            let database: Database = format!("postgres://db/goren?{query}").parse().unwrap();
            database.warnings().join("\n")
        };
        assert_eq!(warnings("sslmode=verify-full&user=me@club&password=a@b&options[jit]=off"), "");
        assert!(warnings("ssl_mode=verify-full").contains("key ssl_mode is not supported"));
        assert!(warnings("sslmode=require").contains("verify-full"));
        let warning = warnings("sslpassword=hunter2&password=a&hunter2");
        assert!(warning.lines().count() == 2 && !warning.contains("hunter2"), "{warning}");
    }
}
