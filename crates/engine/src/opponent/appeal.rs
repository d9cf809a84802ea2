//! How good a move looks at first sight, by the shapes that it makes and spoils.

use goren_rules::{Color, Point};

use super::Style;
use super::attention::Attention;
use crate::grid::{Cell, Grid, Shape, Threat};

/// The least that a move which makes or spoils an open two can score, in any style.
pub(super) const PURPOSEFUL: u32 = weights(Style::Attack).1 * worth_of_shape(Shape::OpenTwo);

/// People play beside the last moves: this much for touching each, and less further away.
const NEAR_A_RECENT_MOVE: u32 = 48;

/// They also prefer solid shapes to split ones: this much for each stone touched, up to two.
const TOUCHING_A_STONE: u32 = 40;

pub(super) fn appeal(grid: &Grid, attention: &Attention, style: Style, point: Point) -> u32 {
    let (own_weight, other_weight) = weights(style);
    let worth = |color| worth(grid, attention, color, point.into());
    let nearness = |last: &Point| NEAR_A_RECENT_MOVE / u32::from(last.distance(point).max(1));
    let touched = grid.stones().iter().filter(|stone| stone.cell.point().distance(point) == 1);
    own_weight * worth(grid.turn())
        + other_weight * worth(!grid.turn())
        + attention.recent.iter().map(nearness).sum::<u32>()
        + TOUCHING_A_STONE * touched.take(2).count() as u32
}

/// How much a style counts the shapes that a move makes, and those that it spoils.
const fn weights(style: Style) -> (u32, u32) {
    match style {
        Style::Attack => (14, 7),
        Style::Balanced => (11, 10),
        Style::Defence => (8, 13),
    }
}

/// What a stone of `color` on `cell` would make on each line, as far as the opponent can see.
pub(super) fn shapes_seen(
    grid: &Grid,
    attention: &Attention,
    color: Color,
    cell: Cell,
) -> [Shape; 4] {
    [0, 1, 2, 3].map(|line| match attention.overlooks(color, cell, line) {
        true => Shape::None,
        false => grid.shape(color, cell, line),
    })
}

fn worth(grid: &Grid, attention: &Attention, color: Color, cell: Cell) -> u32 {
    if grid.is_foul(color, cell) {
        return 0;
    }
    let shapes = shapes_seen(grid, attention, color, cell);
    // A fork is worth more than its lines. A defender too takes its own before it stops another.
    let fork = match Threat::of(shapes, grid.rules().fouls_of(color)) {
        Threat::DoubleThree => 100,
        Threat::FourThree => 400,
        Threat::WinInTwo => 1_000,
        _ => 0,
    };
    let tempo = if color == grid.turn() { 3 } else { 1 };
    shapes.into_iter().map(worth_of_shape).sum::<u32>() + tempo * fork
}

const fn worth_of_shape(shape: Shape) -> u32 {
    match shape {
        Shape::None | Shape::Overline => 0,
        Shape::ClosedTwo => 3,
        Shape::OpenTwo | Shape::ClosedThree => 12,
        // A lone four is better kept for later, so it is worth less than a three.
        Shape::Four => 18,
        Shape::OpenThree => 32,
        Shape::DoubleFour | Shape::StraightFour | Shape::Five => 100,
    }
}
