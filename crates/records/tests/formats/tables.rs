//! Piskvork's and RenjuNet's files.

use goren_records::{Cause, NodeId};
use goren_rules::{Color, Rule};

use crate::{causes, fixture, games, lines, record};

#[test]
fn a_psq_ends_with_names_and_codes_that_are_not_moves() {
    let game = record(fixture("game.psq"));
    assert_eq!(game.position().to_string(), "h8 i9 j10");
    assert_eq!((&*game.info.black, &*game.info.white), ("1ENGINE.zip", "ENGINE_B.zip"));
    assert_eq!((game.rule, game.result), (Some(Rule::Renju), None));
    assert_eq!(lines("Final\r\nPiskvorky 20x20, 0:0, 0\r\n\r\n1, 1\r\n20,20,5\r\n0"), ["a20 t1"]);
}

#[test]
fn a_damaged_psq_is_not_taken_for_a_shorter_game() {
    let file = "Piskvorky 15x15\n8,8,0\n9,x,0\n7,7,0\nPiskvorky 15x20\nPiskvorky 9x9\n0,1\nPiskvorky 9x9\n1,1\n-1";
    let found = lines(file);
    assert_eq!(found[0], "game 1, line 3: \"9,x,0\" is not a move");
    assert_eq!(causes(file), [Cause::NotAMove, Cause::BadSize, Cause::OffBoard]);
    assert_eq!(found[3], "a9");
}

#[test]
fn a_database_joins_its_tables_and_skips_bad_games() {
    let file = fixture("database.rif");
    assert_eq!(causes(&file), [Cause::RepeatedPoint, Cause::OffBoard, Cause::Malformed]);
    assert_eq!(lines(&file)[1], "game 2, line 19: h8 is played twice");
    let found: Vec<_> = games(&file).into_iter().flatten().collect();
    let [first, last] = &found[..] else { panic!("{found:?}") };
    let heading = "RU[Soosyrv-8]EV[Test Cup]RO[1a]DT[2024-01-01]PB[Player A]PW[Player B & C]RE[0]";
    assert!(first.record.to_sgf().contains(heading), "{}", first.record.to_sgf());
    assert!(first.record.to_sgf().ends_with("FA[ih]SW[R--R-]\n;B[hh];W[hg];B[if])\n"));
    assert_eq!(first.record.tree.comment(NodeId::ROOT), "Short <draw>");
    assert_eq!((first.record.rule, last.record.rule), (Some(Rule::Renju), Some(Rule::Standard)));
    assert_eq!((last.number, last.record.result.unwrap().winner), (5, Some(Color::White)));
}

#[test]
fn damaged_moves_at_the_end_of_a_psq_are_not_its_players() {
    let file = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,1.5\n9,8,1.5\n-1";
    assert_eq!(lines(file), ["game 1, line 3: \"9,7,1.5\" is not a move"]);
}
