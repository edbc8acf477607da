//! A room's rush and its knockout, and its host on another device.

use serde_json::{Value, json};

use super::{Class, class, each, number, rows, start, text};
use crate::support::{Hand, Screen, Served};

const LIST: &str = "1 2 3 4\n2 3 7 12\n1 1 3 8\n3 3 8 8";

fn first_seat(player: &Screen) -> Value {
    player.next_where("seat", |seat| seat["own_hand"].is_object())
}

fn reply(screen: &Screen, request: Value) -> Value {
    screen.reply_to(screen.in_room(request))
}

fn ranks(table: &Served, host: &Screen, game: Value) -> Vec<String> {
    let file = table.download(&reply(host, json!({ "type": "csv", "game": game })));
    rows(&file.body).iter().map(|row| format!("{} {}", &row[0], &row[1])).collect()
}

#[test]
fn a_rush_goes_on_when_a_host_who_does_not_play_is_put_in_a_team() {
    let table = Served::start();
    let Class { host, pupils: [ann], .. } =
        class(*table, json!({ "format": "rush", "list": LIST }), ["Ann"]);
    host.control("start");
    let (stage, seat) = (host.stage("rush"), first_seat(&ann));
    let answer = reply(&host, json!({ "type": "put_in_team", "seat": 0, "team": 3 }));
    assert_eq!(answer["type"], "done", "{answer}");
    assert_eq!(host.last("room")["teams"], json!([]));
    assert_eq!(ann.rush(&stage, &seat, "answer")["solves"], 1);
}

#[test]
fn in_a_rush_each_has_their_own_pace_and_of_two_who_are_level_the_earlier_wins() {
    let table = Served::start();
    let settings = json!({ "format": "rush", "list": LIST });
    let Class { host, pupils: [ann, bob, cat], .. } =
        class(*table, settings, ["Ann", "Bob", "Cat"]);
    host.control("start");
    let stage = host.stage("rush");
    assert!(stage["seconds"] == 180 && stage["cards"].is_null(), "{stage}");
    let play = |player: &Screen, moves: &[&str]| {
        moves.iter().fold(first_seat(player), |seat, kind| player.rush(&stage, &seat, kind))
    };
    let seat = play(&bob, &["answer", "skip", "answer"]);
    assert_eq!(json!([seat["hand"], seat["solves"], seat["lost_ms"]]), json!([4, 2, 10_000]));
    let again = json!({ "type": "skip", "game": stage["game"], "hand": 2 });
    assert_eq!(reply(&bob, again)["key"], "stale");
    play(&ann, &["answer", "answer"]);
    let seat = first_seat(&cat);
    assert_eq!(Hand::shown(&seat["own_hand"]).sorted(), [1, 2, 3, 4]);
    assert!(
        !json!(cat.all_frames()).to_string().contains(r#""value":12"#),
        "a hand that is not yet due"
    );
    let wrong = json!({ "type": "answer", "game": stage["game"], "hand": 1, "sum": "1+2+3+4" });
    assert_eq!(reply(&cat, wrong)["type"], "wrong");

    host.control("finish");
    let leaders = host.stage("end")["leaders"].take();
    assert_eq!(
        json!([each(&leaders, "name"), each(&leaders, "place")]),
        json!([["Bob", "Ann"], [1, 2]])
    );
    assert_eq!(bob.get("stats", "stats")["solved"], 2);
    assert_eq!(ranks(&table, &host, Value::Null), ["1 Bob", "2 Ann", "3 Cat"]);
    host.control("start");
    host.stage("rush");
    assert_eq!(ranks(&table, &host, json!(1)), ["1 Bob", "2 Ann", "3 Cat"]);
}

#[test]
fn a_rush_keeps_its_clock_and_each_place_through_a_pause_a_removal_and_a_kill() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({ "format": "rush" }), ["Ann"]);
    host.control("start");
    let stage = host.stage("rush");
    let seat = ann.rush(&stage, &first_seat(&ann), "skip");
    let seat = ann.rush(&stage, &seat, "answer");
    std::thread::sleep(std::time::Duration::from_millis(1500));
    host.tell_room(json!({ "type": "extend", "hand": 1 }));
    let running = number(&host.stage("rush")["ms_left"]);
    let asked = std::time::Instant::now();
    host.control("pause");
    let paused = number(&host.stage("paused")["ms_left"]);
    assert!(running > 180_000 && running - paused <= asked.elapsed().as_millis() as i64 + 1000);
    assert!(ann.join(&code).1["own_hand"].is_null());
    for kind in ["remove", "let_back_in"] {
        reply(&host, json!({ "type": kind, "seat": 1 }));
    }

    table.restart();
    let [host, ann] = [host, ann].map(|one| table.open(&one.token));
    [&ann, &host].iter().for_each(|one| _ = one.join(&code));
    host.turn_over(1);
    let back = first_seat(&ann);
    assert_eq!(
        ["hand", "own_hand", "points", "lost_ms"].map(|field| back[field] == seat[field]),
        [true; 4]
    );
    assert!(number(&host.stage("rush")["ms_left"]) <= paused);
}

