//! Which positions some thread is searching now. Another thread puts such a move off until it has
//! tried the rest, and by then the table usually holds the answer (ABDADA).
//!
//! A claim is only advice: one that is lost or mistaken changes the order of moves, and no more.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1 << 12;

pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Self {
        Self(bytemuck::zeroed_slice_box(SLOTS))
    }

    pub fn is_claimed(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    pub fn release(&self, key: u64) {
        if self.is_claimed(key) {
            self.slot(key).store(0, Relaxed);
        }
    }

    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_holds_until_it_is_released_or_displaced() {
        let (claims, key, colliding) = (Claims::new(), 7, 7 + SLOTS as u64);
        let held = || [key, colliding].map(|key| claims.is_claimed(key));
        claims.claim(key);
        assert_eq!(held(), [true, false]);
        claims.claim(colliding);
        claims.release(key);
        assert_eq!(held(), [false, true]);
        claims.release(colliding);
        assert_eq!(held(), [false, false]);
    }
}
