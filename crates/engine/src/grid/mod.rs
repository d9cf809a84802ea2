//! The board that searches run on. For every empty cell and both colours it knows what a stone
//! there would make, and keeps that current as moves are made and unmade. Nothing here allocates
//! after construction.

mod caps;
mod cell;
mod forced;
mod foul;
mod fours;
mod influence;
mod inspect;
mod lines;
mod patterns;
mod scan;
mod shape;
#[cfg(test)]
mod tests;
mod threat;

use std::sync::Arc;

use goren_rules::{Color, RuleSet, Size};

pub(crate) use self::cell::{CELLS, Cell, FRAME, MARGIN, bits};
pub(crate) use self::forced::Forced;
use self::lines::{Lines, Window, code};
pub(crate) use self::patterns::Patterns;
use self::patterns::Shapes;
pub(crate) use self::scan::SPARE_CELLS;
pub(crate) use self::shape::{Shape, ShapeTable, Winning};
use self::threat::Tally;
pub(crate) use self::threat::Threat;
use crate::Situation;

/// A stone changes its own cell and up to ten on each line.
const MAX_CHANGES: usize = (41 * Size::MAX.area()).next_power_of_two();

/// Both colours' tallies for a cell, by its byte of threats.
static TALLIES: [[Tally; 2]; 256] = {
    let mut tallies = [[Tally::of(Threat::None); 2]; 256];
    let mut byte = 0;
    while byte < 256 {
        let (black, white) = (Threat::from_code(byte as u8), Threat::from_code(byte as u8 >> 4));
        tallies[byte] = [Tally::of(black), Tally::of(white)];
        byte += 1;
    }
    tallies
};

/// A cell as it was before a stone changed it.
#[derive(Clone, Copy, Default)]
struct Change {
    cell: Cell,
    threats: u8,
    shapes: Shapes,
}

/// A stone on the grid, and what is needed to take it back.
#[derive(Clone, Copy)]
pub(crate) struct Stone {
    pub cell: Cell,
    pub color: Color,
    /// The grid's key once the stone was played.
    pub key: u64,
    changes_before: usize,
    tallies_before: [Tally; 2],
}

pub(crate) struct Grid {
    patterns: Arc<Patterns>,
    size: Size,
    turn: Color,
    key: u64,
    lines: Lines,
    /// A bit for each stone, by row.
    occupied: [u32; FRAME],
    /// These two are zero on stones and walls.
    shapes: [Shapes; CELLS],
    threats: [u8; CELLS],
    tallies: [Tally; 2],
    stones: Vec<Stone>,
    changes: Box<[Change; MAX_CHANGES]>,
    change_count: usize,
    nodes: u64,
}

impl Grid {
    /// An empty grid of the smallest size, to be [set up](Self::set_up).
    pub fn new(patterns: Arc<Patterns>) -> Self {
        let changes = vec![Change::default(); MAX_CHANGES].into_boxed_slice();
        Self {
            patterns,
            size: Size::MIN,
            turn: Color::Black,
            key: 0,
            lines: Lines::new(Size::MIN),
            occupied: [0; FRAME],
            shapes: [Shapes::default(); CELLS],
            threats: [0; CELLS],
            tallies: [Tally::default(); 2],
            stones: Vec::with_capacity(Size::MAX.area()),
            changes: changes.try_into().ok().expect("the length is MAX_CHANGES"),
            change_count: 0,
            nodes: 0,
        }
    }

    /// A grid with tables of its own.
    #[cfg(test)]
    pub fn of(situation: Situation) -> Self {
        let mut grid = Self::new(Arc::new(Patterns::new(situation.rules)));
        grid.set_up(situation);
        grid
    }

    /// Replaces the position with one under the same rules, and restarts the count of nodes.
    pub fn set_up(&mut self, situation: Situation) {
        debug_assert_eq!(situation.rules, self.rules());
        self.size = situation.board.size();
        self.lines = Lines::new(self.size);
        self.occupied = [0; FRAME];
        // A lone stone makes no shape, so an empty board is all zeros.
        self.shapes = [Shapes::default(); CELLS];
        self.threats = [0; CELLS];
        self.tallies = [Tally::default(); 2];
        self.stones.clear();
        self.change_count = 0;
        self.turn = Color::Black;
        self.key = self.empty_key();
        for (point, color) in situation.board.stones() {
            self.give_turn_to(color);
            self.play(point.into());
        }
        self.give_turn_to(situation.turn);
        self.nodes = 0;
    }

