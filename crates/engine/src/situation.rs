//! What a search starts from.

use goren_rules::{Board, Color, Game, Point, RuleSet};

/// A board, its rules and the side to move. Unlike a [`Game`] it may be any board at all, since
/// an engine must answer whatever its manager sends; a five already made is ignored.
#[derive(Debug, Clone, Copy)]
pub struct Situation<'a> {
    pub(crate) board: &'a Board,
    pub(crate) rules: RuleSet,
    pub(crate) turn: Color,
    pub(crate) blocked: &'a [Point],
}

impl<'a> Situation<'a> {
    /// `turn` is to move on `board`.
    pub fn new(board: &'a Board, rules: RuleSet, turn: Color) -> Self {
        Self { board, rules, turn, blocked: &[] }
    }

    /// A [`Searcher`](crate::Searcher) will not answer with any of these points, even to make a
    /// five or to stop one. Later in a line, both sides may play them.
    #[must_use]
    pub fn with_blocked(self, points: &'a [Point]) -> Self {
        Self { blocked: points, ..self }
    }

    /// Whether an empty point is neither blocked nor a foul for the side to move.
    pub(crate) fn allows(self, point: Point) -> bool {
        !self.blocked.contains(&point) && self.rules.foul_by(self.board, self.turn, point).is_none()
    }
}

impl<'a> From<&'a Game> for Situation<'a> {
    fn from(game: &'a Game) -> Self {
        Self::new(game.board(), game.rules(), game.turn())
    }
}
