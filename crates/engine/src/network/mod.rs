//! The learned evaluation, all in integers so that every processor searches the same tree.
//!
//! Each cell adds the rows of its four windows and clips the result: that is where crossing lines
//! meet. The sum over the cells feeds a small head, which gives the value and a query; a move's
//! logit is the query times that cell's activations. Windows without a stone have zero rows, so
//! one network serves every size of board.

mod accumulator;
pub(crate) mod file;
mod simd;
#[cfg(test)]
mod tests;
pub(crate) mod window;

use goren_rules::{Color, Rule};

pub(crate) use self::accumulator::Accumulator;
pub use self::file::{Network, NetworkError};
use self::file::{Neuron, view_index};
use self::window::{all_windows, number_for_opponent};

/// The width of a row, and of every layer.
pub const CHANNELS: usize = 32;

/// 1.0 in a row or a cell.
pub const CELL_UNIT: i32 = 64;
/// Cells are clipped to this, so that the sum over the largest board fits sixteen bits.
pub const CELL_CLIP: i16 = 127;
/// 1.0 in the input and output of a layer. The first layer takes an eighth of the sum of the cells.
pub const LAYER_UNIT: i32 = 256;
/// 1.0 in a weight.
pub const WEIGHT_UNIT: i32 = 512;
/// With this bound and the next two, no neuron overflows.
pub const MAX_WEIGHT: i16 = 2_000;
/// In units of `LAYER_UNIT * WEIGHT_UNIT`.
pub const MAX_BIAS: i32 = 1 << 24;
const MAX_ACTIVATION: i32 = 31_000;

type Vector = [i16; CHANNELS];

/// `CHANNELS` neurons, laid out for multiply-add: by pair of inputs, then by neuron.
#[repr(align(64))]
struct Layer {
    weights: [[[i16; 2]; CHANNELS]; CHANNELS / 2],
    biases: [i32; CHANNELS],
}

impl Layer {
    fn new(neurons: impl Iterator<Item = Neuron>) -> Self {
        let mut layer = Self { weights: [[[0; 2]; CHANNELS]; CHANNELS / 2], biases: [0; CHANNELS] };
        for (neuron, (weights, bias)) in neurons.enumerate() {
            layer.biases[neuron] = bias;
            for (input, weight) in weights.into_iter().enumerate() {
                layer.weights[input / 2][neuron][input % 2] = weight;
            }
        }
        layer
    }
}

struct Head {
    first: Layer,
    second: Layer,
    policy: Layer,
    value: Neuron,
}

/// A window's row for Black to move and then for White: one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i8; 2 * CHANNELS]);

/// A network laid out for play under one rule.
pub(crate) struct Weights {
    /// By the number of the window that Black sees.
    rows: Vec<Row>,
    heads: [Head; 2],
}

impl Weights {
    /// `None` if the network is blank.
    pub fn new(network: &Network, rule: Rule) -> Option<Self> {
        let (black_rows, black_head) = network.view(view_index(rule, Color::Black))?;
        let (white_rows, white_head) = network.view(view_index(rule, Color::White))?;
        let rows = all_windows().into_iter().zip(black_rows).map(|(cells, black)| {
            let mut row = Row([0; 2 * CHANNELS]);
            if cells.iter().any(|cell| [1, 2].contains(cell)) {
                row.0[..CHANNELS].copy_from_slice(black);
                row.0[CHANNELS..].copy_from_slice(&white_rows[number_for_opponent(cells)]);
            }
            row
        });
        Some(Self { rows: rows.collect(), heads: [black_head, white_head] })
    }
}
