//! The steps of any shape, forwards and backwards.

use fastrand::Rng;
use goren_engine::layout::{
    CHANNELS, MAX_VECTORS, Neuron, Shape, StoredView, Vectors, each_vector,
};

use super::layer::Layer;
use super::mixer::Weights;
use super::vector::{Vector, ZERO, add_scaled, each, larger, only_if};

/// What a head gives, or the gradients there. The value and the doubt are in logits.
#[derive(Clone, Copy)]
pub struct Outputs {
    pub value: f32,
    pub doubt: f32,
    pub query: Vector,
}

/// All that a view has besides its rows.
#[derive(Clone)]
pub struct Head {
    pub shape: Shape,
    pub ring_weights: Weights,
    layers: Vec<Layer>,
    /// Its first neuron is the value's, and its second the doubt's.
    last: Layer,
    /// The caller fills in the pooled vectors, and reads their gradients.
    pub vectors: [Vector; MAX_VECTORS],
    pub gradients: [Vector; MAX_VECTORS],
}

impl Head {
    pub fn new(shape: &Shape, rng: &mut Rng) -> Self {
        let layers = (0..shape.layers()).map(|_| Layer::new(0.2, rng)).collect();
        Self::with(shape, Weights::new(), layers, Layer::new(0.1, rng))
    }

    pub fn of(shape: &Shape, view: &StoredView) -> Self {
        let (layers, last) = view.neurons.as_chunks::<CHANNELS>();
        let layers = layers.iter().map(|neurons| Layer::of(neurons)).collect();
        Self::with(shape, Weights::of(&view.ring_weights), layers, Layer::of(last))
    }

    fn with(shape: &Shape, ring_weights: Weights, layers: Vec<Layer>, last: Layer) -> Self {
        let (vectors, gradients) = ([ZERO; MAX_VECTORS], [ZERO; MAX_VECTORS]);
        Self { shape: shape.clone(), ring_weights, layers, last, vectors, gradients }
    }

    #[inline(always)]
    pub fn forward(&mut self) -> Outputs {
        for (step, number) in self.shape.steps.iter().zip(self.shape.pooled()..) {
            let mut output = self.layers[usize::from(step.layer)].forward(&self.sum(step.inputs));
            add_scaled(&mut output, 1.0, &self.sum(step.added));
            let floor = if step.is_rectified { 0.0 } else { f32::MIN };
            self.vectors[number] = each(|i| larger(output[i], floor));
        }
        let [value, doubt, ..] = self.last.forward(&self.vectors[usize::from(self.shape.value)]);
        Outputs { value, doubt, query: self.vectors[usize::from(self.shape.query)] }
    }

    /// Takes the gradients at the outputs of the last `forward`.
    #[inline(always)]
    pub fn backward(&mut self, at: &Outputs) {
        let Shape { ref steps, value, query, .. } = self.shape;
        let (pooled, value) = (self.shape.pooled(), usize::from(value));
        self.gradients[..pooled + steps.len()].fill(ZERO);
        let mut at_last = ZERO;
        (at_last[0], at_last[1]) = (at.value, at.doubt);
        self.gradients[value] = self.last.backward(&self.vectors[value], &at_last);
        add_scaled(&mut self.gradients[usize::from(query)], 1.0, &at.query);
        for (index, step) in steps.iter().enumerate().rev() {
            let (output, gradient) = (self.vectors[pooled + index], self.gradients[pooled + index]);
            let floor = if step.is_rectified { 0.0 } else { f32::MIN };
            let gradient = each(|i| only_if(output[i] > floor, gradient[i]));
            let input = self.sum(step.inputs);
            let at_input = self.layers[usize::from(step.layer)].backward(&input, &gradient);
            for (vectors, gradient) in [(step.inputs, &at_input), (step.added, &gradient)] {
                for number in each_vector(vectors) {
                    add_scaled(&mut self.gradients[number], 1.0, gradient);
                }
            }
        }
    }

    /// Takes in the gradients that a copy of this head has gathered.
    #[inline(always)]
    pub fn add_gradients(&mut self, copy: &Self) {
        self.ring_weights.add_gradients(&copy.ring_weights);
        self.last.add_gradients(&copy.last);
        for (layer, copy) in self.layers.iter_mut().zip(&copy.layers) {
            layer.add_gradients(copy);
        }
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for layer in self.layers.iter_mut().chain([&mut self.last]) {
            layer.step(rate);
        }
    }

    pub fn quantised(&self) -> Vec<Neuron> {
        let neurons = self.layers.iter().flat_map(|layer| (0..CHANNELS).map(|n| layer.neuron(n)));
        neurons.chain([0, 1].map(|n| self.last.neuron(n))).collect()
    }

    #[inline(always)]
    fn sum(&self, vectors: Vectors) -> Vector {
        let mut sum = ZERO;
        for number in each_vector(vectors) {
            add_scaled(&mut sum, 1.0, &self.vectors[number]);
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use clap::ValueEnum;

    use super::*;
    use crate::train::shapes::ShapeName;

    #[test]
    fn the_gradients_of_every_shape_are_its_slopes() {
        let rng = &mut Rng::with_seed(3);
        for shape in ShapeName::value_variants().iter().map(|name| name.shape()) {
            let mut head = Head::new(&shape, rng);
            head.vectors = from_fn(|_| from_fn(|_| rng.f32()));
            let loss = |head: &mut Head| {
                let Outputs { value, doubt, query } = head.forward();
                2.0 * value - doubt + query.iter().sum::<f32>()
            };
            loss(&mut head);
            head.backward(&Outputs { value: 2.0, doubt: -1.0, query: [1.0; CHANNELS] });
            let mut errors: Vec<f32> = Vec::new();
            for (pool, i) in (0..100).map(|_| (rng.usize(..shape.pooled()), rng.usize(..32))) {
                let [below, above] = [-0.01, 0.01].map(|nudge| {
                    let mut head = head.clone();
                    head.vectors[pool][i] += nudge;
                    loss(&mut head)
                });
                errors.push(((above - below) / 0.02 - head.gradients[pool][i]).abs());
            }
            // A nudge now and then crosses the corner of a rectifier.
            assert!(errors.iter().filter(|&&error| error > 0.002).count() <= 20, "{errors:?}");
        }
    }
}
