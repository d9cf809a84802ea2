//! A layer in floating point, and its gradient.
//!
//! Pooled channels rise and fall together, so a layer's gradient points mostly one way. Its steps
//! are therefore made equally long in all directions, as in the Muon optimiser.

use std::array::from_fn;

use fastrand::Rng;
use goren_engine::layout::{CHANNELS, LAYER_UNIT, MAX_BIAS, MAX_WEIGHT, Neuron, WEIGHT_UNIT};

use super::adam::Parameter;
use super::vector::{Vector, ZERO, add_scaled, combined, dot, each, only_if};

const BIAS_UNIT: f32 = (LAYER_UNIT * WEIGHT_UNIT) as f32;
const WEIGHT_LIMIT: f32 = MAX_WEIGHT as f32 / WEIGHT_UNIT as f32;

const MOMENTUM: f32 = 0.95;
const DECAY: f32 = 0.02;

/// The length of the weights' step, beside that of a bias.
const WEIGHT_RATE: f32 = 1.3;

/// By input, a value for each neuron.
type Matrix = [Vector; CHANNELS];

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Layer {
    weights: Matrix,
    /// The weights by neuron, for the way back.
    transposed: Matrix,
    gradient: Matrix,
    momentum: Matrix,
    biases: Parameter,
}

impl Layer {
    pub fn new(spread: f32, rng: &mut Rng) -> Self {
        Self::with(from_fn(|_| from_fn(|_| spread * (2.0 * rng.f32() - 1.0))), ZERO)
    }

    /// Neurons past the end of the list are zero.
    pub fn of(neurons: &[Neuron]) -> Self {
        let all = |value: &dyn Fn(&Neuron) -> f32| each(|n| neurons.get(n).map_or(0.0, value));
        let weights = |i: usize| all(&|neuron| f32::from(neuron.0[i]) / WEIGHT_UNIT as f32);
        Self::with(from_fn(weights), all(&|neuron| neuron.1 as f32 / BIAS_UNIT))
    }

    fn with(weights: Matrix, biases: Vector) -> Self {
        let (gradient, momentum) = ([ZERO; CHANNELS], [ZERO; CHANNELS]);
        let (transposed, biases) = (transposed(&weights), Parameter::new(biases));
        Self { weights, transposed, gradient, momentum, biases }
    }

    #[inline(always)]
    pub fn forward(&self, input: &Vector) -> Vector {
        let mut output = combined(input, &self.weights);
        add_scaled(&mut output, 1.0, &self.biases.value);
        output
    }

    /// Takes the gradient at the output, and returns that at the input.
    #[inline(always)]
    pub fn backward(&mut self, input: &Vector, gradient: &Vector) -> Vector {
        add_scaled(&mut self.biases.gradient, 1.0, gradient);
        for (sum, &input) in self.gradient.iter_mut().zip(input) {
            add_scaled(sum, input, gradient);
        }
        combined(gradient, &self.transposed)
    }

    /// Takes in the gradients that a copy of this layer has gathered.
    #[inline(always)]
    pub fn add_gradients(&mut self, copy: &Self) {
        add_scaled(&mut self.biases.gradient, 1.0, &copy.biases.gradient);
        for (sum, gradient) in self.gradient.iter_mut().zip(&copy.gradient) {
            add_scaled(sum, 1.0, gradient);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        let mut direction = std::mem::replace(&mut self.gradient, [ZERO; CHANNELS]);
        for (momentum, direction) in self.momentum.iter_mut().zip(&mut direction) {
            // An idle weight's momentum must not dwindle into the slow subnormal range.
            let kept = |n: usize| only_if(momentum[n].abs() > 1e-6, MOMENTUM * momentum[n]);
            *momentum = each(|n| kept(n) + direction[n]);
            add_scaled(direction, MOMENTUM, momentum);
        }
        orthogonalise(&mut direction);
        for (weights, direction) in self.weights.iter_mut().zip(&direction) {
            let moved =
                |n: usize| weights[n] - rate * (DECAY * weights[n] + WEIGHT_RATE * direction[n]);
            *weights = each(|n| moved(n).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT));
        }
        self.transposed = transposed(&self.weights);
        self.biases.step(rate, 0.0, MAX_BIAS as f32 / BIAS_UNIT);
    }

    pub fn neuron(&self, n: usize) -> Neuron {
        let weights = self.transposed[n].map(|weight| (weight * WEIGHT_UNIT as f32).round() as i16);
        (weights, (self.biases.value[n] * BIAS_UNIT).round() as i32)
    }
}

fn transposed(matrix: &Matrix) -> Matrix {
    from_fn(|n| each(|i| matrix[i][n]))
}

/// Brings all but the least singular values near to 1, by Newton–Schulz iteration. Each round maps
/// a value `x` to `ax − 4a³x³/27`, which peaks at 1: first steeply, and then so that 1 stays.
#[inline(always)]
fn orthogonalise(matrix: &mut Matrix) {
    let norm = matrix.iter().map(|row| dot(row, row)).sum::<f32>().sqrt() + 1e-6;
    matrix.iter_mut().for_each(|row| *row = each(|n| row[n] / norm));
    for slope in [2.3, 2.3, 2.3, 2.3, 2.0, 1.5_f32] {
        let mut gram = transposed(matrix);
        for column in &mut gram {
            *column = combined(column, &*matrix);
        }
        for row in matrix.iter_mut() {
            let cubed = combined(row, &gram);
            *row = each(|n| slope * row[n] - 4.0 * slope.powi(3) / 27.0 * cubed[n]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_about_as_long_in_a_faint_direction_as_in_a_strong_one() {
        let length = |i: usize| 100.0 / (1 + i) as f32;
        let mut matrix: Matrix = from_fn(|i| each(|n| f32::from(n == (i + 1) % 32) * length(i)));
        orthogonalise(&mut matrix);
        for (i, row) in matrix.iter().enumerate() {
            assert!((0.7..1.01).contains(&row[(i + 1) % 32]) && row[i] == 0.0, "{i}: {row:?}");
        }
    }
}
