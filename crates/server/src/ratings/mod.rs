//! Glicko-2 ratings, one for each player and rule. The store says when a result counts, and this
//! says what it does.

mod glicko;

use std::sync::Arc;
use std::time::Duration;

use goren_client::SeatAccount;

pub(crate) use self::glicko::{NEWCOMER, rate, shown, whole};
use crate::store::{SeatRow, Store, calendar_now};

/// How late a rating may change after its game.
const POLL_EVERY: Duration = Duration::from_millis(200);

/// Counts results, whichever node wrote them.
pub(crate) async fn keep_counting(store: Arc<Store>) {
    loop {
        if let Err(error) = store.count_results(rate).await {
            tracing::debug!(%error, "results could not be counted yet");
        }
        tokio::time::sleep(POLL_EVERY).await;
    }
}

/// What a game shows of a seat's player; nothing of one who is banned or deleted.
pub(crate) fn seat_account(seat: &SeatRow) -> Option<SeatAccount> {
    seat.name.as_ref()?;
    let (rating, provisional, rating_change) = match seat.change {
        Some([before, deviation, after]) => (
            Some(whole(before)),
            glicko::is_provisional(deviation),
            Some(whole(after) - whole(before)),
        ),
        None => {
            let row = seat.rating.or(seat.is_rated.then_some(NEWCOMER));
            let rating = row.map(|row| shown(row, calendar_now()));
            (rating.map(|it| it.rating), rating.is_some_and(|it| it.provisional), None)
        }
    };
    Some(SeatAccount { guest: seat.is_guest, bot: seat.is_bot, rating, provisional, rating_change })
}
