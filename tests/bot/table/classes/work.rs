//! Work at the table, as its pupil and its teacher are told of it.

use serde_json::json;

use super::{join, make_class, parts, sign_in, terms, text, work_of};
use crate::support::{Served, date_in};

#[test]
fn work_is_set_done_followed_and_reopened() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob\n\nCat");
    let [ann, bob, cat] = [0, 1, 2].map(|row| sign_in(*table, &rows[row]));
    let work = teacher.set_work(json!({ "title": "<b>Eights</b>" }));
    assert_eq!(cat.news(), ["7B has new work: <b>Eights</b>"]);
    let own = ann.does(&work, "xs")[2]["work"].take();
    assert_eq!(json!([own["class"]["id"], own["work"]["id"]]), json!([teacher.id, work]));
    assert_eq!(bob.pause(&bob.does(&work, "s")[1])["set"], format!("work-{}-{work}", teacher.id));

    let report = teacher.asks(json!({ "type": "remind", "work": work }), "work");
    assert_eq!(parts(&report["pupils"], "/1/status"), json!(["done", "started", "open"]));
    assert_eq!(parts(&report["pupils"], "/1/solved"), json!([1, 1, null]));
    assert_eq!(parts(&report["hands"], "/0"), json!([[3, 3, 8, 8], [1, 2, 3, 4]]));
    assert!(cat.news()[0].starts_with("A reminder from 7B"));
    let about_ann = |kind| json!({ "type": kind, "work": work, "pupil": rows[0]["pupil"]["id"] });
    assert_eq!(
        parts(&teacher.asks(about_ann("answers"), "answers")["hands"], "/solved"),
        json!([false, true])
    );

    assert_eq!(ann.asks(about_ann("play"), "own_work")["mark"]["to_do"], false);
    teacher.asks(about_ann("reopen"), "work");
    ann.does(&work, "ss");
    let progress = teacher.asks(about_ann("progress"), "pupil_progress");
    assert_eq!(parts(&progress["work"], "/2/solved"), json!([2]));
    let book = teacher.asks("gradebook", "gradebook");
    assert_eq!(parts(&book["pupils"], "/1"), json!(["d2", "s1", "o0"]));

    teacher.asks(json!({ "type": "board", "on": true }), "class");
    assert_eq!(cat.asks("open", "desk")["board"][0]["name"], "Ann");
    ann.ask(json!({ "type": "erase" }), "refused");
    assert_eq!(teacher.asks("gradebook", "gradebook")["pupils"][0][1], "e0");
}

#[test]
fn a_bad_line_or_date_is_named_and_sets_nothing() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    for (request, named) in [
        (work_of("3 3 8 8\n1 1 1 1", json!({})), "Line 2"),
        (work_of("3 3 8 8", json!({ "due": "2001-01-01 09:00" })), "2001"),
        (json!({ "type": "add_pupils", "names": "Ann\nBob\n???" }), "Line 3"),
    ] {
        let notice = teacher.asks(request, "notice");
        assert!(text(&notice["text"]).contains(named), "{notice}");
    }
    let class = teacher.asks("open", "class");
    assert_eq!((&class["pupils"], &class["work"]), (&json!(0), &json!([])));
}

#[test]
fn no_frame_has_a_solution_that_is_held_back() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = join(table.guest(), &teacher.code(), "Ann");
    let due = format!("{} 09:00", date_in(2));
    let work = teacher.set_work(json!({ "due": due, "holds_solutions": true }));
    let first = ann.asks(json!({ "type": "play", "work": work }), "hand");
    assert_eq!(first["holds_solutions"], true);
    ann.act(&first, "hint");
    ann.play(first, "xx");
    ann.get("game", "result");
    let review = json!({ "type": "review", "work": work });
    let own = ann.asks(review.clone(), "own_work");
    assert_eq!((&own["held"], &own["work"]["due"]), (&json!(true), &json!(due)));
    ann.ask(json!({ "type": "solve", "cards": "3 3 8 8" }), "notice");
    let heard = json!(ann.all_frames()).to_string();
    assert!(!heard.contains(['÷', '×']), "{heard}");

    let changed = terms(json!({ "due": due }));
    teacher.asks(json!({ "type": "edit_work", "work": work, "terms": changed }), "work");
    assert_eq!(ann.asks(review, "own_work")["hands"][0]["solutions"][0]["sum"], "8 ÷ (3 − 8 ÷ 3)");
}

#[test]
fn work_is_reused_with_its_hands_and_none_of_its_marks() {
    let table = Served::start();
    let first = make_class(table.guest(), "7B");
    let work = first.set_work(json!({}));
    join(table.guest(), &first.code(), "Ann").does(&work, "ss");
    let second = make_class(table.open(&first.token), "7C");
    let reuse = json!({ "type": "reuse", "from": first.id, "work": work, "due": "" });
    let report = second.asks(reuse, "work");
    assert_eq!([&report["class"]["name"], &report["work"]["title"]], ["7C", "Eights"]);
    assert_eq!(parts(&report["hands"], "/0"), json!([[3, 3, 8, 8], [1, 2, 3, 4]]));
    assert_eq!(parts(&report["hands"], "/1/played"), json!([0, 0]));
}

#[test]
#[cfg(debug_assertions)]
fn work_that_is_past_due_is_late_and_can_still_be_retitled() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (rows, due) = (teacher.paste("Ann\nBob"), format!("{} 09:00", date_in(2)));
    let work = teacher.set_work(json!({ "due": due }));
    table.travel(std::time::Duration::from_secs(4 * 24 * 60 * 60));
    let teacher = teacher.seen_by(table.open(&teacher.token));
    sign_in(*table, &rows[0]).does(&work, "ss");
    let changed = terms(json!({ "due": due, "title": "Week 1" }));
    let report =
        teacher.asks(json!({ "type": "edit_work", "work": work, "terms": changed }), "work");
    assert_eq!(
        (&report["work"]["overdue"], &report["work"]["title"]),
        (&json!(true), &json!("Week 1"))
    );
    assert_eq!(parts(&report["pupils"], "/1/status"), json!(["late", "missing"]));
}
