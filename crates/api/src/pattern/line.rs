//! The patterns of proven wins, which are named from their main lines.

use goren_rules::{Board, Color, Point, RuleSet};

use super::PatternKind::{
    ChainOfFours, ChainOfThrees, DoubleFour, DoubleThree, Five, FoulTrap, FourThree, StraightFour,
    WinByThreats,
};
use super::{Pattern, distinct};
use crate::ForcedWin;

impl Pattern {
    /// The pattern that `color`, who is to move, makes in order to win. It is named for the first
    /// move if that has a winning shape, and otherwise for the whole sequence.
    pub(crate) fn of_win(
        rules: RuleSet,
        board: &Board,
        color: Color,
        win: &ForcedWin,
    ) -> Option<Self> {
        let shapes = shapes_along(rules, board, color, &win.line);
        if let Some(first) = shapes.first()?
            && matches!(
                first.kind,
                Five | StraightFour | DoubleFour | FourThree | DoubleThree | FoulTrap
            )
        {
            return Some(first.clone().before(&win.line[..1]));
        }
        let (place, last) = finish(&shapes)?;
        let is_forcing = shapes[..place].iter().all(Option::is_some);
        let kind = match (win.vcf, last.kind) {
            (true, FoulTrap) => FoulTrap,
            (true, _) => ChainOfFours,
            (false, _) if is_forcing => ChainOfThrees,
            (false, _) => WinByThreats,
        };
        let stones = shapes[..=place].iter().flatten().flat_map(|shape| shape.stones.clone());
        let (stones, finish) = (distinct(stones.collect()), Some(last.kind));
        Some(Self { kind, stones, finish, ..last.clone() }.before(&win.line[..=2 * place]))
    }

    /// The same win as its victim should see it. Whoever faces a three is told of that three, and
    /// not of the straight four that it would become.
    pub(crate) fn of_threat(
        rules: RuleSet,
        board: &Board,
        color: Color,
        win: &ForcedWin,
    ) -> Option<Self> {
        let standing = (win.plies <= 3).then(|| Self::standing(rules, board, color)).flatten();
        standing.or_else(|| Self::of_win(rules, board, color, win))
    }

    /// Whether an opposing stone on the empty `point` takes away one of the pattern's rows, or
    /// changes what one of its moves makes.
    pub(crate) fn is_broken_by(&self, rules: RuleSet, board: &Board, point: Point) -> bool {
        let mut after = board.clone();
        after.set(point, Some(!self.color));
        if self.moves.is_empty() {
            let left = rules.threats(&after);
            return !self.rows.iter().all(|row| left.iter().any(|it| is_within(row, &it.stones)));
        }
        let kinds = |board| {
            let shapes = shapes_along(rules, board, self.color, &self.moves);
            Vec::from_iter(shapes.into_iter().map(|shape| shape.map(|shape| shape.kind)))
        };
        self.moves.contains(&point) || kinds(board) != kinds(&after)
    }
}

/// What each move of `color` makes in a line that `color` starts.
fn shapes_along(
    rules: RuleSet,
    board: &Board,
    color: Color,
    line: &[Point],
) -> Vec<Option<Pattern>> {
    let mut board = board.clone();
    let shape_of = |turn: &[Point]| {
        let shape = Pattern::made_by(rules, &board, color, turn[0]);
        turn.iter().zip([color, !color]).for_each(|(&at, color)| board.set(at, Some(color)));
        shape
    };
    line.chunks(2).map(shape_of).collect()
}

/// Of the shapes that a winner's moves made, the last being the five, the one that decided the
/// game, with its place. That is the last double threat from which the five grew, or else the four.
pub(crate) fn finish(shapes: &[Option<Pattern>]) -> Option<(usize, &Pattern)> {
    let (five, earlier) = shapes.split_last()?;
    let five = &five.as_ref()?.stones;
    let made = earlier.iter().enumerate().filter_map(|(place, it)| Some((place, it.as_ref()?)));
    made.filter(|(_, shape)| shape.rows.iter().any(|row| is_within(row, five))).max_by_key(
        |(_, shape)| matches!(shape.kind, DoubleFour | FourThree | DoubleThree | FoulTrap),
    )
}

fn is_within(row: &[Point], stones: &[Point]) -> bool {
    row.iter().all(|stone| stones.contains(stone))
}
