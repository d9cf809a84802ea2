use goren_rules::{Game, Proof, Settings};
use serde_json::json;

use crate::run::{goren, goren_with};

const DOUBLE_THREE: &str = "f8g8h6h7/a1o1a15o15/b";

#[test]
fn a_win_by_a_foul_is_drawn_and_explained() {
    let run = goren("solve f8g8h6h7m13/j10k11l12/w --rule renju --vcf --shortest --ms 60000");
    assert!(run.text().contains("Proven: White wins by fours in 2 moves.\ni9 "), "{}", run.out);
    assert!(run.out.contains(" * ") && run.out.ends_with("block at h8: it is a foul.\n"));
}

#[test]
fn the_proof_that_is_printed_passes_the_checker() {
    let answer = goren(&format!("solve {DOUBLE_THREE} --proof --json --ms 60000")).json();
    assert_eq!([&answer["result"], &answer["plies"]], [&json!("win"), &json!(5)]);
    let proof: Proof = serde_json::from_value(answer["proof"].clone()).unwrap();
    let game = Game::parse(Settings::default(), DOUBLE_THREE).unwrap();
    assert_eq!(proof.check(game.board(), game.rules(), game.turn()), Ok(5));
}

#[test]
fn each_line_of_a_list_gets_its_result() {
    let input = format!("a1b1c1d1//b\n{DOUBLE_THREE}\n");
    assert_eq!(goren_with("solve - --vcf --ms 60000", input).text(), "win e1\nnone\n");
    assert_eq!(goren("solve h8 --json").json()["line"], json!([]));
    goren("solve a1b1c1d1e1//w").fails_with("the game is already over");
}
