//! The windows' rows while they are learnt. A row is the sum of its window's own factor and of those
//! that it shares. Play sees only the sum.

use fastrand::Rng;
use goren_engine::layout::{CELL_UNIT, CHANNELS, MAX_ROW, StoredView, VIEWS, WINDOWS};

use super::adam::Parameter;
use super::factors::{FACTORS, SHARED, factors};
use super::vector::{Aligned, Vector, ZERO, add_scaled, each, larger, smaller};

/// A window's own factor could learn games by heart, so it moves slowly and decays fast.
const OWN_RATE: f32 = 0.5;
const OWN_DECAY: f32 = 0.5;
const SHARED_DECAY: f32 = 0.05;

const MAX_FACTOR: f32 = 0.6;

#[derive(Clone)]
pub struct Rows {
    /// By view and window, the row to which the factors add.
    base: Option<Vec<Vec<[i8; CHANNELS]>>>,
    /// By view and window.
    factors_of: Vec<Vec<[u16; FACTORS]>>,
    shared: Vec<Parameter>,
    own: Vec<Parameter>,
}

/// The windows that one thread has met in a batch, which is of one view.
#[derive(Clone)]
pub struct MetRows {
    met: Vec<Met>,
    /// By window, its place among those.
    places: Vec<Option<u16>>,
}

/// Kept side by side, the few rows of one batch stay in the cache.
#[derive(Clone)]
struct Met {
    row: Aligned,
    gradient: Aligned,
    window: usize,
}

impl Rows {
    pub fn new(rng: &mut Rng) -> Self {
        Self::of(None, || std::array::from_fn(|_| 0.05 * (rng.f32() - 0.47)))
    }

    /// Only the difference from the views' rows is learnt, so a window that is seldom met keeps its
    /// row.
    pub fn starting_at(views: &[StoredView; VIEWS]) -> Self {
        Self::of(Some(views.iter().map(|view| view.rows.clone()).collect()), || ZERO)
    }

    fn of(base: Option<Vec<Vec<[i8; CHANNELS]>>>, mut start: impl FnMut() -> Vector) -> Self {
        let (factors_of, count) = factors();
        let mut shared: Vec<_> = (0..count).map(|_| Parameter::new(start())).collect();
        // The views start alike.
        for factors in factors_of.iter().flatten() {
            for &factor in &factors[SHARED..] {
                shared[usize::from(factor)].value = ZERO;
            }
        }
        Self { base, factors_of, shared, own: vec![Parameter::new(ZERO); WINDOWS] }
    }

    /// Moves the factors of the windows that the threads have met.
    #[inline(always)]
    pub fn step<'a>(&mut self, view: usize, parts: impl Iterator<Item = &'a MetRows>, rate: f32) {
        let (mut is_met, mut is_shared) = (vec![false; WINDOWS], vec![false; self.shared.len()]);
        for part in parts {
            for Met { gradient, window, .. } in &part.met {
                is_met[*window] = true;
                add_scaled(&mut self.own[*window].gradient, 1.0, &gradient.0);
            }
        }
        for window in (0..WINDOWS).filter(|&window| is_met[window]) {
            let own = &mut self.own[window];
            for factor in self.factors_of[view][window] {
                is_shared[usize::from(factor)] = true;
                add_scaled(&mut self.shared[usize::from(factor)].gradient, 1.0, &own.gradient);
            }
            own.step(rate * OWN_RATE, OWN_DECAY, MAX_FACTOR);
        }
        for (factor, is_shared) in self.shared.iter_mut().zip(is_shared) {
            if is_shared {
                factor.step(rate, SHARED_DECAY, MAX_FACTOR);
            }
        }
    }

    pub fn quantised(&self, view: usize) -> Vec<[i8; CHANNELS]> {
        (0..WINDOWS).map(|window| self.units(view, window).map(|units| units as i8)).collect()
    }

    #[inline(always)]
    fn units(&self, view: usize, window: usize) -> Vector {
        let mut sum = self.own[window].value;
        for factor in self.factors_of[view][window] {
            add_scaled(&mut sum, 1.0, &self.shared[usize::from(factor)].value);
        }
        let base = self.base.as_ref().map_or([0; CHANNELS], |base| base[view][window]);
        let units = |i: usize| (CELL_UNIT as f32 * sum[i] + f32::from(base[i])).round_ties_even();
        each(|i| smaller(larger(units(i), (-MAX_ROW).into()), MAX_ROW.into()))
    }
}

impl MetRows {
    pub fn new() -> Self {
        Self { met: Vec::new(), places: vec![None; WINDOWS] }
    }

    pub fn clear(&mut self) {
        self.met.drain(..).for_each(|met| self.places[met.window] = None);
    }

    /// Must precede the use of these windows' rows.
    #[inline(always)]
    pub fn prepare(&mut self, rows: &Rows, view: usize, windows: &[(u16, u16)]) {
        // The windows' own factors are seldom in the cache. Read first, their loads overlap.
        let known = self.met.len();
        for window in windows.iter().map(|&(_, window)| usize::from(window)) {
            if self.places[window].is_none() {
                self.places[window] = Some(self.met.len() as u16);
                self.met.push(Met { row: Aligned(ZERO), gradient: Aligned(ZERO), window });
            }
        }
        self.met[known..].iter_mut().for_each(|met| met.row.0 = rows.own[met.window].value);
        for Met { row, window, .. } in &mut self.met[known..] {
            let units = rows.units(view, *window);
            row.0 = each(|i| units[i] / CELL_UNIT as f32);
        }
    }

    /// The row as play will see it, rounding included.
    #[inline(always)]
    pub fn row(&self, window: u16) -> &Vector {
        &self.met[self.place(window)].row.0
    }

    #[inline(always)]
    pub fn add_gradient(&mut self, window: u16, gradient: &Vector) {
        let place = self.place(window);
        add_scaled(&mut self.met[place].gradient.0, 1.0, gradient);
    }

    #[inline(always)]
    fn place(&self, window: u16) -> usize {
        self.places[usize::from(window)].expect("the window was prepared").into()
    }
}
