//! A pasted list is seen before it is saved; namesakes; and a teacher's second device.

use serde_json::json;

use super::{join, make_class, parts, sign_in, text};
use crate::support::Served;

#[test]
fn reading_a_paste_saves_nothing_and_one_undo_takes_back_those_who_have_not_come() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    teacher.paste("Ann Lee");
    let read =
        json!({ "type": "read_paste", "text": "Name,Mark\nAnn Lee,4\nBob Ray,5\nAverage,4.5" });
    let rows = teacher.asks(read, "paste")["rows"].take();
    assert_eq!(parts(&rows, "/aside"), json!(["heading", "known", null, "no_pupil"]));
    assert_eq!(teacher.asks("open", "class")["pupils"], 1);

    let rows = teacher.paste("Ann Lee\nBob Ray\nCy Fox\nDi Poe");
    sign_in(*table, &rows[2]);
    table.restart();
    let teacher = teacher.seen_by(table.open(&teacher.token));
    assert_eq!(teacher.asks("pupils", "pupils")["undoable"], 2);
    for _ in 0..2 {
        let roster = teacher.asks("undo_paste", "pupils");
        assert_eq!(parts(&roster["pupils"], "/pupil/name"), json!(["Ann Lee", "Cy Fox"]));
    }
}

#[test]
fn two_pupils_may_share_a_name_and_pasting_again_adds_neither() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    for _ in 0..2 {
        let rows = json!(teacher.paste("Ann Lee\t71\nAnn Lee\t72\nBo\nBo"));
        assert_eq!(parts(&rows, "/pupil/school_id"), json!(["71", "72", null, null]));
    }
    assert_eq!(teacher.paste("Ann Lee\t73").len(), 5);
}

#[test]
fn a_list_that_is_sent_twice_at_once_adds_each_pupil_once_and_is_undone_as_one() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let other = teacher.seen_by(table.open(&teacher.token));
    let names = Vec::from_iter((0..120).map(|number| format!("Pupil {}", number / 2)));
    let paste = teacher.about(json!({ "type": "add_pupils", "names": names.join("\n") }));
    [&teacher, &other].iter().for_each(|screen| screen.send(paste.clone()));
    [&teacher, &other].iter().for_each(|screen| _ = screen.next("pupils"));
    assert_eq!(teacher.asks("open", "class")["pupils"], 120);
    assert_eq!(teacher.asks("undo_paste", "pupils")["pupils"], json!([]));
}

#[test]
fn one_who_joins_under_a_rostered_name_is_offered_as_a_match_and_gets_nothing_of_that_row() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (rows, work) = (teacher.paste("Chen, Mia"), teacher.set_work(json!({})));
    sign_in(*table, &rows[0]).does(&work, "ss");
    let [mia, other] = [(); 2].map(|()| join(table.guest(), &teacher.code(), "Mia Chen"));
    let desk = mia.asks("open", "desk");
    assert_eq!(json!([desk["name"], desk["work"][0][1]["solved"]]), json!(["Mia Chen", null]));
    assert_eq!(teacher.asks("open", "class")["to_match"], 2);

    let roster = teacher.asks("pupils", "pupils")["pupils"].take();
    let [rostered, first, second] = [0, 1, 2].map(|row| &roster[row]["pupil"]["id"]);
    assert_eq!(parts(&roster, "/may_be"), json!([null, rostered, rostered]));
    teacher.asks(json!({ "type": "merge", "from": first, "into": rostered }), "pupils");
    let roster = teacher.asks(json!({ "type": "keep_apart", "pupil": second }), "pupils");
    assert_eq!(parts(&roster["pupils"], "/may_be"), json!([null, null]));
    let solved =
        [mia, other].map(|pupil| pupil.asks("open", "desk")["work"][0][1]["solved"].take());
    assert_eq!(json!(solved), json!([2, null]));
}

#[test]
fn a_teacher_s_second_device_has_their_name_and_the_room_s_controls() {
    let table = Served::start();
    let laptop = make_class(table.named_guest("Ms Reyes"), "7B");
    let pupil = sign_in(*table, &laptop.paste("Ann")[0]);
    let phone = join(table.guest(), text(&laptop.asks("new_key", "class_key")["key"]), "");
    assert_eq!(
        parts(&phone.asks("open", "class")["teachers"], "/name"),
        json!(["Ms Reyes", "Ms Reyes"])
    );

    let code = laptop.make_room_for(json!({ "id": laptop.id, "ranked": false }), json!({}));
    let (_, seat) = phone.join(&code);
    phone.next("roster");
    assert_eq!(json!([seat["host"], seat["plays"]]), json!([true, false]));
    pupil.join(&code);
    phone.next_where("member", |frame| frame["name"] == "Ann");
    phone.control("start");
    pupil.solve_in_room(&pupil.stage("hand"));
    assert_eq!(laptop.stage("reveal")["reveal"]["solvers"], 1);
    laptop.control("finish");
    phone.stage("end");
}

#[test]
fn a_pupil_leaves_at_the_table() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let pupil = join(table.guest(), &teacher.code(), "Ann");
    assert_eq!(pupil.asks("leave", "classes")["classes"], json!([]));
    assert_eq!(pupil.refusal("open"), "no-such-class");
}
