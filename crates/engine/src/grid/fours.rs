//! A quick look for a win by continuous fours (VCF), cheap enough for every node of a search.
//! The wins that it finds are certain, but it does not find them all.

use super::lines::WITHIN_FOUR;
use super::{Cell, Forced, Grid, Shape, Threat};

/// The most fours tried from one position.
const WIDTH: usize = 16;

impl Grid {
    /// The first move of a win by fours, and the plies to its five. At most `budget` fours are
    /// played. The position must be one where [`Grid::forced`] finds nothing.
    #[inline(always)]
    pub fn quick_vcf(&mut self, mut budget: u32) -> Option<(Cell, u8)> {
        let least = self.least_useful_four();
        if !self.has(self.turn, least) {
            return None;
        }
        let mut fours = Fours::default();
        self.for_each_threat(self.turn, least, |cell| fours.add(cell));
        self.try_fours(&fours, &mut budget)
    }

    /// A four that leads to no other is of use only if its block may be a foul.
    fn least_useful_four(&self) -> Threat {
        if self.can_foul(!self.turn) { Threat::Four } else { Threat::SupportedFour }
    }

    fn try_fours(&mut self, fours: &Fours, budget: &mut u32) -> Option<(Cell, u8)> {
        fours.cells[..fours.len].iter().find_map(|&four| Some((four, self.try_four(four, budget)?)))
    }

    fn try_four(&mut self, four: Cell, budget: &mut u32) -> Option<u8> {
        if *budget == 0 || self.is_foul(self.turn, four) {
            return None;
        }
        let leads_on = self.threat(self.turn, four) >= Threat::SupportedFour;
        if !leads_on && !self.block_may_be_foul(four) {
            return None;
        }
        *budget -= 1;
        self.play(four);
        let plies = match self.forced() {
            Forced::Loss => Some(3),
            Forced::Block(block) => self.try_block(four, block, budget),
            Forced::Either(one, other) => (self.try_block(four, one, budget))
                .and_then(|plies| Some(plies.max(self.try_block(four, other, budget)?))),
            Forced::Win(..) | Forced::Nothing => None,
        };
        self.undo();
        plies
    }

    #[inline(always)]
    fn try_block(&mut self, four: Cell, block: Cell, budget: &mut u32) -> Option<u8> {
        self.play(block);
        let plies = self.continue_from(four, budget);
        self.undo();
        plies.map(|plies| plies + 2)
    }

    fn block_may_be_foul(&self, four: Cell) -> bool {
        let mut suspect = false;
        self.for_each_five_after(self.turn, four, |block| {
            let threat = self.threat(!self.turn, block);
            suspect |= threat == Threat::Foul || threat >= Threat::DoubleThree;
        });
        suspect
    }

    /// Follows only the fours that the last one made possible.
    fn continue_from(&mut self, last: Cell, budget: &mut u32) -> Option<u8> {
        let us = self.turn;
        match self.forced() {
            Forced::Win(_, plies) => Some(plies),
            Forced::Block(block) if self.threat(us, block) >= Threat::Four => {
                self.try_four(block, budget)
            }
            Forced::Either(one, other) => [one, other].into_iter().find_map(|block| {
                (self.threat(us, block) >= Threat::Four).then(|| self.try_four(block, budget))?
            }),
            Forced::Block(_) | Forced::Loss => None,
            Forced::Nothing => {
                let (mut fours, least) = (Fours::default(), self.least_useful_four());
                if !self.has(us, least) {
                    return None;
                }
                for line in 0..4 {
                    for (cell, _) in self.lines.empty_near(last, line, WITHIN_FOUR) {
                        if self.threat(us, cell) >= least
                            && self.shapes[cell].is_at_least(us, line, Shape::Four)
                        {
                            fours.add(cell);
                        }
                    }
                }
                self.try_fours(&fours, budget).map(|(_, plies)| plies)
            }
        }
    }
}

#[derive(Default)]
struct Fours {
    cells: [Cell; WIDTH],
    len: usize,
}

impl Fours {
    fn add(&mut self, cell: Cell) {
        if let Some(slot) = self.cells.get_mut(self.len) {
            *slot = cell;
            self.len += 1;
        }
    }
}
