//! Shares a batch out among threads. Each has a fixed part, and their gradients are added in a
//! fixed order, so that training repeats exactly on the same number of threads.

use multiversion::multiversion;
use rayon::prelude::*;

use super::learner::Learner;
use super::loss::Loss;
use super::model::Model;
use super::sample::{Input, Sample};

pub struct BatchRunner(Vec<Learner>);

impl BatchRunner {
    pub fn new(model: &Model, threads: usize) -> Self {
        Self((0..threads).map(|_| Learner::new(model)).collect())
    }

    /// The samples must be of one view.
    pub fn measure(&mut self, model: &Model, batch: &[Sample]) -> Loss {
        self.run(model, batch, false)
    }

    /// Takes one step. The samples must be of one view, and there must be some.
    pub fn learn(&mut self, model: &mut Model, batch: &[Sample], rate: f32) -> Loss {
        let loss = self.run(model, batch, true);
        step(model, batch[0].view(), &self.0, rate);
        loss
    }

    fn run(&mut self, model: &Model, batch: &[Sample], learn: bool) -> Loss {
        let (parts, view) = (self.0.len(), batch.first().map_or(0, Sample::view));
        let start = |part: usize| part * batch.len() / parts;
        self.0.par_iter_mut().enumerate().for_each(|(part, learner)| {
            learner.begin(model, view);
            run_part(learner, model, &batch[start(part)..start(part + 1)], learn);
        });
        let mut loss = Loss::default();
        self.0.iter().for_each(|learner| loss += learner.loss);
        loss
    }
}

#[multiversion(targets("x86_64+avx2+fma+bmi1+bmi2"))]
fn run_part(learner: &mut Learner, model: &Model, samples: &[Sample], learn: bool) {
    let mut input = Input::default();
    for sample in samples {
        sample.read_into(&mut input);
        learner.run(model, sample, &input, learn);
    }
}

#[multiversion(targets("x86_64+avx2+fma+bmi1+bmi2"))]
fn step(model: &mut Model, view: usize, learners: &[Learner], rate: f32) {
    model.step(view, learners, rate);
}
