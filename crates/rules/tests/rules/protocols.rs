//! Each opening protocol, step by step.

use goren_rules::Opening::{self, *};
use goren_rules::{Color, Game, Point, RenjuOpening, Rule, Settings, Size, Stage};

use crate::diagram::{point, points};

fn settings(opening: Opening) -> Settings {
    Settings::new(Rule::Renju).with_opening(opening)
}

fn game(opening: Opening, position: &str) -> Game {
    Game::parse(settings(opening), position).unwrap()
}

fn refusal(opening: Opening, position: &str, action: &str) -> String {
    game(opening, position).play(action.parse().unwrap()).unwrap_err().to_string()
}

/// The seat to act, the colour that it holds, and what it is asked for.
fn asked(game: &Game) -> String {
    let what = match game.stage() {
        Stage::Place { zone: None, .. } => format!("places {}", game.turn()),
        Stage::Place { zone: Some(zone), .. } => {
            let side = if zone.outside { "outside" } else { "in" };
            format!("places {} {side} {}-{}", game.turn(), zone.from, zone.to)
        }
        Stage::Choose { may_add: true, .. } => "chooses or adds".into(),
        Stage::Choose { may_offer: Some(count), .. } => format!("chooses or offers {count}"),
        Stage::Choose { declared: Some(count), .. } => format!("chooses knowing {count}"),
        Stage::Choose { .. } => "chooses".into(),
        Stage::Declare { most, .. } => format!("declares up to {most}"),
        Stage::Offer { count, .. } => format!("offers {count}"),
        Stage::Pick { offers, .. } => format!("picks from {offers:?}"),
        _ => format!("plays {}", game.turn()),
    };
    let seat = game.seat_to_act();
    format!("{seat} as {} {what}", game.color_of(seat))
}

/// Each line is what the game asks, then `->` and the answer, unless it is the last.
fn walk(opening: Opening, from: &str, script: &str) {
    let mut game = game(opening, from);
    for line in script.trim().lines().map(str::trim) {
        let (expected, action) = line.split_once(" -> ").unwrap_or((line, ""));
        assert_eq!(asked(&game), expected, "{opening} after {}", game.position());
        if !action.is_empty() {
            game.play(action.parse().unwrap()).unwrap();
        }
    }
    assert_eq!(game.stage(), Stage::Play);
}

#[test]
fn pro_and_long_pro_send_the_third_stone_away() {
    for (opening, square, corner, third) in
        [(Pro, "f6-j10", "j10", "k8"), (LongPro, "e5-k11", "e5", "h12")]
    {
        let script = format!(
            "first as black places black in h8-h8 -> h8
             second as white places white -> a1
             first as black places black outside {square} -> {third}
             second as white plays white"
        );
        walk(opening, "", &script);
        assert!(refusal(opening, "h8 a1", corner).contains("must go outside the central"));
    }
}

#[test]
fn swap1_and_swap_give_one_choice() {
    let script = "first as black places black -> b2
                  second as white chooses -> swap
                  first as white plays white";
    walk(Swap1, "", script);
    let script = "first as black places black -> b2
                  first as black places white -> o15
                  first as black places black -> h8
                  second as white chooses -> keep
                  second as white plays white";
    walk(Swap, "", script);
}

#[test]
fn swap2_lets_the_second_seat_hand_the_choice_back() {
    let script = "second as white chooses or adds -> add
                  second as white places white -> a1
                  second as white places black -> a2
                  first as black chooses -> swap
                  first as white plays white";
    walk(Swap2, "b2 o15 h8", script);
}

#[test]
fn rif_has_one_swap_and_two_offers() {
    let script = "first as black places black in h8-h8 -> h8
                  first as black places white in g7-i9 -> i9
                  first as black places black in f6-j10 -> j6
                  second as white chooses -> swap
                  first as white places white -> a1
                  second as black offers 2 -> offer:o15-g7
                  first as white picks from [o15, g7] -> pick:g7
                  first as white plays white";
    walk(Rif, "", script);
}

#[test]
fn yamaguchi_declares_before_the_swap() {
    let script = "first as black declares up to 12 -> declare:3
                  second as white chooses knowing 3 -> keep
                  second as white places white -> a1
                  first as black offers 3 -> offer:g7-g8-g9
                  second as white picks from [g7, g8, g9] -> pick:g9
                  second as white plays white";
    walk(Yamaguchi, "h8 i9 j6", script);
}

#[test]
fn soosorv_declares_after_move_four_and_allows_a_second_swap() {
    let script = "second as white chooses -> swap
                  first as white places white -> a1
                  first as white declares up to 8 -> declare:1
                  second as black chooses knowing 1 -> swap
                  first as black offers 1 -> offer:g7
                  second as white picks from [g7] -> pick:g7
                  second as white plays white";
    walk(Soosorv8, "h8 i9 j6", script);
}

#[test]
fn taraguchi_allows_a_swap_after_every_move_or_ten_offers() {
    let script = "first as black places black in h8-h8 -> h8
                  second as white chooses -> swap
                  first as white places white in g7-i9 -> g7
                  second as black chooses -> keep
                  second as black places black in f6-j10 -> j10
                  first as white chooses -> swap
                  second as white places white in e5-k11 -> k5
                  first as black chooses or offers 10 -> swap
                  second as black places black in d4-l12 -> d12
                  first as white chooses -> swap
                  second as white plays white";
    walk(Taraguchi10, "", script);
    let script = "first as black chooses or offers 10 -> offer:a1-a2-a3-a4-a5-a6-a7-a8-a9-a10
                  second as white picks from [a1, a2, a3, a4, a5, a6, a7, a8, a9, a10] -> pick:a10
                  second as white plays white";
    walk(Taraguchi10, "h8 swap g7 keep j10 swap k5", script);
}

