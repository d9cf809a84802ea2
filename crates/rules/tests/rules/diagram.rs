//! Boards drawn as text: `X` is Black, `O` is White, and `*` is the empty point under test.

use goren_rules::{Board, Color, FoulKind, Fouls, Point, Rule, RuleSet, Ruling, Size, Symmetry};

pub struct Diagram {
    pub board: Board,
    pub point: Point,
}

impl Diagram {
    /// Reads a whole board, with its row numbers and its line of column letters.
    pub fn new(text: &str) -> Self {
        let mut rows: Vec<Vec<&str>> =
            text.trim().lines().map(|row| row.split_whitespace().collect()).collect();
        let size = Size::new(rows.pop().unwrap().len() as u8).unwrap();
        assert_eq!(rows.len(), usize::from(size.get()), "the board is not square");
        let (mut board, mut marked) = (Board::new(size), None);
        for (row, y) in rows.iter().rev().zip(0..) {
            assert_eq!(
                (row[0].parse(), row.len()),
                (Ok(y + 1), rows.len() + 1),
                "a row is misdrawn"
            );
            for (&mark, x) in row[1..].iter().zip(0..) {
                let point = Point::new(x, y).unwrap();
                match mark {
                    "X" => board.set(point, Some(Color::Black)),
                    "O" => board.set(point, Some(Color::White)),
                    "*" => assert_eq!(marked.replace(point), None, "two points are marked"),
                    other => assert_eq!(other, "."),
                }
            }
        }
        Self { board, point: marked.expect("no point is marked") }
    }

    /// The foul in tournament Renju, which must be the same in all eight orientations.
    pub fn foul(&self) -> Option<FoulKind> {
        self.foul_with(Fouls::ALL)
    }

    pub fn foul_with(&self, fouls: Fouls) -> Option<FoulKind> {
        let size = self.board.size();
        let verdicts = Symmetry::ALL.map(|symmetry| {
            let mut board = Board::new(size);
            for (point, color) in self.board.stones() {
                board.set(symmetry.apply(point, size), Some(color));
            }
            RuleSet::new(Rule::Renju, fouls).foul_at(&board, symmetry.apply(self.point, size))
        });
        assert_eq!(verdicts, [verdicts[0]; 8]);
        verdicts[0]
    }

    pub fn ruling(&self) -> Ruling {
        RuleSet::from(Rule::Renju).explain(&self.board, self.point).unwrap()
    }
}

pub fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}
