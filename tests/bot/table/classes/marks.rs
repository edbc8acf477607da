//! What a mark says of hints and wrong tries, and a pupil's term beside their class's.

use serde_json::json;

use super::{make_class, parts, sign_in};
use crate::support::Served;

#[test]
fn a_mark_tells_unaided_from_hinted_and_its_teacher_sees_the_wrong_answers() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (rows, work) = (teacher.paste("Ann"), teacher.set_work(json!({})));
    let ann = sign_in(*table, &rows[0]);
    let hand = ann.asks(json!({ "type": "play", "work": work }), "hand");
    for sum in ["3+3+8+8", "3+3+8+8", "3+3", "8*8-3*3"] {
        let action = json!({ "type": "answer", "sum": sum });
        ann.ask(
            json!({ "type": "move", "game": hand["game"], "hand": 1, "action": action }),
            "wrong",
        );
    }
    table.restart();
    let [teacher, ann] = [teacher, ann].map(|one| one.seen_by(table.open(&one.token)));
    let hinted = ann.get("game", "hand");
    ann.play(hinted, "hs");

    let report = teacher.asks(json!({ "type": "work", "work": work }), "work");
    let (mark, ms) = (&report["pupils"][0][1], &report["pupils"][0][2]);
    assert_eq!(json!([mark["solved"], mark["hinted"], mark["wrong"]]), json!([2, 1, 1]));
    assert!(ms.as_u64() < Some(30_000), "untimed work has no penalty: {ms}");
    let answers = json!({ "type": "answers", "work": work, "pupil": rows[0]["pupil"]["id"] });
    let wrong = parts(&teacher.asks(answers, "answers")["hands"], "/wrong");
    assert_eq!(wrong, json!([["3 + 3 + 8 + 8 = 22", "8 × 8 − 3 × 3 = 55"], []]));
    let row = teacher.asks("gradebook", "gradebook")["pupils"][0].take();
    assert_eq!(json!([row[1], row[2]["hinted"], row[3]]), json!(["d2", 1, "1"]));
}

#[test]
fn a_term_has_two_halves_and_a_class_is_shown_only_where_it_hides_each_child() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob\nCy\nDi\nEd");
    let (first, second) = (teacher.set_work(json!({})), teacher.set_work(json!({})));
    let pupils = Vec::from_iter(rows.iter().map(|row| sign_in(*table, row)));
    pupils.iter().for_each(|pupil| _ = pupil.does(&first, "hs"));
    pupils[..2].iter().for_each(|pupil| _ = pupil.does(&second, "ss"));

    let progress = json!({ "type": "progress", "pupil": rows[0]["pupil"]["id"] });
    let halves = teacher.asks(progress, "pupil_progress")["halves"].take();
    assert_eq!(parts(&halves, "/own/hinted"), json!([1, 0]));
    assert_eq!(parts(&halves, "/levels/2/solved"), json!([0, 1]));
    assert_eq!(parts(&halves, "/class/out_of"), json!([10, null]));
}

#[test]
fn the_gradebook_comes_as_a_workbook_too() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    teacher.paste("Ann");
    let offer = teacher.asks(json!({ "type": "csv", "kind": "workbook" }), "file");
    let file = table.download(&offer);
    assert!(
        super::text(&offer["name"]).ends_with(".xlsx")
            && file.header("content-type").ends_with(".sheet")
    );
    assert!(file.body.starts_with("PK") && file.body.contains("xl/worksheets/sheet2.xml"));
}
