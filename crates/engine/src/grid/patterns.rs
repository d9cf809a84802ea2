//! The look-up tables of one rule set: from a window to shapes, and from shapes to a threat.

use goren_rules::{Color, RuleSet};

use super::influence::Influence;
use super::lines::{EMPTY, Window, code};
use super::shape::{CAPPED, Shape, ShapeTable, Side, Winning};
use super::threat::Threat;

/// A cell's shapes: four bits for each line, Black's in the low half and White's in the high.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u32);

impl Shapes {
    const ONE_LINE: u32 = 0x000f_000f;

    pub fn is(self, color: Color, line: usize, shape: Shape) -> bool {
        self.code(color, line) == shape as u32
    }

    pub fn is_at_least(self, color: Color, line: usize, shape: Shape) -> bool {
        self.code(color, line) >= shape as u32
    }

    fn code(self, color: Color, line: usize) -> u32 {
        self.0 >> (16 * color as usize + 4 * line) & 15
    }
}

pub(crate) struct Patterns {
    rules: RuleSet,
    /// How far along a line a stone changes shapes: the sixth cell decides overlines and caps.
    reach: u32,
    has_caps: bool,
    /// The five cells behind and in front of a cell, ranked by what the two colours see of them.
    /// Fewer than 256 views differ, which keeps the next table in cache.
    ranks: [[u8; 1024]; 2],
    /// By rank, the side that Black sees and the side that White does.
    sides: [[Side; 2]; 256],
    influence: Influence,
    /// By the two ranks: Black's shape in the low four bits, and White's above.
    shapes: [u8; 1 << 16],
    /// By four shapes: the code of Black's threat in the low four bits, and White's above.
    threats: [u8; 1 << 16],
}

impl Patterns {
    /// Tables that know every shape.
    pub fn new(rules: RuleSet) -> Self {
        Self::from_shapes_of_at_least(Shape::None, rules)
    }

    /// Tables in which a two is nothing. A stone then changes few cells and is twice as quick to
    /// play, and threats from a three up are the same but for the support of a two.
    pub fn without_twos(rules: RuleSet) -> Self {
        Self::from_shapes_of_at_least(Shape::ClosedThree, rules)
    }

    fn from_shapes_of_at_least(least: Shape, rules: RuleSet) -> Self {
        let code = |shape| if shape >= least || shape == Shape::Overline { shape as u8 } else { 0 };
        let overline_wins = [Color::Black, Color::White].map(|color| rules.overline_wins(color));
        let capped_five = rules.capped_five_wins();
        let mut patterns = Self {
            rules,
            reach: if overline_wins == [true; 2] && capped_five { 4 } else { 5 },
            has_caps: !capped_five,
            ranks: [[0; 1024]; 2],
            sides: [[0; 2]; 256],
            influence: Influence::new(if least >= Shape::ClosedThree { 2 } else { 1 }),
            shapes: [0; 1 << 16],
            threats: [0; 1 << 16],
        };
        let views = patterns.rank_sides();
        patterns.sides[..views.len()].copy_from_slice(&views);
        let [black, white] =
            overline_wins.map(|overline| ShapeTable::new(Winning { overline, capped_five }));
        for (i, back) in views.iter().enumerate() {
            for (j, front) in views.iter().enumerate() {
                patterns.shapes[i << 8 | j] =
                    code(black.get(back[0], front[0])) | code(white.get(back[1], front[1])) << 4;
            }
        }
        let kinds = Shape::ALL.len();
        for number in 0..kinds.pow(4) {
            let shapes = [0, 1, 2, 3].map(|line| Shape::ALL[number / kinds.pow(line) % kinds]);
            let index = shapes.iter().fold(0, |index, &shape| index << 4 | shape as usize);
            let threat = |color| Threat::of(shapes, rules.fouls_of(color)) as u8;
            patterns.threats[index] = threat(Color::Black) | threat(Color::White) << 4;
        }
        patterns
    }

    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    pub fn has_caps(&self) -> bool {
        self.has_caps
    }

    /// `shapes` with one line read afresh from its window.
    #[inline(always)]
    pub fn with_line(&self, shapes: Shapes, line: usize, window: Window) -> Shapes {
        let [back, front] = self.ranks_of(window);
        let pair = u32::from(self.shapes[back << 8 | front]);
        let spread = (pair | pair << 12) & Shapes::ONE_LINE;
        Shapes(shapes.0 & !(Shapes::ONE_LINE << (4 * line)) | spread << (4 * line))
    }

    /// The low bits of the cells of a window whose shapes a stone in its middle may change.
    #[inline(always)]
    pub fn influence(&self, window: Window, color: Color) -> u32 {
        let [back, front] = self.ranks_of(window).map(|rank| self.sides[rank]);
        let (own, other) = (color as usize, !color as usize);
        self.influence.on_own(back[own], front[own])
            | self.influence.on_other(back[other], front[other])
    }

    #[inline(always)]
    fn ranks_of(&self, Window(cells): Window) -> [usize; 2] {
        let cells = cells as usize;
        [self.ranks[0][cells & 1023].into(), self.ranks[1][cells >> 12 & 1023].into()]
    }

    /// Black's threat in the low four bits, and White's above.
    #[inline(always)]
    pub fn threats(&self, shapes: Shapes) -> u8 {
        self.threats[shapes.0 as usize & 0xffff] & 0x0f
            | self.threats[shapes.0 as usize >> 16] & 0xf0
    }

    /// Fills in the ranks, and returns each rank's side for Black and for White.
    fn rank_sides(&mut self) -> Vec<[Side; 2]> {
        let mut views = Vec::new();
        for outward in 0..1024_usize {
            let cell = |place: u32| (outward >> (2 * place) & 3) as u32;
            let view = [Color::Black, Color::White].map(|color| {
                let open = |&place: &u32| [EMPTY, code(color)].contains(&cell(place));
                let length = (0..self.reach).take_while(open).count() as u32;
                let is_capped = self.has_caps && cell(length) == code(!color);
                let block = 1 << length | if is_capped { CAPPED } else { 0 };
                (0..length).fold(block, |side, at| side | u8::from(cell(at) != EMPTY) << at)
            });
            let rank = views.iter().position(|seen| *seen == view).unwrap_or_else(|| {
                views.push(view);
                views.len() - 1
            });
            let rank = u8::try_from(rank).expect("fewer than 256 views differ");
            let inward = (0..5).fold(0, |bits, place| bits << 2 | cell(place) as usize);
            self.ranks[0][inward] = rank;
            self.ranks[1][outward] = rank;
        }
        views
    }
}
