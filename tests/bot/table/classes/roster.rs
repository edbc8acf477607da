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
    let enter =
        |player: &Player, code: &str| go(player, &player.ask(format!("/class {code}")), &["Join"]);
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
