//! The WebAssembly twins of the loops in `simd`. A module has SIMD or not from the day it is built.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::simd::LANES;
use super::window::{OFF_BOARD, PackedWindow};
use super::{CHANNELS, Layer, Row, Vector};

pub(super) fn is_available() -> bool {
    true
}

#[inline(always)]
pub(super) fn run<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[inline(always)]
pub(super) fn add_on_board(
    windows: &[PackedWindow; LANES],
    stone: &[PackedWindow; LANES],
    times: u16,
) -> [PackedWindow; LANES] {
    let [windows, stone]: [[v128; 2]; 2] = cast([*windows, *stone]);
    let half = |i: usize| {
        let is_off = u16x8_eq(windows[i], u16x8_splat(OFF_BOARD));
        u16x8_add(windows[i], v128_andnot(u16x8_mul(stone[i], u16x8_splat(times)), is_off))
    };
    cast([half(0), half(1)])
}

#[inline(always)]
pub(super) fn replace_row(old: &Row, removed: &Row, added: &Row, total: &mut Vector) -> Row {
    let [old, removed, added]: [[v128; 2]; 3] = cast([old.0, removed.0, added.0]);
    let mut sums: [[v128; 2]; 2] = cast(*total);
    let mut half = |i: usize| {
        let new = i8x16_add(i8x16_sub(old[i], removed[i]), added[i]);
        let [low, high] = widened(i8x16_sub(relu(new), relu(old[i])));
        sums[i] = [i16x8_add(sums[i][0], low), i16x8_add(sums[i][1], high)];
        new
    };
    let new = Row(cast([half(0), half(1)]));
    *total = cast(sums);
    new
}

#[inline(always)]
pub(super) fn logits(cells: [&Row; 8], query: &Vector) -> [i32; 8] {
    let query: [[v128; 2]; 2] = cast(*query);
    let parts = |cell: usize| {
        let sums: [v128; 2] = cast(cells[cell].0);
        let half = |i: usize| {
            let [low, high] = widened(relu(sums[i]));
            i32x4_add(i32x4_dot_i16x8(low, query[i][0]), i32x4_dot_i16x8(high, query[i][1]))
        };
        i32x4_add(half(0), half(1))
    };
    let add_pairs =
        |a, b| i32x4_add(i32x4_shuffle::<0, 2, 4, 6>(a, b), i32x4_shuffle::<1, 3, 5, 7>(a, b));
    let pair = |cell| add_pairs(parts(cell), parts(cell + 1));
    cast([add_pairs(pair(0), pair(2)), add_pairs(pair(4), pair(6))])
}

#[inline(always)]
pub(super) fn apply(layer: &Layer, input: &Vector) -> [i32; CHANNELS] {
    let mut sums: [v128; CHANNELS / 4] = cast(layer.biases);
    let pairs: [i32; CHANNELS / 2] = cast(*input);
    for (pair, weights) in pairs.into_iter().zip(&layer.weights) {
        let weights: [v128; CHANNELS / 4] = cast(*weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(i32x4_splat(pair), weights));
        }
    }
    cast(sums)
}

#[inline(always)]
fn widened(bytes: v128) -> [v128; 2] {
    [i16x8_extend_low_i8x16(bytes), i16x8_extend_high_i8x16(bytes)]
}

#[inline(always)]
fn relu(sums: v128) -> v128 {
    i8x16_max(sums, i8x16_splat(0))
}
