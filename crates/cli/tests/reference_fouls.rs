//! Both binaries against positions whose fouls were labelled by an independent reading of the rules.

#[expect(dead_code, reason = "shared with the other tests of the commands")]
#[path = "commands/run.rs"]
mod run;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::process::Command;

use goren_rules::Point;
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    id: String,
    black: Vec<Point>,
    white: Vec<Point>,
    fouls: BTreeMap<Point, String>,
}

fn cases() -> Vec<Case> {
    let data = std::env::var_os("GOREN_REFERENCE_DATA").expect("GOREN_REFERENCE_DATA is not set");
    let mut cases = Vec::new();
    for entry in PathBuf::from(data).join("fouls").read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "jsonl") {
            let text = std::fs::read_to_string(path).unwrap();
            cases.extend(text.lines().map(|line| serde_json::from_str::<Case>(line).unwrap()));
        }
    }
    assert!(!cases.is_empty(), "no positions were found");
    cases
}

#[test]
#[ignore = "needs GOREN_REFERENCE_DATA"]
fn reference_fouls_from_judge() {
    let cases = cases();
    let list = |points: &[Point]| points.iter().map(Point::to_string).collect::<String>();
    let setup = |case: &Case| format!("{}/{}/b\n", list(&case.black), list(&case.white));
    let input: String = cases.iter().map(setup).collect();
    let run = run::goren_with("judge - --rule renju --json", input);
    assert_eq!(run.text().lines().count(), cases.len());
    for (case, view) in cases.iter().zip(run.json_lines()) {
        let fouls = view["fouls"].as_array().unwrap().iter().map(|foul| {
            let field = |name: &str| foul[name].as_str().unwrap();
            (field("point").parse().unwrap(), field("kind").to_owned())
        });
        assert_eq!(fouls.collect::<BTreeMap<Point, _>>(), case.fouls, "{}", case.id);
    }
}

#[test]
#[ignore = "needs GOREN_REFERENCE_DATA"]
fn reference_fouls_from_yxshowforbid() {
    let cases = cases();
    // As Yixin-Board counts: the row from the top, then the column.
    let at = |point: &Point| (14 - point.row(), point.column());
    let mut input = "start 15\nINFO rule 2\n".to_owned();
    for case in &cases {
        input += "yxboard\n";
        for (points, owner) in [(&case.black, 1), (&case.white, 2)] {
            input.extend(
                points.iter().map(at).map(|(row, column)| format!("{row},{column},{owner}\n")),
            );
        }
        input += "done\nyxshowforbid\n";
    }
    let run = run::run(&mut Command::new(env!("CARGO_BIN_EXE_pbrain-goren")), input.as_bytes());
    let replies: Vec<&str> = run.text().lines().skip(1).collect();
    assert_eq!(replies.len(), cases.len());
    for (case, reply) in cases.iter().zip(replies) {
        let digits = reply.strip_prefix("FORBID ").and_then(|list| list.strip_suffix('.')).unwrap();
        let number = |start: usize| digits[start..start + 2].parse::<u8>().unwrap();
        let listed = (0..digits.len()).step_by(4).map(|start| (number(start), number(start + 2)));
        let expected: BTreeSet<_> = case.fouls.keys().map(at).collect();
        assert_eq!(listed.collect::<BTreeSet<_>>(), expected, "{}", case.id);
    }
}
