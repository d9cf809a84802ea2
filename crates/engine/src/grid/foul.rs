//! Fouls from the tables. The tests hold this to the referee.

use goren_rules::{Color, FoulKind};

use super::lines::EMPTY;
use super::{Cell, Grid, Shape, Shapes, Threat, code};

/// Stones that are on the board only for the sake of argument, the latest first.
struct Trial<'a> {
    color: Color,
    cell: Cell,
    earlier: Option<&'a Trial<'a>>,
}

impl Grid {
    /// Whether `color` is subject to any foul.
    pub fn can_foul(&self, color: Color) -> bool {
        self.rules().can_foul(color)
    }

    /// Whether the empty `cell` is forbidden to `color`.
    #[inline(always)]
    pub fn is_foul(&self, color: Color, cell: Cell) -> bool {
        self.can_foul(color)
            && match self.threat(color, cell) {
                Threat::Foul => true,
                Threat::DoubleThree | Threat::FourThree | Threat::WinInTwo => {
                    self.is_double_three(color, cell, self.shapes[cell], None)
                }
                _ => false,
            }
    }

    /// Whether a three is live depends on cells far away, so this is never cached.
    fn is_double_three(
        &self,
        color: Color,
        cell: Cell,
        shapes: Shapes,
        earlier: Option<&Trial>,
    ) -> bool {
        let threes = (0..4).filter(|&line| shapes.is(color, line, Shape::OpenThree));
        let trial = Trial { color, cell, earlier };
        self.rules().fouls_of(color).contains(FoulKind::DoubleThree)
            && threes.clone().count() > 1
            && threes.filter(|&line| self.is_live_three(&trial, line)).nth(1).is_some()
    }

    /// Whether the latest trial stone's three has an extension that is no five and no foul.
    fn is_live_three(&self, trial: &Trial, line: usize) -> bool {
        let color = trial.color;
        let window = self.trial_window(trial.cell, line, trial);
        [-1, 1].into_iter().any(|sign| {
            let past_run = (1..=4).map(|n| sign * n).find(|&n| window.at(n) != code(color));
            let Some(steps) = past_run.filter(|&steps| window.at(steps) == EMPTY) else {
                return false;
            };
            let extension = trial.cell.step(line, steps);
            let shapes = (0..4).fold(Shapes::default(), |shapes, line| {
                self.patterns.with_line(shapes, line, self.trial_window(extension, line, trial))
            });
            let threat = Threat::from_code(self.patterns.threats(shapes) >> (4 * color as u8));
            shapes.is(color, line, Shape::StraightFour)
                && threat == Threat::WinInTwo
                && !self.is_double_three(color, extension, shapes, Some(trial))
        })
    }

    fn trial_window(&self, cell: Cell, line: usize, trial: &Trial) -> super::Window {
        let mut window = self.lines.window(cell, line);
        for stone in std::iter::successors(Some(trial), |trial| trial.earlier) {
            if let Some(steps) = cell.steps_to(stone.cell, line).filter(|steps| steps.abs() <= 5) {
                window = window.toggled(steps, stone.color);
            }
        }
        window
    }
}
