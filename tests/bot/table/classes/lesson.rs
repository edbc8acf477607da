//! A live lesson: a goal for all, hints, further ways, more time, and who is stuck.

use serde_json::{Value, json};

use super::{In, make_class, parts, sign_in};
use crate::support::Served;

/// A teacher, Ann and Bob at the first hand, which has four ways.
fn lesson(table: &Served, mut changes: Value) -> ([In; 3], Value) {
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob");
    let [ann, bob] = [0, 1].map(|row| sign_in(**table, &rows[row]));
    changes["list"] = "2 3 7 12\n1 2 3 4\n1 1 3 8".into();
    let code = teacher.make_room_for(json!({ "id": teacher.id, "ranked": false }), changes);
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.join(&code));
    teacher.control("start");
    let hand = teacher.stage("hand");
    ([teacher, ann, bob], hand)
}

fn ask(screen: &In, hand: &Value, kind: &str, sum: &str) -> Value {
    let request = json!({ "type": kind, "game": hand["game"], "hand": hand["hand"], "sum": sum });
    screen.reply_to(screen.in_room(request))
}

#[test]
fn a_class_has_one_goal_and_the_first_to_solve_gets_no_more() {
    let table = Served::start();
    let ([teacher, ann, bob], hand) = lesson(&table, json!({ "everyone_scores": false }));
    assert_eq!(teacher.last("room")["together"], json!({ "solved": 0, "goal": 4 }));
    assert_eq!([ann, bob].map(|pupil| pupil.solve_in_room(&hand)["gained"].take()), [10, 10]);
    teacher.stage("reveal");
    assert_eq!(teacher.last("room")["together"]["solved"], 2);
}

#[test]
fn the_goal_grows_on_the_projector_when_a_pupil_comes_late() {
    let table = Served::start();
    let ([teacher, _ann, _bob], _) = lesson(&table, json!({}));
    let rows = teacher.paste("Cat");
    let cat = sign_in(*table, rows.last().unwrap());
    cat.join(teacher.last("room")["code"].as_str().unwrap());
    let room = cat.last("room");
    assert_eq!(room["together"]["goal"], 6);
    assert_eq!(teacher.next("room")["together"], room["together"]);
}

#[test]
fn a_pupil_who_comes_after_the_end_does_not_move_the_goal() {
    let table = Served::start();
    let ([teacher, _ann, _bob], hand) = lesson(&table, json!({}));
    teacher.end_hand(&hand);
    teacher.control("finish");
    teacher.stage("end");
    let cat = sign_in(*table, teacher.paste("Cat").last().unwrap());
    cat.join(teacher.last("room")["code"].as_str().unwrap());
    assert_eq!(cat.last("room")["together"], json!({ "solved": 0, "goal": 1 }));
}

#[test]
fn one_who_has_a_hand_finds_further_ways_which_count_once_and_are_revealed() {
    let table = Served::start();
    let ([teacher, ann, bob], hand) = lesson(&table, json!({}));
    assert_eq!(ask(&bob, &hand, "another_way", "12+7+3+2")["key"], "stale");
    ask(&ann, &hand, "answer", "12+7+3+2");
    assert_eq!(ask(&ann, &hand, "another_way", "2+3+7+12")["key"], "room-same-way");
    assert_eq!(ask(&ann, &hand, "another_way", "2+3+7-12")["key"], "room-no-way");
    ask(&ann, &hand, "another_way", "12*(7-3-2)");
    assert_eq!(ask(&ann, &hand, "another_way", "(7-2-3)*12")["key"], "room-same-way");
    let seat = ann.last("seat");
    assert_eq!(json!([seat["ways"], seat["points"], seat["other_ways"]]), json!([[2, 4], 10, 1]));
    teacher.end_hand(&hand);
    assert_eq!(
        parts(&teacher.stage("reveal")["reveal"]["solutions"], "/found_by"),
        json!([1, 1, 0, 0])
    );
}

#[test]
fn a_hint_waits_for_the_host_s_word_is_private_and_shows_in_the_mark() {
    let table = Served::start();
    let ([teacher, ann, bob], hand) = lesson(&table, json!({}));
    assert_eq!(ask(&ann, &hand, "hint", "")["key"], "room-no-hints");
    teacher.ask(teacher.in_room(json!({ "type": "allow_hints", "on": true })), "done");
    assert_eq!(ask(&ann, &hand, "hint", "")["type"], "room_hint");
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    teacher.control("finish");
    teacher.stage("end");
    assert!(
        [&bob, &teacher]
            .iter()
            .all(|one| one.all_frames().iter().all(|frame| frame["type"] != "room_hint"))
    );
    assert_eq!(
        parts(&teacher.asks("gradebook", "gradebook")["pupils"], "/2/hinted"),
        json!([1, 0])
    );
}

#[test]
fn only_a_host_adds_time_and_sees_who_is_stuck() {
    let table = Served::start();
    let ([teacher, ann, _bob], hand) = lesson(&table, json!({}));
    ann.solve_in_room(&hand);
    for kind in ["extend", "who_is_stuck"] {
        assert_eq!(ask(&ann, &hand, kind, "")["key"], "host-only");
    }
    assert_eq!(ask(&teacher, &hand, "who_is_stuck", "")["names"], json!(["Bob"]));
    teacher.tell_room(json!({ "type": "extend", "hand": 1 }));
    assert!(teacher.stage("hand")["ms_left"].as_u64() > hand["ms_left"].as_u64());
}

