//! The names of Renju's 26 three-stone openings.

use crate::{Game, Point, Size, Symmetry};

/// One of the ways to place the first three stones within the central 5×5, the first in the centre
/// and the second beside it. Rotations and reflections keep the name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RenjuOpening {
    /// D1 to D13 if the second stone is on a line with the first, I1 to I13 if on a diagonal.
    #[cfg_attr(feature = "typescript", ts(type = "(typeof RENJU_OPENING_CODES)[number]"))]
    pub code: &'static str,
    /// The Japanese name, romanised.
    pub name: &'static str,
    /// The name in Simplified Chinese.
    pub chinese: &'static str,
}

/// Steps right and up from the centre.
type Offset = (i16, i16);

const DIRECT: Offset = (0, 1);
const INDIRECT: Offset = (1, 1);

/// The code, the names, and the second and third stones.
const OPENINGS: [(&str, &str, &str, [Offset; 2]); 26] = [
    ("D1", "Kansei", "寒星", [DIRECT, (0, 2)]),
    ("D2", "Keigetsu", "溪月", [DIRECT, (1, 2)]),
    ("D3", "Sosei", "疏星", [DIRECT, (2, 2)]),
    ("D4", "Kagetsu", "花月", [DIRECT, (1, 1)]),
    ("D5", "Zangetsu", "残月", [DIRECT, (2, 1)]),
    ("D6", "Ugetsu", "雨月", [DIRECT, (1, 0)]),
    ("D7", "Kinsei", "金星", [DIRECT, (2, 0)]),
    ("D8", "Shogetsu", "松月", [DIRECT, (0, -1)]),
    ("D9", "Kyugetsu", "丘月", [DIRECT, (1, -1)]),
    ("D10", "Shingetsu", "新月", [DIRECT, (2, -1)]),
    ("D11", "Zuisei", "瑞星", [DIRECT, (0, -2)]),
    ("D12", "Sangetsu", "山月", [DIRECT, (1, -2)]),
    ("D13", "Yusei", "游星", [DIRECT, (2, -2)]),
    ("I1", "Chosei", "长星", [INDIRECT, (2, 2)]),
    ("I2", "Kyogetsu", "峡月", [INDIRECT, (2, 1)]),
    ("I3", "Kosei", "恒星", [INDIRECT, (2, 0)]),
    ("I4", "Suigetsu", "水月", [INDIRECT, (2, -1)]),
    ("I5", "Ryusei", "流星", [INDIRECT, (2, -2)]),
    ("I6", "Ungetsu", "云月", [INDIRECT, (1, 0)]),
    ("I7", "Hogetsu", "浦月", [INDIRECT, (1, -1)]),
    ("I8", "Rangetsu", "岚月", [INDIRECT, (1, -2)]),
    ("I9", "Gingetsu", "银月", [INDIRECT, (0, -1)]),
    ("I10", "Myojo", "明星", [INDIRECT, (0, -2)]),
    ("I11", "Shagetsu", "斜月", [INDIRECT, (-1, -1)]),
    ("I12", "Meigetsu", "名月", [INDIRECT, (-1, -2)]),
    ("I13", "Suisei", "彗星", [INDIRECT, (-2, -2)]),
];

impl RenjuOpening {
    /// All 26, in the order of their codes.
    pub fn all() -> impl Iterator<Item = Self> {
        OPENINGS.into_iter().map(|(code, name, chinese, _)| Self { code, name, chinese })
    }

    /// Its three moves on a board of `size`, in the orientation in which books draw it.
    pub fn moves(self, size: Size) -> Vec<Point> {
        let (centre, rows) = (size.centre(), OPENINGS.iter().filter(|row| row.0 == self.code));
        let offsets = [(0, 0)].into_iter().chain(rows.flat_map(|row| row.3));
        let point = |offset| size.points().find(|&point| offset_of(point, centre) == offset);
        offsets.filter_map(point).collect()
    }

    /// The opening with which a game began, under any rule. A board of even size has no centre,
    /// and a set-up no order, so neither has one.
    pub fn of(game: &Game) -> Option<Self> {
        let size = game.settings().size;
        if size.get().is_multiple_of(2) || game.position().setup.is_some() {
            return None;
        }
        let mut moves = game.actions().iter().filter(|action| action.is_move());
        let mut next = || moves.next()?.point();
        let (centre, stones) =
            (next().filter(|&first| first == size.centre())?, [next()?, next()?]);
        Symmetry::ALL.into_iter().find_map(|symmetry| {
            let offsets = stones.map(|stone| offset_of(symmetry.apply(stone, size), centre));
            let &(code, name, chinese, _) = OPENINGS.iter().find(|opening| opening.3 == offsets)?;
            Some(Self { code, name, chinese })
        })
    }
}

fn offset_of(point: Point, centre: Point) -> Offset {
    let steps = |to, from| i16::from(to) - i16::from(from);
    (steps(point.column(), centre.column()), steps(point.row(), centre.row()))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{Rule, Settings};

    fn name(moves: &str) -> Option<&'static str> {
        let game = Game::parse(Settings::new(Rule::Renju), moves).unwrap();
        RenjuOpening::of(&game).map(|opening| opening.name)
    }

    #[test]
    fn well_known_openings_have_their_names() {
        assert_eq!(name("h8h9i9"), Some("Kagetsu"));
        assert_eq!(name("h8i9i7g9"), Some("Hogetsu"));
        assert_eq!(name("h8g8j8"), Some("Zuisei"));
        assert_eq!(name("h8g7j10"), Some("Suisei"));
    }

    #[test]
    fn each_openings_moves_have_its_name() {
        for opening in RenjuOpening::all() {
            let moves =
                String::from_iter(opening.moves(Size::default()).iter().map(Point::to_string));
            assert_eq!(name(&moves), Some(opening.name));
        }
    }

    #[test]
    fn other_beginnings_have_none() {
        for moves in ["", "h8h9", "g8h9i9", "h8h10h9", "h8h9h11", "a1//b h8h9i9"] {
            assert_eq!(name(moves), None, "{moves}");
        }
    }

    #[test]
    fn every_central_start_has_one_name_in_all_orientations_and_all_26_occur() {
        let size = Size::default();
        let centre = size.centre();
        let around =
            |reach| size.points().filter(move |p| (1..=reach).contains(&p.distance(centre)));
        let mut names = BTreeSet::new();
        for second in around(1) {
            for third in around(2).filter(|&third| third != second) {
                let turned = Symmetry::ALL.map(|symmetry| {
                    let [second, third] = [second, third].map(|stone| symmetry.apply(stone, size));
                    name(&format!("h8{second}{third}")).unwrap()
                });
                assert_eq!(turned, [turned[0]; 8]);
                names.insert(turned[0]);
            }
        }
        assert_eq!(names.len(), 26);
    }
}
