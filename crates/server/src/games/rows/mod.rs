//! Between the fold and the store, which folds no game: what is written for an event, and how a
//! game's summary is read back without its log.

mod backfill;
mod columns;
mod copy;
mod entry;
mod summaries;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use summaries::SummaryReader;

use super::game::{Folded, OnlineGame};
use crate::store::StoredEvent;

/// The fold of a whole log, or `None` if an event is missing or cannot be read.
fn fold(log: &[StoredEvent]) -> Option<OnlineGame> {
    let mut game = None;
    let mut read = log.iter().map(|event| OnlineGame::read(&mut game, event.seq, &event.body));
    if read.all(|folded| matches!(folded, Ok(Folded::Applied))) { game } else { None }
}
