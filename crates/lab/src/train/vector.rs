//! Arithmetic on short arrays, written so that it compiles to vector instructions.

use goren_engine::layout::CHANNELS;

pub type Vector = [f32; CHANNELS];

pub const ZERO: Vector = [0.0; CHANNELS];

/// A vector on two cache lines rather than three: training waits mostly for memory.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned(pub Vector);

/// Unlike `array::from_fn`, this is always inlined, and so takes its caller's instruction set.
#[inline(always)]
pub fn each<const N: usize>(value: impl Fn(usize) -> f32) -> [f32; N] {
    let mut values = [0.0; N];
    for (i, place) in values.iter_mut().enumerate() {
        *place = value(i);
    }
    values
}

/// All is read before any is written, or a fear of overlap keeps the compiler from using vectors.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], scale: f32, vector: &[f32; N]) {
    let (mut result, vector) = (*sum, *vector);
    for i in 0..N {
        result[i] += scale * vector[i];
    }
    *sum = result;
}

/// Summed in eight lanes.
#[inline(always)]
pub fn dot(a: &Vector, b: &Vector) -> f32 {
    let products: Vector = each(|i| a[i] * b[i]);
    let halves: [f32; 16] = each(|i| products[i] + products[i + 16]);
    // Without a barrier the compiler works back from the last sum, and uses no vectors at all.
    let lanes: [f32; 8] = std::hint::black_box(each(|i| halves[i] + halves[i + 8]));
    let [a, b, c, d]: [f32; 4] = each(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

/// The sum of `vectors`, each times its weight.
#[inline(always)]
pub fn combined<'a>(weights: &Vector, vectors: impl IntoIterator<Item = &'a Vector>) -> Vector {
    let mut sum = ZERO;
    for (&weight, vector) in weights.iter().zip(vectors) {
        add_scaled(&mut sum, weight, vector);
    }
    sum
}

/// One instruction, where `f32::max` spends three on numbers that are not.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// A gradient, or zero where it does not pass.
#[inline(always)]
pub fn only_if(passes: bool, gradient: f32) -> f32 {
    if passes { gradient } else { 0.0 }
}
