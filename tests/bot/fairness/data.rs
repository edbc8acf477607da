//! Export, import, backups and data from a newer release.

use std::collections::BTreeSet;
use std::fs;

use super::stored::{backup, export, files, import, players, write};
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
    bot.close();
    (bot, [ann, bob, cat])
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
    let newer = renamed.replacen("\"version\":3", "\"version\":4", 1);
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
    let edited = bot.command(&["import", "--replace"]).run_with_input(renamed.clone());
    assert!(edited.stderr.contains("edited or spoilt"), "{edited:?}");
    // The last line has the checksum.
    assert_eq!(Vec::from_iter(export(&bot).lines())[..last], lines[..last]);
}

#[test]
fn an_export_that_lacks_any_one_line_is_refused() {
    let (bot, _) = played();
    let exported = export(&bot);
    let lines: Vec<&str> = exported.lines().collect();
    for lost in 1..lines.len() - 1 {
        let input = [&lines[..lost], &lines[lost + 1..]].concat().join("\n");
        let output = bot.command(&["import", "--replace"]).run_with_input(input);
        let complaint =
            format!("had {} records, and the input has {}", lines.len() - 2, lines.len() - 3);
        assert!(output.code == Some(1) && output.stderr.contains(&complaint), "{output:?}");
    }
    assert_eq!(export(&bot), exported);
}

#[test]
fn a_file_that_passed_through_powershell_imports_as_unchanged() {
    let (bot, _) = played();
    let exported = export(&bot);
    let text = format!("\u{FEFF}{}", exported.replace('\n', "\r\n"));
    write(&bot.dir().join("saved"), Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)));
    let output = bot.command(&["import", "--replace", "saved"]).run();
    assert_eq!((output.code, output.stderr.lines().count()), (Some(0), 1), "{output:?}");
    assert_eq!(export(&bot), exported);
}

#[test]
fn a_line_of_100_mb_is_refused_in_96_mib_of_memory() {
    let bot = Bot::setup().stopped();
    let capped = bot.command(&["import"]).after_shell("ulimit -v 98304");
    let output = capped.run_with_input(players(1, &"x".repeat(100_000_000)));
    assert_eq!(output.code, Some(1), "{output:?}");
    assert!(output.stderr.contains("line 2: a line may be 4 MiB at most"), "{output:?}");
    assert!(!bot.data_dir().exists());
    import(&bot, &players(1, &"x".repeat(4_000_000)));
}

#[test]
fn the_running_bot_writes_a_backup_and_keeps_seven_days() {
    let (mut bot, [ann, ..]) = played();
    let folder = bot.data_dir().join("backups");
    _ = fs::remove_dir_all(&folder);
    // A bot that was often off has few files, and they go by their age all the same.
    let old = [400, 7, 5, 1].map(|days_ago| backup(&bot, days_ago));
    old.iter().for_each(|path| write(path, ""));
    bot.restart();
    bot.wait_for_log("wrote the backup");

    let mut backups = files(&folder);
    let (_, backup) = backups.pop_last().unwrap();
    assert_eq!(Vec::from_iter(backups.into_keys()), old[2..]);

    bot.close();
    bot.reconfigure(|launch| launch.env("MAKE24_DATA_DIR", "restored"));
    assert_eq!(bot.command(&["import"]).run_with_input(backup).code, Some(0));
    bot.restart();
    ann.say("/top");
    ann.next_with("🏆").says("1. Ann · 10");
}

#[test]
fn exports_beside_the_running_bot_have_the_present_data_and_leave_nothing_behind() {
    let mut bot = Bot::start();
    let dan = bot.private("Dan");
    dan.solve(&dan.deal());
    dan.next().says("+10");
    dan.ask("/stop");
    let names = || {
        BTreeSet::from_iter(
            fs::read_dir(bot.data_dir()).unwrap().map(|file| file.unwrap().file_name()),
        )
    };
    let mut exports = [(); 3].map(|()| bot.command(&["export"]).spawn());
    let outputs = exports.each_mut().map(|export| export.wait());
    assert!(
        outputs.iter().all(|one| one.code == Some(0) && one.stdout.contains("Dan")),
        "{outputs:?}"
    );
    assert!(names().iter().all(|name| !name.to_string_lossy().starts_with("export")));

    // One that the bot does not live to answer reads the data itself.
    bot.freeze();
    let mut waiting = bot.command(&["export"]).spawn();
    let folder = bot.data_dir();
    let is_request =
        |file: fs::DirEntry| file.path().extension().is_some_and(|end| end == "wanted");
    crate::support::poll("the request", || {
        fs::read_dir(&folder).unwrap().flatten().any(is_request).then_some(())
    });
    bot.kill();
    assert!(waiting.wait().stdout.contains("Dan"));

    bot.reconfigure(|launch| launch.env("MAKE24_DATA_DIR", "restored"));
    assert_eq!(bot.command(&["import"]).run_with_input(outputs[0].stdout.clone()).code, Some(0));
    bot.restart();
    dan.ask("/top").says("Dan · 10");
}

/// With no signal but a kill, so that it runs under Wine too.
#[test]
fn a_table_that_is_only_ever_killed_is_backed_up_restored_and_salvaged() {
    let mut table = crate::support::Served::start();
    let ann = table.named_guest("Ann");
    ann.run("ss");
    table.restart();
    let solved =
        |site: crate::support::Site| site.open(&ann.token).get("stats", "stats")["solved"].take();
    let folder = table.launch.dir().join("make24-data/backups");
    let is_backup = |path: &std::path::PathBuf| path.extension().is_some_and(|end| end == "jsonl");
    // The first start may have found data to back up already.
    table.process.kill();
    _ = fs::remove_dir_all(&folder);
    table.restart();
    let backup = crate::support::poll("a backup", || {
        fs::read_dir(&folder).ok()?.flatten().map(|file| file.path()).find(is_backup)
    });
    table.open(&ann.token).run("s");
    assert_eq!(solved(*table), 3);
    for command in [&["import", "--replace", backup.to_str().unwrap()][..], &["accept-loss"]] {
        table.process.kill();
        let output = table.launch.clone().args(command).run();
        assert_eq!(output.code, Some(0), "{output:?}");
        table.restart();
        assert_eq!(solved(*table), 2);
    }
}

#[test]
fn data_in_a_newer_format_is_refused_untouched() {
    let (bot, _) = played();
    let exported = export(&bot);
    fs::write(bot.data_dir().join("format"), "4\n").unwrap();
    let before = files(&bot.data_dir());
    for args in [&[][..], &["export"], &["import", "--replace"]] {
        let output = bot.command(args).run_with_input(exported.clone());
        assert!(output.code != Some(0) && output.stderr.contains("upgrade make24"), "{output:?}");
        assert!(files(&bot.data_dir()) == before, "{args:?} changed the data");
    }
}
