//! The solver's search for a win by continuous fours, as a player uses it.

use crate::{Aim, Control, Limits, Line, Score, Situation, Solver};

/// A short win by fours, if `limits` suffice to find one. The solver is a fresh one, so that a
/// limit in nodes repeats exactly.
pub(crate) fn win_by_fours(at: Situation, limits: &Limits, control: &dyn Control) -> Option<Line> {
    let aim = Aim::default().with_fours_only(true).with_shortening(limits.nodes.unwrap_or(0));
    let win = Solver::new(0).solve(at, aim, limits, control).win()?;
    (!win.line.is_empty()).then_some(Line { score: Score::WinIn(win.plies), moves: win.line })
}