#[test]
fn only_the_picked_offer_becomes_a_stone() {
    let game = game(Rif, "h8 i9 j6 swap a1 offer:o15-g7 pick:g7");
    assert_eq!(game.board().stone_at(point("g7")), Some(Color::Black));
    assert_eq!(game.board().stone_count(), 5);
    assert_eq!(RenjuOpening::of(&game).unwrap().name, "Ryusei");
}

#[test]
fn colours_are_settled_after_the_last_choice() {
    for (opening, before, last) in [
        (Swap2, "h8 a1 i9 add a2 a3", "keep"),
        (Rif, "h8 i9 j6", "swap"),
        (Soosorv8, "h8 i9 j6 keep a1 declare:2", "keep"),
        (Taraguchi10, "h8 keep g7 keep j10 keep k5 keep h9", "swap"),
    ] {
        assert!(!game(opening, before).colors_are_settled());
        assert!(game(opening, &format!("{before} {last}")).colors_are_settled());
    }
    assert!(game(Pro, "").colors_are_settled());
}

#[test]
fn each_refusal_names_its_cause() {
    let four = "h8 h9 h10 keep h11";
    let offered = "h8 h9 h10 keep h11 offer:g9-g8";
    for (position, action, message) in [
        ("", "h9", "h9 is not allowed: this stone must go in the centre (h8)"),
        ("h8", "h10", "h10 is not allowed: this stone must go within the central 3×3 (g7 to i9)"),
        ("h8", "h8", "h8 is already occupied"),
        ("h8", "pass", "the game is waiting for an opening stone"),
        (four, "g9", "the game is waiting for offer: with 2 fifth moves"),
        (four, "offer:g9", "the number of fifth moves offered must be 2, not 1"),
        (four, "offer:g9-g9", "g9 is offered twice"),
        (four, "offer:g9-i9", "i9 is symmetric to g9, so only one of them may be offered"),
        (four, "offer:g9-h9", "h9 is already occupied"),
        (four, "offer:g9-p1", "p1 is off the 15×15 board"),
        (offered, "pick:i9", "i9 is not one of the offers"),
        (offered, "g9", "the game is waiting for pick: with one of the offers"),
    ] {
        assert_eq!(refusal(Rif, position, action), message);
    }
    for number in [0, 13] {
        let message = format!("the number of fifth moves must be from 1 to 12, not {number}");
        assert_eq!(refusal(Yamaguchi, "h8 h9 h10", &format!("declare:{number}")), message);
    }
}

#[test]
fn symmetry_is_about_the_centre_and_may_exchange_stones_of_one_colour() {
    let twins = |position, of| -> Vec<Point> { game(Rif, position).board().twins(point(of)) };
    // The shape alone is also symmetric about the line between rows 7 and 8.
    assert_eq!(twins("h8 h9 h7 keep h6", "i8"), points("g8"));
    assert_eq!(twins("h8 h9 i9 keep i8", "g9"), points("i7"));
    assert_eq!(twins("h8 h9 i9 keep i8", "g7"), []);
    assert_eq!(twins("h8 h9 i9 keep g8", "g9"), []);
}

#[test]
fn nobody_passes_before_six_stones_are_down() {
    let five = "h8 i9 j6 keep a1 offer:o15-g7 pick:g7";
    assert!(!game(Rif, five).can_pass());
    assert!(refusal(Rif, five, "pass").contains("until six stones"));
    assert_eq!(game(Rif, &format!("{five} a2 pass")).turn(), Color::White);
}

#[test]
fn a_protocol_that_starts_in_the_centre_needs_one_and_room_around_it() {
    let on = |opening, lines| Game::new(settings(opening).with_size(Size::new(lines).unwrap()));
    for opening in [Pro, LongPro, Rif, Yamaguchi, Soosorv8, Taraguchi10] {
        assert_eq!(
            [7, 9, 20, 21].map(|lines| on(opening, lines).is_ok()),
            [false, true, false, true]
        );
    }
    assert!([Free, Swap1, Swap, Swap2].iter().all(|&it| on(it, 5).is_ok() && on(it, 20).is_ok()));
    assert_eq!(
        on(Pro, 20).unwrap_err().to_string(),
        "the pro opening starts in the centre and needs a board of odd size from 9, not 20×20"
    );
    assert_eq!(on(Pro, 19).unwrap().legal_points(), points("j10"));
}

#[test]
fn names_are_read_as_people_spell_them() {
    for (name, opening) in [
        ("Soosõrv-8", Soosorv8),
        ("soosyrv-8", Soosorv8),
        ("Taraguchi 10", Taraguchi10),
        ("longpro", LongPro),
        ("SWAP 2", Swap2),
    ] {
        assert_eq!(name.parse(), Ok(opening));
    }
    assert!(Opening::all().all(|opening| opening.to_string().parse() == Ok(opening)));
    let unknown = "taraguchi".parse::<Opening>().unwrap_err().to_string();
    assert!(unknown.ends_with("soosorv8, taraguchi10"), "{unknown}");
}

#[test]
fn a_word_without_its_argument_is_shown_how_to_write_it() {
    for (word, advice) in [
        ("declare", "write it as declare:3"),
        ("declare:many", "write it as declare:3"),
        ("offer:", "write offer:g7-g9"),
        ("pick", "pick:g7"),
        ("offer:g7-x", "\"x\" is not a point"),
    ] {
        let error = Game::parse(settings(Rif), word).unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
