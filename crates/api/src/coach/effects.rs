//! What one move would do.

use goren_rules::{Game, Point};
use serde::Serialize;
use ts_rs::TS;

use crate::pattern::WinFinder;
use crate::{Pattern, PatternKind};

/// The reasons for and against a move. The patterns in `blocks` are of the position before it, and
/// the others of the position after it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct MoveEffects {
    /// The move.
    pub point: Point,
    /// The foul that it is. A foul has no other effects.
    pub foul: Option<Pattern>,
    /// The quick win that it leaves the opponent, and so the reason to warn of it.
    pub allows: Option<Pattern>,
    /// The opponent's threes and fours that it stops. Failing those, the quick win that it
    /// prevents, or else the shape that the opponent could have made on its point.
    pub blocks: Vec<Pattern>,
    /// The shape that it makes.
    pub makes: Option<Pattern>,
    /// The quick win that the player would have next, if the opponent did nothing.
    pub threatens: Option<Pattern>,
    /// Whether it is proven to win. False proves nothing.
    pub wins: bool,
}

impl MoveEffects {
    pub(super) fn of(finder: &mut WinFinder, game: &Game, point: Point) -> Self {
        let (rules, board, player) = (game.rules(), game.board(), game.turn());
        let makes = Pattern::made_by(rules, board, player, point);
        let mut effects = Self {
            point,
            foul: Pattern::foul(rules, board, player, point),
            allows: None,
            blocks: Vec::new(),
            threatens: None,
            wins: makes.as_ref().is_some_and(|shape| shape.kind == PatternKind::Five),
            makes,
        };
        if effects.foul.is_some() || effects.wins {
            return effects;
        }
        let mut after = board.clone();
        after.set(point, Some(player));
        let reply = finder.shortest_quick_win(&after, !player);
        effects.allows = reply.win().and_then(|it| Pattern::of_threat(rules, &after, !player, it));
        effects.blocks = blocked(finder, game, point, reply.is_none());
        if reply.win().is_none()
            && let Some(next) = finder.shortest_quick_win(&after, player).win()
        {
            effects.threatens = Pattern::of_win(rules, &after, player, next);
            effects.wins = finder.any_win(&after, !player, player).win().is_some();
        }
        effects
    }
}

/// `is_safe` says that the move leaves the opponent no quick win. Without that, it may have broken
/// one line of a win that has another.
fn blocked(finder: &mut WinFinder, game: &Game, point: Point, is_safe: bool) -> Vec<Pattern> {
    let (rules, board, opponent) = (game.rules(), game.board(), !game.turn());
    let is_broken = |pattern: &Pattern| pattern.is_broken_by(rules, board, point);
    let mut standing = Pattern::each_standing(rules, board, opponent);
    let faces_a_shape = !standing.is_empty();
    standing.retain(is_broken);
    if faces_a_shape {
        return standing;
    }
    let threat = is_safe.then(|| finder.shortest_quick_win(board, opponent));
    let prevented = threat.and_then(|it| Pattern::of_win(rules, board, opponent, it.win()?));
    let on_the_point = || Some(Pattern::made_by(rules, board, opponent, point)?.before(&[point]));
    Vec::from_iter(prevented.filter(is_broken).or_else(on_the_point))
}
