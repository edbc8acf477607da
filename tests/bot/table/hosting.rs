//! Making a room, its lobby, and what its host can do to those in it.

use serde_json::json;

use super::{Class, class, each, start, text};
use crate::support::{Hand, Served};

#[test]
fn a_room_has_a_code_a_link_and_a_qr_code_and_joining_takes_only_a_name() {
    let table = Served::start();
    let host = table.guest();
    let code = host.make_room(json!({}));
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L']), "{code}");
    assert_eq!(host.last("room")["code"], code);
    assert_eq!(host.last("welcome")["table"], format!("{}/", table.origin()));
    let qr = qrcode::QrCode::new(format!("{}/?room={code}", table.origin())).unwrap();
    assert_eq!(
        table.qr_code(&format!("room={code}")),
        qr.render::<qrcode::render::svg::Color>().build()
    );
    assert_eq!(table.get(&format!("/api/qr?room={}", "A".repeat(299))).status, 400);
    assert!(host.last("seat")["host"] == true && host.last("seat")["plays"] == false);

    let ann = table.guest();
    let blank = json!({ "type": "join", "code": code, "name": " \u{202e} " });
    assert_eq!(ann.refusal_of(blank), "room-name-wanted");
    let typed = format!("{} {}", &code[..3], &code[3..]).to_lowercase();
    let seat = ann.ask(json!({ "type": "join", "code": typed, "name": "Ann\n<b>" }), "seat");
    assert!(seat["name"] == "Ann <b>" && seat["host"] == false, "{seat}");
    assert_eq!(host.next("member")["name"], "Ann <b>");
    ann.next_where("progress", |progress| progress["present"] == 1);
}

#[test]
fn settings_out_of_range_make_no_room() {
    let table = Served::start();
    let host = table.guest();
    let bad = [("hands", 0), ("hands", 51), ("seconds", 4), ("seconds", 601), ("highest_card", 12)];
    for (setting, value) in bad {
        host.ask_for_room(json!({ setting: value }));
        host.is_told("out-of-range");
    }
    host.ask_for_room(json!({ "host_plays": true }));
    host.is_told("blank-name");
}

#[test]
fn names_that_look_equal_are_told_apart_also_when_the_host_renames() {
    let table = Served::start();
    let Class { host, code, pupils } = class(*table, json!({}), ["Ann", "ann", "A\u{200d}nn"]);
    let names =
        pupils.each_ref().map(|pupil| text(&pupil.last("seat")["name"]).replace('\u{200d}', ""));
    assert_eq!(names, ["Ann", "ann 2", "Ann 3"]);

    let [_, second, third] = [(); 3].map(|()| host.next("member")["seat"].clone());
    let hand = start(&host);
    pupils[1].solve_in_room(&hand);
    host.tell_room(json!({ "type": "rename", "seat": second, "name": "Bea" }));
    host.tell_room(json!({ "type": "rename", "seat": third, "name": "Bea" }));
    pupils[2].next_where("seat", |seat| seat["name"] == "Bea 2");
    assert!(pupils[2].all_frames().iter().all(|frame| frame["place"].is_null()));
    host.end_hand(&hand);
    assert_eq!(each(&host.stage("reveal")["leaders"], "name"), json!(["Bea"]));
    let again = json!({ "type": "join", "code": code, "name": "Rude" });
    assert_eq!(table.open(&pupils[1].token).ask(again, "seat")["name"], "Bea");
}

#[test]
fn one_who_is_removed_counts_no_more_hears_no_more_and_cannot_come_back() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let seat = host.next("member")["seat"].clone();
    let hand = start(&host);
    ann.solve_in_room(&hand);
    host.tell_room(json!({ "type": "remove", "seat": seat }));
    assert_eq!(ann.next("left_room")["key"], "room-removed");
    assert_eq!(host.next_where("member", |member| member["removed"] == true)["seat"], seat);
    let room = host.next("room");
    assert_eq!([&room["have"], &room["present"]], [0, 1]);

    bob.solve_in_room(&hand);
    assert_eq!(each(&host.stage("reveal")["leaders"], "name"), json!(["Bob"]));
    ann.ask_to_join(&code);
    ann.is_told("room-removed");
    assert!(!json!(ann.all_frames()).to_string().contains("reveal"));
}

#[test]
fn a_lock_keeps_out_only_those_who_have_no_seat() {
    let table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({}), ["Ann"]);
    host.tell_room(json!({ "type": "lock", "on": true }));
    ann.next_where("room", |room| room["locked"] == true);
    let bob = table.named_guest("Bob");
    bob.ask_to_join(&code);
    bob.is_told("room-locked");
    table.open(&ann.token).join(&code);
    host.tell_room(json!({ "type": "lock", "on": false }));
    ann.next_where("room", |room| room["locked"] == false);
    bob.join(&code);
}

#[test]
fn a_late_tap_on_resume_or_next_deals_no_later_hand() {
    let table = Served::start();
    let Class { host, code, pupils: [_ann] } = class(*table, json!({ "hands": 3 }), ["Ann"]);
    let mut hand = start(&host);
    for number in 1..=2 {
        host.end_hand(&hand);
        let late = host.in_room(json!({ "type": "next", "hand": number }));
        assert_eq!(host.refusal_of(late), "stale");
        let stage = host.join(&code).0;
        assert_eq!((&stage["type"], &stage["next"]), (&json!("reveal"), &json!(number + 1)));
        host.turn_over(number + 1);
        hand = host.next_where("room", |room| room["stage"]["hand"] == number + 1)["stage"].take();
    }
}

#[test]
fn the_controls_are_the_host_s_and_a_projector_does_not_answer() {
    let table = Served::start();
    let Class { host, pupils: [ann], .. } = class(*table, json!({}), ["Ann"]);
    let (hand, stranger) = (start(&host), table.guest());
    host.all_frames();
    for kind in ["start", "pause", "next", "end_hand", "finish", "lock", "rename", "remove", "csv"]
    {
        let request = json!({ "type": kind, "hand": 1, "on": true, "seat": 1, "name": "X" });
        ann.tell_room(request.clone());
        ann.is_told("host-only");
        stranger.send(ann.in_room(request));
        stranger.is_told("no-such-room");
    }
    host.answer_in_room(&hand, &Hand::shown(&hand).answer());
    let next = host.until(|frame| frame["type"] != "progress").unwrap();
    assert_eq!(next["key"], "host-does-not-play");
}
