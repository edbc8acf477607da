//! Friends' boards, held play and reports, at the table.

use serde_json::{Value, json};

use super::duels::play;
use super::{each, text};
use crate::boards::rating::establish;
use crate::support::{Bot, Screen, Served};

fn board(player: &Screen, request: &str, board: &str) -> Value {
    player.ask(json!({ "type": request, "board": board }), request)
}

fn with_an_operator() -> Bot {
    let mut bot = Bot::setup().table().stopped();
    let operator = bot.private("Op");
    operator.send_dice();
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", operator.id()));
    bot.restart();
    bot
}

#[test]
fn a_friends_board_has_those_duelled_by_invitation_and_no_stranger() {
    let table = Served::start();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| table.named_guest(name));
    for (player, moves) in [(&ann, "s"), (&bob, "ss"), (&cy, "sss")] {
        player.run(moves);
    }
    assert_eq!(board(&ann, "friends", "runs")["has_friends"], false);
    let duel = ann.get("invite", "duel");
    play(&ann, &duel, "sxxxx");
    play(&bob, &duel, "sxxxx");
    let rows = &board(&ann, "friends", "week")["rows"];
    assert_eq!(each(rows, "name"), json!(["Bob", "Ann"]));
    assert_eq!(each(rows, "is_own"), json!([false, true]));
    assert_eq!(each(&each(rows, "score"), "points"), json!([20, 10]));
    assert_eq!(board(&ann, "friends", "daily")["rows"], json!([]));
}

#[test]
fn a_row_is_reported_once_by_its_id_and_never_one_that_took_its_place() {
    let bot = with_an_operator();
    let [ann, bob, cy] =
        ["Ann", "Bob", "Cy"].map(|name| bot.site().mini_app(&bot.private(name).user));
    ann.run("ss");
    bob.run("s");
    let rows = board(&bob, "reportable", "runs")["rows"].clone();
    assert_eq!(each(&each(&rows, "row"), "name"), json!(["Ann", "Bob"]));
    let report = |row: &str| bob.send(json!({ "type": "report", "row": row }));
    bob.ask(json!({ "type": "report", "row": rows[0]["id"] }), "done");
    for (row, refusal) in [
        (text(&rows[0]["id"]), "report-again"),
        (text(&rows[1]["id"]), "report-own"),
        ("runs.9.1", "report-no-row"),
    ] {
        report(row);
        bob.is_told(refusal);
        assert!(!text(&bob.last("notice")["text"]).contains('/'));
    }
    cy.run("sss");
    report(text(&rows[0]["id"]));
    bob.is_told("report-moved");
    report("nonsense");
    bob.is_refused("malformed");
}

#[test]
fn the_rating_board_marks_the_reader_s_row_and_its_rows_can_be_reported() {
    let mut bot = with_an_operator();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    establish(&mut bot, &[&ann, &bob]);
    let bob = bot.site().mini_app(&bob.user);
    let ratings = bob.get("rating_board", "rating_board");
    assert_eq!(each(&ratings["rows"], "name"), json!(["Ann", "Bob"]));
    assert_eq!(each(&ratings["rows"], "points"), json!([1500, 1500]));
    assert_eq!(ratings["own"], json!({ "rank": 1, "points": 1500 }));
    assert_eq!(each(&ratings["rows"], "is_own"), json!([false, true]));
    let rows = &board(&bob, "reportable", "rating")["rows"];
    let score = json!({ "type": "rating", "points": 1500, "provisional": false });
    let row = |rank, name| json!({ "rank": rank, "place": 1, "name": name, "is_own": rank == 2, "score": score });
    assert_eq!(each(rows, "row"), json!([row(1, "Ann"), row(2, "Bob")]));
    bob.ask(json!({ "type": "report", "row": rows[0]["id"] }), "done");
}

#[test]
fn play_that_is_too_fast_is_held_off_the_board_and_its_player_is_told() {
    let table = Served::with(|launch| launch.env("MAKE24_HOLD_UNDER_MS", 60_000));
    let ann = table.named_guest("Ann");
    assert!(text(&ann.run("ssssssssss")["held"]).contains("counts on no public board"));
    assert_eq!(ann.ask(json!({ "type": "top", "weekly": false }), "top")["rows"], json!([]));
    let daily = ann.play(ann.get("daily", "hand"), "sssss").pop().unwrap();
    assert!(text(&daily["set"]["held"]).contains("counts on no public board"));
    assert_eq!(ann.get("daily", "set_page")["set"]["held"], daily["set"]["held"]);
    assert_eq!(ann.run("s")["held"], Value::Null);
}
