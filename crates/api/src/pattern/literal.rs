//! The patterns' definitions, read slowly and literally. It shares no code with what it tests.

use std::collections::HashSet;

use goren_engine::{Aim, Limits, Situation, Solution, Solver, Stopwatch};
use goren_rules::{Board, Color, Direction, Point, RuleSet};

use super::{Pattern, PatternKind};

/// A board and its rules, to ask questions of.
#[derive(Clone)]
pub struct Literal {
    pub rules: RuleSet,
    pub board: Board,
}

impl Literal {
    pub fn with(&self, color: Color, point: Point) -> Self {
        assert!(self.board.is_vacant(point), "{point} is taken on {:?}", self.board);
        let mut after = self.clone();
        after.board.set(point, Some(color));
        after
    }

    pub fn is_foul(&self, color: Color, point: Point) -> bool {
        self.rules.foul_by(&self.board, color, point).is_some()
    }

    pub fn legal(&self, color: Color) -> Vec<Point> {
        self.board.vacant_points().filter(|&point| !self.is_foul(color, point)).collect()
    }

    pub fn fives(&self, color: Color) -> Vec<Point> {
        let wins = |&point: &Point| self.rules.wins_at(&self.board, color, point);
        self.board.vacant_points().filter(wins).collect()
    }

    /// Whether all of `row` lies in one gapless row that wins.
    fn is_five(&self, color: Color, row: &[Point]) -> bool {
        Direction::ALL.into_iter().any(|line| {
            let own = |steps| {
                let point = self.board.size().step(row[0], line, steps);
                point.filter(|&point| self.board.stone_at(point) == Some(color))
            };
            let whole = Vec::from_iter((0..).map_while(own).chain((1..).map_while(|it| own(-it))));
            self.rules.row_wins(color, whole.len()) && row.iter().all(|it| whole.contains(it))
        })
    }

    /// Where `row` becomes a five.
    pub fn fives_of(&self, color: Color, row: &[Point]) -> Vec<Point> {
        let completes = |&point: &Point| self.with(color, point).is_five(color, row);
        self.fives(color).into_iter().filter(completes).collect()
    }

    /// Where the three stones of `row` may become a straight four.
    pub fn extensions_of(&self, color: Color, row: &[Point]) -> Vec<Point> {
        let is_near = |point: &Point| row.iter().all(|stone| stone.distance(*point) <= 3);
        let extends = |&point: &Point| {
            !self.rules.wins_at(&self.board, color, point)
                && self.with(color, point).fives_of(color, &[row, &[point]].concat()).len() == 2
        };
        let near = self.legal(color).into_iter().filter(is_near);
        near.filter(|_| row.len() == 3).filter(extends).collect()
    }

    /// Whether `color`, who is to move, wins by fours alone. Every four is tried.
    pub fn wins_by_fours(&self, color: Color, failed: &mut HashSet<Board>) -> bool {
        if !self.fives(color).is_empty() {
            return true;
        }
        let wins_with = |point| {
            let after = self.with(color, point);
            match after.fives(color)[..] {
                [] => false,
                _ if !after.fives(!color).is_empty() => false,
                [block] if !after.is_foul(!color, block) => {
                    let next = after.with(!color, block);
                    failed.insert(next.board.clone()) && next.wins_by_fours(color, failed)
                }
                _ => true,
            }
        };
        // Only this saves time: a four needs three more stones within four steps along a line.
        let own = Vec::from_iter(self.board.stones().filter(|&(_, stone)| stone == color));
        let may_be_four = |point: &Point| {
            let mut counts = [0; 4];
            for (stone, _) in &own {
                let across = i32::from(stone.column()) - i32::from(point.column());
                match (across, i32::from(stone.row()) - i32::from(point.row())) {
                    (-4..=4, 0) => counts[0] += 1,
                    (0, -4..=4) => counts[1] += 1,
                    (-4..=4, up) if up == across => counts[2] += 1,
                    (-4..=4, up) if up == -across => counts[3] += 1,
                    _ => {}
                }
            }
            counts.iter().any(|&count| count >= 3)
        };
        self.legal(color).into_iter().filter(may_be_four).any(wins_with)
    }

