//! The facts for a game's story in three lines.

use goren_rules::{Color, Game, Reason};
use serde::Serialize;
use ts_rs::TS;

use super::assessment::{Assessment, BEHIND, fall};
use super::{Lesson, LessonCode, ReviewedMove, Standing};
use crate::pattern::finish;
use crate::{Pattern, PatternKind};

/// The opening is taken to last this many moves, unless the game turns sooner.
const OPENING_MOVES: usize = 8;

/// How a game began, turned and ended.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Story {
    /// How the opening went.
    pub opening: StoryOpening,
    /// The `index` of the decisive move, or else of the fault that cost most, if there was one.
    pub turning_point: Option<usize>,
    /// How it ended.
    pub ending: StoryEnding,
}

/// The first moves of a game.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct StoryOpening {
    /// How many: eight, or as many as came before the turning point. It may be none.
    pub moves: usize,
    /// How the game stood after them.
    pub standing: Standing,
    /// Who then had chances of 65% or more.
    pub ahead: Option<Color>,
}

/// The end of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct StoryEnding {
    /// Why the game is over, if it is.
    pub reason: Option<Reason>,
    /// Who won.
    pub winner: Option<Color>,
    /// The shape from which the five grew, or the foul that lost, or the trap that forced it.
    pub lesson: Option<Lesson>,
}

/// `positions` holds the assessment before each of a whole game's `moves`, and one after the last.
pub(super) fn story(
    game: &Game,
    moves: &[ReviewedMove],
    positions: &[Assessment],
    decisive: Option<usize>,
) -> Option<Story> {
    let cost = |&place: &usize| {
        let color = moves[place].color;
        fall(positions[place].value(color), positions[place + 1].value(color))
    };
    let faults = (0..moves.len()).filter(|&place| moves[place].judgement.is_some());
    let turn = decisive.or_else(|| faults.max_by_key(cost));

    let length = turn.unwrap_or(moves.len()).min(OPENING_MOVES);
    let reached = positions.get(length)?;
    let ahead =
        [Color::Black, Color::White].into_iter().find(|&it| reached.win_rate(!it) <= BEHIND);
    Some(Story {
        opening: StoryOpening { moves: length, standing: reached.standing(), ahead },
        turning_point: turn.map(|place| moves[place].index),
        ending: StoryEnding {
            reason: game.outcome().map(|outcome| outcome.reason),
            winner: game.outcome().and_then(|outcome| outcome.winner),
            lesson: last_pattern(game, moves),
        },
    })
}

fn last_pattern(game: &Game, moves: &[ReviewedMove]) -> Option<Lesson> {
    let (outcome, last) = (game.outcome()?, moves.last()?);
    let winners = Vec::from_iter(moves.iter().filter(|it| Some(it.color) == outcome.winner));
    let shapes = Vec::from_iter(winners.iter().map(|it| {
        let before = game.rewound(it.index);
        Pattern::made_by(game.rules(), before.board(), it.color, it.action.point()?)
    }));
    let made = |place: usize, pattern: &Pattern| {
        let at = winners[place].index + 1;
        Some(Lesson { code: LessonCode::Made, at, pattern: pattern.clone() })
    };
    match outcome.reason {
        Reason::Five => finish(&shapes).and_then(|(place, pattern)| made(place, pattern)),
        Reason::Foul => {
            let (before, point) = (game.rewound(last.index), last.action.point()?);
            if let Some(Some(trap)) = shapes.last()
                && (trap.kind, &trap.points[..]) == (PatternKind::FoulTrap, &[point])
            {
                return made(shapes.len() - 1, trap);
            }
            let pattern = Pattern::foul(game.rules(), before.board(), last.color, point)?;
            Some(Lesson { code: LessonCode::Foul, at: last.index + 1, pattern })
        }
        _ => None,
    }
}
