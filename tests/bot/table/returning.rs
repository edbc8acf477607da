//! Coming to a room late, and coming back after a lost connection or a restart.

use serde_json::json;

use super::{Class, class, each, number, start};
use crate::support::Served;

#[test]
fn a_latecomer_joins_at_the_current_hand_and_is_waited_for() {
    let table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({}), ["Ann"]);
    ann.solve_in_room(&start(&host));
    host.turn_over(2);
    let second = host.stage("hand");
    let bob = table.named_guest("Bob");
    assert_eq!(bob.join(&code).0["cards"], second["cards"]);
    ann.solve_in_room(&second);
    assert_eq!(bob.solve_in_room(&second)["points"], 10);
    assert_eq!(bob.stage("reveal")["hand"], 2);
}

#[test]
fn those_who_drop_are_not_waited_for_and_come_back_to_their_seats() {
    let table = Served::start();
    let Class { host, code, pupils: [ann, bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let first = start(&host);
    bob.solve_in_room(&first);
    ann.solve_in_room(&first);
    host.turn_over(2);
    let second = host.stage("hand");
    let tokens = [host, bob].map(|gone| gone.token.clone());
    ann.solve_in_room(&second);
    assert_eq!(ann.stage("reveal")["hand"], 2);

    let [host, bob] = tokens.map(|token| table.open(&token));
    assert_eq!(host.join(&code).1["host"], true);
    assert_eq!(each(&host.next("roster")["members"], "present"), json!([true, false]));
    let (stage, seat) = bob.join(&code);
    assert_eq!(stage["reveal"]["first"], "Ann");
    assert!(seat["name"] == "Bob" && seat["points"] == 15 && seat["place"] == 2, "{seat}");
    host.turn_over(3);
    assert_eq!(bob.stage("hand")["hand"], 3);
}

#[test]
fn a_restart_keeps_the_code_and_the_scores_and_reopens_the_hand_on_a_full_clock() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    ann.solve_in_room(&hand);
    // Less is then left on the clock than the test could take.
    table.travel(std::time::Duration::from_secs(590));

    let [ann, bob, host] = [ann, bob, host].map(|old| table.open(&old.token));
    let (_, seat) = ann.join(&code);
    assert!(seat["solved"] == true && seat["points"] == 15, "{seat}");
    let (again, _) = bob.join(&code);
    assert_eq!(again["cards"], hand["cards"]);
    assert!(number(&again["ms_left"]) > 500_000, "{again}");
    host.join(&code);
    bob.solve_in_room(&again);
    assert_eq!(
        bob.stage("reveal")["leaders"],
        json!([{ "place": 1, "name": "Ann", "points": 15 }])
    );
    assert_eq!(ann.get("stats", "stats")["solved"], 1);
}

#[test]
fn after_a_restart_a_hand_does_not_wait_long_for_one_who_stays_away() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, _bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    table.restart();
    let ann = table.open(&ann.token);
    ann.join(&code);
    ann.solve_in_room(&hand);
    ann.stage("reveal");
}

#[test]
fn a_restart_leaves_a_lobby_a_pause_a_reveal_and_a_podium_as_they_were() {
    let mut table = Served::start();
    let Class { mut host, code, pupils: [ann] } = class(*table, json!({}), ["Ann"]);
    for kind in ["lobby", "paused", "reveal", "end"] {
        match kind {
            "lobby" => host.ask_to_join(&code),
            "paused" => {
                let ann = table.open(&ann.token);
                ann.join(&code);
                ["start", "pause"].into_iter().for_each(|request| host.control(request));
            }
            "reveal" => {
                host.turn_over(1);
                let ann = table.open(&ann.token);
                ann.join(&code);
                ann.solve_in_room(&host.stage("hand"));
                host.end_hand(&json!({ "hand": 1 }));
            }
            _ => host.control("finish"),
        }
        let before = host.stage(kind);
        table.restart();
        host = table.open(&host.token);
        assert_eq!(host.join(&code).0, before);
    }
    assert_eq!(
        host.last("room")["stage"]["leaders"],
        json!([{ "place": 1, "name": "Ann", "points": 15 }])
    );
}

#[test]
fn an_export_brings_back_guests_and_their_room() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann, _bob] } = class(*table, json!({}), ["Ann", "Bob"]);
    let hand = start(&host);
    ann.solve_in_room(&hand);
    table.restore();

    let (again, seat) = table.open(&ann.token).join(&code);
    assert_eq!(again["cards"], hand["cards"]);
    assert!(seat["name"] == "Ann" && seat["points"] == 15, "{seat}");
}
