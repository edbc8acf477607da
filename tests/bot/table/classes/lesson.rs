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
