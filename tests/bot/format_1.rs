//! Data written in format 1 opens whole, in every release.
//!
//! `format_1/data` is a data folder, and `format_1/export.jsonl` its export. Neither may ever be
//! written anew: a change that breaks these tests needs a migration.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::Bot;

const EXPORT: &str = include_str!("format_1/export.jsonl");

fn with_the_old_folder() -> Bot {
    let bot = Bot::setup().stopped();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/format_1/data"), &bot.data_dir());
    bot
}

fn with_the_old_export() -> Bot {
    let bot = Bot::setup().stopped();
    assert_eq!(bot.command(&["import"]).run_with_input(EXPORT).code, Some(0));
    bot
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

/// Whether `new` has all of `old`. Records may have gained fields.
fn holds(new: &Value, old: &Value) -> bool {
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

#[test]
fn every_record_is_still_there() {
    let records = |export: &str| -> Vec<Value> {
        export.lines().skip(1).map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    for bot in [with_the_old_folder(), with_the_old_export()] {
        let now = records(&bot.command(&["export"]).run().stdout);
        for old in records(EXPORT) {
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
