//! The referee's rulings in words.

use goren_rules::{Flaw, FourShape, Point, Ruling, ThreeShape};

use crate::report::joined;

/// Whether the point is forbidden, in one line.
pub fn verdict(ruling: &Ruling) -> String {
    let point = ruling.point;
    match ruling.foul {
        Some(kind) => format!("{point} is forbidden to Black: {kind}"),
        None if !ruling.five.is_empty() => format!("{point} wins for Black"),
        None => format!("{point} is legal for Black"),
    }
}

/// The verdict, and indented below it every row that the stone makes, true or false.
pub fn explain(ruling: &Ruling) -> String {
    format!("{}.{}", verdict(ruling), indented(rows(ruling)).collect::<String>())
}

fn indented(lines: Vec<String>) -> impl Iterator<Item = String> {
    lines.into_iter().map(|line| format!("\n{line}").replace('\n', "\n  "))
}

fn rows(ruling: &Ruling) -> Vec<String> {
    let mut lines = Vec::new();
    if !ruling.five.is_empty() {
        lines.push(format!("five {}: wins, whatever else the stone makes", row(&ruling.five)));
    }
    for stones in &ruling.overlines {
        lines.push(format!("overline {}: more than five, so it does not win", row(stones)));
    }
    for four in &ruling.fours {
        let shape = if four.shape == FourShape::Open { "open" } else { "closed" };
        let points = joined(&four.winning_points, " or ");
        lines.push(format!("{shape} four {}: makes five at {points}", row(&four.stones)));
    }
    for three in &ruling.threes {
        let shape = if three.shape == ThreeShape::Solid { "solid" } else { "split" };
        let (stones, points) = (row(&three.stones), joined(&three.extensions, " or "));
        lines.push(format!("{shape} three {stones}: makes an open four at {points}"));
    }
    let false_row = |kind, stones, goal, flaws: &[Flaw]| {
        let flaws: String = indented(flaws.iter().map(flaw).collect()).collect();
        format!("false {kind} {}: cannot make {goal}{flaws}", row(stones))
    };
    for four in &ruling.false_fours {
        lines.push(false_row("four", &four.stones, "five", &four.flaws));
    }
    for three in &ruling.false_threes {
        lines.push(false_row("three", &three.stones, "an open four", &three.flaws));
    }
    if lines.is_empty() {
        lines.push("it makes no three, four or five".to_owned());
    }
    lines
}

fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Edge { point } => format!("the board ends at {point}"),
        Flaw::Block { point } => format!("White's stone on {point} is in the way"),
        Flaw::Overline { point, stones } => {
            format!("{point} would make the overline {}", row(stones))
        }
        Flaw::Five { point, stones } => {
            format!("{point} would make the five {}, so the three does not count", row(stones))
        }
        Flaw::Foul { ruling } => format!("after that, {}", explain(ruling)),
        other => format!("{other:?}"),
    }
}

fn row(stones: &[Point]) -> String {
    joined(stones, "-")
}
