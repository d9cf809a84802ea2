//! What a ruling says, case by case.

use goren_rules::{Flaw, FoulKind, Fouls, FourShape, ThreeShape};

use crate::diagram::{Diagram, point, points};

#[test]
fn threes_are_solid_or_split_and_name_their_extensions() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . X . . . .
         7 . . . . X . . . .
         6 . . . . . . . . .
         5 . . X X * . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    let threes = ruling
        .threes
        .iter()
        .map(|three| (three.shape, three.stones.clone(), three.extensions.clone()));
    let solid = (ThreeShape::Solid, points("c5 d5 e5"), points("b5 f5"));
    let split = (ThreeShape::Split, points("e5 e7 e8"), points("e6"));
    assert_eq!(threes.collect::<Vec<_>>(), [solid, split]);
    assert_eq!(ruling.foul_stones(), points("c5 d5 e5 e7 e8"));
    assert!(!ruling.looks_like(Fouls::ALL));
}

#[test]
fn fours_are_open_or_closed_and_name_their_winning_points() {
    let diagram = Diagram::new(
        "
         9 . . . . X . . . .
         8 . . . . X . . . .
         7 . . . . . . . . .
         6 . . . . X . . . .
         5 . . X X * X . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    let fours = ruling
        .fours
        .iter()
        .map(|four| (four.shape, four.stones.clone(), four.winning_points.clone()));
    let open = (FourShape::Open, points("c5 d5 e5 f5"), points("b5 g5"));
    let closed = (FourShape::Closed, points("e5 e6 e8 e9"), points("e7"));
    assert_eq!(fours.collect::<Vec<_>>(), [open, closed]);
    assert_eq!(ruling.foul, Some(FoulKind::DoubleFour));
}

#[test]
fn an_overline_names_all_its_stones() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 . X X X * X X X .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.ruling().foul_stones(), points("b5 c5 d5 e5 f5 g5 h5"));
}

#[test]
fn the_edge_makes_a_three_false() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . X . . . . . .
         6 . . X . . . . . .
         5 X X * . . . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    assert_eq!((ruling.threes.len(), ruling.false_threes.len()), (1, 1));
    assert_eq!(ruling.false_threes[0].stones, points("a5 b5 c5"));
    assert_eq!(ruling.false_threes[0].flaws, [Flaw::Edge { point: point("a5") }]);
}

#[test]
fn a_block_on_one_side_and_an_overline_on_the_other_make_a_three_false() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 O . X X * . . X .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    assert_eq!((ruling.threes.len(), ruling.false_threes.len()), (1, 1));
    assert_eq!(ruling.false_threes[0].stones, points("c5 d5 e5"));
    assert_eq!(
        ruling.false_threes[0].flaws,
        [
            Flaw::Block { point: point("a5") },
            Flaw::Overline { point: point("g5"), stones: points("c5 d5 e5 f5 g5 h5") }
        ]
    );
}

#[test]
fn an_extension_that_makes_five_does_not_count() {
    let diagram = Diagram::new(
        "
        15 . . . . . . . . . . . . . . .
        14 . . . . . . . . . . . . . . .
        13 . . . . . . . . . . . . . . .
        12 . . . . X . . . . . . . . . .
        11 . . . . . X . . . . . . . . .
        10 . . . . . . X . . . . . . . .
         9 . . . . . . X X * . . . . . .
         8 . . . . . . . . . . . . . . .
         7 . . . . . . . . X . . . . . .
         6 . . . . . . . . X . . . . . .
         5 . . . . . . . . . . . . . . .
         4 . . . . . . . . . . . . . . .
         3 . . . . . . . . . . . . . . .
         2 . . . . . . . . . . . . . . .
         1 . . . . . . . . . . . . . . .
           a b c d e f g h i j k l m n o",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    assert_eq!((ruling.threes.len(), ruling.false_threes.len()), (1, 1));
    assert_eq!(ruling.false_threes[0].stones, points("i6 i7 i9"));
    assert_eq!(
        ruling.false_threes[0].flaws,
        [Flaw::Five { point: point("i8"), stones: points("e12 f11 g10 h9 i8") }]
    );
}

#[test]
fn an_extension_that_is_a_foul_is_explained_in_turn() {
    let diagram = Diagram::new(
        "
        15 . . . . . . . . . . . . . . .
        14 . . . . . . . . . . . . . . .
        13 . . . . . . . . . . . . . . .
        12 . . . . . . O . . . . . . . .
        11 . . . . . . X . . . . . . . .
        10 . . . . . . X . . . . . . . .
         9 . . . . . . X . . . . . . . .
         8 . . . . . X . X * . . . . . .
         7 . . . . . . . . X . . . . . .
         6 . . . . . . . . X . . . . . .
         5 . . . . . . . . . . . . . . .
         4 . . . . . . . . . . . . . . .
         3 . . . . . . . . . . . . . . .
         2 . . . . . . . . . . . . . . .
         1 . . . . . . . . . . . . . . .
           a b c d e f g h i j k l m n o",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    assert_eq!((ruling.threes.len(), ruling.false_threes.len()), (1, 1));
    assert_eq!(ruling.false_threes[0].stones, points("f8 h8 i8"));
    let [Flaw::Foul { ruling: extension }] = &ruling.false_threes[0].flaws[..] else {
        panic!("{ruling:?}")
    };
    assert_eq!((extension.point, extension.foul), (point("g8"), Some(FoulKind::DoubleFour)));
    assert_eq!(extension.foul_stones(), points("f8 g8 g9 g10 g11 h8 i8"));
}

#[test]
fn a_four_between_a_block_and_an_overline_is_false() {
    let diagram = Diagram::new(
        "
         9 . . . . O . . . .
         8 . . . . X . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 O X X X * . X . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    let overline = Flaw::Overline { point: point("f5"), stones: points("b5 c5 d5 e5 f5 g5") };
    assert_eq!(ruling.false_fours[0].stones, points("b5 c5 d5 e5"));
    assert_eq!(ruling.false_fours[0].flaws, [Flaw::Block { point: point("a5") }, overline]);
}

#[test]
fn a_five_is_shown_beside_the_foul_that_it_overrides() {
    let diagram = Diagram::new(
        "
         9 . . . . X . . . .
         8 . . . . X . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 . X X X * X X . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    let ruling = diagram.ruling();
    assert!(ruling.looks_like(Fouls::ALL));
    assert_eq!((ruling.five, ruling.overlines.len()), (points("e5 e6 e7 e8 e9"), 1));
}
