use crate::run::goren_with;

const IGNORED_FOUR: &str = "a1b1c1d1/h8/w o15 e1";

#[test]
fn the_move_that_lost_is_named() {
    let run = goren_with("review -", IGNORED_FOUR);
    let row = "1. White o15  Black wins  Losing move. Black now wins with e1. Better was e1";
    assert!(run.text().contains(row), "{}", run.out);
    assert!(run.out.contains("White lost the game with move 1, o15."));
}

#[test]
fn each_game_of_a_file_is_one_json_object() {
    let games = "(;GM[4]SZ[15];B[hh];W[ii])(;GM[4]SZ[15];B[hh])";
    let games = goren_with("review - --json --ms 5 --rule renju", games).json_lines();
    let lengths = games.iter().map(|game| game["moves"].as_array().unwrap().len());
    assert_eq!(lengths.collect::<Vec<_>>(), [2, 1]);
    assert_eq!(games[1]["rule"], "renju");
}

#[test]
fn a_missing_file_or_fouls_outside_renju_are_refused() {
    goren_with("review no-such-file.sgf", "").fails_with("cannot read no-such-file.sgf");
    goren_with("review - --fouls overline", "h8").fails_with("only Renju has fouls");
}
