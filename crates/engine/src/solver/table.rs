//! What the solver knows of each position, under its whole key.

use bytemuck::allocation::zeroed_vec;

use super::steps::StepId;

/// Past every real proof number, and small enough that a few can be added.
pub(super) const INFINITE: u32 = 1 << 29;

const BUCKET: usize = 4;

/// How much work a proof and a disproof seem to need.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
    /// The proof, once there is one. Before that, at the defender's turn, the threat.
    pub step: StepId,
}

impl ProofNumbers {
    pub const FAILED: Self = Self { proof: INFINITE, disproof: 0, step: StepId::NONE };

    pub fn won(step: StepId) -> Self {
        Self { proof: 0, disproof: INFINITE, step }
    }

    pub fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, step: StepId::NONE }
    }

    pub fn is_won(self) -> bool {
        self.proof == 0
    }

    pub fn has_failed(self) -> bool {
        self.disproof == 0
    }

    pub fn is_open(self) -> bool {
        !self.is_won() && !self.has_failed()
    }
}

/// The key's halves, the numbers and step, and then a word of plies (16 bits), the logarithm of
/// the work done (8) and the generation (8). Plain words let the system hand over zeroed pages.
type Entry = [u32; 6];

pub(super) struct Table {
    entries: Vec<Entry>,
    /// Entries of any other are empty. Never zero.
    generation: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        Self { entries: zeroed_vec(bytes / size_of::<Entry>() + BUCKET), generation: 1 }
    }

    pub fn clear(&mut self) {
        self.generation = self.generation.checked_add(1).unwrap_or_else(|| {
            self.entries.fill([0; 6]);
            1
        });
    }

    /// What is known of a position that has to be won within `plies`.
    #[inline(always)]
    pub fn get(&self, key: u64, plies: u16) -> Option<ProofNumbers> {
        let bucket = &self.entries[self.bucket(key)..][..BUCKET];
        let &[_, _, proof, disproof, step, word] = bucket.iter().find(|e| self.holds(e, key))?;
        let (numbers, stored) =
            (ProofNumbers { proof, disproof, step: StepId(step) }, (word >> 16) as u16);
        let applies = stored == plies
            || (numbers.is_won() && stored < plies)
            || (numbers.has_failed() && stored > plies);
        applies.then_some(numbers)
    }

    /// For a win, `plies` is its length. The entry that took the least work makes room.
    #[inline(always)]
    pub fn put(&mut self, key: u64, plies: u16, numbers: ProofNumbers, work: u64) {
        let first = self.bucket(key);
        let worth = |&index: &usize| match &self.entries[index] {
            entry if self.holds(entry, key) => 0,
            entry if entry[5] as u8 != self.generation => 1,
            entry => 2 + (entry[5] >> 8 & 255),
        };
        let index = (first..first + BUCKET).min_by_key(worth).expect("a bucket has entries");
        let old = &self.entries[index];
        let earlier = if self.holds(old, key) { old[5] >> 8 & 255 } else { 0 };
        let work = (work + 1).ilog2().max(earlier);
        let word = u32::from(plies) << 16 | work << 8 | u32::from(self.generation);
        let ProofNumbers { proof, disproof, step } = numbers;
        self.entries[index] = [key as u32, (key >> 32) as u32, proof, disproof, step.0, word];
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> usize {
        (((key >> 32) * (self.entries.len() - BUCKET) as u32 as u64) >> 32) as usize
    }

    #[inline(always)]
    fn holds(&self, entry: &Entry, key: u64) -> bool {
        entry[0] == key as u32
            && entry[1] == (key >> 32) as u32
            && entry[5] as u8 == self.generation
    }
}
