//! Held solutions show nowhere before their work is due.

use serde_json::{Value, json};

use super::super::start;
use super::live::make_room;
use super::{In, join, make_class, terms, text, work_of};
use crate::support::{Hand, Served};

fn held() -> Value {
    json!({ "due": "tomorrow", "holds_solutions": true })
}

fn cards(values: &Value) -> String {
    values.to_string().replace(['[', ',', ']'], " ")
}

fn cards_of(hand: &Value) -> String {
    cards(&super::parts(&hand["cards"], "/value"))
}

fn hold(teacher: &In, list: &str) -> Value {
    teacher.asks(work_of(list, held()), "work")["work"]["id"].clone()
}

#[test]
fn a_hold_that_is_ticked_after_a_pupil_has_begun_holds_for_them() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, work) = (join(table.guest(), &teacher.code(), "Ann"), teacher.set_work(json!({})));
    let hand = ann.does(&work, "").remove(0);
    teacher.asks(json!({ "type": "edit_work", "work": work, "terms": terms(held()) }), "work");
    ann.act(&hand, "hint");
    ann.is_told("hints-held");
    let seen = ann.play(hand, "xx");
    assert_eq!(seen[1]["holds_solutions"], true);
    assert!(!json!(seen).to_string().contains("steps"));

    teacher.asks(json!({ "type": "edit_work", "work": work, "terms": terms(json!({})) }), "work");
    ann.ask(json!({ "type": "solve", "cards": "3 3 8 8" }), "solutions");
}

#[test]
#[cfg(debug_assertions)]
fn a_date_that_is_extended_holds_for_one_who_began_after_the_old_date() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, work) = (join(table.guest(), &teacher.code(), "Ann"), teacher.set_work(held()));
    table.travel(std::time::Duration::from_secs(3 * 24 * 60 * 60));
    let [teacher, ann] = [teacher, ann].map(|one| one.seen_by(table.open(&one.token)));
    let second = ann.does(&work, "x").remove(1);
    assert!(second["after"]["solution"].is_object());
    teacher.asks(json!({ "type": "edit_work", "work": work, "terms": terms(held()) }), "work");
    assert!(ann.play(second, "x")[1]["after"]["solution"].is_null());
}

#[test]
fn a_held_hand_has_no_hint_and_no_solution_in_any_other_game() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = join(table.guest(), &teacher.code(), "Ann");
    for mode in ["run", "practice", "daily"] {
        let hand = ann.get(mode, "hand");
        hold(&teacher, &cards_of(&hand));
        ann.act(&hand, "hint");
        ann.is_told("hints-held");
        let next = ann.play(hand, "x").remove(1);
        assert_eq!(
            (&next["after"]["held"], &next["after"]["solution"]),
            (&json!(true), &Value::Null)
        );
        ann.act(&next, "stop");
        assert!(ann.next("result")["review"][0]["solutions"].is_null(), "{mode}");
    }
}

#[test]
fn a_class_s_room_deals_no_held_hand_and_hides_one_that_is_held_meanwhile() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = join(table.guest(), &teacher.code(), "Ann");
    ann.join(&make_room(&teacher, false));
    let hand = start(&teacher);
    hold(&teacher, &cards_of(&hand));
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    assert_eq!(ann.stage("reveal")["reveal"]["solutions"], json!([]));

    // Of the 143 easy hands from 1 to 9, this holds back 50, and the room deals 20.
    let choice = json!({ "hands": 50, "level": "easy", "highest_card": 9 });
    let work = teacher
        .asks(json!({ "type": "set_work", "terms": terms(held()), "choice": choice }), "work");
    let held = super::parts(&work["hands"], "/0");
    let settings = json!({ "hands": 20, "level": "easy", "highest_card": 9 });
    let class = json!({ "id": teacher.id, "ranked": false });
    ann.join(&teacher.make_room_for(class, settings));
    teacher.control("start");
    for next in 2..=20 {
        teacher.end_hand(&teacher.stage("hand"));
        let values = &teacher.stage("reveal")["reveal"]["values"];
        assert!(!held.as_array().unwrap().contains(values), "{values}");
        teacher.turn_over(next);
    }
}

#[test]
fn a_hold_on_the_hand_that_a_room_has_just_closed_holds_for_one_who_comes_later() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let [ann, bob] = ["Ann", "Bob"].map(|name| join(table.guest(), &teacher.code(), name));
    let code = make_room(&teacher, false);
    ann.join(&code);
    let hand = start(&teacher);
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    assert_ne!(ann.stage("reveal")["reveal"]["solutions"], json!([]));
    hold(&teacher, &cards_of(&hand));
    assert_eq!(bob.join(&code).0["reveal"]["solutions"], json!([]));
}

#[test]
fn a_later_hold_holds_for_one_who_comes_to_a_pupil_s_own_room() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let [ann, bob] =
        ["Ann", "Bob"].map(|name| join(table.named_guest(name), &teacher.code(), name));
    let code = ann.make_room(json!({ "host_plays": true }));
    let hand = start(&ann);
    ann.answer_in_room(&hand, &Hand::shown(&hand).answer());
    assert_ne!(ann.stage("reveal")["reveal"]["solutions"], json!([]));
    hold(&teacher, &cards_of(&hand));
    assert_eq!(bob.join(&code).0["reveal"]["solutions"], json!([]));
    assert_eq!(ann.stage("reveal")["reveal"]["solutions"], json!([]));
}

#[test]
fn the_other_tabs_of_a_browser_that_a_pupil_has_signed_in_from_are_held_too() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let row = teacher.paste("Ann").remove(0);
    teacher.set_work(held());
    let (browser, solve) = (table.guest(), json!({ "type": "solve", "cards": "3 3 8 8" }));
    for one in [&browser, &teacher.screen] {
        one.ask(json!({ "type": "join_class", "code": text(&row["code"]) }), "pupil_session");
    }
    assert_eq!(table.open(&browser.token).refusal_of(solve.clone()), "solution-held");
    teacher.ask(solve.clone(), "solutions");
    table.guest().ask(solve, "solutions");
}

#[test]
fn a_class_holds_twenty_pieces_at_a_time_and_deleted_work_holds_nothing() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = join(table.guest(), &teacher.code(), "Ann");
    let first = hold(&teacher, "3 3 8 8");
    (1..20).for_each(|_| _ = hold(&teacher, "1 2 3 4"));
    assert_eq!(teacher.refusal(work_of("1 5 5 5", held())), "too-much-held");
    teacher.asks(json!({ "type": "delete_work", "work": first }), "class");
    ann.ask(json!({ "type": "solve", "cards": "3 3 8 8" }), "solutions");
    hold(&teacher, "1 5 5 5");
}
