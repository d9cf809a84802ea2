//! The windows' rows while they are learnt. A row is a sum of factors that it shares with similar
//! windows, so a rare window inherits sensible values. Play sees only the sum.

use std::collections::HashMap;

use fastrand::Rng;
use goren_engine::layout::{CELL_UNIT, CHANNELS, MAX_ROW, WINDOWS, all_windows, window_shapes};

use super::adam::{Aligned, Parameter, Vector, ZERO, add_scaled};

/// Five stretches of five cells, the shapes that the middle makes, and the whole window.
const FACTORS: usize = 7;

/// A window's own factor could learn games by heart, so it moves slowly and decays fast.
const OWN_RATE: f32 = 0.5;
const OWN_DECAY: f32 = 1.0;
const SHARED_DECAY: f32 = 0.02;

#[derive(Clone)]
pub struct Rows {
    factors_of: Vec<[u32; FACTORS]>,
    /// The first `WINDOWS` are the windows' own.
    factors: Vec<Parameter>,
    /// For the windows met in this batch, the row and its gradient.
    sums: Vec<Aligned>,
    gradients: Vec<Aligned>,
    is_met: Vec<bool>,
    met: Vec<u16>,
    is_factor_met: Vec<bool>,
    factors_met: Vec<u32>,
}

impl Rows {
    pub fn new(rng: &mut Rng) -> Self {
        let mut shared: HashMap<(usize, Vec<u8>), u32> = HashMap::new();
        let mut factors = vec![Parameter::new(ZERO); WINDOWS];
        let mut factor = |key| {
            *shared.entry(key).or_insert_with(|| {
                factors.push(Parameter::new(std::array::from_fn(|_| 0.06 * (rng.f32() - 0.47))));
                factors.len() as u32 - 1
            })
        };
        let windows = all_windows().into_iter().zip(window_shapes()).enumerate();
        let factors_of = windows.map(|(window, (cells, [own, other]))| {
            std::array::from_fn(|kind| match kind {
                0..5 => {
                    let stretch = cells[kind..kind + 5].to_vec();
                    let mirrored = (4 - kind, stretch.iter().rev().copied().collect());
                    factor((kind, stretch).min(mirrored))
                }
                5 => factor((kind, vec![own, other, cells[4]])),
                _ => window as u32,
            })
        });
        let factors_of = factors_of.collect();
        Self {
            factors_of,
            is_factor_met: vec![false; factors.len()],
            factors,
            sums: vec![Aligned(ZERO); WINDOWS],
            gradients: vec![Aligned(ZERO); WINDOWS],
            is_met: vec![false; WINDOWS],
            met: Vec::new(),
            factors_met: Vec::new(),
        }
    }

    /// The row as play will see it, rounding included.
    #[inline(always)]
    pub fn row(&mut self, window: u16) -> &Vector {
        let index = usize::from(window);
        if !std::mem::replace(&mut self.is_met[index], true) {
            self.met.push(window);
            let (units, mut row) = (self.units(index), ZERO);
            add_scaled(&mut row, 1.0 / CELL_UNIT as f32, &units);
            (self.sums[index].0, self.gradients[index].0) = (row, ZERO);
        }
        &self.sums[index].0
    }

    /// The window's row must have been read in this batch.
    #[inline(always)]
    pub fn add_gradient(&mut self, window: u16, gradient: &Vector) {
        add_scaled(&mut self.gradients[usize::from(window)].0, 1.0, gradient);
    }

    #[inline(always)]
    pub fn step(&mut self, rate: f32) {
        for window in self.met.drain(..).map(usize::from) {
            self.is_met[window] = false;
            for factor in self.factors_of[window] {
                add_scaled(
                    &mut self.factors[factor as usize].gradient,
                    1.0,
                    &self.gradients[window].0,
                );
                if !std::mem::replace(&mut self.is_factor_met[factor as usize], true) {
                    self.factors_met.push(factor);
                }
            }
        }
        for factor in self.factors_met.drain(..).map(|factor| factor as usize) {
            self.is_factor_met[factor] = false;
            let (rate, decay) =
                if factor < WINDOWS { (rate * OWN_RATE, OWN_DECAY) } else { (rate, SHARED_DECAY) };
            self.factors[factor].step(rate, decay, 0.6);
        }
    }

    pub fn quantised(&self) -> Vec<[i8; CHANNELS]> {
        (0..WINDOWS).map(|window| self.units(window).map(|units| units as i8)).collect()
    }

    #[inline(always)]
    fn units(&self, window: usize) -> Vector {
        let mut sum = ZERO;
        for factor in self.factors_of[window] {
            add_scaled(&mut sum, CELL_UNIT as f32, &self.factors[factor as usize].value);
        }
        for units in &mut sum {
            *units = units.round_ties_even().clamp((-MAX_ROW).into(), MAX_ROW.into());
        }
        sum
    }
}
