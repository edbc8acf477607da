//! What becomes of marks when rows are merged, codes are reset, and guests stay away or erase.

use serde_json::json;

use super::{In, join, make_class, parts, sign_in};

use crate::classes::go;
use crate::support::{Bot, Player, Served};

fn marks(teacher: &In) -> serde_json::Value {
    parts(&teacher.asks("gradebook", "gradebook")["pupils"], "/1")
}

#[test]
fn a_merge_keeps_the_earlier_go_and_both_ways_in() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let row = teacher.paste("Annabel").remove(0);
    let [first, second] = [(); 2].map(|()| teacher.set_work(json!({})));
    let (phone, school) = (join(table.guest(), &teacher.code(), "Bel"), sign_in(*table, &row));
    phone.does(&first, "sx");
    school.does(&first, "ss");
    school.does(&second, "ss");
    let from = teacher.asks("pupils", "pupils")["pupils"][1]["pupil"]["id"].clone();
    teacher.asks(json!({ "type": "merge", "from": from, "into": row["pupil"]["id"] }), "pupils");
    assert_eq!(marks(&teacher), json!(["d1d2"]));
    for screen in [&phone, &school] {
        assert_eq!(screen.asks("open", "desk")["name"], "Annabel");
    }
    assert_eq!(table.export().matches(r#""kind":"attempt""#).count(), 2);
}

#[test]
fn a_reset_shuts_out_whoever_came_by_the_code_and_they_can_still_erase_their_answers() {
    let bot = Bot::setup().table().start();
    let teacher = make_class(bot.site().guest(), "7B");
    let row = teacher.paste("Annabel").remove(0);
    let work = teacher.set_work(json!({}));
    let finder = bot.private("Finder");
    let screen = join(bot.site().mini_app(&finder.user), row["code"].as_str().unwrap(), "Finder");
    screen.does(&work, "sx");
    teacher.asks(json!({ "type": "reset_code", "pupil": row["pupil"]["id"] }), "pupils");
    assert_eq!(screen.refusal("open"), "no-such-class");
    assert_eq!(marks(&teacher), json!(["d1"]));
    finder.erase();
    assert_eq!(marks(&teacher), json!(["e0"]));
}

#[test]
fn leaving_and_coming_back_by_the_class_s_code_outlasts_no_reset() {
    let bot = Bot::setup().table().start();
    let teacher = make_class(bot.site().guest(), "7B");
    let row = teacher.paste("Annabel").remove(0);
    let enter = |player: &Player, code: &str| {
        crate::classes::agree(player, &player.ask(format!("/class {code}")))
    };
    let [back, away] = ["Back", "Away"].map(|name| bot.private(name));
    for finder in [&back, &away] {
        go(finder, &enter(finder, row["code"].as_str().unwrap()), &["Leave", "Yes"]);
    }
    enter(&back, &teacher.code()).says("as Annabel");
    teacher.asks(json!({ "type": "reset_code", "pupil": row["pupil"]["id"] }), "pupils");
    for finder in [&back, &away] {
        enter(finder, &teacher.code()).omits("Annabel");
    }
}

#[test]
fn erasing_reaches_the_work_of_a_guest_that_the_pupil_has_signed_out_of() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let first = join(table.guest(), &teacher.code(), "Ann");
    first.does(&teacher.set_work(json!({})), "ss");
    first.send(json!({ "type": "sign_out" }));
    first.is_refused("signed_out");
    let again = sign_in(*table, &teacher.asks("pupils", "pupils")["pupils"][0]);
    again.send(json!({ "type": "erase" }));
    again.is_refused("erased");
    assert_eq!(marks(&teacher), json!(["e0"]));
    assert!(!table.export().contains(r#""kind":"attempt""#));
}

#[test]
fn a_personal_code_leads_into_no_other_class() {
    let table = Served::start();
    let [own, other] = ["7B", "8A"].map(|name| make_class(table.guest(), name));
    let ann = sign_in(*table, &own.paste("Annabel")[0]);
    let make = json!({ "type": "make_class", "name": "Mine", "zone": "UTC" });
    for frame in [make, json!({ "type": "join_class", "code": other.code(), "name": "Ann" })] {
        assert_eq!(ann.ask(frame, "notice")["key"], "class-one-per-code");
    }
}

#[cfg(debug_assertions)]
#[test]
fn guests_in_a_class_outlast_a_guest_s_time_away() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let (ann, stranger) = (join(table.guest(), &teacher.code(), "Ann"), table.guest());
    ann.does(&teacher.set_work(json!({})), "ss");
    table.travel(std::time::Duration::from_secs(200 * 24 * 60 * 60));
    table.greet(&stranger.token, &table.version()).unwrap().is_refused("session");
    assert_eq!(marks(&teacher.seen_by(table.open(&teacher.token))), json!(["d2"]));
    teacher.seen_by(table.open(&ann.token)).asks("open", "desk");
}

#[test]
fn half_done_work_goes_on_after_a_merge_or_by_a_personal_code_and_no_code_dies() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let work = teacher.asks(super::work_of("3 3 8 8\n1 2 3 4\n1 5 5 5", json!({})), "work")["work"]
        ["id"]
        .clone();
    let lost = join(table.guest(), &teacher.code(), "Ann");
    lost.act(&lost.does(&work, "s")[1], "hint");
    lost.next("hint");
    let again = join(table.guest(), &teacher.code(), "Annabel");
    let rows = teacher.asks("pupils", "pupils")["pupils"].clone();
    let [old, new] = [0, 1].map(|row| &rows[row]["pupil"]["id"]);
    teacher.asks(json!({ "type": "merge", "from": old, "into": new }), "pupils");
    teacher.asks(json!({ "type": "reopen", "work": work, "pupil": new }), "work");

    let second = again.does(&work, "s").remove(0);
    assert_eq!((&second["hand"], second["hint"].is_string()), (&json!(2), true));
    lost.is_told("work-not-open-here");
    table.restore();
    let teacher = teacher.seen_by(table.open(&teacher.token));
    assert_eq!(sign_in(*table, &rows[0]).does(&work, "s")[0]["hand"], 3);
    let answers = teacher.asks(json!({ "type": "answers", "work": work, "pupil": new }), "answers");
    assert_eq!(parts(&answers["hands"], "/hints"), json!([0, 1, 0]));
    assert_eq!(marks(&teacher), json!(["d3"]));

    teacher.asks(json!({ "type": "reset_code", "pupil": new }), "pupils");
    teacher.send(json!({ "type": "class_code", "code": rows[0]["code"] }));
    teacher.is_told("no-such-code");
    assert_eq!(table.export().matches(r#""kind":"attempt""#).count(), 1);
}

#[test]
#[cfg(debug_assertions)]
fn work_counts_against_a_pupil_only_once_it_is_due() {
    let mut table = Served::start();
    let teacher = make_class(table.guest(), "7B");
    let ann = join(table.guest(), &teacher.code(), "Ann");
    let due = || json!({ "due": "tomorrow" });
    let [done, begun, _, _] = [due(), due(), due(), json!({})].map(|terms| teacher.set_work(terms));
    ann.does(&done, "ss");
    ann.does(&begun, "s");
    let agree = |table: &Served, letters: &str, [solved, out_of, missing]: [u32; 3]| {
        let teacher = teacher.seen_by(table.open(&teacher.token));
        let total = json!({ "solved": solved, "hinted": 0, "wrong": 0, "out_of": out_of });
        let row = teacher.asks("gradebook", "gradebook")["pupils"][0].clone();
        assert_eq!((&row[1], &row[2]), (&json!(letters), &total));
        let own = json!({ "type": "progress", "pupil": row[0]["id"] });
        assert_eq!(teacher.asks(own, "pupil_progress")["total"], total);
        let line = super::super::rows(&table.download(&teacher.asks("csv", "file")).body).remove(0);
        assert_eq!(
            [&line[1], &line[2], &line[5]],
            [solved, out_of, missing].map(|n| n.to_string())
        );
    };
    agree(&table, "d2s1o0o0", [2, 2, 0]);
    table.travel(std::time::Duration::from_secs(3 * 24 * 60 * 60));
    agree(&table, "d2s1m0o0", [3, 6, 1]);
}
