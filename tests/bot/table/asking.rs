//! Each request gets one answer, and a command is done once however often it is sent.

use serde_json::{Value, json};

use super::each;
use crate::support::{Hand, Screen, Served, answer_to, move_on};

/// Sends it twice at once, as a double tap does. Returns both answers.
#[track_caller]
fn twice(screen: &Screen, id: &str, request: Value) -> [Value; 2] {
    screen.send_as(id, request.clone());
    screen.send_as(id, request);
    let is_answer =
        |frame: &Value| !["view", "hand", "hint"].iter().any(|kind| frame["type"] == *kind);
    [(); 2].map(|()| screen.until(is_answer).expect("an open socket"))
}

#[test]
fn each_request_has_one_answer_in_order_and_on_its_own_socket() {
    let table = Served::start();
    let ann = table.guest();
    let other = table.open(&ann.token);
    other.get("game", "idle");
    let requests = [
        json!({ "type": "stats" }),
        json!({ "type": "run" }),
        json!({ "type": "practice" }),
        json!({ "type": "solve", "cards": "1 1 1 1" }),
        json!({ "type": "challenge_results", "id": "nonsense" }),
        json!({ "type": "active" }),
        json!({ "type": "invite" }),
    ];
    let kinds = json!(["stats", "done", "notice", "solutions", "notice", "done", "duel"]);
    assert_eq!(each(&json!(ann.replies_to(&requests)), "type"), kinds);
    // The watch comes before the answer to what changed it.
    let all = json!([
        "welcome",
        "view",
        "stats",
        "hand",
        "done",
        "notice",
        "solutions",
        "notice",
        "done",
        "duel",
        "privacy"
    ]);
    assert_eq!(each(&json!(ann.all_frames()), "type"), all);
    assert_eq!(
        each(&json!(other.all_frames()), "type"),
        json!(["welcome", "view", "idle", "hand", "privacy"])
    );
}

#[test]
fn a_double_tap_takes_one_hint_skips_one_hand_and_costs_one_life_in_strict() {
    let table = Served::start();
    let ann = table.guest();
    ann.ask(json!({ "type": "choose", "setting": "strict", "value": "1" }), "settings");
    let first = ann.get("run", "hand");
    assert_eq!(
        each(&json!(twice(&ann, "hint", move_on(&first, "hint"))), "type"),
        json!(["done", "done"])
    );
    assert_eq!(ann.frames_read().iter().filter(|frame| frame["type"] == "hint").count(), 1);
    let second = ann.play(first, "s").remove(1);
    assert_eq!(second["points"], 5);

    let answers = twice(&ann, "wrong", answer_to(&second, &Hand::shown(&second).wrong_answer()));
    assert_eq!(each(&json!(answers), "type"), json!(["wrong", "done"]));
    assert_eq!(ann.view("game")["lives"]["lost"], 1);
    assert_eq!(
        each(&json!(twice(&ann, "skip", move_on(&second, "skip"))), "type"),
        json!(["done", "done"])
    );
    let third = ann.view("game");
    assert_eq!([&third["hand"], &third["lives"]["lost"]], [3, 2]);
}

#[test]
fn a_command_is_done_once_also_from_another_socket_and_after_a_restart() {
    let mut table = Served::start();
    let ann = table.named_guest("Ann");
    ann.ask(json!({ "type": "choose", "setting": "strict", "value": "1" }), "settings");
    let [invited, again] = twice(&ann, "invite", json!({ "type": "invite" }));
    assert_eq!(again, json!({ "type": "done", "made": invited["id"] }));
    let first = ann.get("run", "hand");
    ann.reply_as("skip", move_on(&first, "skip"));
    let second = ann.view("game");
    let commands = [
        ("skip", move_on(&first, "skip")),
        ("hint", move_on(&second, "hint")),
        ("wrong", answer_to(&second, &Hand::shown(&second).wrong_answer())),
    ];
    commands.iter().for_each(|(id, request)| _ = ann.reply_as(id, request.clone()));
    let before = ann.view("game");
    assert_eq!(before["lives"]["lost"], 2);

    for restarts in [false, true] {
        if restarts {
            table.restart();
            table.open(&ann.token).ask(move_on(&second, "next"), "hand");
        }
        let tab = table.open(&ann.token);
        assert_eq!(tab.reply_as("invite", json!({ "type": "invite" })), Some(again.clone()));
        for (id, request) in &commands {
            assert_eq!(tab.reply_as(id, request.clone()), Some(json!({ "type": "done" })), "{id}");
        }
        let now = tab.get("game", "hand");
        for field in ["hand", "cards", "lives", "hint"] {
            assert_eq!(now[field], before[field], "{field}");
        }
        assert_eq!(each(&tab.get("duels", "duels")["open"], "id"), json!([invited["id"]]));
    }
    // An id is its player's own.
    let bobs = table.named_guest("Bob").reply_as("invite", json!({ "type": "invite" })).unwrap();
    assert!(bobs["made"].is_string() && bobs["made"] != invited["id"], "{bobs}");
}

