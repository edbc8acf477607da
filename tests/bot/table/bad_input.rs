//! Frames that no page sends.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use super::{Class, class, start};
use crate::support::{Hand, Screen, Served};

#[test]
fn a_guessed_session_another_version_and_no_hello_are_refused() {
    let table = Served::start();
    let (ann, version) = (table.guest(), table.version());
    let (id, secret) = ann.token.rsplit_once('.').unwrap();
    let guesses = [id, "", &format!("{id}.{}", "0".repeat(64)), &format!("guest.7.{secret}")];
    for token in guesses {
        table.greet(token, &version).unwrap().is_refused("session");
    }
    table.greet(&ann.token, "old").unwrap().is_refused("version");
    let rude = Screen::connect(*table, &[]).unwrap();
    rude.send(json!({ "type": "run" }));
    rude.is_refused("malformed");
    assert!(!table.process.log().contains(secret));
}

#[test]
fn a_malformed_or_huge_frame_closes_only_its_own_socket() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    let framed = |kind, request| json!({ "type": kind, "id": "1", "request": request }).to_string();
    let requests = [
        framed("ask", json!({ "type": "solve", "cards": "1".repeat(5000) })),
        framed("ask", json!({ "type": "dance" })),
        framed("ask", json!({ "type": "top", "weekly": 3 })),
        framed("watch", json!({ "type": "run" })),
    ];
    let (deep, hello) =
        ("[".repeat(4000), r#"{"type":"hello","token":"","version":"","language":""}"#);
    let texts = ["", "{", r#"{"type":"dance"}"#, r#"{"type":"run"}"#, &deep, hello];
    let texts = texts.into_iter().chain(requests.iter().map(String::as_str));
    for frame in texts.map(Message::text).chain([Message::binary(vec![0xff])]) {
        let tab = table.open(&bob.token);
        tab.join(&code);
        tab.send_raw(frame);
        tab.is_refused("malformed");
    }
    bob.answer_in_room(&hand, &"(".repeat(3000));
    bob.next("wrong");
    assert_eq!(ann.solve_in_room(&hand)["points"], 15);
    assert_eq!(bob.solve_in_room(&hand)["points"], 10);
}

#[test]
fn an_answer_to_a_closed_future_or_other_game_s_hand_changes_nothing() {
    let table = Served::start();
    let Class { host, pupils: [ann, _bob], .. } = class(*table, json!({}), ["Ann", "Bob"]);
    let first = start(&host);
    let answer = Hand::shown(&first).answer();
    let game = &first["game"];
    for (game, hand) in [(game, 0), (game, 2), (&json!(1), 1), (&json!(0), 1)] {
        ann.answer_in_room(&json!({ "game": game, "hand": hand }), &answer);
        ann.is_told("stale");
    }
    ann.solve_in_room(&first);
    ann.answer_in_room(&first, &answer);
    ann.is_told("already-solved");
    host.end_hand(&first);
    ann.stage("reveal");
    for hand in [1, 2] {
        ann.answer_in_room(&json!({ "game": game, "hand": hand }), &answer);
        ann.is_told("stale");
    }
    assert_eq!(ann.last("seat")["points"], 15);

    let own = ann.play(ann.get("run", "hand"), "s");
    for hand in [&own[0], &json!({ "game": own[0]["game"], "hand": 3 }), &first] {
        ann.act(hand, "skip");
        ann.is_told("stale");
    }
    assert_eq!(ann.get("game", "hand")["lives"]["lost"], 0);
}
