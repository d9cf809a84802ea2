//! Parameters as vectors of one width, each with its own state for the Adam optimiser.

use super::vector::{Vector, ZERO, each, larger, smaller};

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Parameter {
    pub value: Vector,
    pub gradient: Vector,
    mean: Vector,
    variance: Vector,
    /// The two decays to the power of the steps taken: rare windows take few.
    unlearnt: [f32; 2],
}

impl Parameter {
    pub fn new(value: Vector) -> Self {
        Self { value, gradient: ZERO, mean: ZERO, variance: ZERO, unlearnt: [1.0; 2] }
    }

    /// Follows the gradient and clears it. Values shrink by `decay` and stay within `limit`.
    #[inline(always)]
    pub fn step(&mut self, rate: f32, decay: f32, limit: f32) {
        const KEEP: [f32; 2] = [0.9, 0.995];
        // These two offsets keep what dwindles out of the slow subnormal range.
        self.unlearnt = each(|i| self.unlearnt[i] * KEEP[i] + 1e-12);
        let gradient: Vector = each(|i| self.gradient[i] + 1e-12);
        let step = rate * (1.0 - self.unlearnt[1]).sqrt() / (1.0 - self.unlearnt[0]);
        let Self { value, mean, variance, .. } = *self;
        let mean: Vector = each(|i| mean[i] + (1.0 - KEEP[0]) * (gradient[i] - mean[i]));
        let variance: Vector =
            each(|i| variance[i] + (1.0 - KEEP[1]) * (gradient[i] * gradient[i] - variance[i]));
        let change: Vector = each(|i| step * mean[i] / (variance[i].sqrt() + 1e-4));
        let value: Vector = each(|i| value[i] * (1.0 - rate * decay) - change[i]);
        self.value = each(|i| smaller(larger(value[i], -limit), limit));
        (self.mean, self.variance) = (mean, variance);
        self.gradient = ZERO;
    }
}
