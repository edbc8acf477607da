//! Data written in format 1 opens whole, in every release.
//!
//! `format_1/data` is a data folder, and `format_1/export.jsonl` its export. Neither may ever be
//! written anew: a change that breaks these tests needs a migration.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::Bot;

pub const EXPORT: &str = include_str!("format_1/export.jsonl");

pub fn with_the_old_folder() -> Bot {
    let bot = Bot::setup().stopped();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/format_1/data"), &bot.data_dir());
    bot
}

fn with_the_old_export() -> Bot {
    let bot = Bot::setup().stopped();
    assert_eq!(bot.command(&["import"]).run_with_input(EXPORT).code, Some(0));
    bot
}

pub fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

/// Whether `new` has all of `old`. Records may have gained fields.
pub fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, old)| holds(&new[name], old))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

/// What format 1 kept in one record for a chat, as the records that must hold it now.
fn parts(mut chat: Value) -> Vec<Value> {
    let id = chat["id"].as_i64().unwrap();
    let venue = if id < 0 { json!({ "group": id }) } else { json!({ "player": id }) };
    let taps = remove(&mut chat["replays"], "keypad_taps");
    let list = |name: &str| chat[name].as_array().cloned().unwrap_or_default();
    let last: Vec<_> =
        list("tables").iter().map(|t| json!([t["topic"], t["last"][0], t["last"][1]])).collect();
    let chosen = match id {
        5_000_000_002 => json!({ "language": "zh", "deck": "9", "strict": "1", "traps": "1" }),
        ..0 => {
            json!({ "clock": "120", "lives": "5", "hands": "5", "level": "hard", "everyone": "1", "admins": "1" })
        }
        _ => json!({}),
    };
    let mut parts = vec![
        json!({ "kind": "settings", "venue": venue, "chosen": chosen, "practice": chat["pupil"] }),
        json!({ "kind": "venue", "venue": venue, "language": chat["language"], "replays": chat["replays"], "last": last }),
    ];

    let playing = list("tables").into_iter().map(|table| (table["game"].clone(), Value::Null));
    let undelivered = list("owed").into_iter().map(|owed| (owed[1].clone(), Value::Null));
    let paused = list("parked").into_iter().map(|game| (game, json!(0)));
    for (mut game, paused) in
        playing.chain(undelivered).chain(paused).filter(|(game, _)| !game.is_null())
    {
        let [seats, solves] = ["seats", "solves"].map(|name| remove(&mut game["round"], name));
        // No game here has more than one player.
        if let Some(score) = remove(&mut game, "scores").get(0) {
            let mut part = score.clone();
            (part["kind"], part["game"], part["solve"]) =
                ("participant".into(), game["id"].clone(), solves[0].clone());
            if let Some(Value::Object(seat)) = seats.get(0) {
                let is_said = |(name, value): &(&String, &Value)| {
                    *name != "player" && **value != 0 && **value != false
                };
                part["seat"] = seat
                    .iter()
                    .filter(is_said)
                    .map(|(name, value)| (name, value.clone()))
                    .collect();
                part["seat"]["tap_fingerprints"] = taps.clone();
            }
            parts.push(part);
        }
        parts.push(json!({ "kind": "game", "venue": venue, "paused": paused, "game": game }));
    }
    parts
}

fn remove(object: &mut Value, name: &str) -> Value {
    object.as_object_mut().unwrap().remove(name).unwrap_or_default()
}

#[test]
fn the_points_of_a_race_under_way_reach_the_board_once() {
    let mut bot = Bot::setup().stopped();
    let bob = bot.group("Club").member("Bob");
    let (group, player) = (bob.id().to_string(), bob.user.id.to_string());
    // Of its 45 points, 15 are for the hand that is still open.
    let export = EXPORT.replace("-5000000004", &group).replace("5000000005", &player);
    let export = export.lines().filter(|line| line.contains(&group) || !line.contains("50000000"));
    let export: String = export
        .map(|line| line.replace(r#""points":15,"solved":1"#, r#""points":45,"solved":3"#) + "\n")
        .collect();
    assert_eq!(bot.command(&["import"]).run_with_input(export).code, Some(0));
    bot.restart();
    bob.next_hand();
    bob.ask("/top").says("1. Bob · 40");
    bob.admin("Admin").ask("/stop").says("Bob · 45 points");
    bob.ask("/top").says("1. Bob · 55");
}

#[test]
fn every_record_is_still_there() {
    let records = |export: &str| -> Vec<Value> {
        export.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    for bot in [with_the_old_folder(), with_the_old_export()] {
        let now = records(&bot.command(&["export"]).run().stdout);
        let (chats, others): (Vec<_>, Vec<_>) =
            records(EXPORT).into_iter().partition(|old| old["kind"] == "chat");
        for old in chats.into_iter().flat_map(parts).chain(others) {
            assert!(now.iter().any(|new| holds(new, &old)), "lost: {old}");
        }
    }
}

#[test]
fn its_games_go_on_and_its_boards_stand() {
    for mut bot in [with_the_old_folder(), with_the_old_export()] {
        // In this order, they get the ids that they had.
        let [ann, mei, cat] = ["Ann", "美", "Cat"].map(|name| bot.private(name));
        let bob = bot.group("Club").member("Bob");
        // This Telegram is new, and lets a bot write only to those who have written to it.
        ann.say("/help");
        cat.say("/help");
        bot.restart();

        let run = ann.next_hand();
        assert_eq!(run.says("Hand 3").says("10 points").lives(), 2);
        ann.next().says("💡");
        ann.solve(&run);
        ann.next().says("+5");
        ann.ask("/top").says("1. Ann · 20").says("2. Anonymous · 10").says("Your rank: #1");
        ann.ask("/challenges").says("1. 美");

        mei.ask("/deal").says("练习");
        mei.ask("/stats").says("最佳成绩：10 分");
        cat.next().says("Run over").omits("World rank");
        bob.next_hand().says("Hand 1/5");
        bob.ask("/top").says("1. Bob · 10");
    }
}
