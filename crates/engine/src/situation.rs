//! What a search starts from.

use goren_rules::{Board, Color, Game, Point, RuleSet};

/// A board, its rules and the side to move. Unlike a [`Game`] it may be any board at all, since
/// an engine must answer whatever its manager sends; a five already made is ignored.
#[derive(Debug, Clone, Copy)]
pub struct Situation<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: RuleSet,
    pub(crate) turn: Color,
}

impl<'a> Situation<'a> {
    /// `turn` is to move on `board`.
    pub fn new(board: &'a Board, rules: RuleSet, turn: Color) -> Self {
        Self { board, rules, turn }
    }

    /// Whether an empty point is no foul for the side to move.
    pub(crate) fn allows(self, point: Point) -> bool {
        self.turn == Color::White || self.rules.foul_at(self.board, point).is_none()
    }
}

impl<'a> From<&'a Game> for Situation<'a> {
    fn from(game: &'a Game) -> Self {
        Self::new(game.board(), game.rules(), game.turn())
    }
}
