//! The wins that a learner can be expected to see, found on a budget of nodes.

use goren_engine::{Aim, Control, Limits, Situation, Solver};
use goren_rules::{Board, Color, Point, RuleSet};

use super::shape::lines_with_three;
use super::{Pattern, PatternKind};
use crate::{ForcedWin, Solution};

/// The most that one search may take, so that a hard one leaves nodes for the others.
const SEARCH_NODES: u64 = 10_000;

/// A double three wins in five plies. This leaves room for three spare fours of the defender's.
const DOUBLE_THREE_PLIES: u16 = 11;

/// The solver with a budget for many small searches. Once that is spent, every answer is unknown.
pub(crate) struct WinFinder<'a> {
    solver: &'a mut Solver,
    control: &'a dyn Control,
    rules: RuleSet,
    nodes_left: u64,
}

impl<'a> WinFinder<'a> {
    pub fn new(
        solver: &'a mut Solver,
        control: &'a dyn Control,
        rules: RuleSet,
        nodes: u64,
    ) -> Self {
        Self { solver, control, rules, nodes_left: nodes }
    }

    /// A *quick win* for `color`, who is to move: a five, a win by fours of any length, or a double
    /// three that wins soon.
    pub fn quick_win(&mut self, board: &Board, color: Color) -> Solution {
        self.find(board, color, Aim::default())
    }

    /// The same, with a line that is short enough to show.
    pub fn shortest_quick_win(&mut self, board: &Board, color: Color) -> Solution {
        self.find(board, color, Aim::default().with_shortening(SEARCH_NODES))
    }

    /// Any win by threats for `attacker`, with `turn` to move.
    pub fn any_win(&mut self, board: &Board, turn: Color, attacker: Color) -> Solution {
        self.solve(board, turn, Aim::default().with_attacker(attacker))
    }

    fn find(&mut self, board: &Board, color: Color, aim: Aim) -> Solution {
        let mut found = self.solve(board, color, aim.with_fours_only(true));
        if found.win().is_some() {
            return found;
        }
        for point in board.vacant_points().filter(|&at| lines_with_three(board, color, at) >= 2) {
            match self.double_three(board, color, point, aim) {
                Solution::None { .. } => {}
                Solution::Unknown => found = Solution::Unknown,
                win => return win,
            }
        }
        found
    }

    fn double_three(&mut self, board: &Board, color: Color, point: Point, aim: Aim) -> Solution {
        let shape = Pattern::made_by(self.rules, board, color, point);
        if shape.is_none_or(|shape| shape.kind != PatternKind::DoubleThree) {
            return Solution::None { escape: None };
        }
        let mut after = board.clone();
        after.set(point, Some(color));
        let aim = aim.with_attacker(color).with_max_plies(DOUBLE_THREE_PLIES - 1);
        match self.solve(&after, !color, aim) {
            Solution::Win(rest) => {
                let line = [point].into_iter().chain(rest.line).collect();
                Solution::Win(ForcedWin { line, plies: rest.plies + 1, vcf: false, ..rest })
            }
            other => other,
        }
    }

    fn solve(&mut self, board: &Board, turn: Color, aim: Aim) -> Solution {
        if self.nodes_left == 0 || self.control.is_stopped() {
            return Solution::Unknown;
        }
        let limits = Limits::default().with_nodes(self.nodes_left.min(SEARCH_NODES));
        let situation = Situation::new(board, self.rules, turn);
        let solution = self.solver.solve(situation, aim, &limits, self.control);
        self.nodes_left = self.nodes_left.saturating_sub(self.solver.nodes());
        solution.into()
    }
}
