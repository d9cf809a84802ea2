//! What the threats on the board leave the side to move, without a search.

use goren_rules::Color;

use super::{Cell, Grid, Threat};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forced {
    /// This move wins, with the five so many plies away.
    Win(Cell, u8),
    /// The opponent's five cannot be stopped.
    Loss,
    /// Any other move loses at once.
    Block(Cell),
    Nothing,
}

impl Grid {
    /// Every win and loss reported is certain.
    #[inline(always)]
    pub fn forced(&self) -> Forced {
        let (us, them) = (self.turn, !self.turn);
        if let Some(five) = self.five_cell(us) {
            return Forced::Win(five, 1);
        }
        if let Some(block) = self.five_cell(them) {
            let hopeless = self.count(them, Threat::Five) > 1 || self.is_foul(us, block);
            return if hopeless { Forced::Loss } else { Forced::Block(block) };
        }
        if self.has(us, Threat::DoubleThree) { self.quick_win() } else { Forced::Nothing }
    }

    fn quick_win(&self) -> Forced {
        let (us, them) = (self.turn, !self.turn);
        if let Some(cell) = self.win_in_two(us) {
            return Forced::Win(cell, 3);
        }
        // Black's three may turn out false, which is left to the search.
        if self.can_foul(us) {
            return Forced::Nothing;
        }
        let can_counter = self.has(them, Threat::Four);
        let win = if self.has(us, Threat::FourThree) {
            self.find_threat(us, Threat::FourThree, |cell| {
                let mut countered = false;
                self.for_each_five_after(us, cell, |block| {
                    // Our four may spoil one of the two fours that make the block a foul.
                    let threat = self.threat(them, block);
                    countered |= threat >= Threat::Four || threat == Threat::Foul;
                });
                (!countered).then_some(cell)
            })
        } else if !can_counter && self.count(us, Threat::DoubleThree) > 0 {
            self.find_threat(us, Threat::DoubleThree, |cell| {
                (self.threat(us, cell) == Threat::DoubleThree).then_some(cell)
            })
        } else {
            None
        };
        win.map_or(Forced::Nothing, |cell| Forced::Win(cell, 5))
    }

    /// A legal straight four or double four for `color`, who has no five to make.
    pub fn win_in_two(&self, color: Color) -> Option<Cell> {
        let legal = |cell| (!self.is_foul(color, cell)).then_some(cell);
        self.has(color, Threat::WinInTwo)
            .then(|| self.find_threat(color, Threat::WinInTwo, legal))?
    }

    /// If the opponent threatens to win in two, shows `visit` each move that may hold and returns
    /// true. Neither side may have a five to make. The mover's fouls are not left out.
    ///
    /// A threat is stopped on its own cell or, if it makes just two winning cells, on either of
    /// those. A defence must stop every threat, or be a four. In Renju a stone elsewhere could
    /// also make Black's threat a foul; that is overlooked here, so this is no basis for a proof.
    #[inline(always)]
    pub fn for_each_defence(&self, mut visit: impl FnMut(Cell)) -> bool {
        let (us, them) = (self.turn, !self.turn);
        if !self.has(them, Threat::WinInTwo) {
            return false;
        }
        let mut common: Option<[Cell; 3]> = None;
        self.for_each_threat(them, Threat::WinInTwo, |threat| {
            if !self.is_foul(them, threat) {
                let stops = self.stops(them, threat);
                let shared = |cell| if stops.contains(&cell) { cell } else { Cell::NONE };
                common = Some(common.unwrap_or(stops).map(shared));
            }
        });
        let Some(common) = common else { return false };
        let is_plain = |&cell: &Cell| cell != Cell::NONE && self.threat(us, cell) < Threat::Four;
        common.into_iter().filter(is_plain).for_each(&mut visit);
        if self.has(us, Threat::Four) {
            self.for_each_threat(us, Threat::Four, visit);
        }
        true
    }

    fn stops(&self, attacker: Color, threat: Cell) -> [Cell; 3] {
        let (mut fives, mut count) = ([Cell::NONE; 2], 0);
        self.for_each_five_after(attacker, threat, |five| {
            fives[count % 2] = five;
            count += 1;
        });
        if count == 2 { [threat, fives[0], fives[1]] } else { [threat, Cell::NONE, Cell::NONE] }
    }
}
