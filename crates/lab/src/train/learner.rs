//! One thread's share of a batch: its samples forwards and backwards through a model. The cells
//! are few and far between, so their gradients are written out here, and the head's follow from
//! its shape.

use super::head::{Head, Outputs};
use super::loss::Loss;
use super::mixer::Mixer;
use super::model::Model;
use super::rows::MetRows;
use super::sample::{CELLS, Input, MAX_LOGIT, Sample};
use super::vector::{Aligned, Vector, ZERO, add_scaled, dot, each, larger, only_if};

/// The weights of the other losses beside the value's.
const POLICY_WEIGHT: f32 = 0.2;
const DOUBT_WEIGHT: f32 = 0.03;

/// A search that ends further than this many logits from the value counts as ending this far.
const MAX_DOUBT: f32 = 3.0;

/// By cell, on the way forward and then back.
struct Cells {
    sums: [Aligned; CELLS],
    activations: [Aligned; CELLS],
    at_activations: [Aligned; CELLS],
    at_sums: [Aligned; CELLS],
}

/// Learners lie side by side, and must not share a cache line.
#[repr(align(128))]
pub struct Learner {
    /// These two are copied from the model, and gather the gradients.
    pub rows: MetRows,
    pub head: Head,
    pub loss: Loss,
    mixer: Box<Mixer>,
    cells: Box<Cells>,
    /// For each of the input's moves, its logit and then its probability.
    odds: Vec<f32>,
}

impl Learner {
    pub fn new(model: &Model) -> Self {
        let zeros = [Aligned(ZERO); CELLS];
        let cells =
            Cells { sums: zeros, activations: zeros, at_activations: zeros, at_sums: zeros };
        Self {
            rows: MetRows::new(),
            head: model.head(0).clone(),
            loss: Loss::default(),
            mixer: Mixer::new(),
            cells: Box::new(cells),
            odds: Vec::new(),
        }
    }

    /// Forgets what was gathered. The samples that follow must be of this view.
    pub fn begin(&mut self, model: &Model, view: usize) {
        self.rows.clear();
        (self.head, self.loss) = (model.head(view).clone(), Loss::default());
    }

    /// Adds a sample's losses and, if `learn`, its gradients to those gathered.
    #[inline(always)]
    pub fn run(&mut self, model: &Model, sample: &Sample, input: &Input, learn: bool) -> Outputs {
        self.rows.prepare(&model.rows, sample.view(), &input.windows);
        let outputs = self.forward(input);
        let loss = &mut self.loss;
        let (Outputs { value, doubt, query }, target) = (outputs, sample.target);
        let surprise = |chance: f32| -chance * chance.max(f32::MIN_POSITIVE).ln();
        let cross_entropy = value.max(0.0) - target * value + (-value.abs()).exp().ln_1p();
        loss.value += f64::from(cross_entropy - surprise(target) - surprise(1.0 - target));
        let miss = (sample.score - value.clamp(-MAX_LOGIT, MAX_LOGIT)).abs().min(MAX_DOUBT);
        loss.doubt += f64::from((doubt - miss).powi(2));
        loss.positions += 1;

        self.odds.clear();
        if let Some(best) = input.best_move {
            for &cell in &input.moves {
                self.odds.push(dot(&self.cells.activations[cell].0, &query));
            }
            let logit = self.odds[best];
            loss.policy += f64::from(softmax(&mut self.odds) - logit);
            loss.best_moves += 1;
            self.odds[best] -= 1.0;
        }
        if learn {
            let at_value = 1.0 / (1.0 + (-value).exp()) - target;
            self.backward(input, [at_value, DOUBT_WEIGHT * (doubt - miss)], &query);
        }
        outputs
    }

    #[inline(always)]
    fn forward(&mut self, input: &Input) -> Outputs {
        let Cells { sums, activations, .. } = &mut *self.cells;
        input.cells.iter().for_each(|&cell| sums[cell].0 = ZERO);
        for &(cell, window) in &input.windows {
            add_scaled(&mut sums[usize::from(cell)].0, 1.0, self.rows.row(window));
        }
        let head = &mut self.head;
        let mut total = ZERO;
        for &cell in &input.cells {
            activations[cell].0 = each(|i| larger(sums[cell].0[i], 0.0));
            add_scaled(&mut total, 0.125, &activations[cell].0);
        }
        head.vectors[0] = total;
        if head.shape.is_mixed {
            head.vectors[1] =
                self.mixer.forward(&head.ring_weights, &input.near, sums, activations);
        }
        head.forward()
    }

    /// `odds` must hold the gradients at the moves' logits.
    #[inline(always)]
    fn backward(&mut self, input: &Input, at_outputs: [f32; 2], query: &Vector) {
        let Cells { sums, activations, at_activations, at_sums } = &mut *self.cells;
        for &cell in &input.cells {
            (at_activations[cell].0, at_sums[cell].0) = (ZERO, ZERO);
        }
        let mut at_query = ZERO;
        for (&cell, &at_logit) in input.moves.iter().zip(&self.odds) {
            add_scaled(&mut at_query, POLICY_WEIGHT * at_logit, &activations[cell].0);
            at_activations[cell].0 = each(|i| POLICY_WEIGHT * at_logit * query[i]);
        }
        let head = &mut self.head;
        head.backward(&Outputs { value: at_outputs[0], doubt: at_outputs[1], query: at_query });
        if head.shape.is_mixed {
            let (weights, at_pool) = (&mut head.ring_weights, &head.gradients[1]);
            self.mixer.backward(weights, &input.near, at_pool, at_activations, at_sums);
        }
        for &cell in &input.cells {
            let (at_total, sums) = (head.gradients[0], sums[cell].0);
            let at_activation = at_activations[cell].0;
            let passed = |i: usize| only_if(sums[i] > 0.0, 0.125 * at_total[i] + at_activation[i]);
            add_scaled(&mut at_sums[cell].0, 1.0, &each(passed));
        }
        for &(cell, window) in &input.windows {
            self.rows.add_gradient(window, &at_sums[usize::from(cell)].0);
        }
    }
}

/// Turns logits into probabilities, and returns the logarithm of their sum of exponentials.
#[inline(always)]
fn softmax(logits: &mut [f32]) -> f32 {
    let top = logits.iter().fold(f32::MIN, |top, &logit| larger(top, logit));
    logits.iter_mut().for_each(|logit| *logit = larger(*logit - top, -30.0).exp());
    let sum: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= sum);
    top + sum.ln()
}
