//! The limits on wrong passwords.

use serde_json::json;

use super::visitor::{PASSWORD, Visitor, credentials};
use crate::node::Node;
use crate::storage::Storage;

pub fn guesses_are_limited_and_the_owner_still_gets_in(storage: &Storage) {
    let nodes = [(); 2].map(|()| Node::with(storage, &["--trusted-proxies", "127.0.0.1"]));
    let from =
        |number: usize| nodes[0].stranger().with(&format!("X-Forwarded-For: 192.0.2.{number}"));
    // The guesses go to the two nodes in turn. A slow machine may earn one more as it goes.
    let allowed = |visitor: Visitor, name: &str| {
        let guess = json!({ "name": name, "password": "a wrong one" });
        let mut replies =
            nodes.iter().cycle().map(|node| visitor.at(node).send("POST /sessions", &guess));
        replies
            .by_ref()
            .take(200)
            .position(|it| it.body["error"]["code"] == "too-many-guesses")
            .unwrap()
    };
    let owner = nodes[0].register("Player A");

    assert!((5..=6).contains(&allowed(from(1), "Player A")), "one address at one name");
    from(1).send("POST /sessions", &credentials("Player A")).refused(429, "too-many-guesses");
    let mark_of = |name| {
        let (_, head, _) = from(0).fetch("POST /sessions", &credentials(name));
        let mark = head.lines().find_map(|line| line.strip_prefix("set-cookie: goren_device="));
        format!("Cookie: goren_device={}", mark.unwrap().split_once(';').unwrap().0)
    };
    from(1).with(&mark_of("Player A")).begin("POST /sessions", &credentials("Player A"));
    nodes[0].register("Player B");
    assert!(allowed(from(1).with(&mark_of("Player B")), "Player A") <= 1, "another's browser");
    let many = Vec::from_iter((2..=7).map(|number| allowed(from(number), "player a")));
    assert!(many[0] >= 5 && many[5] <= 2, "many addresses at one name: {many:?}");
    for _ in 0..2 {
        from(8).begin("POST /sessions", &credentials("Player A"));
    }
    assert!((60..100).contains(&allowed(from(9), "Nobody")), "one address at any name");

    let renew =
        |password| owner.send("POST /account/recovery-code", &json!({ "password": password }));
    renew(PASSWORD).ok();
    assert!((0..7).any(|_| renew("a wrong one").status == 429), "somebody at a device left open");
}