#[test]
fn a_read_changes_no_record_and_starts_no_clock() {
    let mut table = Served::start();
    let ann = table.named_guest("Ann");
    ann.run("s");
    let made = |request| ann.reply_to(request)["made"].take();
    let challenge = made(json!({ "type": "make_challenge", "hands": 2, "timed": true }));
    let duel = made(json!({ "type": "invite" }));
    let class = made(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }));
    // On another day, a visit would be noted.
    table.travel(std::time::Duration::from_secs(if cfg!(debug_assertions) {
        23 * 60 * 60
    } else {
        0
    }));
    table.open(&ann.token).get("games", "games");
    let before = table.export();

    table.restart();
    let plain = "game games news opponent set stats coach settings privacy rushes daily_board rating_board duels challenges classes";
    let mut reads = Vec::from_iter(plain.split(' ').map(|kind| json!({ "type": kind })));
    reads.extend(["set", "challenge_results"].map(|kind| json!({ "type": kind, "id": challenge })));
    let of_class = |kind| json!({ "type": "class", "id": class, "request": { "type": kind } });
    reads.extend(["open", "pupils", "gradebook", "csv"].map(of_class));
    reads.extend([
        json!({ "type": "duel", "id": duel, "request": "show" }),
        json!({ "type": "top", "weekly": true }),
        json!({ "type": "friends", "board": "runs" }),
        json!({ "type": "preview_hands", "choice": { "hands": 5 } }),
    ]);
    for (read, answer) in reads.iter().zip(table.open(&ann.token).replies_to(&reads)) {
        assert_ne!(answer["type"], "notice", "{read}: {answer}");
    }
    assert_eq!(table.export(), before);
}

#[test]
fn no_clock_runs_after_a_restart_until_the_hand_is_turned_over() {
    let mut table = Served::with(|serve| serve.env("MAKE24_ROUND_SECONDS", 2));
    let token = table.guest().token.clone();
    let first = table.open(&token).get("run", "hand");
    table.restart();
    let ann = table.open(&token);
    let waiting = ann.get("game", "hand");
    std::thread::sleep(std::time::Duration::from_secs(3));
    assert_eq!(ann.get("run", "hand"), waiting);
    assert!(waiting["cards"].is_null() && waiting["lives"]["lost"] == 0, "{waiting}");
    let again = ann.ask(move_on(&waiting, "next"), "hand");
    assert_eq!(again["cards"], first["cards"]);
    assert_eq!(ann.run_out(&again)["lives"]["lost"], 1);
}

#[test]
fn an_answer_that_comes_too_late_is_told_so_also_if_the_game_has_ended() {
    let table = Served::with(|serve| serve.env("MAKE24_ROUND_SECONDS", 1).env("MAKE24_LIVES", 2));
    let ann = table.guest();
    let mut hand = ann.get("run", "hand");
    for next in ["hand", "result"] {
        let after = ann.run_out(&hand);
        assert_eq!(after["type"], next);
        assert_eq!(
            ann.refusal_of(answer_to(&hand, &Hand::shown(&hand).answer())),
            "answer-too-late"
        );
        if next == "hand" {
            hand = ann.ask(move_on(&after, "next"), "hand");
        }
    }
    assert_eq!(ann.get("game", "result")["solved"], 0);
}

#[test]
#[cfg(debug_assertions)]
fn a_request_that_fails_is_answered_changes_nothing_and_stops_no_process() {
    let setup = crate::support::Bot::setup().table().may_panic();
    let bot = setup.env("MAKE24_TEST_PANIC_ON", "a move is played").start();
    let ann = bot.site().guest();
    let hand = ann.get("run", "hand");
    let skip = || ann.reply_as("skip", move_on(&hand, "skip")).expect("an open socket");
    for _ in 0..3 {
        assert_eq!(skip()["key"], "request-failed");
        assert_eq!(ann.get("game", "hand")["lives"]["lost"], 0);
    }
    // It has left no receipt.
    assert_eq!(skip()["type"], "done");
    assert_eq!(ann.view("game")["lives"]["lost"], 1);
    bot.private("Bob").deal();
}
