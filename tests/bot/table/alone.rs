//! Runs, practice, settings, the solver and the boards, for one player.

use serde_json::{Value, json};

use super::{each, number, text};
use crate::support::{Hand, Screen, Served, move_on, timeless};

fn choose(player: &Screen, setting: &str, value: &str) -> Value {
    player.ask(json!({ "type": "choose", "setting": setting, "value": value }), "settings")
}

#[test]
fn a_run_is_scored_reviewed_and_put_on_the_board() {
    let table = Served::start();
    let ann = table.named_guest("Ann");
    ann.get("game", "idle");
    let first = ann.get("run", "hand");
    assert_eq!((&first["lives"]["left"], &first["ms_in_all"]), (&json!(3), &json!(60_000)));
    ann.answer(&first, &Hand::shown(&first).wrong_answer());
    let wrong = ann.next("wrong");
    assert!(text(&wrong["text"]).contains("makes") && wrong["lives"].is_null(), "{wrong}");

    let seen = ann.play(first, "ssxxx");
    assert_eq!((&seen[1]["after"]["end"], &seen[2]["points"]), (&json!("solved"), &json!(20)));
    assert_eq!(seen[3]["lives"], json!({ "left": 2, "lost": 1 }));
    let result = &seen[5];
    assert_eq!((&result["type"], &result["points"]), (&json!("result"), &json!(20)));
    assert_eq!((&result["run"]["is_new_best"], &result["run"]["rank"]), (&json!(true), &json!(1)));
    assert_eq!(each(&result["review"], "solved"), json!([true, true, false, false, false]));
    for (index, hand) in seen[..5].iter().enumerate() {
        let reviewed = &result["review"][index];
        assert_eq!(reviewed["values"], json!(Hand::shown(hand).sorted()));
        assert!(text(&reviewed["solutions"][0]["steps"][2]).ends_with("= 24"), "{reviewed}");
    }
    assert_eq!(table.open(&ann.token).get("game", "result")["review"], result["review"]);

    for weekly in [false, true] {
        let top = ann.ask(json!({ "type": "top", "weekly": weekly }), "top");
        assert_eq!(each(&top["rows"], "points"), json!([20]));
        assert_eq!(top["own"], json!({ "rank": 1, "points": 20 }));
    }
    let stats = ann.get("stats", "stats");
    assert_eq!((&stats["best"], &stats["solved"]), (&json!(20), &json!(2)));
}

#[test]
fn practice_has_no_clock_or_lives_and_makes_way_for_a_run() {
    let table = Served::start();
    let ann = table.guest();
    let seen = ann.play(ann.get("practice", "hand"), "sxxxx");
    let last = &seen[5];
    assert_eq!(last["hand"], 6);
    assert!(last["lives"].is_null() && last["ms_left"].is_null() && last["points"].is_null());
    let run = ann.ask(json!({ "type": "run", "level": "hard" }), "hand");
    assert_eq!((&run["mode"], &run["level"]), (&json!("run"), &json!("hard")));
    ann.send(json!({ "type": "practice" }));
    ann.is_told("busy");
    assert!(!text(&ann.last("notice")["text"]).contains('/'));
}

#[test]
fn a_second_socket_finds_the_same_hand_hint_and_clock_and_both_follow_the_game() {
    let table = Served::start();
    let ann = table.guest();
    let first = ann.get("run", "hand");
    ann.act(&first, "hint");
    let hint = ann.next("hint");
    std::thread::sleep(std::time::Duration::from_millis(200));

    let tab = table.open(&ann.token);
    let again = tab.get("game", "hand");
    assert_eq!((&again["game"], &again["cards"]), (&first["game"], &first["cards"]));
    assert_eq!(again["hint"], hint["text"]);
    assert!(number(&again["ms_left"]) <= number(&first["ms_left"]) - 200, "{again}");
    let second = &tab.play(again, "s")[1];
    assert!((1..10).contains(&number(&second["points"])), "the hint was free: {second}");
    assert_eq!(
        timeless(ann.next_where("hand", |hand| hand["hand"] == 2)),
        timeless(second.clone())
    );
}

#[test]
fn after_a_restart_the_same_hand_waits_face_down_and_then_has_a_full_clock() {
    let mut table = Served::start();
    let ann = table.guest();
    let second = ann.play(ann.get("run", "hand"), "s").remove(1);
    table.restart();
    let ann = table.open(&ann.token);
    let waiting = ann.get("game", "hand");
    assert!(waiting["cards"].is_null() && waiting["again"] == true, "{waiting}");
    let again = ann.ask(move_on(&waiting, "next"), "hand");
    assert!(number(&again["ms_left"]) > 55_000, "{again}");
    for field in ["cards", "points", "lives", "ms_in_all"] {
        assert_eq!(again[field], second[field]);
    }
    ann.act(&again, "stop");
    assert_eq!(each(&ann.next("result")["review"], "solved"), json!([true, false]));
}

