use serde_json::json;

use crate::run::{goren, goren_with};

#[test]
fn the_move_is_drawn_or_given_as_json() {
    let four = "move h8a1i8a2j8a3k8g8 --ms 50";
    assert_eq!(goren(&format!("{four} --json")).json(), json!({ "move": "l8" }));
    let run = goren(four);
    assert!(run.text().contains("O X X X X(X).") && run.out.ends_with("Black plays l8.\n"));
}

#[test]
fn the_seed_decides_a_weak_levels_moves() {
    let moves = |seed| {
        goren_with(&format!("move - --level 1 --seed {seed}"), "h8\nc3c4\nk4\nd12\n")
            .text()
            .to_owned()
    };
    assert_eq!(moves(1).lines().count(), 4);
    assert_eq!(moves(1), moves(1));
    assert_ne!(moves(1), moves(2));
}

#[test]
fn a_finished_game_or_an_unknown_level_is_refused() {
    goren("move h8a1i8a2j8a3k8a4l8").fails_with("the game is already over");
    goren("move --level 9").fails_with("from 1 to 8");
}

#[test]
fn an_opponent_plays_instead_of_a_level() {
    let four = "move g8f8h8i7i8h11j8 --json --opponent";
    assert_eq!(goren(&format!("{four} 16")).json(), json!({ "move": "k8" }));
    let misses = |seed| goren(&format!("{four} 1 --seed {seed}")).json()["move"] != "k8";
    assert!((0..40).any(misses), "the weakest opponent sometimes misses a four");
    goren("move --opponent 17").fails_with("from 1 to 16");
    goren("move --opponent 1 --level 1").fails_with("cannot be used with");
}
