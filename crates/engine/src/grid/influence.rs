//! The cells of a line whose shapes a stone may change. They are few, and the rest are not read.
//!
//! A colour's shape rests on the rows of five that it could still fill and that hold enough of its
//! stones. A new stone matters to such a row only from within it, or from beside it, where it may
//! make an overline or a cap.

use super::cell::MARGIN;
use super::shape::{CAPPED, Side};

const SIDES: usize = CAPPED as usize;

/// By the two sides of a cell, a bit for each cell that a stone there may change. The bits are
/// the low ones of the cells of a window.
type Table = [[u32; SIDES]; SIDES];

pub(super) struct Influence {
    own: Table,
    other: Table,
}

impl Influence {
    /// The least shape that is known rests on `stones` that are on the board.
    pub fn new(stones: u32) -> Self {
        let table = |is_own| {
            std::array::from_fn(|back| {
                std::array::from_fn(|front| cells([back as u32, front as u32], is_own, stones))
            })
        };
        Self { own: table(true), other: table(false) }
    }

    /// The cells whose shapes may change for the stone's own colour, which sees these sides.
    #[inline(always)]
    pub fn on_own(&self, back: Side, front: Side) -> u32 {
        self.own[usize::from(back) % SIDES][usize::from(front) % SIDES]
    }

    /// The same for the other colour.
    #[inline(always)]
    pub fn on_other(&self, back: Side, front: Side) -> u32 {
        self.other[usize::from(back) % SIDES][usize::from(front) % SIDES]
    }
}

fn cells([back, front]: [u32; 2], is_own: bool, least: u32) -> u32 {
    const MIDDLE: u32 = MARGIN as u32;
    const ROW: u32 = 0b01_0101_0101;
    let (Some(behind), Some(ahead)) = (back.checked_ilog2(), front.checked_ilog2()) else {
        return 0;
    };
    let stones = (back ^ 1 << behind).reverse_bits() >> (32 - MIDDLE)
        | u32::from(is_own) << MIDDLE
        | (front ^ 1 << ahead) << (MIDDLE + 1);
    (MIDDLE - behind..MIDDLE + ahead - 3)
        .filter(|start| (stones >> start & 0b11111).count_ones() >= least)
        .fold(0, |cells, start| cells | ROW << (2 * start))
}

#[cfg(test)]
mod tests {
    use goren_rules::{Color, Rule, RuleSet};

    use super::super::lines::{EMPTY, WALL, Window};
    use super::super::patterns::{Patterns, Shapes};

    /// Every window around an empty cell in which no cell lies beyond a wall.
    fn windows() -> Vec<Window> {
        let is_whole = |cells: u32, outwards: [u32; 5]| {
            outwards.map(|place| cells >> (2 * place) & 3 == WALL).is_sorted()
        };
        let backs = (0..1024).filter(|&back| is_whole(back, [4, 3, 2, 1, 0]));
        let fronts = Vec::from_iter((0..1024).filter(|&front| is_whole(front, [0, 1, 2, 3, 4])));
        backs.flat_map(|back| fronts.iter().map(move |front| Window(back | front << 12))).collect()
    }

    /// The stone's own window has walls where the cell's ends, which gives the least influence.
    #[test]
    fn a_cell_whose_shapes_a_stone_changes_is_under_its_influence() {
        let windows = windows();
        let with_and_without_twos = |rules| [Patterns::new(rules), Patterns::without_twos(rules)];
        for patterns in Rule::all().map(RuleSet::from).flat_map(with_and_without_twos) {
            let shapes = |window| patterns.with_line(Shapes::default(), 0, window);
            for (&window, steps) in windows.iter().flat_map(|it| (-5..=5).map(move |n| (it, n))) {
                if steps == 0 || window.at(steps) != EMPTY {
                    continue;
                }
                let walled = !(u64::from(!window.0 & 0x3f_ffff) << 10);
                let around_stone = Window((walled >> (10 + 2 * steps)) as u32);
                for color in [Color::Black, Color::White] {
                    let is_read = patterns.influence(around_stone, color) >> (10 - 2 * steps) & 1;
                    let is_same = shapes(window) == shapes(window.toggled(steps, color));
                    assert!(is_same || is_read == 1, "{color} at {steps} in {window:x?}");
                }
            }
        }
    }
}