    /// Whether `color`, who is to move, wins by fours, or within 11 plies by a double three.
    pub fn has_quick_win(&self, solver: &mut Solver, color: Color) -> bool {
        let wins_by_double_three = |point| {
            let after = self.with(color, point);
            let mut threes = self.rules.threats(&after.board);
            threes.retain(|three| three.stones.contains(&point));
            let lines = HashSet::<_>::from_iter(threes.iter().map(|it| direction(&it.stones)));
            lines.len() >= 2
                && after.fives(color).is_empty()
                && after.proof(solver, !color, color, 10).is_some()
        };
        self.wins_by_fours(color, &mut HashSet::new())
            || self.legal(color).into_iter().any(wins_by_double_three)
    }

    /// The plies of a win that the solver finds and the referee's checker accepts.
    pub fn proof(
        &self,
        solver: &mut Solver,
        turn: Color,
        winner: Color,
        plies: u16,
    ) -> Option<u16> {
        let aim = Aim::default().with_attacker(winner).with_max_plies(plies);
        let (at, limits) = (Situation::new(&self.board, self.rules, turn), Limits::default());
        match solver.solve(at, aim, &limits.with_nodes(300_000), &Stopwatch::start()) {
            Solution::Win(win) => Some(win.proof.check(&self.board, self.rules, turn).unwrap()),
            _ => None,
        }
    }

    /// Panics unless `pattern` is on this board, or can be made on it, just as it says.
    pub fn check(&self, pattern: &Pattern) {
        let Pattern { kind, color, stones, moves, rows, points, finish } = pattern.clone();
        let context = format!("{pattern:?} on {:?}", self.board);
        assert!(stones.iter().all(|&it| self.board.stone_at(it) == Some(color)), "{context}");
        assert_eq!(finish.is_some(), moves.len() > 1, "{context}");

        let mut made = self.clone();
        for (&point, mover) in moves.iter().zip([color, !color].into_iter().cycle()) {
            assert!(!made.is_foul(mover, point), "{context}");
            made = made.with(mover, point);
            if mover == color && matches!(kind, PatternKind::ChainOfFours | PatternKind::FoulTrap) {
                assert!(!made.fives(color).is_empty(), "{point} is no four: {context}");
            }
            if mover == color && kind == PatternKind::ChainOfThrees {
                let threats = self.rules.threats(&made.board);
                assert!(
                    threats.iter().any(|it| it.stones.contains(&point)),
                    "{point} is quiet: {context}"
                );
            }
        }
        let is_listed = |stone: &Point| stones.contains(stone) || moves.contains(stone);
        assert!(rows.concat().iter().all(is_listed), "{context}");
        assert!(made.has_shape(finish.unwrap_or(kind), color, &rows, &points), "{context}");
    }

    fn has_shape(
        &self,
        kind: PatternKind,
        color: Color,
        rows: &[Vec<Point>],
        keys: &[Point],
    ) -> bool {
        let fives = Vec::from_iter(rows.iter().map(|row| self.fives_of(color, row)));
        let extensions = Vec::from_iter(rows.iter().map(|row| self.extensions_of(color, row)));
        let is_three = |row: usize| fives[row].is_empty() && !extensions[row].is_empty();
        let is_solid = rows[0].windows(2).all(|pair| pair[0].distance(pair[1]) == 1);
        let all_keys = HashSet::<_>::from_iter([fives.concat(), extensions.concat()].concat());
        let has_shape = match (kind, rows.len()) {
            (PatternKind::Five, 1) => return self.is_five(color, &rows[0]) && keys.is_empty(),
            (PatternKind::Four, 1) => fives[0].len() == 1,
            (PatternKind::FoulTrap, 1) => fives[0].len() == 1 && self.is_foul(!color, fives[0][0]),
            (PatternKind::StraightFour, 1) => fives[0].len() == 2 && is_solid,
            (PatternKind::OpenThree, 1) => is_three(0) && is_solid,
            (PatternKind::SplitThree, 1) => is_three(0) && !is_solid,
            (PatternKind::DoubleFour, 2..) => {
                fives.iter().all(|it| !it.is_empty()) && all_keys.len() >= 2
            }
            (PatternKind::FourThree, 2) => fives[0].len() == 1 && is_three(1),
            (PatternKind::DoubleThree, 2) => is_three(0) && is_three(1),
            _ => false,
        };
        has_shape && all_keys == keys.iter().copied().collect()
    }
}

fn direction(row: &[Point]) -> (std::cmp::Ordering, std::cmp::Ordering) {
    (row[0].column().cmp(&row[1].column()), row[0].row().cmp(&row[1].row()))
}
