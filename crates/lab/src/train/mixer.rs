//! The mixing of neighbouring cells, forwards and backwards. The engine's `mixer` defines it.

use std::array::from_fn;

use goren_engine::layout::{
    CELL_UNIT, CHANNELS, MAX_RING_WEIGHT, MIXED, RING_UNIT, RingWeights, SENT,
};

use super::adam::Parameter;
use super::sample::{CELLS, FRAME};
use super::vector::{Aligned, Vector, ZERO, add_scaled, each, larger, only_if, smaller};

/// The first channel that receives.
const FIRST: usize = CHANNELS - MIXED;

/// Where a ring's sum stops, and where a mixed channel does in the policy.
const MAX_RING: f32 = u8::MAX as f32 / CELL_UNIT as f32;
const MAX_IN_POLICY: f32 = i8::MAX as f32 / CELL_UNIT as f32;

type Message = [f32; SENT];
type Mixed = [f32; MIXED];

/// The inner ring's weights and then the outer's.
#[derive(Clone)]
pub struct Weights(Parameter);

impl Weights {
    /// Most neighbours start as a help, and some as a hindrance.
    pub fn new() -> Self {
        let sign = |i: usize| if (i + i / SENT) % 4 == 3 { -1.0 } else { 1.0 };
        Self(Parameter::new(each(|i| sign(i % MIXED) * [0.15, 0.1][i / MIXED])))
    }

    pub fn of(stored: &RingWeights) -> Self {
        Self(Parameter::new(each(|i| f32::from(stored[i % MIXED][i / MIXED]) / RING_UNIT as f32)))
    }

    #[inline(always)]
    pub fn add_gradients(&mut self, copy: &Self) {
        add_scaled(&mut self.0.gradient, 1.0, &copy.0.gradient);
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        self.0.step(rate, 0.0, f32::from(MAX_RING_WEIGHT) / RING_UNIT as f32);
    }

    pub fn quantised(&self) -> RingWeights {
        let rounded = self.rounded();
        from_fn(|i| rounded.map(|ring| (ring[i] * RING_UNIT as f32) as i8))
    }

    /// By ring, as play will see them.
    #[inline(always)]
    fn rounded(&self) -> [Mixed; 2] {
        let units = |i: usize| (self.0.value[i] * RING_UNIT as f32).round_ties_even();
        [each(|i| units(i) / RING_UNIT as f32), each(|i| units(MIXED + i) / RING_UNIT as f32)]
    }
}

/// One position's values by cell. `messages` and `at_rings` are zero between positions.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Mixer {
    messages: [Message; CELLS],
    at_rings: [[Message; CELLS]; 2],
    rings: [[Message; 2]; CELLS],
    mixed: [Mixed; CELLS],
    highest: Mixed,
}

impl Mixer {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            messages: [[0.0; SENT]; CELLS],
            at_rings: [[[0.0; SENT]; CELLS]; 2],
            rings: [[[0.0; SENT]; 2]; CELLS],
            mixed: [[0.0; MIXED]; CELLS],
            highest: [0.0; MIXED],
        })
    }

    /// The pool of the `near` cells, from their sums. Their activations get their mixed channels.
    #[inline(always)]
    pub fn forward(
        &mut self,
        weights: &Weights,
        near: &[usize],
        sums: &[Aligned; CELLS],
        activations: &mut [Aligned; CELLS],
    ) -> Vector {
        for &cell in near {
            self.messages[cell] = each(|i| activations[cell].0[i]);
        }
        let (weights, mut squares, mut highest) = (weights.rounded(), [0.0; MIXED], [0.0; MIXED]);
        for &cell in near {
            let mut mixed: Mixed = each(|i| sums[cell].0[FIRST + i]);
            for (ring, weights) in weights.iter().enumerate() {
                let sum = ring_sum(&self.messages, cell, ring);
                let sum: Message = each(|i| smaller(sum[i], MAX_RING));
                self.rings[cell][ring] = sum;
                let heard = repeated(sum);
                mixed = each(|i| mixed[i] + weights[i] * heard[i]);
            }
            mixed = each(|i| larger(mixed[i], 0.0));
            squares = each(|i| squares[i] + mixed[i] * mixed[i]);
            highest = each(|i| larger(highest[i], mixed[i]));
            self.mixed[cell] = mixed;
            let clipped: Mixed = each(|i| smaller(mixed[i], MAX_IN_POLICY));
            activations[cell].0[FIRST..].copy_from_slice(&clipped);
        }
        near.iter().for_each(|&cell| self.messages[cell] = [0.0; SENT]);
        self.highest = highest;
        let mut pool = ZERO;
        pool[..MIXED].copy_from_slice(&squares.map(|sum| sum / 8.0));
        pool[MIXED..].copy_from_slice(&highest);
        pool
    }

    /// Takes the gradients at the last pool and activations, and turns the `near` cells' into those
    /// at their unmixed activations. What reaches their sums directly goes to `at_sums`.
    #[inline(always)]
    pub fn backward(
        &mut self,
        weights: &mut Weights,
        near: &[usize],
        at_pool: &Vector,
        at_activations: &mut [Aligned; CELLS],
        at_sums: &mut [Aligned; CELLS],
    ) {
        let (rounded, mut at_weights) = (weights.rounded(), [[0.0; MIXED]; 2]);
        let (at_pool, highest) = (*at_pool, self.highest);
        for &cell in near {
            let (mixed, at_policy) = (self.mixed[cell], at_activations[cell].0);
            let at_mixed: Mixed = each(|i| {
                let gradient = at_pool[i] * mixed[i] / 4.0
                    + only_if(mixed[i] == highest[i], at_pool[MIXED + i])
                    + only_if(mixed[i] < MAX_IN_POLICY, at_policy[FIRST + i]);
                only_if(mixed[i] > 0.0, gradient)
            });
            at_activations[cell].0[FIRST..].fill(0.0);
            at_sums[cell].0[FIRST..].copy_from_slice(&at_mixed);
            for ring in 0..2 {
                let (sum, heard) = (self.rings[cell][ring], repeated(self.rings[cell][ring]));
                at_weights[ring] = each(|i| at_weights[ring][i] + at_mixed[i] * heard[i]);
                let share = |i: usize| at_mixed[i] * rounded[ring][i];
                self.at_rings[ring][cell] =
                    each(|i| only_if(sum[i] < MAX_RING, share(i) + share(SENT + i)));
            }
        }
        // A cell is in the ring of each cell of its own ring.
        for &cell in near {
            let sent = at_activations[cell].0.first_chunk_mut().expect("the first channels");
            let mut at_message = ring_sum(&self.at_rings[0], cell, 0);
            add_scaled(&mut at_message, 1.0, &ring_sum(&self.at_rings[1], cell, 1));
            add_scaled(sent, 1.0, &at_message);
        }
        for at_rings in &mut self.at_rings {
            near.iter().for_each(|&cell| at_rings[cell] = [0.0; SENT]);
        }
        add_scaled(&mut weights.0.gradient, 1.0, &each(|i| at_weights[i / MIXED][i % MIXED]));
    }
}

