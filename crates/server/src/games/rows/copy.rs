//! Copying games between databases. The store does the copying, and is given the fold for it.

use super::{columns, fold};
use crate::games::log::{Change, Event};
use crate::ratings;
use crate::store::{
    Conflicts, Copied, Database, DatabaseError, FoldedLog, LogReader, Outage, Rate, StoredEvent,
};

impl Database {
    /// Copies every game that `destination` lacks or has only the beginning of, each whole or not
    /// at all, so a copy can be run again. Unfinished games go on there, with the time since the
    /// last server stopped refunded. A game that went on differently there is left alone.
    ///
    /// Players come too, with their sessions and ratings. One who is in both databases is kept as
    /// they were last changed.
    ///
    /// # Errors
    /// If either database cannot be used, a server is still playing games in this one, or one is
    /// using a destination in which a game must change, or another player there has a name that
    /// is needed.
    pub fn copy_to(&self, destination: &Self) -> Result<Copied, DatabaseError> {
        self.copy_with(destination, Conflicts::Keep, &Fold)
    }

    /// As [`Self::copy_to`], but replaces a game that went on differently in `destination`.
    ///
    /// # Errors
    /// As [`Self::copy_to`].
    pub fn copy_over(&self, destination: &Self) -> Result<Copied, DatabaseError> {
        self.copy_with(destination, Conflicts::Replace, &Fold)
    }
}

struct Fold;

impl LogReader for Fold {
    fn is_refund(&self, body: &str) -> bool {
        matches!(Event::from_json(body), Ok(Event { change: Change::Refunded { .. }, .. }))
    }

    fn rate(&self) -> Rate {
        ratings::rate
    }

    fn fold(&self, log: &[StoredEvent], outages: &[Outage]) -> Option<FoldedLog> {
        let game = fold(log)?;
        let refund = game.owed(outages).zip(outages.last());
        Some(FoldedLog {
            summary: columns::from_summary(&game.summary(log[0].game), game.ended_at()),
            seated: game.seated(log[0].game),
            refund: refund.map(|(change, last)| Event::new(last.ended, change).to_json()),
        })
    }
}
