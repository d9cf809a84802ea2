//! A cell's shapes line by line, for the solver and the opponents.

use goren_rules::Color;

use super::{Cell, Grid, Shape};

impl Grid {
    /// What a stone of `color` on `cell` would make on one line; nothing if the cell is taken.
    pub fn shape(&self, color: Color, cell: Cell, line: usize) -> Shape {
        let is_it = |&shape: &Shape| self.shapes[cell].is(color, line, shape);
        Shape::ALL.into_iter().find(is_it).unwrap_or(Shape::None)
    }

    /// What a stone of `color` on the empty `cell` would make on each line.
    #[inline(always)]
    pub fn count_shapes(&self, color: Color, cell: Cell, shape: Shape) -> u32 {
        (0..4).filter(|&line| self.shapes[cell].is(color, line, shape)).count() as u32
    }

    /// Whether the four that `color` would make on `cell` lies on a line through `stone`, near it.
    #[inline(always)]
    pub fn four_uses(&self, color: Color, cell: Cell, stone: Cell) -> bool {
        (0..4).any(|line| {
            self.shapes[cell].is_at_least(color, line, Shape::Four)
                && cell.steps_to(stone, line).is_some_and(|steps| steps.abs() <= 4)
        })
    }
}
