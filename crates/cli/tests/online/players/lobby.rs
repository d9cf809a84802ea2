//! What makes the lobby a place: boards, and who is there.

use serde_json::{Value, json};

use crate::client::{block_on, text};
use crate::eventually;
use crate::node::Node;
use crate::storage::Storage;

pub fn the_lobby_shows_the_boards_of_live_and_recent_games(storage: &Storage) {
    let node = Node::start(storage);
    let listed = || node.game(json!({ "listed": true }));
    let (mut games, aborted, by_link) =
        ([(); 8].map(|()| listed()), listed(), node.game(json!({})));
    let live = node.game(json!({ "listed": true, "rule": "renju", "opening": "swap2" }));
    assert_eq!(node.get("/lobby")["boards"].as_object().unwrap().len(), 6);
    // They end in the opposite order to that in which they began.
    games.reverse();
    for game in games.iter().chain([&by_link]) {
        node.play(game, "h8 i9 resign");
    }
    node.act(&aborted, 0, "abort").ok();

    let lobby = node.get("/lobby");
    let recent = lobby["recent"].as_array().unwrap().iter().map(|game| text(&game["id"]));
    assert!(recent.eq(games.iter().rev().take(6).map(|game| game.id.clone())), "{lobby}");
    assert_eq!(lobby["boards"].as_object().unwrap().len(), 7);
    let board = |black: &[&str], last| json!({ "black": black, "white": ["i9"], "last": last });
    assert_eq!(lobby["boards"][&games[7].id], board(&["h8"], "i9"));

    let shows = |wanted: Value| {
        eventually(|| (node.get("/lobby")["boards"][&live.id] == wanted).then_some(()))
    };
    node.play(&live, "h8 i9 j8 swap");
    shows(board(&["h8", "j8"], "j8"));
    node.act(&live, 0, "offer-takeback").ok();
    node.act(&live, 1, &format!("accept:{}", node.state(&live)["offers"][0]["id"])).ok();
    shows(board(&["h8"], "i9"));
}

pub fn visitors_and_bots_are_seen_from_every_node(storage: &Storage) {
    let (one, two) = (Node::start(storage), Node::start(storage));
    let (guest, bot) = (one.guest(), one.register("Engine"));
    assert_eq!(one.get("/pools")["online"], 1, "the reader is online");
    // The counts are kept for a second.
    std::thread::sleep(std::time::Duration::from_millis(1100));
    assert_eq!(guest.get("/pools")["online"], 1, "the reader has become a guest");
    bot.become_bot();
    let lists = |names: &[&str]| {
        let bots = || block_on(two.api().bots().send()).ok().map(|it| it.bots);
        eventually(|| bots()?.iter().map(|bot| &bot.name).eq(names).then_some(()));
    };
    lists(&[]);
    let stream = block_on(one.api().follow_inbox(&bot.token)).unwrap();
    lists(&["Engine"]);
    drop(stream);

    // A stranger on both nodes, a guest on both, and an account on the other one alone.
    eventually(|| {
        for visitor in [&one.stranger(), &guest, &guest.at(&two), &bot] {
            visitor.get("/pools");
        }
        let online = two.get("/pools")["online"].as_u64()?;
        assert!(online <= 3, "somebody counts twice");
        (online == 3).then_some(())
    });
    lists(&[]);
}

pub fn a_visitor_who_shares_a_guests_address_is_counted(storage: &Storage) {
    let node = Node::start(storage);
    let guest = node.guest();
    eventually(|| {
        node.get("/pools");
        // The counts are kept for a second, so the next reading is the guest's own.
        std::thread::sleep(std::time::Duration::from_millis(1100));
        (guest.get("/pools")["online"] == 2).then_some(())
    });
}
