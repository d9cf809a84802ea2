//! The rules by which a move is faulted. When in doubt they say nothing.

use goren_engine::Score;
use goren_rules::{Action, Point};

use super::assess::Assessment;
use super::{Judgement, JudgementCode};
use crate::Solution;

/// A mistake costs this much of the win rate,
const MISTAKE: f64 = 0.25;
/// and leaves no more than this.
const STILL_AHEAD: f64 = 0.65;
/// With this much left, a win may have been kept by a move too quiet for the solver.
const STILL_WINNING: f64 = 0.9;
/// Where the solver could not tell whether a win was kept, only this little says it was not.
const BEHIND: f64 = 0.35;

/// `refute` looks for the opponent's win after another move in place of `action`.
pub(super) fn judge(
    before: &Assessment,
    action: &Action,
    after: &Assessment,
    refute: impl FnOnce(Point) -> Solution,
) -> Option<Judgement> {
    let player = before.turn;
    let was_lost =
        before.winner() == Some(!player) || matches!(before.score, Some(Score::LossIn(_)));
    if before.in_opening || was_lost || after.winner() == Some(player) {
        return None;
    }
    let (loses, rate) = (after.winner() == Some(!player), after.win_rate(player));
    let foul = after.outcome.as_ref().and_then(|outcome| outcome.foul.as_ref()?.foul);
    let fatal = if foul.is_some() { JudgementCode::Foul } else { JudgementCode::LosingMove };
    let fell = before.win_rate(player) - rate >= MISTAKE && rate <= STILL_AHEAD;
    let judgement = |code, better| {
        Some(Judgement { code, better, missed: None, allowed: after.win.win().cloned(), foul })
    };

    if let Some(win) = before.win.win() {
        let missed = |code| {
            Some(Judgement { missed: Some(win.clone()), ..judgement(code, win.line.clone())? })
        };
        return if win.line.first() == action.point().as_ref() {
            None
        } else if loses {
            missed(fatal)
        } else if after.loss.is_none() && rate < STILL_WINNING {
            missed(JudgementCode::MissedWin)
        } else if rate <= BEHIND {
            judgement(JudgementCode::Mistake, win.line.clone())
        } else {
            None
        };
    }
    if !loses && !fell {
        return None;
    }
    let best = before.best.first().copied().filter(|&best| Some(best) != action.point());
    let refutation = best.map(refute);
    match (refutation, &before.loss) {
        (Some(Solution::None { .. }), _) if loses => judgement(fatal, before.best.clone()),
        (_, &Solution::None { escape: Some(escape) }) if loses => judgement(fatal, vec![escape]),
        (None | Some(Solution::Win(_)), _) => None,
        // The better move is not proven to hold, but a pass would have.
        (_, Solution::None { .. }) if loses => judgement(fatal, before.best.clone()),
        _ if fell => judgement(JudgementCode::Mistake, before.best.clone()),
        _ => None,
    }
}
