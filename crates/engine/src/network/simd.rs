//! The choice of instruction set. The network's loops are plain Rust, compiled once for the
//! build's baseline (SSE2, NEON or none) and once more for AVX2; only the layer is written by hand.

use super::{CHANNELS, Layer, Vector};

/// An instruction set that this processor is known to have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Simd {
    avx2: bool,
}

impl Simd {
    #[cfg(test)]
    pub const BASELINE: Self = Self { avx2: false };

    pub fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Runs `work` compiled for this instruction set. It must be marked to be inlined, as must
    /// whatever it calls.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: `avx2` is set only by `best`, which has seen both features.
            return unsafe { avx2::run(work) };
        }
        work()
    }

    /// Each neuron's bias plus its weighted inputs.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub fn apply(self, layer: &Layer, input: &Vector) -> [i32; CHANNELS] {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            // SAFETY: as in `run`.
            return unsafe { avx2::apply(layer, input) };
        }
        let mut sums = layer.biases;
        for (pair, weights) in input.as_chunks::<2>().0.iter().zip(&layer.weights) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += i32::from(pair[0]) * i32::from(weight[0])
                    + i32::from(pair[1]) * i32::from(weight[1]);
            }
        }
        sums
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};

    use bytemuck::cast;

    use super::{CHANNELS, Layer, Vector};

    #[target_feature(enable = "avx2,bmi2")]
    pub fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    pub fn apply(layer: &Layer, input: &Vector) -> [i32; CHANNELS] {
        let mut sums: [__m256i; CHANNELS / 8] = cast(layer.biases);
        let pairs: [i32; CHANNELS / 2] = cast(*input);
        for (pair, weights) in pairs.into_iter().zip(&layer.weights) {
            let weights: [__m256i; CHANNELS / 8] = cast(*weights);
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
            }
        }
        cast(sums)
    }
}
