//! All the views of a network in floating point.

use fastrand::Rng;
use goren_engine::layout::{Shape, StoredView, VIEWS};

use super::head::Head;
use super::learner::Learner;
use super::rows::Rows;

/// The head learns this many times as fast as the rows.
const HEAD_RATE: f32 = 3.0;

pub struct Model {
    pub rows: Rows,
    /// One for all views, or one for each.
    heads: Vec<Head>,
}

impl Model {
    pub fn new(shape: &Shape, rng: &mut Rng) -> Self {
        Self { rows: Rows::new(rng), heads: vec![Head::new(shape, rng)] }
    }

    /// A model that plays as a network does until it learns.
    pub fn starting_at(shape: &Shape, views: &[StoredView; VIEWS]) -> Self {
        let heads = views.iter().map(|view| Head::of(shape, view)).collect();
        Self { rows: Rows::starting_at(views), heads }
    }

    /// Gives each view a head of its own, if it has none yet.
    pub fn part_heads(&mut self) {
        if let [common] = &self.heads[..] {
            self.heads = vec![common.clone(); VIEWS];
        }
    }

    pub fn head(&self, view: usize) -> &Head {
        &self.heads[view % self.heads.len()]
    }

    /// Follows the gradients that the learners have gathered from a view's samples.
    #[inline(always)]
    pub fn step(&mut self, view: usize, learners: &[Learner], rate: f32) {
        self.rows.step(view, learners.iter().map(|learner| &learner.rows), rate);
        let place = view % self.heads.len();
        let head = &mut self.heads[place];
        for learner in learners {
            head.add_gradients(&learner.head);
        }
        head.step(HEAD_RATE * rate);
        head.ring_weights.step(rate);
    }

    pub fn quantised(&self, view: usize) -> StoredView {
        let head = self.head(view);
        let (ring_weights, neurons) = (head.ring_weights.quantised(), head.quantised());
        StoredView { rows: self.rows.quantised(view), ring_weights, neurons }
    }
}