#[test]
fn the_clock_takes_a_life_whether_or_not_the_player_is_connected_and_then_waits_for_them() {
    let table = Served::with(|serve| serve.env("MAKE24_ROUND_SECONDS", 1).env("MAKE24_LIVES", 2));
    let ann = table.guest();
    let (mut waiting, token) = (ann.get("run", "hand"), ann.token.clone());
    drop(ann);
    while waiting["hand"] == 1 {
        // A server that stalls, as on a busy machine, takes no life and turns the hand face down.
        if waiting["again"] == true {
            table.open(&token).ask(move_on(&waiting, "next"), "hand");
        }
        // Long enough for both lives, were the second hand dealt to nobody.
        std::thread::sleep(std::time::Duration::from_millis(3000));
        waiting = table.open(&token).get("game", "hand");
    }
    let ann = table.open(&token);
    assert!(waiting["cards"].is_null() && waiting["after"]["end"] == "timed_out", "{waiting}");
    assert_eq!(waiting["lives"], json!({ "left": 1, "lost": 1 }));
    let result = ann.run_out(&ann.ask(move_on(&waiting, "next"), "hand"));
    assert_eq!(each(&result["review"], "solved"), json!([false, false]));
}

#[test]
fn settings_change_the_next_game_and_the_language_at_once() {
    let table = Served::start();
    let ann = table.guest();
    assert_eq!(
        each(&ann.get("settings", "settings")["settings"], "name"),
        json!([
            "language", "clock", "lives", "puzzle", "target", "signs", "level", "deck", "strict",
            "traps"
        ])
    );
    ann.send(json!({ "type": "choose", "setting": "lives", "value": "99" }));
    ann.is_told("expired");
    for (setting, value) in [("clock", "300"), ("lives", "5"), ("deck", "9"), ("strict", "1")] {
        choose(&ann, setting, value);
    }
    let hand = ann.get("run", "hand");
    assert_eq!(hand["ms_in_all"], 300_000);
    assert!(Hand::shown(&hand).sorted()[3] <= 9);
    ann.answer(&hand, &Hand::shown(&hand).wrong_answer());
    assert_eq!(ann.next("wrong")["lives"], json!({ "left": 4, "lost": 1 }));
    ann.act(&hand, "stop");
    assert_eq!(ann.next("result")["run"]["ranked"], false);

    let languages = each(&ann.last("settings")["settings"][0]["choices"], "value");
    let chinese = text(&languages[2]);
    assert!(chinese.starts_with("zh"), "{languages}");
    choose(&ann, "language", chinese);
    assert_eq!(ann.last("welcome")["language"], chinese);
    assert_eq!(table.open(&ann.token).last("welcome")["language"], chinese);
}

#[test]
fn with_traps_no_solution_is_an_answer_and_no_level_gives_it_away() {
    let table = Served::start();
    let ann = table.guest();
    let plain = ann.get("practice", "hand");
    ann.act(&plain, "no_solution");
    ann.is_told("always-solvable");
    ann.act(&plain, "stop");
    choose(&ann, "traps", "1");

    let mut hand = ann.get("practice", "hand");
    while Hand::shown(&hand).is_solvable() {
        assert!(hand["traps"] == true && hand["level"].is_null(), "{hand}");
        ann.act(&hand, "no_solution");
        ann.next("wrong");
        hand = ann.play(hand, "s").remove(1);
    }
    ann.act(&hand, "no_solution");
    let after = &ann.next("hand")["after"];
    assert!(after["end"] == "solved" && after["solution"].is_null(), "{after}");
}

#[test]
fn the_solver_shows_steps_but_never_for_the_open_hand() {
    let table = Served::start();
    let ann = table.guest();
    let found = ann.ask(json!({ "type": "solve", "cards": "3 3 8 8" }), "solutions");
    assert_eq!(each(&found["solutions"], "sum"), json!(["8 ÷ (3 − 8 ÷ 3)"]));
    assert_eq!(found["solutions"][0]["steps"][0], "8 ÷ 3 = 8/3");
    let none = ann.ask(json!({ "type": "solve", "cards": "A A A A" }), "solutions");
    assert_eq!(none["solutions"], json!([]));
    for cards in ["", "1 2 3", "<b>"] {
        ann.send(json!({ "type": "solve", "cards": cards }));
        ann.is_told("usage-solve");
    }

    let bob = table.guest();
    let hand = bob.get("run", "hand");
    bob.send(json!({ "type": "solve", "cards": Hand::shown(&hand).numbers() }));
    bob.is_told("live-hand");
    bob.get("game", "hand");
    assert!(!json!(bob.all_frames()).to_string().contains("steps"));
}
