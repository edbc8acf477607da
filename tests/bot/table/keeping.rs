//! A room loses no result, no points and no hands.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{Class, class, rows, start};
use crate::support::{Screen, Served};

/// Each row's name and points.
fn file(table: &Served, host: &Screen, game: Value) -> Vec<String> {
    host.tell_room(json!({ "type": "csv", "game": game }));
    let rows = rows(&table.download(&host.next("file")).body);
    rows.iter().map(|row| format!("{} {}", &row[1], &row[2])).collect()
}

#[test]
fn a_rematch_keeps_the_last_game_s_file_until_its_players_erase_or_the_room_closes() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, bob] } =
        class(*table, json!({ "hands": 1 }), ["Ann", "Bob"]);
    let hand = start(&host);
    [&ann, &bob].iter().for_each(|one| _ = one.solve_in_room(&hand));
    host.stage("end");
    let again = start(&host);
    assert_eq!(host.last("room")["earlier"], json!([1]));
    assert_eq!(file(&table, &host, json!(null)), ["Ann 15", "Bob 10"]);
    bob.solve_in_room(&again);
    host.end_hand(&again);
    host.stage("end");

    table.restore();
    let host = table.open(&host.token);
    host.join(&code);
    assert_eq!(file(&table, &host, json!(null)), ["Bob 15", "Ann 0"]);
    table.open(&bob.token).get("erase", "refused");
    assert_eq!(file(&table, &host, json!(1)), ["Ann 15"]);
    host.tell_room(json!({ "type": "csv", "game": 7 }));
    host.is_told("expired");
    host.get("erase", "refused");
    assert!(!table.export().contains("earlier_solves"));
}

#[test]
fn a_removed_player_can_be_let_back_in_with_their_points() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let first = start(&host);
    [&ann, &bob].iter().for_each(|one| _ = one.solve_in_room(&first));
    host.stage("reveal");
    host.turn_over(2);
    let second = host.stage("hand");
    ann.solve_in_room(&second);
    host.tell_room(json!({ "type": "remove", "seat": 1 }));
    host.next_where("member", |member| member["removed"] == true);
    assert_eq!(file(&table, &host, json!(null)), ["Bob 10"]);

    table.restart();
    let [host, ann, bob] = [host, ann, bob].map(|one| table.open(&one.token));
    [&bob, &host].iter().for_each(|one| _ = one.join(&code));
    for _ in 0..2 {
        host.tell_room(json!({ "type": "let_back_in", "seat": 1 }));
    }
    host.next_where("member", |member| member["name"] == "Ann" && member["removed"] == false);
    let seat = ann.join(&code).1;
    assert_eq!((&seat["points"], &seat["solved"]), (&json!(30), &json!(true)));
    host.end_hand(&second);
    host.stage("reveal");
    assert_eq!(file(&table, &host, json!(null)), ["Ann 30", "Bob 10"]);
}

#[test]
fn a_room_waits_while_no_player_is_connected() {
    let table = Served::start();
    let settings = json!({ "moves_on_by_itself": true });
    let Class { host, code, pupils: [ann] } = class(*table, settings, ["Ann"]);
    let (hand, token) = (start(&host), ann.token.clone());
    drop(ann);
    host.stage("paused");
    assert_eq!(host.last("room")["awaits_players"], true);
    let ann = table.open(&token);
    ann.ask_to_join(&code);
    assert_eq!(ann.stage("hand")["cards"], hand["cards"]);

    // Between hands too. Its host can still move it on, as on a whiteboard.
    host.stage("hand");
    host.end_hand(&hand);
    drop(ann);
    let waiting = host.next_where("room", |room| room["awaits_players"] == true);
    assert!(waiting["stage"]["next_in_ms"].is_null());
    host.turn_over(2);
    host.end_hand(&host.stage("hand"));
    assert!(host.stage("reveal")["next_in_ms"].is_u64());
}

#[test]
fn a_solve_s_time_has_what_passed_before_a_restart() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({ "hands": 1 }), ["Ann"]);
    let began = Instant::now();
    let hand = start(&host);
    std::thread::sleep(Duration::from_secs(4));
    table.terminate();
    table.restart();
    // Nobody is there to think during this.
    let before = Instant::now();
    std::thread::sleep(Duration::from_secs(2));
    let away = before.elapsed();
    let [host, ann] = [host, ann].map(|one| table.open(&one.token));
    [&ann, &host].iter().for_each(|one| _ = one.join(&code));
    ann.answer_in_room(&hand, &crate::support::Hand::shown(&hand).answer());
    host.stage("end");
    let longest = (began.elapsed() - away).as_secs_f64();
    host.control("csv");
    let seconds: f64 = rows(&table.download(&host.next("file")).body)[0][6].parse().unwrap();
    assert!((2.0..=longest).contains(&seconds), "{seconds} of {longest}");
}
