//! A kill or a full disk while starting, importing, salvaging or backing up.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::stored::{backup, export, files, import, players, put_back, write};
use crate::format_1;
use crate::support::{Bot, PATIENCE, Process};

/// Every file under `folder`, and whether it is empty.
fn listing(folder: &Path) -> Vec<(PathBuf, bool)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let list = |entry: fs::DirEntry| {
        let is_empty = entry.metadata().is_ok_and(|file| file.len() == 0);
        [(entry.path(), is_empty)].into_iter().chain(listing(&entry.path()))
    };
    entries.flat_map(list).collect()
}

/// Runs the command on the folder as it is now, again and again: killed at the first change seen
/// there, then at the second, and so on until it `is_done` before the kill. Each is followed by
/// `check`.
fn kill_at_every_stage(
    bot: &mut Bot,
    args: &[&str],
    is_done: impl Fn(&mut Process) -> bool,
    check: impl Fn(&mut Bot),
) {
    let (folder, before) = (bot.data_dir(), files(&bot.data_dir()));
    // A busy machine misses changes, so one run that gets through is not the last.
    let mut whole_runs = 0;
    for stage in 1.. {
        put_back(bot, &before);
        let (mut seen, mut changes, started) = (listing(&folder), 0, Instant::now());
        let mut process = bot.command(args).spawn();
        while changes < stage && !is_done(&mut process) {
            assert!(started.elapsed() < PATIENCE, "{args:?} hangs");
            let now = listing(&folder);
            changes += usize::from(now != seen);
            seen = now;
        }
        process.kill();
        check(bot);
        whole_runs += usize::from(changes < stage);
        if whole_runs == 3 {
            return;
        }
    }
}

/// Starts and stops the bot, and returns its data.
#[track_caller]
fn data_after_a_start(bot: &mut Bot) -> String {
    bot.spawn();
    bot.wait_for_log("is running");
    assert_eq!(bot.terminate().code, Some(0));
    let data = export(bot);
    let is_leftover = |path: &&PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap();
        name.starts_with("db.") || name.ends_with(".generating") || name == "unfinished"
    };
    let left = listing(&bot.data_dir());
    assert_eq!(left.iter().map(|(path, _)| path).find(is_leftover), None);
    data
}

/// A bot that was killed in play, so that its next start has a log to sum up; and its data.
fn played() -> (Bot, String) {
    let mut bot = Bot::setup().stopped();
    import(&bot, &players(300, "Old"));
    bot.restart();
    bot.private("Ann").ask("/solve 3 3 8 8");
    bot.wait_for_log("wrote the backup");
    bot.wait_until_heard();
    bot.kill();
    fs::remove_dir_all(bot.data_dir().join("backups")).unwrap();
    let killed = files(&bot.data_dir());
    let data = export(&bot);
    put_back(&bot, &killed);
    (bot, data)
}

