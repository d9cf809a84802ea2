//! Learning of other nodes' commits, through PostgreSQL's LISTEN. A notification is only a hint:
//! it may be lost, and the log holds everything that it says.

use std::str::FromStr;

use sqlx::Row;
use sqlx::postgres::{PgConnectOptions, PgListener, PgPoolOptions};

use super::{GameId, NodeId, Store, StoreError, StoredEvent, TIMEOUT, with_timeout};

/// The name under which a node's listening connection appears in `pg_stat_activity`.
const LISTENER_NAME: &str = "goren listener";

pub(crate) enum Notification {
    Event(StoredEvent),
    /// Somebody has come to, or left, this game on that node.
    Presence(GameId, NodeId),
}

impl Notification {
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

pub(crate) struct Listener(PgListener);

impl Listener {
    /// `None` once the connection is lost.
    pub(crate) async fn next(&mut self) -> Option<Notification> {
        loop {
            // A link that died without a word is found out by asking something of it.
            match tokio::time::timeout(TIMEOUT * 2, self.0.try_recv()).await {
                Ok(received) => match Notification::parse(received.ok()??.payload()) {
                    Some(notification) => return Some(notification),
                    None => continue,
                },
                Err(_) => with_timeout(sqlx::query("SELECT 1").execute(&mut self.0)).await.ok()?,
            };
        }
    }
}

impl Store {
    pub(crate) async fn listen(&self) -> Result<Listener, StoreError> {
        let options = PgConnectOptions::from_str(&self.url)?.application_name(LISTENER_NAME);
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with(options);
        with_timeout(async {
            let mut listener = PgListener::connect_with(&pool).await?;
            listener.eager_reconnect(false);
            listener.listen("goren").await?;
            Ok(Listener(listener))
        })
        .await
    }

    /// Whether no other node is connected; asked before this one listens. SQLite cannot tell, but
    /// seldom serves two, and a mistake only gives every game a second.
    pub(crate) async fn is_only_node(&self) -> Result<bool, StoreError> {
        if !self.sends_notifications() {
            return Ok(true);
        }
        let sql = "SELECT count(*) FROM pg_stat_activity \
            WHERE datname = current_database() AND application_name = $1";
        let row =
            with_timeout(sqlx::query(sql).bind(LISTENER_NAME).fetch_one(&self.readers)).await?;
        Ok(row.try_get::<i64, _>(0)? == 0)
    }
}
