use super::*;
use crate::brain::command::Parser;

/// Whether the engine would think on after these lines, which are separated by `|`.
fn ponders_after(lines: &str) -> bool {
    let (mut session, mut parser) = (Session::new(io::sink(), Arc::default()), Parser::default());
    let script = format!("START 15|INFO max_node 100|INFO pondering 1|{lines}");
    for command in script.split('|').filter_map(|line| parser.feed(line)) {
        session.handle(Request { number: 0, arrived: Instant::now(), command }).unwrap();
    }
    session.position_to_ponder().is_some()
}

#[test]
fn pondering_goes_on_for_as_long_as_the_opponent_has_to_move() {
    for lines in [
        "BEGIN",
        "BEGIN|yxshowforbid",
        "BEGIN|yxblockreset|yxblockpathreset|INFO time_left 5000|ABOUT|yxshowinfo|dance",
        "BEGIN|start 15|yxboard|7,7,2|done|yxshowforbid",
        "BEGIN|yxstop|TURN 0,0",
    ] {
        assert!(ponders_after(lines), "{lines}");
    }
}

#[test]
fn pondering_ends_with_the_position_or_when_told() {
    for lines in [
        "yxshowforbid",
        "BEGIN|yxstop|yxshowforbid",
        "BEGIN|yxhashclear",
        "BEGIN|INFO pondering 0",
        "BEGIN|RESTART",
        "BEGIN|TAKEBACK 7,7",
        "BEGIN|yxboard|7,7,1|8,8,2|done",
        "yxnbest 1",
        // The engine's move makes five.
        "BOARD|1,1,1|9,1,2|1,2,1|9,3,2|1,3,1|9,5,2|1,4,1|9,7,2|DONE",
    ] {
        assert!(!ponders_after(lines), "{lines}");
    }
}