    /// Plays an empty cell for the side to move, legal or not.
    pub fn play(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell));
        let color = self.turn;
        let (changes_before, tallies_before) = (self.change_count, self.tallies);
        self.toggle(cell, color);
        self.stones.push(Stone { cell, color, key: self.key, changes_before, tallies_before });
        self.nodes += 1;

        // The log and the tallies stay in registers, and each line gets a loop of its own.
        let mut progress = (changes_before, tallies_before);
        self.change(cell, Shapes::default(), 0, &mut progress);
        self.refresh_line::<0>(cell, &mut progress);
        self.refresh_line::<1>(cell, &mut progress);
        self.refresh_line::<2>(cell, &mut progress);
        self.refresh_line::<3>(cell, &mut progress);
        (self.change_count, self.tallies) = progress;
    }

    #[inline(always)]
    fn refresh_line<const LINE: usize>(&mut self, cell: Cell, progress: &mut (usize, [Tally; 2])) {
        let wanted = self.patterns.influence(self.lines.window(cell, LINE), !self.turn);
        for (near, window) in self.lines.empty_near(cell, LINE, wanted) {
            let shapes = self.patterns.with_line(self.shapes[near], LINE, window);
            if shapes != self.shapes[near] {
                self.change(near, shapes, self.patterns.threats(shapes), progress);
            }
        }
    }

    #[inline(always)]
    fn change(
        &mut self,
        cell: Cell,
        shapes: Shapes,
        threats: u8,
        progress: &mut (usize, [Tally; 2]),
    ) {
        let (count, tallies) = progress;
        let old = Change { cell, threats: self.threats[cell], shapes: self.shapes[cell] };
        (self.shapes[cell], self.threats[cell]) = (shapes, threats);
        self.changes[*count % MAX_CHANGES] = old;
        *count += 1;
        let (before, after) = (&TALLIES[usize::from(old.threats)], &TALLIES[usize::from(threats)]);
        tallies[0].replace(before[0], after[0]);
        tallies[1].replace(before[1], after[1]);
    }

    /// Takes back the last stone. Any pass made since must have been taken back.
    pub fn undo(&mut self) {
        let stone = self.stones.pop().expect("a stone to take back");
        debug_assert_eq!(stone.color, !self.turn);
        // No cell changes twice in one move, so the order is free.
        for old in &self.changes[stone.changes_before..self.change_count] {
            self.shapes[old.cell] = old.shapes;
            self.threats[old.cell] = old.threats;
        }
        (self.change_count, self.tallies) = (stone.changes_before, stone.tallies_before);
        self.toggle(stone.cell, stone.color);
    }

    /// Gives the turn to the other side. A second pass takes it back.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.key ^= TURN_KEY;
    }

    pub fn rules(&self) -> RuleSet {
        self.patterns.rules()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A hash of the stones, the turn, the rules and the size.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ stone_key(cell, self.turn) ^ TURN_KEY
    }

    /// A hash of how many cells offer each colour each threat, from a double three up.
    pub fn threats_key(&self) -> u64 {
        let [black, white] = self.tallies.map(Tally::bits);
        scramble(black ^ white.rotate_left(5))
    }

    /// The stones played since the grid was set up, taken back or not.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts the nodes of a search that was made on another grid on this one's behalf.
    pub fn count_nodes(&mut self, nodes: u64) {
        self.nodes += nodes;
    }

    /// Every stone, the latest last.
    pub fn stones(&self) -> &[Stone] {
        &self.stones
    }

    pub fn is_full(&self) -> bool {
        self.stones.len() == self.size.area()
    }

    /// False for a wall.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.lines.is_empty(cell)
    }

    /// What a stone of `color` would make on `cell`.
    pub fn threat(&self, color: Color, cell: Cell) -> Threat {
        Threat::from_code(self.threats[cell] >> (4 * color as u8))
    }

    /// How many cells offer `color` exactly this threat, which is a double three or more.
    pub fn count(&self, color: Color, threat: Threat) -> u32 {
        self.tallies[color as usize].count(threat)
    }

    /// Whether any cell offers `color` this threat or more, from a double three up.
    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.tallies[color as usize].has_at_least(threat)
    }

    #[inline(always)]
    fn toggle(&mut self, cell: Cell, color: Color) {
        self.lines.toggle(cell, color);
        self.occupied[cell.y()] ^= 1 << cell.x();
        self.key ^= stone_key(cell, color);
        self.pass();
    }

    fn give_turn_to(&mut self, color: Color) {
        if self.turn != color {
            self.pass();
        }
    }

    fn empty_key(&self) -> u64 {
        let rules = self.rules();
        let fouls = rules.fouls().iter().fold(0, |bits, kind| bits | 1 << kind as u64);
        scramble(u64::from(self.size.get()) << 32 | (rules.rule() as u64) << 8 | fouls)
    }
}

const TURN_KEY: u64 = scramble(u64::MAX);

#[inline(always)]
fn stone_key(cell: Cell, color: Color) -> u64 {
    scramble((2 * cell.index() + color as usize) as u64)
}

/// The output function of SplitMix64, which spreads neighbouring numbers over all 64 bits.
const fn scramble(number: u64) -> u64 {
    let z = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
