//! Whether a seat's player is there: by a socket, by polling, or through another node.

use crate::store::Millis;

/// How long a poll with the seat's token stands in for a socket.
const POLL_TIMEOUT: Millis = 10_000;

#[derive(Default, Clone, Copy)]
pub(super) struct Presence {
    sockets: u32,
    is_polling: bool,
    /// The last sign of life on this node; 0 for none.
    seen_at: Millis,
    is_elsewhere: bool,
    left_elsewhere_at: Millis,
}

impl Presence {
    pub(super) fn add_socket(&mut self, now: Millis) {
        (self.sockets, self.is_polling, self.seen_at) = (self.sockets + 1, false, now);
    }

    /// A socket that closes says that the player has left, even if they polled a moment before.
    pub(super) fn remove_socket(&mut self, now: Millis) {
        (self.sockets, self.is_polling, self.seen_at) =
            (self.sockets.saturating_sub(1), false, now);
    }

    pub(super) fn note_poll(&mut self, now: Millis) {
        (self.is_polling, self.seen_at) = (self.sockets == 0, now);
    }

    pub(super) fn expire_poll(&mut self, now: Millis) {
        self.is_polling &= now < self.seen_at + POLL_TIMEOUT;
    }

    /// Takes what each node has stored: when the player left it, or `None` if they have not.
    pub(super) fn set_departures(&mut self, nodes: impl Iterator<Item = Option<Millis>> + Clone) {
        self.is_elsewhere = nodes.clone().any(|left_at| left_at.is_none());
        self.left_elsewhere_at = nodes.flatten().fold(self.left_elsewhere_at, Millis::max);
    }

    pub(super) fn was_ever_here(self) -> bool {
        self.seen_at > 0
    }

    /// When the player left this node; `None` while they are on it.
    pub(super) fn left_at(self) -> Option<Millis> {
        (self.sockets == 0 && !self.is_polling).then_some(self.seen_at)
    }

    pub(super) fn gone_since(self) -> Option<Millis> {
        self.left_at().filter(|_| !self.is_elsewhere).map(|at| at.max(self.left_elsewhere_at))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_who_stops_polling_has_been_gone_since_the_last_poll() {
        let mut presence = Presence::default();
        presence.note_poll(1000);
        presence.note_poll(5000);
        presence.expire_poll(5000 + POLL_TIMEOUT - 1);
        assert_eq!(presence.gone_since(), None);
        presence.expire_poll(5000 + POLL_TIMEOUT);
        assert_eq!(presence.gone_since(), Some(5000));
    }
}
