//! Hearing of other nodes' commits, through PostgreSQL's LISTEN. A notice is only a hint: it may
//! be lost, and the log holds everything that it says.

use std::str::FromStr;

use sqlx::Row;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};

use super::{NodeId, PATIENCE, Store, StoreError, StoredEvent, patiently};
use crate::games::id::GameId;

/// The name under which a node's listening connection appears in `pg_stat_activity`.
const LISTENER: &str = "goren listener";

pub(crate) enum Notice {
    Event(StoredEvent),
    /// Somebody has come to, or left, this game on that node.
    Presence(GameId, NodeId),
}

impl Notice {
    fn parse(payload: &str) -> Option<Self> {
        let mut words = payload.splitn(4, ' ');
        let (kind, game, number) = (words.next()?, words.next()?.parse().ok()?, words.next()?);
        match kind {
            "event" => {
                let (seq, body) = (number.parse().ok()?, words.next()?.to_owned());
                Some(Self::Event(StoredEvent { game, seq, body }))
            }
            "presence" => Some(Self::Presence(game, number.parse().ok()?)),
            _ => None,
        }
    }
}

pub(crate) struct Notices(PgListener);

impl Notices {
    /// `None` once the connection is lost.
    pub(crate) async fn next(&mut self) -> Option<Notice> {
        loop {
            // A link that died without a word is found out by asking something of it.
            match tokio::time::timeout(PATIENCE * 2, self.0.try_recv()).await {
                Ok(received) => match Notice::parse(received.ok()??.payload()) {
                    Some(notice) => return Some(notice),
                    None => continue,
                },
                Err(_) => patiently(sqlx::query("SELECT 1").execute(&mut self.0)).await.ok()?,
            };
        }
    }
}

impl Store {
    pub(crate) async fn listen(&self) -> Result<Notices, StoreError> {
        let options = PgConnectOptions::from_str(&self.url)?.application_name(LISTENER);
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        patiently(async {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.eager_reconnect(false);
            listener.listen("goren").await?;
            Ok(Notices(listener))
        })
        .await
    }

    /// Whether no other node is connected; asked before this one listens. SQLite cannot tell, but
    /// seldom serves two, and a mistake only gives every game a second.
    pub(crate) async fn is_deserted(&self) -> Result<bool, StoreError> {
        if !self.gives_notices() {
            return Ok(true);
        }
        let sql = "SELECT count(*) FROM pg_stat_activity \
            WHERE datname = current_database() AND application_name = $1";
        let row = patiently(sqlx::query(sql).bind(LISTENER).fetch_one(&self.readers)).await?;
        Ok(row.try_get::<i64, _>(0)? == 0)
    }
}
