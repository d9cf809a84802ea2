//! How many wrong passwords may be tried. The counts are in the database, so all nodes share them.
//!
//! A name's own allowance cannot simply refuse, or anybody could lock its owner out. Once it is
//! spent, each address has one guess at that name in five minutes, and the owner's is still unused.
//! A club shares its address, so a browser in which the owner has signed in has an allowance too.

use std::sync::Arc;
use std::time::Duration;

use goren_client::{ApiError, ErrorCode};

use crate::net::ClientAddress;
use crate::sessions::TokenHash;
use crate::store::{Charge, Millis, Outcome, PlayerId, Store, calendar_now};

const MINUTE: Millis = 60_000;

/// Who is trying a password.
pub(super) enum Guesser<'a> {
    /// An address, and the [`device_mark`] that its browser shows, if any.
    Visitor(ClientAddress, Option<String>),
    /// Somebody who is signed in as that player, whose allowance no stranger can spend.
    Session(&'a TokenHash),
}

/// What a browser keeps to show that `player` has signed in there. It opens nothing, and no client
/// knows the id that it is made from.
pub(super) fn device_mark(player: PlayerId) -> String {
    TokenHash::of(&format!("device {player}")).as_hex().to_owned()
}

/// Pays for a guess before it is checked, so that many at once gain nothing. A right one is then
/// refunded.
pub(super) async fn pay(
    store: &Arc<Store>,
    guesser: Guesser<'_>,
    player: Option<PlayerId>,
) -> Result<Vec<Charge>, ApiError> {
    let now = calendar_now();
    let charges = match guesser {
        Guesser::Session(session) => vec![one_of(5, MINUTE, session.as_hex())],
        Guesser::Visitor(address, mark) => {
            let mark = mark.filter(|mark| Some(mark) == player.map(device_mark).as_ref());
            match mark.map(|mark| one_of(5, MINUTE, &mark)) {
                Some(device) if store.wait_for(&device, now).await? == 0 => vec![device],
                _ => by_address(store, address, player, now).await?,
            }
        }
    };
    // Reading first keeps refused guesses away from the connection that writes moves.
    let mut wait = 0;
    for charge in &charges {
        wait = wait.max(store.wait_for(charge, now).await?);
    }
    if wait == 0 && store.charge(&charges, now).await? == Outcome::Done {
        return Ok(charges);
    }
    let error = ErrorCode::TooManyGuesses
        .because("too many wrong passwords; wait, or use your recovery code");
    Err(error.retry_after(Duration::from_millis(wait)))
}

async fn by_address(
    store: &Store,
    address: ClientAddress,
    player: Option<PlayerId>,
    now: Millis,
) -> Result<Vec<Charge>, ApiError> {
    // Enough for each member of a club to mistype once.
    let mut charges = vec![one_of(60, MINUTE / 10, &address.to_string())];
    if let Some(player) = player {
        let (name, pair) = (one_of(20, MINUTE, &player.to_string()), format!("{player} {address}"));
        match store.wait_for(&name, now).await? {
            0 => charges.extend([name, one_of(5, MINUTE, &pair)]),
            _ => charges.push(one_of(1, 5 * MINUTE, &pair)),
        }
    }
    Ok(charges)
}

/// One guess from an allowance of `burst`, which regains one `every` so often.
fn one_of(burst: u64, every: Millis, owner: &str) -> Charge {
    let allowance = TokenHash::of(owner).as_hex().to_owned();
    Charge { allowance, cost: every, most: burst * every }
}
