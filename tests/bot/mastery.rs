//! Whose hands count towards mastery, in each mode.

use serde_json::json;

use crate::support::{Bot, Player, Screen, Served};

/// Whether any hand has counted.
fn has_evidence(screen: &Screen) -> bool {
    let coach = screen.get("coach", "coach");
    coach["path"]
        .as_array()
        .unwrap()
        .iter()
        .any(|stage| stage["count"]["played"].as_u64() > Some(0))
}

fn assert_wants(player: &Player, more: u32) {
    player.in_private().ask("/coach").says(&format!("about {more} more"));
}

#[test]
fn alone_solves_and_misses_count_but_not_a_hand_that_was_stopped_or_is_a_review() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.play(ann.deal(), "sxh");
    ann.ask("/stop");
    assert_wants(&ann, 7);

    let bob = bot.private("Bob");
    let seen = bob.play(bob.ask("/practice"), "xs");
    assert_eq!(seen[2].hand().sorted(), seen[0].hand().sorted());
    bob.play(seen[2].clone(), "s");
    assert_wants(&bob, 8);
}

#[test]
fn a_race_counts_its_solver_and_not_those_who_were_beaten_to_it() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let [ann, bob] = ["Ann", "Bob"].map(|name| group.member(name));
    let hand = ann.deal();
    bob.miss(&hand);
    ann.solve(&hand);
    group.next_hand();
    assert_wants(&ann, 9);
    assert_wants(&bob, 10);
}

#[test]
fn the_daily_five_counts() {
    let table = Served::start();
    let ann = table.guest();
    let first = ann.get("daily", "hand");
    assert!(!has_evidence(&ann));
    ann.play(first, "s");
    assert!(has_evidence(&ann));
}

#[test]
fn in_a_room_a_hand_that_runs_out_is_missed_by_its_players_and_not_by_its_projector() {
    let table = Served::start();
    let (host, ann) = (table.guest(), table.named_guest("Ann"));
    ann.join(&host.make_room(json!({ "hands": 1, "seconds": 5 })));
    host.control("start");
    ann.stage("end");
    assert_eq!([&ann, &host].map(has_evidence), [true, false]);
}

#[test]
fn a_table_s_drill_has_its_lesson_its_result_and_a_thought_only_after_each_hand() {
    let table = Served::start();
    let ann = table.guest();
    let tab = table.open(&ann.token);
    tab.send(json!({ "type": "drill", "stage": "guessing" }));
    tab.is_refused("malformed");
    let first = ann.ask(json!({ "type": "drill", "stage": "adding_up" }), "hand");
    assert!(first["stage"] == "Adding up" && !first.to_string().contains("think-"), "{first}");
    let seen = ann.play(first, "xssss");
    let thought = &seen[1]["after"]["solution"]["thought"];
    assert!(thought["key"].as_str().unwrap().starts_with("think-add"), "{thought}");
    assert_eq!(seen[5]["drill"]["without_hints"], 4);
    let adding = &ann.get("coach", "coach")["path"][6];
    assert_eq!(adding["count"], json!({ "solved": 4, "played": 5 }));
    assert_eq!(adding["lesson"].as_array().unwrap().len(), 2);
}

#[test]
fn the_coach_shows_what_was_solved_and_names_no_technique_against_it() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for (drill, moves) in
        [("adding_up", "sssss"), ("four_times_six", "ssssx"), ("fraction", "xxxxx")]
    {
        ann.play(ann.ask(format!("/drill {drill}")), moves);
    }
    let coach = ann.ask("/coach");
    coach.says("▱▱▱▱▱ 0 of 5 · Through a fraction").says("▰▰▰▰▱ 4 of 5 · 4 × 6");
    coach.says("Weakest: Through a fraction").says("▰▰▰▰▰ 5 of 5 · Adding up");
    assert!(!coach.text.contains('%'), "{}", coach.text);
}