#[inline(always)]
fn ring_sum(plane: &[Message; CELLS], cell: usize, ring: usize) -> Message {
    const REACH: usize = 2 * FRAME + 2;
    let around: &[Message; 2 * REACH + 1] =
        plane[cell - REACH..].first_chunk().expect("the margin follows");
    let mut sum = [0.0; SENT];
    for step in [1, FRAME - 1, FRAME, FRAME + 1] {
        let (behind, ahead) =
            (around[REACH - (ring + 1) * step], around[REACH + (ring + 1) * step]);
        sum = each(|i| sum[i] + (behind[i] + ahead[i]));
    }
    sum
}

#[inline(always)]
fn repeated(message: Message) -> Mixed {
    let mut both = [0.0; MIXED];
    both[..SENT].copy_from_slice(&message);
    both[SENT..].copy_from_slice(&message);
    both
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::train::vector::dot;

    type Plane = Box<[Aligned; CELLS]>;

    #[test]
    fn the_gradients_at_the_cells_and_the_weights_are_their_slopes() {
        let rng = &mut Rng::with_seed(5);
        let near: Vec<_> = (0..16).map(|n| (2 + n / 4) * FRAME + 2 + n % 4).collect();
        let mut random = || -> Vector { from_fn(|_| rng.f32() - 0.4) };
        let mut plane = || -> Plane { Box::new(from_fn(|_| Aligned(random()))) };
        let (sums, at_activations, at_pool) = (plane(), plane(), plane()[0].0);
        let (mut mixer, mut weights) = (Mixer::new(), Weights::new());
        let loss = |mixer: &mut Mixer, weights: &Weights, sums: &Plane| {
            let mut activations = Box::new(sums.map(|it| Aligned(it.0.map(|sum| sum.max(0.0)))));
            let pool = mixer.forward(weights, &near, sums, &mut activations);
            let of_cell = |&cell: &usize| dot(&activations[cell].0, &at_activations[cell].0);
            dot(&pool, &at_pool) + near.iter().map(of_cell).sum::<f32>()
        };
        loss(&mut mixer, &weights, &sums);
        let (mut unmixed, mut at_sums) = (at_activations.clone(), Box::new([Aligned(ZERO); CELLS]));
        mixer.backward(&mut weights, &near, &at_pool, &mut unmixed, &mut at_sums);

        // A nudge now and then crosses the corner of a rectifier.
        let is_near = |[below, above]: [f32; 2], nudge: f32, gradient: f32| {
            ((above - below) / (2.0 * nudge) - gradient).abs() < 0.01 + 0.1 * gradient.abs()
        };
        let right_at_cells = (0..CHANNELS * 3).filter(|n| {
            let (cell, i) = (near[n % 13], n % CHANNELS);
            let losses = [-0.002, 0.002].map(|nudge| {
                let mut sums = sums.clone();
                sums[cell].0[i] += nudge;
                loss(&mut mixer, &weights, &sums)
            });
            let gradient = at_sums[cell].0[i] + only_if(sums[cell].0[i] > 0.0, unmixed[cell].0[i]);
            is_near(losses, 0.002, gradient)
        });
        assert!(right_at_cells.count() >= 92);
        let step = 1.0 / RING_UNIT as f32;
        let right_at_weights = (0..CHANNELS).filter(|&i| {
            let losses = [-step, step].map(|nudge| {
                let mut weights = weights.clone();
                weights.0.value[i] += nudge;
                loss(&mut mixer, &weights, &sums)
            });
            is_near(losses, step, weights.0.gradient[i])
        });
        assert!(right_at_weights.count() >= 26);
    }
}
