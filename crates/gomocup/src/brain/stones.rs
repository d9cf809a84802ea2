//! The position as a manager has described it. It need not be a legal game.

use goren_engine::Situation;
use goren_rules::{Board, Color, Point, RuleSet, Size};

use super::command::Stone;
use crate::wire::Coordinates;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Stones {
    pub board: Board,
    pub turn: Color,
}

impl Stones {
    pub(super) fn none(size: Size) -> Self {
        Self { board: Board::new(size), turn: Color::Black }
    }

    /// The lines of `BOARD`. The counts give the colours; if no game of alternate moves has such
    /// counts, the first line is Black's.
    pub(super) fn listed(size: Size, list: &[Stone]) -> Result<Self, String> {
        let movers = list.iter().filter(|stone| stone.is_movers).count();
        let turn = match (list.len() - movers).checked_sub(movers) {
            Some(0) => Color::Black,
            Some(1) => Color::White,
            _ if list[0].is_movers => Color::Black,
            _ => Color::White,
        };
        let mut stones = Self { board: Board::new(size), turn };
        for stone in list.iter().filter(|stone| stone.at != Coordinates::PASS) {
            let point = stones.vacant(stone.at)?;
            stones.board.set(point, Some(if stone.is_movers { turn } else { !turn }));
        }
        Ok(stones)
    }

    /// The lines of `SWAP2BOARD`.
    pub(super) fn swap2(size: Size, list: &[Coordinates]) -> Result<Self, String> {
        if ![0, 3, 5].contains(&list.len()) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", list.len()));
        }
        Self::played(size, list)
    }

    /// The position after these moves, Black's first.
    pub(super) fn played(size: Size, list: &[Coordinates]) -> Result<Self, String> {
        let mut stones = Self::none(size);
        list.iter().try_for_each(|&at| stones.play(at))?;
        Ok(stones)
    }

    pub(super) fn situation(&self, rules: RuleSet) -> Situation<'_> {
        Situation::new(&self.board, rules, self.turn)
    }

    /// Whether the side to move has a point that is neither `blocked` nor a foul.
    pub(super) fn can_avoid(&self, blocked: &[Point], rules: RuleSet) -> bool {
        let is_foul = |point| rules.foul_by(&self.board, self.turn, point).is_some();
        self.board.vacant_points().any(|point| !blocked.contains(&point) && !is_foul(point))
    }

    pub(super) fn place(&mut self, point: Point) {
        self.board.set(point, Some(self.turn));
        self.turn = !self.turn;
    }

    pub(super) fn play(&mut self, at: Coordinates) -> Result<(), String> {
        match at {
            Coordinates::PASS => self.turn = !self.turn,
            _ => self.place(self.vacant(at)?),
        }
        Ok(())
    }

    /// Stones may be taken back in any order, so the counts decide the turn where they can.
    pub(super) fn take_back(&mut self, at: Coordinates) -> Result<(), String> {
        let point = self.point(at)?;
        let color = self.board.stone_at(point).ok_or_else(|| format!("{at} holds no stone"))?;
        self.board.set(point, None);
        let black = self.board.stones().filter(|&(_, color)| color == Color::Black).count();
        self.turn = match black.checked_sub(self.board.stone_count() - black) {
            Some(0) => Color::Black,
            Some(1) => Color::White,
            _ => color,
        };
        Ok(())
    }

    fn point(&self, at: Coordinates) -> Result<Point, String> {
        let size = self.board.size();
        at.on(size).ok_or_else(|| format!("{at} is off the {size}x{size} board"))
    }

    fn vacant(&self, at: Coordinates) -> Result<Point, String> {
        let point = self.point(at)?;
        self.board.is_vacant(point).then_some(point).ok_or_else(|| format!("{at} is occupied"))
    }
}
