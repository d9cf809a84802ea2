//! Who lost a game, and with which move.

use goren_rules::{Color, Game, Point, Reason};

use super::assessment::{Assessment, BEHIND, DECIDED, NOTABLE_FALL, OVERWHELMING, fall};
use super::{Basis, Defeat, Judgement, JudgementCode};

/// One move between the assessments of its two positions.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub before: &'a Assessment,
    pub after: &'a Assessment,
    pub point: Option<Point>,
    pub judgement: Option<&'a Judgement>,
}

impl Step<'_> {
    /// The first move of a proof keeps the win, even if the rest was not proven again after it.
    pub fn leaves_a_win_for(&self, color: Color) -> bool {
        let proof = self.before.win.win().filter(|_| self.before.turn == color);
        self.after.winner() == Some(color)
            || proof.is_some_and(|proof| proof.line.first() == self.point.as_ref())
    }
}

/// A move of the loser's that may have lost the game.
struct Candidate {
    place: usize,
    had_a_chance: bool,
    /// Whether it was a foul or allowed a proven win, where another move would not have.
    is_fatal: bool,
    /// The part of its fall that the loser never made good.
    lasting_fall: i32,
}

/// The place among `steps` of the move that lost. If the review is not `complete`, they are only
/// the game's last, and a move is named only if the earlier ones could not change that.
pub(super) fn defeat(game: &Game, steps: &[Step], complete: bool) -> Option<(usize, Defeat)> {
    let loser = loser(game, steps.last()?.after)?;
    let start = steps.iter().map(|step| step.before).find(|start| !start.in_opening)?;
    let bad_start = (complete && start.win_rate(loser) <= BEHIND).then(|| start.standing());
    let named = |it: &Candidate, basis| Some((it.place, Defeat { loser, basis, bad_start }));

    let candidates = candidates(loser, steps);
    let last_chance = candidates.iter().find(|it| it.had_a_chance);
    if let Some(fatal) = last_chance.filter(|it| it.is_fatal) {
        return named(fatal, Basis::Proof);
    }
    if !complete {
        return None;
    }
    // Of equal falls this is the last in the list, which was played first.
    let largest = candidates.iter().max_by_key(|it| it.lasting_fall)?;
    if largest.lasting_fall >= NOTABLE_FALL || bad_start.is_none() {
        named(largest, Basis::Estimate)
    } else if let Some(fatal) = candidates.iter().find(|it| it.is_fatal) {
        named(fatal, Basis::Proof)
    } else {
        named(candidates.last()?, Basis::Start)
    }
}

/// Whoever lost on the board, lost off it in a position that was against them, or faces a proven
/// win in a game that is not over.
fn loser(game: &Game, end: &Assessment) -> Option<Color> {
    let Some(outcome) = game.outcome() else { return end.winner().map(|winner| !winner) };
    let loser = !outcome.winner?;
    let on_the_board = matches!(outcome.reason, Reason::Five | Reason::Foul);
    (on_the_board || end.win_rate(loser) <= BEHIND).then_some(loser)
}

/// The loser's moves in free play since they were last ahead, the last first.
fn candidates(loser: Color, steps: &[Step]) -> Vec<Candidate> {
    let (mut found, mut best_since) = (Vec::new(), -DECIDED);
    for (place, step) in steps.iter().enumerate().rev() {
        if step.before.in_opening || step.leaves_a_win_for(loser) {
            break;
        }
        best_since = best_since.max(step.after.value(loser));
        if step.before.turn != loser {
            continue;
        }
        let (before, code) = (step.before.value(loser), step.judgement.map(|it| it.code));
        found.push(Candidate {
            place,
            had_a_chance: before > -OVERWHELMING,
            is_fatal: matches!(code, Some(JudgementCode::LosingMove | JudgementCode::Foul)),
            lasting_fall: fall(before, best_since),
        });
        if before > 0 {
            break;
        }
    }
    found
}
