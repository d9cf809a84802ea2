//! How large a transposition table is worth having.

use std::time::Duration;

pub(crate) const MIB: u64 = 1 << 20;

/// Roughly what one move takes of a whole game's clock.
pub(crate) fn usual_share(clock: Duration) -> Duration {
    clock / 20
}

/// What one move can fill. Each page of a larger table costs time when it is first touched, and
/// gains nothing.
pub(crate) fn useful_bytes(time: Duration, nodes: Option<u64>) -> u64 {
    let by_time = u64::try_from(time.as_millis()).unwrap_or(u64::MAX).saturating_mul(MIB / 16);
    let by_nodes = nodes.map_or(u64::MAX, |nodes| nodes.saturating_mul(64));
    by_time.min(by_nodes).clamp(8 * MIB, 1024 * MIB)
}
