//! Teams, shared devices, and what a live game leaves in the gradebook.

use serde_json::{Value, json};

use super::super::{Class, class, each, start};
use super::{In, make_class, parts, sign_in};
use crate::support::{Screen, Served};

fn tell(host: &Screen, request: Value) -> Value {
    host.reply_to(host.in_room(request))
}

#[test]
fn teams_are_drawn_evenly_and_score_their_average() {
    let table = Served::start();
    let settings = json!({ "everyone_scores": false });
    let Class { host, code, pupils } = class(*table, settings, ["A", "B", "C", "D", "E"]);
    assert_eq!(tell(&pupils[0], json!({ "type": "draw_teams", "count": 2 }))["key"], "host-only");
    tell(&host, json!({ "type": "draw_teams", "count": 2 }));
    assert_eq!(each(&host.last("room")["teams"], "people"), json!([3, 2]));
    let late = table.named_guest("F");
    assert_eq!(late.join(&code).1["team"], 2);

    for (seat, team) in [(1, 1), (2, 1), (3, 1), (4, 1), (5, 2), (6, 2)] {
        tell(&host, json!({ "type": "put_in_team", "seat": seat, "team": team }));
    }
    for solver in [&pupils[0], &pupils[4]] {
        if solver.token == pupils[0].token {
            host.control("start")
        } else {
            host.turn_over(2)
        }
        solver.solve_in_room(&host.stage("hand"));
        host.stage("reveal");
    }
    let teams = host.last("room")["teams"].take();
    assert_eq!(json!([each(&teams, "team"), each(&teams, "tenths")]), json!([[2, 1], [50, 25]]));
    tell(&host, json!({ "type": "draw_teams", "count": 0 }));
    assert_eq!(host.last("room")["teams"], json!([]));
}

#[test]
fn a_latecomer_counts_for_their_team_once_a_hand_of_theirs_has_closed() {
    let table = Served::start();
    let Class { host, code, pupils: _pupils } = class(*table, json!({}), ["A", "B"]);
    tell(&host, json!({ "type": "draw_teams", "count": 1 }));
    host.end_hand(&start(&host));
    host.stage("reveal");
    let late = table.named_guest("C");
    late.join(&code);
    host.turn_over(2);
    let hand = host.stage("hand");
    late.solve_in_room(&hand);
    let fresh = table.open(&late.token);
    fresh.join(&code);
    assert_eq!(each(&fresh.last("room")["teams"], "people"), json!([2]));
    host.end_hand(&hand);
    host.stage("reveal");
    assert_eq!(each(&host.last("room")["teams"], "people"), json!([3]));
}

#[test]
fn the_podium_stands_until_a_rematch_is_dealt() {
    let table = Served::start();
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"];
    let Class { host, pupils, .. } = class(*table, json!({ "hands": 1 }), names);
    tell(&host, json!({ "type": "draw_teams", "count": 2 }));
    let hand = start(&host);
    pupils.iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    pupils[0].stage("end");
    host.control("start");
    assert_eq!(pupils[0].next("room")["stage"]["type"], "hand");
}

/// Ann and Bob are there, and Cat and Dan have no device.
fn lesson(table: &Served, changes: Value) -> ([In; 3], Vec<Value>) {
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob\nCat\nDan");
    let [ann, bob] = [0, 1].map(|row| sign_in(**table, &rows[row]));
    let code = teacher.make_room_for(json!({ "id": teacher.id, "ranked": false }), changes);
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.join(&code));
    ([teacher, ann, bob], rows)
}

