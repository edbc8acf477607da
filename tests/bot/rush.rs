//! Three minutes alone, in the chat and at the table.

use serde_json::json;

use crate::support::{Bot, Message, Player, Served};

/// Solves so many hands, and skips until the time is gone.
fn rush(player: &Player, solves: usize) -> Message {
    let mut message = player.play_to(player.ask("/rush"), &"s".repeat(solves));
    while message.has_hand() {
        message = player.ask("/skip");
    }
    message
}

#[test]
fn it_has_a_personal_best_and_a_board_of_its_own() {
    let bot = Bot::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.private(name));
    let first = ann.ask("/rush");
    assert!(first.says("Rush · Hand 1 · 0 solved · 3:00").button("Hint").is_none());
    ann.ask("/hint").says("no hints");
    ann.ask("/skip").says("Skipped, for 10 s").says("0 solved · 2:");
    ann.ask("/stop").says("Rush over: 0 solved").omits("best");
    rush(&ann, 2).says("Rush over: 2 solved").says("New personal best: 2").says("rank: #1");
    rush(&bob, 3).says("rank: #1");
    rush(&ann, 1).says("Personal best: 2").says("rank: #2");
    ann.ask("again").says("Rush · Hand 1");
    ann.ask("/top rush").says("1. Bob · 3 · 0:0").says("2. Ann · 2").says("Your rank: #2 · 2");
    ann.ask("/top").says("No scores yet");
    ann.ask("/stats").says("Best run: none yet");
    ann.in_chat(&bot.group("Club")).ask("/rush").says("private chat");
}

#[test]
fn one_that_is_too_quick_is_held_until_an_operator_releases_it() {
    let mut bot = Bot::setup().env("MAKE24_HOLD_UNDER_MS", 60_000).stopped();
    let [operator, script] = ["Op", "Script"].map(|name| bot.private(name));
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", operator.id()));
    bot.restart();
    operator.ask("/top rush");
    rush(&script, 10).says("faster than a person").omits("rank");
    operator.next().says("/reports");
    operator.ask("/top rush").says("No rushes yet");
    operator.ask("/reports").says("Rush of 100 points");
    operator.ask(format!("/release {}", script.id()));
    operator.ask("/top rush").says("1. Script · 10");
    operator.ask(format!("/ban {}", script.id()));
    operator.ask("/top rush").says("No rushes yet");
}

#[test]
fn at_the_table_guests_have_their_own_board() {
    let table = Served::start();
    let guest = table.guest();
    let hand = guest.get("rush", "hand");
    assert_eq!((&hand["ms_in_all"], &hand["has_hints"]), (&json!(180_000), &json!(false)));
    let hand = guest.play(hand, "ssx").pop().unwrap();
    assert!(hand["solved"] == 2 && hand["ms_left"].as_u64().unwrap() <= 170_000);
    guest.act(&hand, "stop");
    assert_eq!(guest.next("result")["rush"], json!({ "best": 2, "is_new_best": true, "rank": 1 }));
    let board = guest.get("rushes", "rushes");
    assert_eq!((&board["guests"], &board["rows"][0]["points"]), (&json!(true), &json!(2)));
}
