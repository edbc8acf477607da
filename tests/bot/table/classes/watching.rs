//! A class's open pages follow what happens, and only a teacher's visit keeps it.

use std::time::Duration;

use serde_json::json;

use super::live::make_room;
use super::{join, make_class, parts, text};
use crate::support::{Clock, Served, date_in};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

#[test]
fn an_open_page_follows_work_a_live_game_and_its_reader_s_removal() {
    let table = Served::start();
    let owner = make_class(table.guest(), "7B");
    let second = join(table.guest(), text(&owner.asks("invite_teacher", "class_key")["key"]), "");
    let ann = join(table.guest(), &owner.code(), "Ann");
    let (desk, book) = (ann.watch(ann.about("open")), second.watch(second.about("gradebook")));
    let work = owner.set_work(json!({}));
    ann.sees(&desk, |desk| desk["work"][0][0]["id"] == work);
    ann.does(&work, "ss");
    second.sees(&book, |book| book["pupils"][0][1] == "d2");
    let code = make_room(&owner, false);
    ann.sees(&desk, |desk| desk["room"] == code);

    let id = &owner.asks("open", "class")["teachers"][1]["id"];
    owner.asks(json!({ "type": "remove_teacher", "teacher": id }), "class");
    second.sees(&book, |book| book["key"] == "no-such-class");
    let id = &owner.paste("Zed")[0]["pupil"]["id"];
    owner.asks(json!({ "type": "remove_pupil", "pupil": id }), "pupils");
    ann.sees(&desk, |desk| desk["key"] == "no-such-class");
    assert!(!json!(second.all_frames()).to_string().contains("Zed"));
}

#[test]
fn an_open_page_follows_a_due_date_as_it_passes() {
    let clock = Clock::new();
    let table = Served::with(|launch| clock.in_use(launch));
    let teacher = make_class(table.guest(), "7B");
    let [ann, _bob] = ["Ann", "Bob"].map(|name| join(table.guest(), &teacher.code(), name));
    // In Tokyo. It is midnight in UTC.
    let work = teacher
        .set_work(json!({ "due": format!("{} 09:00", date_in(2)), "holds_solutions": true }));
    ann.does(&work, "xx");
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    clock.set_ahead((2 * DAY.as_secs() - now % DAY.as_secs() - 4) as i64);

    let own = ann.watch(ann.about(json!({ "type": "review", "work": work })));
    let book = teacher.watch(teacher.about("gradebook"));
    assert_eq!(ann.view(&own)["held"], true);
    assert_eq!(parts(&teacher.view(&book)["pupils"], "/1"), json!(["d0", "o0"]));
    assert!(ann.sees(&own, |own| own["held"] == false)["hands"][0]["solutions"].is_array());
    ann.sees("game", |result| result["review"][0]["solutions"].is_array());
    teacher.sees(&book, |book| book["pupils"][1][1] == "m0");
}

#[test]
fn a_teacher_s_visit_keeps_a_class_and_neither_a_read_nor_a_pupil_s_visit_does() {
    let mut table = Served::start();
    let [read, visited] = ["7B", "8A"].map(|name| make_class(table.guest(), name));
    let ann = join(table.guest(), &read.code(), "Ann");
    table.travel(729 * DAY);
    let [read, visited, ann] = [read, visited, ann].map(|one| one.seen_by(table.open(&one.token)));
    read.asks("open", "class");
    [&visited, &ann].iter().for_each(|one| _ = one.asks("visit", "done"));
    table.travel(732 * DAY);
    let [read, visited] = [read, visited].map(|one| one.seen_by(table.open(&one.token)));
    assert_eq!(read.refusal("open"), "no-such-class");
    visited.asks("open", "class");
}