#[test]
fn a_room_with_no_clock_plays_on_through_a_kill() {
    let mut table = Served::start();
    let (screens, _) = lesson(&table, json!({ "seconds": 0 }));
    let code = screens[0].last("room")["code"].as_str().unwrap().to_owned();
    table.restart();
    let [teacher, ann, bob] = screens.map(|one| one.seen_by(table.open(&one.token)));
    let mut stage = [&teacher, &ann, &bob].map(|one| one.join(&code).0)[2].clone();
    if stage["type"] != "hand" {
        stage = bob.stage("hand");
    }
    assert_eq!(bob.last("room")["settings"]["seconds"], 0);
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.solve_in_room(&stage));
    assert_eq!(teacher.stage("reveal")["reveal"]["solvers"], 2);
}

#[test]
fn a_live_game_is_in_the_gradebook_from_its_first_hand_and_stays_one_column() {
    let table = Served::start();
    let ([teacher, ann, bob], hand) = lesson(&table, json!({ "moves_on_by_itself": false }));
    let book = teacher.watch(teacher.about("gradebook"));
    let shows = |hands: u32, solved: Value| {
        teacher.sees(&book, |book| {
            parts(&book["work"], "/hands") == json!([hands])
                && parts(&book["pupils"], "/2/solved") == solved
        })
    };
    ann.solve_in_room(&hand);
    teacher.end_hand(&hand);
    shows(1, json!([1, 0]));

    teacher.stage("reveal");
    teacher.turn_over(2);
    let hand = teacher.stage("hand");
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.solve_in_room(&hand));
    shows(2, json!([2, 1]));
    teacher.control("finish");
    teacher.stage("end");
    shows(2, json!([2, 1]));
}

#[test]
fn extra_time_holds_in_work_and_in_a_room_and_no_classmate_is_told_of_it() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob");
    let [ann, bob] = [0, 1].map(|row| sign_in(*table, &rows[row]));
    let give = |percent: u32| json!({ "type": "give_extra_time", "pupil": rows[0]["pupil"]["id"], "percent": percent });
    assert_eq!(ann.asks(give(100), "notice")["type"], "notice");
    assert_eq!(teacher.asks(give(101), "notice")["type"], "notice");
    assert_eq!(parts(&teacher.asks(give(100), "pupils")["pupils"], "/extra_time"), json!([100, 0]));

    let changes = json!({ "seconds": 5, "moves_on_by_itself": false, "list": "2 3 7 12\n1 2 3 4" });
    let code = teacher.make_room_for(json!({ "id": teacher.id, "ranked": false }), changes);
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.join(&code));
    teacher.control("start");
    let hand = bob.stage("hand");
    assert!(hand["ms_left"].as_u64() <= Some(5000), "{hand}");
    assert_eq!(bob.next_where("seat", |seat| seat["timed_out"] == true)["extra_ms"], 0);
    assert_eq!(ask(&bob, &hand, "answer", "12+7+3+2")["key"], "answer-too-late");
    let seat = ann.solve_in_room(&hand);
    assert_eq!(json!([seat["gained"], seat["extra_ms"]]), json!([10, 5000]));
    assert_eq!(teacher.stage("reveal")["reveal"]["solvers"], 1);

    let work = teacher.set_work(json!({ "timed": true }));
    let clock = |pupil: &In| {
        let hand = pupil.asks(json!({ "type": "play", "work": work }), "hand");
        hand["ms_left"].as_u64().expect("a clock")
    };
    assert!(clock(&ann) > 60_000 && clock(&bob) <= 60_000);
}

#[test]
fn on_the_host_s_word_a_player_has_seat_and_score_back_on_another_device() {
    let table = Served::start();
    let [host, dana, eve, again] =
        ["Host", "Dana", "Eve", "Dana"].map(|name| table.named_guest(name));
    let changes = json!({ "moves_on_by_itself": false, "list": "2 3 7 12\n1 2 3 4\n1 1 3 8" });
    let code = host.make_room(changes);
    [&dana, &eve].iter().for_each(|player| _ = player.join(&code));
    host.control("start");
    let hand = host.stage("hand");
    assert_eq!(dana.solve_in_room(&hand)["points"], 15);
    let hand_over = |seat: u32| json!({ "type": "hand_over", "seat": seat, "to": 3 });
    drop(dana);
    host.next_where("member", |view| view["present"] == false);

    assert_eq!(again.join(&code).1["name"], "Dana 2");
    assert_eq!(again.reply_to(again.in_room(hand_over(1)))["key"], "host-only");
    assert_eq!(host.reply_to(host.in_room(hand_over(2)))["key"], "stale", "Eve is there");
    host.ask(host.in_room(hand_over(1)), "done");
    let seat = again.next_where("seat", |seat| seat["name"] == "Dana");
    assert_eq!(json!([seat["points"], seat["solved"]]), json!([15, true]));
    assert_eq!(host.reply_to(host.in_room(hand_over(1)))["key"], "stale");

    eve.solve_in_room(&hand);
    let leaders = host.stage("reveal")["leaders"].take();
    assert_eq!(json!([leaders[0]["name"], leaders[0]["points"]]), json!(["Dana", 15]));
}

#[test]
fn a_room_that_makes_names_asks_for_none_and_shows_none_that_was_typed() {
    let table = Served::start();
    let host = table.named_guest("Host");
    let code = host.make_room(json!({ "makes_names": true }));
    for guest in [table.guest(), table.named_guest("Rude word")] {
        let seat = guest.join(&code).1;
        let name = seat["name"].as_str().expect("a name");
        assert!(
            name.split(' ').nth(1).is_some_and(|number| number.parse::<u8>().is_ok()),
            "{name}"
        );
    }
}

#[test]
fn a_name_that_fits_its_field_is_not_cut() {
    let (table, name) = (Served::start(), "Maximiliana Wolfeschlegelsteinhausenberg");
    let host = table.named_guest("Host");
    let code = host.make_room(json!({}));
    assert_eq!(table.named_guest(name).join(&code).1["name"], name);
}