/// The players in an export. A start may tidy the other records.
fn players_in(data: &str) -> Vec<&str> {
    data.lines().filter(|line| line.contains(r#""kind":"player""#)).collect()
}

#[test]
fn a_first_start_killed_at_any_stage_is_followed_by_a_good_one() {
    let started = |process: &mut Process| process.log().contains("is running");
    kill_at_every_stage(&mut Bot::setup().stopped(), &[], started, |bot| {
        assert_eq!(data_after_a_start(bot).lines().count(), 2);
    });
}

#[test]
fn a_start_or_its_backup_killed_at_any_stage_loses_nothing_and_leaves_no_half_backup() {
    let (mut bot, data) = played();
    let backed_up = |process: &mut Process| process.log().contains("wrote the backup");
    kill_at_every_stage(&mut bot, &[], backed_up, |bot| {
        assert_eq!(players_in(&data_after_a_start(bot)), players_in(&data));
        for backup in files(&bot.data_dir().join("backups")).into_values() {
            let backup = String::from_utf8(backup).unwrap();
            assert_eq!(players_in(&backup), players_in(&data));
            assert!(backup.lines().last().unwrap().contains(r#""kind":"end""#));
        }
    });
}

#[test]
fn an_import_killed_at_any_stage_leaves_the_old_data_or_the_new() {
    let new = players(200, "New");
    for (mut bot, old) in [played(), (Bot::setup().stopped(), String::new())] {
        fs::write(bot.dir().join("new.jsonl"), &new).unwrap();
        let args = ["import", "--replace", "new.jsonl"];
        let check = |bot: &mut Bot| {
            let data = data_after_a_start(bot);
            assert!([players_in(&old), players_in(&new)].contains(&players_in(&data)));
        };
        kill_at_every_stage(&mut bot, &args, |process| !process.is_running(), check);
        assert_eq!(players_in(&export(&bot)), players_in(&new));
    }
}

#[test]
fn a_migration_from_format_1_killed_at_any_stage_ends_as_one_that_was_not() {
    let mut old_folder = format_1::with_the_old_folder();
    let before = files(&old_folder.data_dir());
    let whole = export(&old_folder);
    put_back(&old_folder, &before);
    let check = |bot: &mut Bot| assert_eq!(export(bot), whole);
    kill_at_every_stage(&mut old_folder, &["export"], |process| !process.is_running(), check);
}

#[test]
fn a_migration_of_many_chats_killed_half_way_goes_on_and_enters_no_points_twice() {
    let race = format_1::EXPORT.lines().find(|line| line.contains(r#""mode":"race""#)).unwrap();
    let race = race.replace(r#""points":15,"solved""#, r#""points":45,"solved""#);
    let chats: String =
        (1..=1000).map(|id| race.replace("5000000004", &id.to_string()) + "\n").collect();
    let bot = Bot::setup().stopped();
    import(&bot, &players(0, "").replacen('\n', &format!("\n{chats}"), 1));
    let before = files(&bot.data_dir());
    let whole = export(&bot);
    assert_eq!(whole.matches(r#""score":30,"#).count(), 2 * 1000);

    // The totals follow each commit, and the migration takes five.
    put_back(&bot, &before);
    let totals = bot.data_dir().join("totals");
    let mut process = bot.command(&["export"]).spawn();
    bot.wait_until("a commit", || fs::read(&totals).is_ok_and(|now| now != before[&totals]));
    process.kill();
    let rest = bot.command(&["export"]).run();
    assert!(
        rest.stderr.contains("from format 1") && !rest.stderr.contains("1000 chats"),
        "{}",
        rest.stderr
    );
    assert!(rest.stdout == whole);
}

#[test]
fn a_salvage_killed_at_any_stage_loses_nothing_more() {
    let (mut bot, data) = played();
    let check = |bot: &mut Bot| assert_eq!(players_in(&data_after_a_start(bot)), players_in(&data));
    kill_at_every_stage(&mut bot, &["accept-loss"], |process| !process.is_running(), check);
}

#[test]
fn no_leftover_and_no_spoilt_file_that_can_be_made_again_stops_a_start() {
    let (mut bot, data) = played();
    let before = files(&bot.data_dir());
    let summary = before.keys().find(|path| path.to_str().unwrap().contains("snap.")).unwrap();
    for name in [
        "db/snap.00000000000FFFFF.generating",
        summary.to_str().unwrap(),
        "db/conf",
        "totals",
        "unfinished",
        "backups/unfinished",
        "db.draft/db",
        "db.replaced/db",
        "db.scratch/db",
    ] {
        for content in ["", "segment_size: 262144\nuse_compression: fal"] {
            put_back(&bot, &before);
            write(&bot.data_dir().join(name), content);
            assert_eq!(players_in(&data_after_a_start(&mut bot)), players_in(&data), "{name}");
        }
    }
}

/// A disk on which no file grows past this many blocks of 512 bytes.
fn disk_of(blocks: u32) -> String {
    format!("trap '' XFSZ; ulimit -f {blocks}")
}

#[test]
fn a_start_or_an_import_on_a_full_disk_says_so_and_loses_nothing() {
    let (mut bot, data) = played();
    let before = files(&bot.data_dir());
    for args in [&[][..], &["import", "--replace"], &["accept-loss"]] {
        for blocks in [0, 1, 8, 64] {
            put_back(&bot, &before);
            let full = bot.command(args).after_shell(&disk_of(blocks));
            let output = full.run_with_input(players(200, "New"));
            assert_eq!(output.code, Some(1), "{args:?} {blocks}");
            assert!(output.stderr.contains("free disk space"), "{args:?} {output:?}");
            assert!(!bot.data_dir().join("db.draft").exists());
            assert_eq!(players_in(&data_after_a_start(&mut bot)), players_in(&data));
        }
    }
}

#[test]
fn a_first_start_on_a_full_disk_is_followed_by_a_good_one() {
    let mut bot = Bot::setup().stopped();
    let output = bot.command(&[]).after_shell(&disk_of(0)).run();
    assert!(output.stderr.contains("free disk space"), "{output:?}");
    bot.restart();
    bot.wait_for_log("new database");
    bot.private("Ann").deal();
}

#[test]
fn a_backup_that_cannot_be_written_stops_no_game_and_old_ones_still_expire() {
    let (mut bot, data) = played();
    write(&backup(&bot, 7), &data);
    // A link that leads nowhere is in the way of the backup, and of nothing else.
    std::os::unix::fs::symlink("nowhere/at/all", bot.data_dir().join("backups/unfinished"))
        .unwrap();
    bot.restart();
    bot.wait_for_log("cannot write today's backup");
    assert!(!backup(&bot, 7).exists());
    bot.private("Bob").deal();
}