#[test]
fn skips_end_a_player_s_rush_and_it_is_over_when_all_are_done() {
    let table = Served::start();
    let Class { host, pupils: [ann], .. } = class(*table, json!({ "format": "rush" }), ["Ann"]);
    host.control("start");
    let stage = host.stage("rush");
    for hand in 1..=18 {
        ann.tell_room(json!({ "type": "skip", "game": stage["game"], "hand": hand }));
    }
    assert_eq!(host.stage("end")["leaders"], json!([]));

    let Class { host, pupils: [bob], .. } =
        class(*table, json!({ "format": "rush", "list": "1 2 3 4" }), ["Bob"]);
    for _ in 0..2 {
        host.control("start");
        bob.rush(&host.stage("rush"), &first_seat(&bob), "answer");
        assert_eq!(each(&host.stage("end")["leaders"], "points"), json!([10]));
    }
}

#[test]
fn a_knockout_drops_those_who_miss_and_its_last_two_play_for_three_hands() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob, cat] } =
        class(*table, json!({ "format": "knockout" }), ["Ann", "Bob", "Cat"]);
    let mut number = 1;
    let mut next = || {
        number += 1;
        host.turn_over(number);
        host.stage("hand")
    };
    let hand = start(&host);
    assert_eq!(hand["seconds"], 60);
    host.end_hand(&hand);
    host.stage("reveal");
    assert_eq!(host.last("room")["field"]["count"], 3, "if nobody has it, all stay");

    let hand = next();
    [&ann, &bob].iter().for_each(|player| _ = player.solve_in_room(&hand));
    host.end_hand(&hand);
    cat.next_where("seat", |seat| seat["knocked_out"] == true);
    assert_eq!(table.named_guest("Late").join(&code).1["knocked_out"], true);
    for (winner, wins) in [(&bob, [0, 0]), (&ann, [0, 1]), (&bob, [1, 1]), (&bob, [1, 2])] {
        let hand = next();
        let field = host.last("room")["field"].take();
        let of = |name| {
            field["wins"]
                [field["left"].as_array().unwrap().iter().position(|one| one == name).unwrap()]
            .clone()
        };
        assert_eq!([of("Ann"), of("Bob")], wins);
        let sum = Hand::shown(&hand).answer();
        let answer =
            json!({ "type": "answer", "game": hand["game"], "hand": hand["hand"], "sum": sum });
        assert_eq!(reply(&cat, answer.clone())["key"], "for-fun");
        assert_eq!(reply(winner, answer)["type"], "done");
    }
    assert_eq!(each(&host.stage("end")["leaders"], "name"), json!(["Bob", "Ann"]));
    assert_eq!(ranks(&table, &host, Value::Null)[..3], ["1 Bob", "2 Ann", "3 Cat"]);
}

#[test]
fn a_knockout_waits_for_one_who_is_away_and_gives_them_their_place_on_another_device() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob, cat] } =
        class(*table, json!({ "format": "knockout" }), ["Ann", "Bob", "Cat"]);
    let hand = start(&host);
    drop(cat);
    host.next_where("member", |member| member["present"] == false);
    [&ann, &bob].iter().for_each(|player| _ = player.solve_in_room(&hand));
    let spare = table.named_guest("Spare");
    assert_eq!(spare.join(&code).0["type"], "hand");
    reply(&host, json!({ "type": "hand_over", "seat": 3, "to": 4 }));
    spare.solve_in_room(&hand);
    host.stage("reveal");
    assert_eq!(host.last("room")["field"]["count"], 3);
}

#[test]
fn a_room_does_not_start_empty_nor_a_knockout_with_one() {
    let table = Served::start();
    let Class { host, code, .. } = class(*table, json!({ "format": "knockout" }), []);
    assert_eq!(reply(&host, json!({ "type": "start" }))["key"], "room-is-empty");
    let ann = table.named_guest("Ann");
    ann.join(&code);
    assert_eq!(reply(&host, json!({ "type": "start" }))["key"], "room-needs-two");
    for settings in
        [json!({ "format": "knockout", "seconds": 0 }), json!({ "format": "played_off" })]
    {
        host.ask_for_room(settings);
        host.is_told("out-of-range");
    }
}

#[test]
fn by_their_code_a_host_has_seat_score_and_controls_on_another_device() {
    let table = Served::start();
    let [host, ann, spare] = ["Host", "Ann", "Spare"].map(|name| table.named_guest(name));
    let code = host.make_room(json!({ "host_plays": true }));
    ann.join(&code);
    let hand = start(&host);
    let key = text(&host.solve_in_room(&hand)["host_key"]).to_owned();
    let take = |key: &str| json!({ "type": "take_room", "code": code, "key": key });
    assert_eq!(ann.refusal_of(take(&code)), "no-such-room");
    assert!(!json!(ann.all_frames()).to_string().contains(&key));

    for _ in 0..2 {
        spare.ask(take(&key), "done");
    }
    assert_eq!(host.next("left_room")["key"], "room-handed-over");
    let seat = spare.join(&code).1;
    assert_eq!(json!([seat["name"], seat["points"], seat["host"]]), json!(["Host", 15, true]));
    spare.end_hand(&hand);
    assert_eq!(each(&ann.stage("reveal")["leaders"], "name"), json!(["Host"]));
    assert_eq!(host.join(&code).1["host"], false);
}
