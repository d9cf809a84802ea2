//! One game as it was read.

use crate::{Notice, Record};

/// Enough to show every kind of fault, without a damaged book repeating one a million times.
const WARNINGS_OF_A_KIND: usize = 3;

/// A game of a file, and what its reader had to skip or assume.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Entry {
    /// Its place in the file, from 1. Games that cannot be read count too.
    pub number: usize,
    /// The game.
    pub record: Record,
    /// The first three warnings of each kind.
    pub warnings: Vec<Notice>,
}

impl Entry {
    pub(crate) fn warn(&mut self, warning: Notice) {
        let alike = self.warnings.iter().filter(|other| other.cause == warning.cause);
        if alike.count() < WARNINGS_OF_A_KIND {
            self.warnings.push(warning);
        }
    }
}
