//! Parameters as vectors of one width, each with its own state for the Adam optimiser.

use std::array::from_fn;

use goren_engine::layout::CHANNELS;

pub type Vector = [f32; CHANNELS];

pub const ZERO: Vector = [0.0; CHANNELS];

/// A vector on two cache lines rather than three: training waits mostly for memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Vector);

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
        self.unlearnt = from_fn(|i| self.unlearnt[i] * KEEP[i]);
        let step = rate * (1.0 - self.unlearnt[1]).sqrt() / (1.0 - self.unlearnt[0]);
        for i in 0..CHANNELS {
            // The offset keeps an idle channel's averages out of the slow subnormal range.
            let gradient = self.gradient[i] + 1e-12;
            self.mean[i] += (1.0 - KEEP[0]) * (gradient - self.mean[i]);
            self.variance[i] += (1.0 - KEEP[1]) * (gradient * gradient - self.variance[i]);
            let change = step * self.mean[i] / (self.variance[i].sqrt() + 1e-4);
            self.value[i] = (self.value[i] * (1.0 - rate * decay) - change).clamp(-limit, limit);
        }
        self.gradient = ZERO;
    }
}

/// All is read before any is written, or a fear of overlap keeps the compiler from using vectors.
#[inline(always)]
pub fn add_scaled(sum: &mut Vector, scale: f32, vector: &Vector) {
    let (mut result, vector) = (*sum, *vector);
    for i in 0..CHANNELS {
        result[i] += scale * vector[i];
    }
    *sum = result;
}

/// Summed in eight lanes, so that it compiles to vector instructions.
#[inline(always)]
pub fn dot(a: &Vector, b: &Vector) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.into_iter().sum()
}