#[test]
fn a_shared_device_s_result_goes_to_all_at_it_as_a_team_s() {
    let table = Served::start();
    let ([teacher, ann, _bob], rows) = lesson(&table, json!({ "list": "1 2 3 4" }));
    let with = [2, 3].map(
        |row| json!({ "name": rows[row]["pupil"]["name"], "pupil": rows[row]["pupil"]["id"] }),
    );
    let share = json!({ "type": "share_device", "seat": 1, "with": with });
    tell(&teacher, share.clone());
    teacher.asks(json!({ "type": "remove_pupil", "pupil": rows[3]["pupil"]["id"] }), "pupils");
    ann.next_where("seat", |seat| seat["shared_with"] == json!(["Cat"]));

    let hand = start(&teacher);
    assert_eq!(tell(&teacher, share)["key"], "room-share-between-games");
    ann.solve_in_room(&hand);
    teacher.end_hand(&hand);
    teacher.stage("end");
    assert_eq!(
        teacher.last("room")["teams"],
        json!([{ "team": 1, "place": 1, "people": 2, "tenths": 100 }])
    );
    let book = teacher.asks("gradebook", "gradebook");
    assert_eq!(parts(&book["pupils"], "/1"), json!(["t1", "d0", "t1"]));
    let work = teacher.asks(json!({ "type": "work", "work": book["work"][0]["id"] }), "work");
    assert_eq!(parts(&work["pupils"], "/1/solved"), json!([1, 0, 1]));
    assert!(table.download(&teacher.asks("csv", "file")).body.contains("as a team"));
    let file = |game: Value| {
        let file = table.download(&tell(&teacher, json!({ "type": "csv", "game": game })));
        Vec::from_iter(
            super::super::rows(&file.body).iter().map(|row| [1, 3, 4].map(|at| &row[at]).join(" ")),
        )
    };
    tell(&teacher, json!({ "type": "share_device", "seat": 1, "with": [] }));
    assert_eq!(file(Value::Null), ["Ann 1 1", "Cat 1 1", "Bob 0 "]);
    start(&teacher);
    assert_eq!(file(json!(1)), ["Ann 1 1", "Cat 1 1", "Bob 0 "]);
}

#[test]
fn a_pupil_who_is_removed_leaves_a_shared_device_in_the_host_s_list_too() {
    let table = Served::start();
    let ([teacher, ..], rows) = lesson(&table, json!({}));
    let (name, cat) = (&rows[2]["pupil"]["name"], &rows[2]["pupil"]["id"]);
    let with = json!([{ "name": name, "pupil": cat }]);
    tell(&teacher, json!({ "type": "share_device", "seat": 1, "with": with }));
    assert_eq!(teacher.last("member")["shared_with"], with);
    teacher.asks(json!({ "type": "remove_pupil", "pupil": cat }), "pupils");
    assert_eq!(teacher.last("member")["shared_with"], json!([]));
}

#[test]
fn a_shared_device_has_the_extra_time_of_whoever_is_at_it() {
    let table = Served::start();
    let ([teacher, ann, _bob], rows) = lesson(&table, json!({ "seconds": 60 }));
    let give = |percent: u8| {
        teacher.asks(json!({ "type": "give_extra_time", "pupil": rows[2]["pupil"]["id"], "percent": percent }), "pupils")
    };
    give(50);
    let with = [json!({ "name": "Cat", "pupil": rows[2]["pupil"]["id"] })];
    tell(&teacher, json!({ "type": "share_device", "seat": 1, "with": with }));
    let hand = start(&teacher);
    ann.next_where("seat", |seat| seat["extra_ms"] == 30_000);
    teacher.end_hand(&hand);
    give(100);
    teacher.turn_over(2);
    ann.next_where("seat", |seat| seat["extra_ms"] == 60_000);
}

/// Waits until the room counts them as away.
fn leave(player: &Screen, host: &Screen) {
    player.send(json!({ "type": "leave" }));
    host.next_where("member", |member| member["present"] == false);
}

#[test]
fn one_who_was_there_for_no_hand_is_in_no_average() {
    let table = Served::start();
    let Class { host, pupils: [ann, gone], .. } = class(*table, json!({}), ["Ann", "Gone"]);
    leave(&gone, &host);
    tell(&host, json!({ "type": "draw_teams", "count": 1 }));
    ann.solve_in_room(&start(&host));
    host.stage("reveal");
    assert_eq!(each(&host.last("room")["teams"], "tenths"), json!([150]));
}

