//! The solver against positions that others composed or labelled. Its limit is in nodes, so the
//! result is the same on any machine; `goren-lab proofs` measures it on the clock.

use std::path::PathBuf;

use goren_engine::{Aim, Limits, Solver, Stopwatch};
use goren_rules::{Game, Rule, Settings};
use serde_json::Value;

const NODES: u64 = 20_000;

fn rows(file: &str) -> Vec<Value> {
    let data = std::env::var_os("GOREN_REFERENCE_DATA").expect("GOREN_REFERENCE_DATA is not set");
    let text = std::fs::read_to_string(PathBuf::from(data).join("tactics").join(file)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Whether the side to move has a proof, which must pass the checker.
fn proves(solver: &mut Solver, rule: Rule, position: &str, aim: Aim) -> bool {
    let game = Game::parse(Settings::new(rule), position).unwrap();
    let limits = Limits::default().with_nodes(NODES);
    let win = solver.solve((&game).into(), aim, &limits, &Stopwatch::start()).win();
    let checked = win.map(|win| win.proof.check(game.board(), game.rules(), game.turn()));
    checked.transpose().unwrap_or_else(|error| panic!("{rule} {position}: {error}")).is_some()
}

#[test]
#[ignore = "needs GOREN_REFERENCE_DATA"]
fn reference_composed_problems_have_checked_proofs() {
    let (rows, solver) = (rows("composed.jsonl"), &mut Solver::new(4 << 20));
    let proven = rows.iter().filter(|row| {
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let stones = |color| row[color].as_array().unwrap().iter().map(text).collect::<String>();
        let position =
            format!("{}/{}/{}", stones("black"), stones("white"), text(&row["attacker"]));
        proves(solver, Rule::Renju, &position, Aim::default().with_fours_only(row["kind"] == "vcf"))
    });
    assert!(proven.count() > rows.len() * 3 / 4);
}

#[test]
#[ignore = "needs GOREN_REFERENCE_DATA"]
fn reference_no_lost_position_is_called_a_win() {
    let (solver, mut wins) = (&mut Solver::new(4 << 20), 0);
    for row in rows("games.jsonl") {
        let rule = row["rule"].as_str().unwrap().parse().unwrap();
        let is_proven = proves(solver, rule, row["moves"].as_str().unwrap(), Aim::default());
        assert!(!is_proven || row["result"] == "win", "{row}");
        wins += usize::from(is_proven);
    }
    assert!(wins > 50, "only {wins} wins were proven");
}
