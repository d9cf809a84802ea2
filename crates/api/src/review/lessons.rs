//! The patterns that explain a move.

use goren_rules::Game;

use super::assessment::Assessment;
use super::{Judgement, Lesson, LessonCode, ReviewedMove};
use crate::{ForcedWin, Pattern};

/// The patterns that the facts of a judgement show, the gravest first. The move is action `index`.
pub(super) fn of_fault(game: &Game, index: usize, judgement: &Judgement) -> Vec<Lesson> {
    let before = game.rewound(index);
    let (rules, board, player) = (before.rules(), before.board(), before.turn());
    let lesson = |code, at, pattern: Option<Pattern>| Some(Lesson { code, at, pattern: pattern? });

    let foul = game.actions()[index].point().and_then(|at| Pattern::foul(rules, board, player, at));
    let missed = judgement.missed.as_ref().and_then(|it| Pattern::of_win(rules, board, player, it));
    let mut lessons = Vec::from_iter(lesson(LessonCode::Foul, index + 1, foul));
    lessons.extend(judgement.allowed.as_ref().and_then(|win| allowed(game, index + 1, win)));
    lessons.extend(lesson(LessonCode::Missed, index, missed));
    if lessons.is_empty() {
        let better = &judgement.better[..1];
        let made = Pattern::made_by(rules, board, player, better[0]).map(|it| it.before(better));
        lessons.extend(lesson(LessonCode::Better, index, made));
    }
    lessons
}

/// The win of the side to move after `at` actions, as a lesson for the other side.
fn allowed(game: &Game, at: usize, win: &ForcedWin) -> Option<Lesson> {
    let after = game.rewound(at);
    let pattern = Pattern::of_threat(after.rules(), after.board(), after.turn(), win)?;
    let code = if pattern.moves.is_empty() { LessonCode::Unblocked } else { LessonCode::Allowed };
    Some(Lesson { code, at, pattern })
}

/// The first win that the opponent was proven to have after the first of `moves`. `positions`
/// holds the assessment before each of them, and one after the last.
pub(super) fn first_win_after(
    game: &Game,
    moves: &[ReviewedMove],
    positions: &[Assessment],
) -> Option<Lesson> {
    let player = moves.first()?.color;
    let mut own = moves.iter().zip(&positions[1..]).filter(|(it, _)| it.color == player);
    let (last, win) = own.find_map(|(it, after)| Some((it, after.win.win()?)))?;
    let lesson = allowed(game, last.index + 1, win)?;
    let is_at_once = last.index == moves[0].index;
    Some(if is_at_once { lesson } else { Lesson { code: LessonCode::Later, ..lesson } })
}
