//! Random choices from a list.

use fastrand::Rng;

/// `Rng` draws an index as a `usize`, so its own `choice` and `shuffle` give one result for a seed
/// on a 64-bit processor and another in WebAssembly. These can give the 64-bit result everywhere.
pub(crate) struct Draws<'a> {
    pub rng: &'a mut Rng,
    index_below: fn(&mut Rng, usize) -> usize,
}

impl<'a> Draws<'a> {
    /// The same on every platform.
    pub fn portable(rng: &'a mut Rng) -> Self {
        Self { rng, index_below: |rng, length| rng.u64(..length as u64) as usize }
    }

    /// As `Rng` draws on this platform, which is what a seed means to the levels.
    pub fn native(rng: &'a mut Rng) -> Self {
        Self { rng, index_below: |rng, length| rng.usize(..length) }
    }

    pub fn choice<T>(&mut self, mut items: Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove((self.index_below)(self.rng, items.len())))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 1..items.len() {
            items.swap(place, (self.index_below)(self.rng, place + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn native_draws_are_those_of_the_library() {
        for length in 0..40 {
            let (mut rng, mut twin) = (Rng::with_seed(length), Rng::with_seed(length));
            let (mut items, mut expected) = (Vec::from_iter(0..length), Vec::from_iter(0..length));
            let mut draws = Draws::native(&mut rng);
            draws.shuffle(&mut items);
            twin.shuffle(&mut expected);
            assert_eq!(items, expected);
            assert_eq!(draws.choice(items), twin.choice(expected));
        }
    }
}
