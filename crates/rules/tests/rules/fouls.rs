//! Which points are forbidden, case by case.

use goren_rules::FoulKind::{DoubleFour, DoubleThree, Overline};
use goren_rules::{Color, Fouls, Rule, RuleSet};

use crate::diagram::Diagram;

#[test]
fn two_open_threes_are_a_foul_unless_switched_off() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 . . X X * . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleThree));
    assert_eq!(diagram.foul_with(Fouls::ALL.without(DoubleThree)), None);
    assert_eq!(diagram.foul_with(Fouls::ALL.without(DoubleFour)), Some(DoubleThree));
    assert_eq!(diagram.foul_with(Fouls::ALL.without(Overline)), Some(DoubleThree));
}

#[test]
fn a_four_and_a_three_are_legal() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 O X X X * . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn a_four_does_not_excuse_two_threes() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . X . .
         6 . . . . X X . . .
         5 O X X X * . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleThree));
}

#[test]
fn two_fours_and_two_threes_are_named_a_double_four() {
    let diagram = Diagram::new(
        "
         9 . . . . O . . . .
         8 . . . . X . . . .
         7 . . . . X . X . .
         6 . . . . X X . . .
         5 O X X X * . . . .
         4 . . . . . X . . .
         3 . . . . . . X . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleFour));
    assert_eq!(diagram.foul_with(Fouls::ALL.without(DoubleFour)), Some(DoubleThree));
}

#[test]
fn one_line_holds_two_fours_around_three_stones() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 . X . X * X . X .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleFour));
    assert_eq!(diagram.foul_with(Fouls::ALL.without(DoubleFour)), None);
}

#[test]
fn one_line_holds_two_fours_around_two_stones() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 X X . X * . X X .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleFour));
}

#[test]
fn one_line_holds_two_fours_around_one_stone() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 X X X . * . X X X
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleFour));
}

#[test]
fn a_straight_four_is_one_four() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 . . X X * X . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn six_in_a_row_is_a_foul_or_with_that_foul_off_a_win() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . . . . . .
         6 . . . . . . . . .
         5 . X X X * X X . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(Overline));
    assert_eq!(diagram.foul_with(Fouls::ALL.without(Overline)), None);
    let wins = |fouls| {
        RuleSet::new(Rule::Renju, fouls).wins_at(&diagram.board, Color::Black, diagram.point)
    };
    assert_eq!([Fouls::ALL, Fouls::ALL.without(Overline)].map(wins), [false, true]);
}

#[test]
fn a_five_overrides_an_overline_and_every_other_foul() {
    let diagram = Diagram::new(
        "
         9 . . . . X . . . .
         8 . . . . X . . . .
         7 . . . . X . X . .
         6 . . . X X X . . .
         5 . X X X * X X . .
         4 . . . X . X . . .
         3 . . . . . . X . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn a_four_that_only_makes_six_counts_once_six_wins() {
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
    assert_eq!(diagram.foul(), None);
    assert_eq!(diagram.foul_with(Fouls::ALL.without(Overline)), Some(DoubleFour));
}

#[test]
fn a_three_with_one_good_extension_is_live() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 O . X X * . . . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), Some(DoubleThree));
}

#[test]
fn a_three_between_two_near_blocks_is_false() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 O . X X * . O . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn a_three_between_two_own_stones_is_false() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 X . . X * X . . X
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn a_split_three_beside_an_own_stone_is_false() {
    let diagram = Diagram::new(
        "
         9 . . . . . . . . .
         8 . . . . . . . . .
         7 . . . . X . . . .
         6 . . . . X . . . .
         5 . X X . * . X . .
         4 . . . . . . . . .
         3 . . . . . . . . .
         2 . . . . . . . . .
         1 . . . . . . . . .
           a b c d e f g h i",
    );
    assert_eq!(diagram.foul(), None);
}

#[test]
fn an_extension_that_only_looks_like_a_double_three_is_usable() {
    let diagram = Diagram::new(
        "
        15 . . . . . . . . . . . . . . .
        14 . . . . . . . . . . . . . . .
        13 . . . . . . . . . . . . . . .
        12 . . . . . . . . . . . . . . .
        11 . . . . . . . . . . . . . . .
        10 . . . . . . . . . . . . . . .
         9 . . . . . X . . . . . . . . .
         8 . . . . . . . . . . . . . . .
         7 . . . . X X . . . . . . . . .
         6 . . . . . * X X . . . . . . .
         5 . . X . . . . . X . . . . . .
         4 . . . . . . . . . . . . . . .
         3 . . . . . . . . . . . . . . .
         2 . . . . . . . . . . . . . . .
         1 . . . . . . . . . . . . . . .
           a b c d e f g h i j k l m n o",
    );
    assert_eq!(diagram.foul(), Some(DoubleThree));
}
