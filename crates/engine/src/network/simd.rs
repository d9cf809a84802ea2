//! The network's inner loops: in plain Rust, which the compiler vectorises for the build's
//! baseline (SSE2, NEON or none), and by hand for AVX2. The processor decides at run time.

use std::array::from_fn;

use super::window::{OFF_BOARD, Tally};
use super::{CHANNELS, Layer, Row, Vector};

/// A line's windows are worked on sixteen at a time, of which nine change.
pub(super) const LANES: usize = 16;

/// Returns from the function with the result of its AVX2 twin, if the processor has that.
macro_rules! prefer_avx2 {
    ($simd:ident, $twin:ident($($argument:expr),*)) => {
        #[cfg(target_arch = "x86_64")]
        #[allow(unsafe_code)]
        if $simd.avx2 {
            // SAFETY: `avx2` is set only by `Simd::best`, which has seen the features.
            return unsafe { super::avx2::$twin($($argument),*) };
        }
    };
}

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
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        prefer_avx2!(self, run(work));
        work()
    }

    /// Adds `times` a stone to the windows that are on the board.
    #[inline(always)]
    pub fn add_on_board(
        self,
        windows: &[Tally; LANES],
        stone: &[Tally; LANES],
        times: u16,
    ) -> [Tally; LANES] {
        prefer_avx2!(self, add_on_board(windows, stone, times));
        from_fn(|i| match windows[i] {
            OFF_BOARD => OFF_BOARD,
            window => window.wrapping_add(stone[i].wrapping_mul(times)),
        })
    }

    /// A cell's sums with one row exchanged for another. `total` follows its activations.
    #[inline(always)]
    pub fn replace_row(self, old: &Row, removed: &Row, added: &Row, total: &mut Vector) -> Row {
        prefer_avx2!(self, replace_row(old, removed, added, total));
        let new = Row(from_fn(|i| old.0[i].wrapping_sub(removed.0[i]).wrapping_add(added.0[i])));
        *total = from_fn(|i| total[i].wrapping_add(i16::from(new.0[i].max(0) - old.0[i].max(0))));
        new
    }

    /// Eight cells' activations, each times the query.
    #[inline(always)]
    pub fn logits(self, cells: [&Row; 8], query: &Vector) -> [i32; 8] {
        prefer_avx2!(self, logits(cells, query));
        cells.map(|sums| {
            (0..CHANNELS).map(|i| i32::from(sums.0[i].max(0)) * i32::from(query[i])).sum()
        })
    }

    /// Each neuron's bias plus its weighted inputs.
    #[inline(always)]
    pub fn apply(self, layer: &Layer, input: &Vector) -> [i32; CHANNELS] {
        prefer_avx2!(self, apply(layer, input));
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

/// Starts to load the cache line at any address.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing and cannot fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}