#[test]
fn a_seat_in_a_class_s_room_moves_to_no_other_pupil() {
    let table = Served::start();
    let ([teacher, ann, _bob], _) = lesson(&table, json!({}));
    ann.solve_in_room(&start(&teacher));
    leave(&ann, &teacher);
    assert_eq!(
        tell(&teacher, json!({ "type": "hand_over", "seat": 1, "to": 2 }))["key"],
        "room-another-pupil"
    );
}

#[test]
fn a_rush_waits_for_one_who_is_away_and_counts_them_as_there() {
    let table = Served::start();
    let ([teacher, ann, bob], _) =
        lesson(&table, json!({ "format": "rush", "list": "1 2 3 4\n1 1 3 8" }));
    teacher.control("start");
    let stage = teacher.stage("rush");
    leave(&bob, &teacher);
    let seat =
        ann.rush(&stage, &ann.next_where("seat", |seat| seat["own_hand"].is_object()), "answer");
    let marks = || parts(&teacher.asks("gradebook", "gradebook")["pupils"], "/1");
    assert_eq!(marks(), json!(["d1", "d0", "a0", "a0"]));
    ann.rush(&stage, &seat, "answer");
    assert_eq!(tell(&teacher, json!({ "type": "finish" }))["type"], "done");
    assert_eq!(marks(), json!(["d2", "d0", "a0", "a0"]));
}

#[test]
fn a_teacher_sees_the_wrong_answers_of_a_live_game() {
    let table = Served::start();
    let ([teacher, ann, _bob], rows) = lesson(&table, json!({ "list": "1 2 3 4" }));
    let hand = start(&teacher);
    ["1+2+3+4", "1+2+3+4", "1+2+3*4"].iter().for_each(|sum| ann.answer_in_room(&hand, sum));
    ann.solve_in_room(&hand);
    teacher.end_hand(&hand);
    teacher.stage("end");
    let work = teacher.asks("gradebook", "gradebook")["work"][0]["id"].take();
    let answers = teacher.asks(
        json!({ "type": "answers", "work": work, "pupil": rows[0]["pupil"]["id"] }),
        "answers",
    );
    assert_eq!(answers["hands"][0]["wrong"], json!(["1 + 2 + 3 + 4 = 10", "1 + 2 + 3 × 4 = 15"]));
}

#[test]
fn a_class_s_rush_ranks_nobody_and_has_a_column_that_is_in_no_total() {
    let table = Served::start();
    let ([teacher, ann, _bob], _) = lesson(&table, json!({ "format": "rush" }));
    teacher.control("start");
    let stage = teacher.stage("rush");
    let seat = ann.next_where("seat", |seat| seat["own_hand"].is_object());
    ann.rush(&stage, &ann.rush(&stage, &seat, "skip"), "answer");
    teacher.control("finish");
    assert_eq!(teacher.stage("end")["leaders"], json!([]));
    let book = teacher.asks("gradebook", "gradebook");
    assert_eq!(parts(&book["pupils"], "/1"), json!(["d1", "d0", "a0", "a0"]));
    assert_eq!(parts(&book["pupils"], "/2/out_of"), json!([0, 0, 0, 0]));
}

#[test]
fn a_kill_takes_no_time_from_those_who_have_no_extra() {
    let mut table = Served::start();
    let (screens, rows) = lesson(&table, json!({ "seconds": 60 }));
    let extra =
        json!({ "type": "give_extra_time", "pupil": rows[0]["pupil"]["id"], "percent": 100 });
    screens[0].asks(extra, "pupils");
    let hand = start(&screens[0]);
    let code = super::text(&screens[0].last("room")["code"]).to_owned();
    table.restart();
    let [ann, bob] = [1, 2].map(|at| table.open(&screens[at].token));
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.join(&code));
    // The hand is shown again once the server has heard what waited.
    std::thread::sleep(std::time::Duration::from_secs(2));
    assert!(bob.join(&code).0["ms_left"].as_u64() > Some(30_000));
    assert_eq!(bob.solve_in_room(&hand)["gained"], 10);
}
