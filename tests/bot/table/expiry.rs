//! Abandoned rooms, idle guests and old sessions. Only a debug build's clock can be set ahead.

use std::time::Duration;

use serde_json::json;

use super::{Class, class, each, start};
use crate::support::{Bot, Served};

const HOUR: Duration = Duration::from_secs(60 * 60);

#[test]
fn a_room_is_deleted_after_twelve_idle_hours() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({}), ["Ann"]);
    ann.solve_in_room(&start(&host));
    table.travel(11 * HOUR);
    assert_eq!(table.open(&ann.token).join(&code).1["points"], 15);
    table.travel(13 * HOUR);
    let ann = table.open(&ann.token);
    ann.ask_to_join(&code);
    ann.is_told("no-such-room");
    assert!(!table.export().contains(&code));
}

#[test]
fn a_guest_who_stays_away_for_the_stated_time_is_erased() {
    let mut table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    ann.run("s");
    bob.run("s");
    bob.get("practice", "hand");
    assert_eq!(ann.get("privacy", "privacy")["guest_days"], 90);
    table.travel(89 * 24 * HOUR);
    table.open(&ann.token);
    table.travel(92 * 24 * HOUR);
    table.greet(&bob.token, &table.version()).unwrap().is_refused("session");
    let top = table.open(&ann.token).ask(json!({ "type": "top", "weekly": false }), "top");
    assert_eq!((each(&top["rows"], "points"), &top["own"]["rank"]), (json!([10]), &json!(1)));
    assert!(!table.export().contains(bob.token.split('.').nth(1).unwrap()));
}

#[test]
fn a_session_from_telegram_lasts_seven_days() {
    let mut bot = Bot::setup().table().start();
    let site = bot.site();
    let token = site.mini_app(&bot.private("Ann").user).token.clone();
    let mut greet_after = |hours: u32| {
        bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", (hours * HOUR).as_secs()));
        bot.restart();
        site.greet(&token, &site.version()).unwrap()
    };
    assert_eq!(greet_after(7 * 24 - 1).next("welcome")["name"], "Ann");
    greet_after(7 * 24 + 1).is_refused("session");
}

/// Whether a challenge's link still leads to it, for a new guest who then begins it.
fn opens(table: &Served, id: &serde_json::Value) -> bool {
    let guest = table.guest();
    guest.send(json!({ "type": "challenge", "id": id }));
    let answer =
        guest.until(|frame| frame["type"] == "hand" || frame["key"] == "no-such-challenge");
    answer.unwrap()["type"] == "hand"
}

#[test]
fn a_challenge_expires_after_ninety_days_if_never_begun_and_else_four_hundred_after_its_last_use() {
    let mut table = Served::start();
    let maker = table.guest();
    let make = json!({ "type": "make_challenge", "hands": 2, "timed": false });
    let [unused, begun_late, played, used_again] =
        [(); 4].map(|()| maker.ask(make.clone(), "challenge_results")["id"].clone());
    for id in [&played, &used_again] {
        maker.play(maker.ask(json!({ "type": "challenge", "id": id }), "hand"), "ss");
    }
    table.travel(88 * 24 * HOUR);
    assert!(opens(&table, &begun_late));
    table.travel(92 * 24 * HOUR);
    assert!(!opens(&table, &unused) && opens(&table, &used_again));
    table.travel(402 * 24 * HOUR);
    assert!(!opens(&table, &played) && opens(&table, &used_again) && opens(&table, &begun_late));
    let export = table.export();
    assert!([unused, played].iter().all(|id| !export.contains(super::text(id))), "{export}");
}

#[test]
fn a_go_that_stays_paused_for_ninety_days_ends_as_it_stands() {
    let mut table = Served::start();
    let ann = table.guest();
    let make = json!({ "type": "make_challenge", "hands": 3, "timed": false });
    let open = json!({ "type": "challenge", "id": ann.ask(make, "challenge_results")["id"] });
    let hands = ann.play(ann.ask(open.clone(), "hand"), "s");
    ann.pause(&hands[1]);
    table.travel(88 * 24 * HOUR);
    table.open(&ann.token);
    assert!(table.export().contains(r#""paused""#));
    table.travel(92 * 24 * HOUR);
    assert_eq!(table.open(&ann.token).ask(open, "set_page")["set"]["solved"], 1);
    assert!(!table.export().contains(r#""kind":"game""#));
}

#[test]
fn reading_its_results_keeps_no_challenge_and_keeping_it_does() {
    let mut table = Served::start();
    let maker = table.guest();
    let make = json!({ "type": "make_challenge", "hands": 1, "timed": false });
    let [read, kept] = [(); 2].map(|()| maker.ask(make.clone(), "challenge_results")["id"].clone());
    table.travel(88 * 24 * HOUR);
    let maker = table.open(&maker.token);
    maker.ask(json!({ "type": "challenge_results", "id": read }), "challenge_results");
    maker.ask(json!({ "type": "keep_challenge", "id": kept }), "done");
    table.travel(92 * 24 * HOUR);
    assert!(!opens(&table, &read) && opens(&table, &kept));
}
