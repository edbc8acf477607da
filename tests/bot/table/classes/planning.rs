//! Work that starts later, comes every week, or is for some pupils only.

use std::time::Duration;

use serde_json::{Value, json};

use super::{In, make_class, parts, sign_in, terms};
use crate::support::Served;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

fn set(teacher: &In, changes: Value, pupils: Value) -> Value {
    let choice = json!({ "hands": 2 });
    let request =
        json!({ "type": "set_work", "terms": terms(changes), "choice": choice, "pupils": pupils });
    teacher.reply_to(teacher.about(request))
}

fn titles(pupil: &In) -> Value {
    parts(&pupil.asks("open", "desk")["work"], "/0/title")
}

#[test]
fn work_for_some_is_hidden_from_the_others_and_counts_against_nobody_else() {
    let table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let rows = teacher.paste("Ann\nBob");
    let [ann, bob] = [0, 1].map(|row| sign_in(*table, &rows[row]));
    assert_eq!(set(&teacher, json!({}), json!([]))["key"], "work-for-nobody");
    assert_eq!(set(&teacher, json!({}), json!([999]))["key"], "no-such-pupil");
    let report = set(&teacher, json!({}), json!([rows[0]["pupil"]["id"]]));
    assert_eq!(parts(&report["pupils"], "/1/status"), json!(["open", "not_set"]));
    assert_eq!([titles(&ann), titles(&bob)], [json!(["Eights"]), json!([])]);
    assert_eq!(
        bob.refusal(json!({ "type": "play", "work": report["work"]["id"] })),
        "no-such-work"
    );
}

#[test]
fn weekly_work_starts_on_its_day_and_comes_once_for_each_week_in_which_the_server_runs() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = sign_in(*table, &teacher.paste("Ann")[0]);
    let late = json!({ "starts": "in 4 days", "due": "in 2 days" });
    assert_eq!(set(&teacher, late, Value::Null)["key"], "work-starts-too-late");
    let weekly = json!({ "starts": "in 2 days", "due": "in 4 days", "weekly": true });
    let work = set(&teacher, weekly, Value::Null)["work"]["id"].take();
    assert_eq!(titles(&ann), json!([]));
    assert_eq!(ann.refusal(json!({ "type": "play", "work": work })), "no-such-work");

    let mut on_day = |day: u32| {
        table.travel(DAY * day + Duration::from_secs(60));
        let ann = ann.seen_by(table.open(&ann.token));
        assert_eq!(ann.news().len(), 1, "day {day}");
        ann.asks("open", "desk")["work"].take()
    };
    assert_eq!(parts(&on_day(3), "/0/title"), json!(["Eights"]));
    assert_eq!(parts(&on_day(10), "/0/title"), json!(["Eights (2)", "Eights"]));
    let after_a_holiday = on_day(31);
    assert_eq!(parts(&after_a_holiday, "/1/status"), json!(["open", "missing", "missing"]));
    assert_eq!(parts(&after_a_holiday, "/0/weekly"), json!([true, false, false]));
}
