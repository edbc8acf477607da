//! The daily five and challenges.

use serde_json::{Value, json};

use super::{each, rows, text};
use crate::support::{Hand, Screen, Served};

fn make_challenge(maker: &Screen, hands: u32, timed: bool) -> Value {
    maker.ask(
        json!({ "type": "make_challenge", "hands": hands, "timed": timed }),
        "challenge_results",
    )
}

fn about(request: &str, challenge: &Value) -> Value {
    json!({ "type": request, "id": challenge["id"] })
}

#[test]
fn the_daily_five_are_the_same_for_all_guests_and_played_once() {
    let table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let anns = ann.play(ann.get("daily", "hand"), "ssxss");
    let set = &anns[5]["set"];
    assert_eq!([&set["hands"], &set["rank"], &set["streak"]], [5, 1, 1]);
    assert!(text(&set["share"]).contains("🟩🟩🟥🟩🟩"), "{set}");

    let board = bob.get("daily_board", "daily_board");
    assert!(board["own_rank"].is_null() && !board.to_string().contains("values"), "{board}");
    let bobs = bob.play(bob.get("daily", "hand"), "sssss");
    assert_eq!(each(&json!(anns), "cards"), each(&json!(bobs), "cards"));
    let board = ann.get("daily_board", "daily_board");
    assert_eq!(each(&board["attempts"], "solved"), json!([5, anns[5]["solved"]]));
    assert_eq!(board["own_rank"], 2);
    let again = ann.get("daily", "set_page");
    assert_eq!((&again["go"], &again["review"]), (&json!("played"), &anns[5]["review"]));
}

#[test]
fn after_a_timeout_the_next_hand_is_not_sent_until_it_is_turned_over() {
    let table = Served::with(|serve| serve.env("MAKE24_ROUND_SECONDS", 1));
    let ann = table.guest();
    let waiting = ann.run_out(&ann.get("daily", "hand"));
    assert_eq!(waiting["hand"], 2);
    for hand in [&waiting, &ann.get("game", "hand"), &ann.get("daily", "hand")] {
        assert!(hand["cards"].is_null() && hand["level"].is_null(), "{hand}");
    }
    ann.act(&waiting, "hint");
    ann.is_told("stale");
    ann.act(&waiting, "next");
    assert!(Hand::shown(&ann.next("hand")).is_solvable());
}

#[test]
fn a_challenge_has_an_id_results_and_a_file_that_only_its_maker_gets() {
    let table = Served::start();
    let (maker, ann) = (table.guest(), table.named_guest("=Ann"));
    let made = make_challenge(&maker, 2, true);
    assert_eq!(made["made"], made["id"]);
    assert_eq!(maker.last("welcome")["table"], format!("{}/", table.origin()));
    assert!(maker.last("welcome")["bot"].is_null());
    let seen = ann.play(ann.ask(about("challenge", &made), "hand"), "sx");
    assert_eq!(seen[2]["set"]["id"], made["id"]);

    let results = maker.ask(about("challenge_results", &made), "challenge_results");
    assert_eq!(each(&results["attempts"], "name"), json!(["=Ann"]));
    assert_eq!(results["attempts"][0]["hands"], json!(["solved", "missed"]));
    assert_eq!(
        each(&maker.get("challenges", "challenges")["challenges"], "id"),
        json!([made["id"]])
    );
    let file = table.download(&maker.ask(about("challenge_csv", &made), "file"));
    assert!(file.header("content-disposition").starts_with("attachment; filename="));
    let rows = rows(&file.body);
    assert_eq!((rows.len(), &rows[0][1], &rows[0][2]), (1, "'=Ann", "1"));

    for request in ["challenge_results", "challenge_csv", "keep_challenge"] {
        ann.send(about(request, &made));
        ann.is_told("no-such-challenge");
    }
    ann.send(json!({ "type": "challenge", "id": "nonsense" }));
    ann.is_told("no-such-challenge");
    for hands in [0, 51] {
        ann.send(json!({ "type": "make_challenge", "hands": hands, "timed": true }));
        ann.is_told("out-of-range");
    }
}

#[test]
fn an_untimed_challenge_pauses_and_its_hand_cannot_be_looked_up_meanwhile() {
    let table = Served::start();
    let ann = table.guest();
    let made = make_challenge(&ann, 3, false);
    let second = ann.play(ann.ask(about("challenge", &made), "hand"), "s").remove(1);
    assert!(second["pauses"] == true && second["ms_left"].is_null(), "{second}");
    assert_eq!(ann.pause(&second)["set"], made["id"]);
    assert_eq!(ann.ask(about("set", &made), "set_page")["go"], "begun");
    ann.send(json!({ "type": "solve", "cards": Hand::shown(&second).numbers() }));
    ann.is_told("live-hand");
    assert_eq!(ann.ask(about("challenge", &made), "hand")["cards"], second["cards"]);
}

#[test]
fn a_hand_that_was_looked_up_before_earns_nothing() {
    let table = Served::start();
    let (ann, bob) = (table.guest(), table.guest());
    let made = make_challenge(&ann, 1, true);
    let cards = Hand::shown(&ann.ask(about("challenge", &made), "hand")).numbers();
    bob.ask(json!({ "type": "solve", "cards": cards }), "solutions");
    let result = bob.play(bob.ask(about("challenge", &made), "hand"), "s").remove(1);
    assert_eq!((&result["after"]["end"], &result["solved"]), (&json!("looked_up"), &json!(0)));
}
