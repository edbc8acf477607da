//! A class's room.

use serde_json::json;

use super::super::start;
use super::{In, join, make_class, parts, sign_in, text};
use crate::support::{Served, room_settings};

#[track_caller]
pub(super) fn make_room(teacher: &In, ranked: bool) -> String {
    teacher.make_room_for(json!({ "id": teacher.id, "ranked": ranked }), json!({ "hands": 2 }))
}

#[test]
fn each_game_joins_the_gradebook_and_no_pupil_is_shown_another() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Annabel\nCat");
    let (ann, bob) =
        (sign_in(*table, &rows[0]), join(table.named_guest("xX"), &teacher.code(), "Bob"));
    let code = make_room(&teacher, false);
    assert_eq!(bob.asks("open", "desk")["room"], code);
    ann.join(&code);
    assert_eq!(bob.join(&code).1["name"], "Bob");
    let first = start(&teacher);
    ann.solve_in_room(&first);
    teacher.end_hand(&first);
    bob.stage("reveal");
    let heard = bob.all_frames();
    assert!(!json!(heard).to_string().contains("Annabel"));
    assert!(heard.iter().all(|frame| frame["place"].is_null()));

    table.restart();
    let [teacher, ann, bob] = [teacher, ann, bob].map(|one| one.seen_by(table.open(&one.token)));
    [&teacher, &ann, &bob].iter().for_each(|one| _ = one.join(&code));
    teacher.turn_over(2);
    let second = teacher.stage("hand");
    [&ann, &bob].iter().for_each(|one| _ = one.solve_in_room(&second));
    assert_eq!(teacher.stage("end")["leaders"], json!([]));
    let marks = || parts(&teacher.asks("gradebook", "gradebook")["pupils"], "/1");
    assert_eq!(marks(), json!(["d2", "d1", "a0"]));

    // A false start leaves no column.
    start(&teacher);
    teacher.control("finish");
    teacher.stage("end");
    assert_eq!(marks(), json!(["d2", "d1", "a0"]));
    let again = start(&teacher);
    bob.solve_in_room(&again);
    teacher.end_hand(&again);
    teacher.control("finish");
    teacher.stage("end");
    assert_eq!(marks(), json!(["d2d0", "d1d1", "a0a0"]));

    // One who has gone home keeps their seat, and is absent.
    drop(ann);
    teacher.next_where("member", |member| member["present"] == false);
    bob.solve_in_room(&start(&teacher));
    teacher.control("finish");
    teacher.stage("end");
    assert_eq!(marks(), json!(["d2d0a0", "d1d1d1", "a0a0a0"]));
}

#[test]
fn the_teacher_can_have_the_leaders_shown() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, code) = (join(table.guest(), &teacher.code(), "Ann"), make_room(&teacher, true));
    ann.join(&code);
    ann.solve_in_room(&start(&teacher));
    assert_eq!(teacher.stage("reveal")["leaders"][0]["name"], "Ann");
}

#[test]
fn only_its_teachers_open_a_class_s_room_and_only_its_own_come_in() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (pupil, code) = (join(table.guest(), &teacher.code(), "Ann"), make_room(&teacher, false));
    let rival = teacher.seen_by(make_class(table.named_guest("Mr Roth"), "8A").screen);
    let stranger = teacher.seen_by(table.named_guest("Sam"));
    let class = json!({ "id": teacher.id, "ranked": true });
    let make = json!({ "type": "make_room", "settings": room_settings(json!({})), "class": class });
    for outsider in [&pupil, &rival, &stranger] {
        assert_eq!(outsider.refusal_of(make.clone()), "room-class-only");
    }
    for outsider in [&rival, &stranger] {
        outsider.ask_to_join(&code);
        outsider.is_told("room-class-only");
        assert!(outsider.all_frames().iter().all(|frame| frame["type"] != "room"));
    }
    pupil.join(&code);
    pupil.control("csv");
    pupil.is_told("host-only");
    assert_eq!(teacher.asks("open", "class")["room"], code);

    let invitation = teacher.asks("invite_teacher", "class_key");
    let second = join(table.guest(), text(&invitation["key"]), "");
    make_room(&second, false);
    let id = &teacher.asks("open", "class")["teachers"][1]["id"];
    teacher.asks(json!({ "type": "remove_teacher", "teacher": id }), "class");
    assert_eq!(second.next("left_room")["key"], "room-class-only");
}

#[test]
#[cfg(debug_assertions)]
fn a_game_that_the_bell_cut_short_is_marked_when_its_room_closes() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, code) = (join(table.guest(), &teacher.code(), "Ann"), make_room(&teacher, false));
    ann.join(&code);
    ann.solve_in_room(&start(&teacher));
    teacher.stage("reveal");
    table.travel(std::time::Duration::from_secs(13 * 60 * 60));
    let teacher = teacher.seen_by(table.open(&teacher.token));
    assert_eq!(teacher.asks("gradebook", "gradebook")["pupils"][0][1], "d1");
    assert_eq!(teacher.asks("open", "class")["room"], json!(null));
}

#[test]
fn a_live_game_makes_no_friends() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let second = join(table.guest(), &teacher.code(), "Bob");
    let (ann, code) = (join(table.guest(), &teacher.code(), "Ann"), make_room(&teacher, false));
    [&ann, &second].iter().for_each(|one| _ = one.join(&code));
    let hand = start(&teacher);
    [&ann, &second].iter().for_each(|one| _ = one.solve_in_room(&hand));
    teacher.control("finish");
    teacher.stage("end");
    for one in [&ann, &second] {
        // A pupil is offered no board at all.
        one.asks("leave", "classes");
        let friends = one.ask(json!({ "type": "friends", "board": "runs" }), "friends");
        assert_eq!(friends["has_friends"], false);
    }
}
