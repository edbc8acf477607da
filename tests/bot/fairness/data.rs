//! Export, import, backups and data from a newer release.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Bot, Player};

/// A stopped bot where Ann has a run on the board and another under way, Bob has won a race,
/// and Cat has made a challenge, looked a hand up and begun the daily set.
fn played() -> (Bot, [Player; 3]) {
    let mut bot = Bot::start();
    let [ann, bob, cat] = [bot.private("Ann"), bot.group("Club").member("Bob"), bot.private("Cat")];
    for player in [&ann, &bob] {
        player.solve(&player.deal());
        player.next_hand();
        player.ask("/stop");
    }
    ann.deal();
    ann.ask("/skip");
    cat.ask("/challenge");
    cat.ask("/solve 3 3 8 8");
    cat.solve(&cat.ask("/daily"));
    cat.next_hand();
    assert_eq!(bot.terminate().code, Some(0));
    (bot, [ann, bob, cat])
}

fn export(bot: &Bot) -> String {
    let output = bot.command(&["export"]).run();
    assert_eq!(output.code, Some(0), "{output:?}");
    output.stdout
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => files(&path),
    };
    paths.flat_map(read).collect()
}

#[test]
fn an_export_imported_elsewhere_brings_back_everything() {
    let (mut bot, [ann, bob, cat]) = played();
    let (exported, hand) = (export(&bot), ann.last_hand().hand());
    bot.reconfigure(|launch| launch.env("MAKE24_DATA_DIR", "elsewhere"));
    assert_eq!(bot.command(&["import"]).run_with_input(exported.clone()).code, Some(0));
    assert_eq!(export(&bot), exported);

    bot.restart();
    let again = ann.next();
    assert_eq!((again.hand(), again.lives()), (hand, 2));
    ann.ask("/top").says("1. Ann · 10");
    bob.ask("/top").says("1. Bob · 10");
    cat.next().says("Daily").says("Hand 2/5");
    cat.ask("/challenges").says("Your challenges");
}

#[test]
fn import_changes_nothing_unless_asked_and_all_its_input_is_sound() {
    let (bot, _) = played();
    let exported = export(&bot);
    let renamed = exported.replace("Ann", "Anna");
    let lines: Vec<&str> = renamed.lines().collect();
    let last = lines.len() - 1;
    let spoilt = [&lines[..last], &["{\"kind\":\"player\""], &lines[last..]].concat().join("\n");
    let newer = renamed.replacen("\"version\":1", "\"version\":2", 1);
    for (args, input, complaint) in [
        (&["import"][..], &renamed, "--replace"),
        (&["import", "--replace"], &spoilt, &format!("line {}", last + 1)),
        (&["import", "--replace"], &lines[..last].join("\n"), "before the end"),
        (&["import", "--replace"], &String::new(), "nothing was imported"),
        (&["import", "--replace"], &newer, "newer"),
    ] {
        let output = bot.command(args).run_with_input(input.clone());
        assert!(output.code != Some(0) && output.stderr.contains(complaint), "{output:?}");
        assert_eq!(export(&bot), exported);
    }
    bot.command(&["import", "--replace"]).run_with_input(renamed.clone());
    assert_eq!(export(&bot), renamed);
}

#[test]
fn the_running_bot_writes_a_backup_keeps_seven_and_export_points_to_the_newest() {
    let (mut bot, [ann, ..]) = played();
    let folder = bot.data_dir().join("backups");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    let old = |day| folder.join(format!("make24-2020-01-0{day}.jsonl"));
    (1..=9).for_each(|day| fs::write(old(day), "").unwrap());
    bot.restart();
    bot.wait_for_log("wrote the backup");

    let mut backups = files(&folder);
    let (newest, backup) = backups.pop_last().unwrap();
    assert_eq!(Vec::from_iter(backups.into_keys()), Vec::from_iter((4..=9).map(old)));
    let refusal = bot.command(&["export"]).run();
    assert_ne!(refusal.code, Some(0));
    assert!(refusal.stderr.contains(newest.to_str().unwrap()), "{refusal:?}");

    bot.terminate();
    bot.reconfigure(|launch| launch.env("MAKE24_DATA_DIR", "restored"));
    assert_eq!(bot.command(&["import"]).run_with_input(backup).code, Some(0));
    bot.restart();
    ann.say("/top");
    ann.next_with("🏆").says("1. Ann · 10");
}

#[test]
fn data_in_a_newer_format_is_refused_untouched() {
    let (bot, _) = played();
    let exported = export(&bot);
    fs::write(bot.data_dir().join("format"), "2\n").unwrap();
    let before = files(&bot.data_dir());
    for args in [&[][..], &["export"], &["import", "--replace"]] {
        let output = bot.command(args).run_with_input(exported.clone());
        assert!(output.code != Some(0) && output.stderr.contains("upgrade make24"), "{output:?}");
        assert!(files(&bot.data_dir()) == before, "{args:?} changed the data");
    }
}
