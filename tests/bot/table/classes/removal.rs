//! Removing, archiving and deleting take effect on what is already open.

use serde_json::{Value, json};

use super::super::start;
use super::live::make_room;
use super::{HANDS, In, join, make_class, parts, sign_in, text, work_of};
use crate::support::{Hand, Served};

fn remove_teacher(owner: &In, index: usize, answer: &str) -> Value {
    let id = &owner.asks("open", "class")["teachers"][index]["id"];
    owner.asks(json!({ "type": "remove_teacher", "teacher": id }), answer)
}

fn marks(teacher: &In) -> Value {
    parts(&teacher.asks("gradebook", "gradebook")["pupils"], "/1")
}

#[test]
fn a_removed_teacher_loses_the_room_and_another_takes_it() {
    let table = Served::start();
    let owner = make_class(table.named_guest("Ms Lee"), "7B");
    let invite = || text(&owner.asks("invite_teacher", "class_key")["key"]).to_owned();
    let ann = join(table.guest(), &owner.code(), "Ann");
    for is_there in [false, true] {
        let second = join(table.guest(), &invite(), "");
        let code = make_room(&second, false);
        ann.join(&code);
        if is_there {
            owner.join(&code);
        }
        let hand = start(&second);
        remove_teacher(&owner, 1, "class");
        assert_eq!(second.next("left_room")["key"], "room-class-only");
        let heard = second.all_frames().len();
        if !is_there {
            assert_eq!(owner.join(&code).1["host"], true);
        }
        ann.solve_in_room(&hand);
        owner.control("finish");
        ann.stage("end");
        assert_eq!(second.all_frames().len(), heard + 1, "nothing but the answer to its asking");
    }
}

#[test]
fn a_removed_owner_s_key_is_replaced_and_the_pupils_codes_can_be_renewed() {
    let table = Served::start();
    let owner = make_class(table.guest(), "7B");
    let key = owner.last("class_key")["key"].clone();
    let (row, class_code) = (owner.paste("Ann").remove(0), json!(owner.code()));
    let gone = join(table.guest(), text(&key), "");
    let new_key = remove_teacher(&owner, 1, "class_key")["key"].take();
    assert_eq!(owner.asks("open", "class")["codes_are_out"], true);
    let is_dead = |code: &Value| {
        gone.send(json!({ "type": "join_class", "code": code, "name": "Spy" }));
        gone.is_told("no-such-code");
    };
    is_dead(&key);

    let spy = sign_in(*table, &row);
    let renew = || owner.asks(json!({ "type": "renew_all_codes", "renew": true }), "class");
    let renewed = renew();
    assert_eq!(renewed["codes_are_out"], false);
    spy.is_refused("signed_out");
    [&class_code, &row["code"]].into_iter().for_each(is_dead);
    assert_eq!(renew()["code"], renewed["code"]);
    assert_eq!(join(table.guest(), text(&new_key), "").asks("open", "class")["is_owner"], true);
}

#[test]
fn a_removed_pupil_is_out_of_the_room_and_the_work_at_once() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let [ann, bob] = ["Ann", "Bob"].map(|name| join(table.guest(), &teacher.code(), name));
    let homework = ann.does(&teacher.set_work(json!({})), "s").remove(1);
    let code = make_room(&teacher, true);
    [&ann, &bob].iter().for_each(|one| _ = one.join(&code));
    let hand = start(&teacher);
    let id = teacher.asks("pupils", "pupils")["pupils"][0]["pupil"]["id"].clone();
    teacher.asks(json!({ "type": "remove_pupil", "pupil": id }), "pupils");
    assert_eq!(ann.next("left_room")["key"], "room-class-only");
    ann.is_told("work-not-open-here");
    ann.answer(&homework, &Hand::shown(&homework).answer());
    ann.is_told("stale");
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    assert_eq!(bob.solve_in_room(&hand)["gained"], 15);
    assert_eq!(teacher.stage("reveal")["reveal"]["solvers"], 1);
}

#[test]
fn no_mark_changes_in_an_archive_and_the_go_carries_on_after_it() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, work) = (join(table.guest(), &teacher.code(), "Ann"), teacher.set_work(json!({})));
    let second = ann.does(&work, "s").remove(1);
    teacher.asks(json!({ "type": "archive", "on": true }), "class");
    ann.answer(&second, &Hand::shown(&second).answer());
    ann.is_told("class-is-archived");
    assert_eq!(marks(&teacher), json!(["s1"]));
    teacher.asks(json!({ "type": "archive", "on": false }), "class");
    assert_eq!(ann.does(&work, "s")[0]["hand"], 2);
    assert_eq!(marks(&teacher), json!(["d2"]));
}

#[test]
fn every_room_closes_with_its_class_and_an_archive_keeps_what_was_played() {
    let table = Served::start();
    for (request, answer) in
        [(json!({ "type": "archive", "on": true }), "class"), (json!("delete"), "classes")]
    {
        let teacher = make_class(table.guest(), "7B");
        let [ann, bob] = ["Ann", "Bob"].map(|name| join(table.guest(), &teacher.code(), name));
        bob.join(&make_room(&teacher, true));
        let code = make_room(&teacher, true);
        ann.join(&code);
        ann.solve_in_room(&start(&teacher));
        teacher.stage("reveal");
        teacher.asks(request, answer);
        for pupil in [&ann, &bob] {
            assert_eq!(pupil.next("left_room")["key"], "room-expired");
        }
        ann.ask_to_join(&code);
        ann.is_told("no-such-room");
        if answer == "class" {
            assert_eq!(marks(&teacher), json!(["d1", "a0"]));
        }
    }
}

#[test]
fn a_command_that_is_sent_again_while_the_codes_are_being_renewed_is_done_once() {
    let table = Served::start();
    let owner = make_class(table.guest(), "7B");
    let others = [(); 2].map(|()| table.open(&owner.token));
    owner.paste(&Vec::from_iter((0..250).map(|number| format!("Pupil {number}"))).join("\n"));
    join(table.guest(), text(&owner.last("class_key")["key"]), "");
    remove_teacher(&owner, 1, "class_key");
    owner.send(owner.about(json!({ "type": "renew_all_codes", "renew": true })));
    others[0].reply_to(json!({ "type": "active" }));
    let set_work = owner.about(work_of(HANDS, json!({})));
    others.iter().for_each(|screen| screen.send_as("once", set_work.clone()));
    others.iter().for_each(|screen| _ = screen.reply_to(json!({ "type": "active" })));
    assert_eq!(owner.asks("open", "class")["work"].as_array().unwrap().len(), 1);
}
