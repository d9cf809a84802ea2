//! How far a model is from its targets.

use std::fmt;
use std::ops::AddAssign;

/// Summed over samples.
#[derive(Default, Clone, Copy)]
pub struct Loss {
    /// The cross-entropy, less that of the target with itself.
    pub value: f64,
    pub policy: f64,
    /// The squared error.
    pub doubt: f64,
    pub positions: usize,
    pub best_moves: usize,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [value, doubt] = [self.value, self.doubt].map(|sum| sum / self.positions as f64);
        let policy = self.policy / self.best_moves as f64;
        write!(f, "value {value:.4}, policy {policy:.3}, doubt {doubt:.3}")
    }
}

impl AddAssign for Loss {
    fn add_assign(&mut self, other: Self) {
        self.value += other.value;
        self.policy += other.policy;
        self.doubt += other.doubt;
        self.positions += other.positions;
        self.best_moves += other.best_moves;
    }
}
