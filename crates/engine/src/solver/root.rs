//! The top of a search: how its time is shared between methods and between defences.

use super::prover::Prover;
use super::steps::StepId;
use super::table::ProofNumbers;
use super::threats::Goal;
use crate::grid::{Cell, Threat};

const FIRST_SLICE: u64 = 1 << 10;

/// One position with the attacker to move, which is searched in slices of growing length.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    pub numbers: ProofNumbers,
    plies: u16,
    fours_only: bool,
    fours_failed: bool,
    slice: u64,
}

impl Attempt {
    pub fn new(plies: u16, fours_only: bool) -> Self {
        let numbers = ProofNumbers::open(1, 1);
        Self { numbers, plies, fours_only, fours_failed: false, slice: FIRST_SLICE }
    }
}

/// The result of a search from either side's turn.
pub(super) struct RootResult {
    pub numbers: ProofNumbers,
    /// The defence on which the attack failed.
    pub escape: Option<Cell>,
}

impl Prover<'_> {
    pub fn prove(&mut self, plies: u16, fours_only: bool) -> RootResult {
        if self.grid.turn() == self.attacker {
            return RootResult {
                numbers: self.finish(Attempt::new(plies, fours_only)),
                escape: None,
            };
        }
        if let Some(five) = self.grid.five_cell(!self.attacker) {
            return RootResult { numbers: ProofNumbers::FAILED, escape: Some(five) };
        }
        let attempt = Attempt::new(plies.saturating_sub(1), fours_only);
        let threat = self.after_pass(attempt);
        if !threat.is_won() {
            return RootResult { numbers: threat, escape: None };
        }
        let mut defences: Vec<_> =
            self.defences_to(threat.step).into_iter().map(|cell| (cell, attempt)).collect();
        while defences.iter().any(|(_, attempt)| attempt.numbers.is_open()) {
            if self.is_spent() {
                return RootResult { numbers: ProofNumbers::open(1, 1), escape: None };
            }
            for (cell, attempt) in &mut defences {
                self.advance_after(*cell, attempt);
                if attempt.numbers.has_failed() {
                    return RootResult { numbers: ProofNumbers::FAILED, escape: Some(*cell) };
                }
            }
        }
        let replies = defences.iter().map(|&(cell, attempt)| (cell, attempt.numbers.step));
        RootResult {
            numbers: ProofNumbers::won(self.steps.answers(replies, threat.step)),
            escape: None,
        }
    }

    /// What the attacker could do if the defender, whose turn it is, passed.
    pub fn after_pass(&mut self, attempt: Attempt) -> ProofNumbers {
        self.grid.pass();
        let numbers = self.finish(attempt);
        self.grid.pass();
        numbers
    }

    /// The legal moves that `threat` does not answer as it stands, the likeliest first.
    pub fn defences_to(&mut self, threat: StepId) -> Vec<Cell> {
        let (us, them) = (self.attacker, !self.attacker);
        let mut cells: Vec<Cell> = if self.steps.get(threat).by_fours {
            self.find_zone(threat);
            self.zone.clone()
        } else {
            self.grid.empty_cells().filter(|&cell| !self.grid.is_foul(them, cell)).collect()
        };
        let is_four = |cell| self.grid.threat(them, cell) >= Threat::Four;
        cells.sort_by_key(|&cell| (is_four(cell), std::cmp::Reverse(self.grid.threat(us, cell))));
        cells
    }

    /// Gives an open attempt, on the position after `defence`, its next slice.
    pub fn advance_after(&mut self, defence: Cell, attempt: &mut Attempt) {
        if attempt.numbers.is_open() && !self.is_spent() {
            self.grid.play(defence);
            self.advance(attempt);
            self.grid.undo();
        }
    }

    fn finish(&mut self, mut attempt: Attempt) -> ProofNumbers {
        while attempt.numbers.is_open() && !self.is_spent() {
            self.advance(&mut attempt);
        }
        attempt.numbers
    }

    /// Long wins by fours are found far sooner by their own search, so it keeps a share of the
    /// time until it has failed. The table carries both searches from one slice to the next.
    fn advance(&mut self, attempt: &mut Attempt) {
        if !attempt.fours_failed {
            self.start_slice(attempt.slice);
            let fours = self.all_fours(attempt.plies);
            attempt.fours_failed = fours.has_failed();
            if attempt.fours_only || fours.is_won() {
                attempt.numbers = fours;
            }
        }
        if !attempt.fours_only && attempt.numbers.is_open() {
            self.start_slice(attempt.slice.saturating_mul(2));
            attempt.numbers = self.search(Goal::within(attempt.plies));
        }
        attempt.slice = attempt.slice.saturating_mul(2);
    }
}
