//! Choosing an opponent. Nothing here does I/O or reads a clock.

use crate::ratings::{NEWCOMER, whole};
use crate::store::{Millis, Seeker};

/// How far apart two ratings may be at once.
const FIRST_WINDOW: u64 = 150;
const WIDER_EACH_SECOND: u64 = 25;

/// The nearest in rating of those within the window, which the longer of the two waits has widened.
/// Of equals, it is the first.
pub(super) fn opponent<'a>(of: &Seeker, among: &'a [Seeker], now: Millis) -> Option<&'a Seeker> {
    let rating = |seeker: &Seeker| whole(seeker.rating.unwrap_or(NEWCOMER.rating));
    let gap = |other: &Seeker| u64::from(rating(of).abs_diff(rating(other)));
    let window = |other: &Seeker| {
        FIRST_WINDOW + now.saturating_sub(of.since.min(other.since)) * WIDER_EACH_SECOND / 1000
    };
    let others = among.iter().filter(|other| other.player != of.player);
    others.filter(|other| gap(other) <= window(other)).min_by_key(|other| gap(other))
}
