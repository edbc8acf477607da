//! A database that has lost something, and records that cannot be decoded.

use std::fs;
use std::path::Path;

use super::stored::{Files, backup, export, files, import, players, put_back, write};
use crate::support::{Bot, Output, make24};

/// A stopped bot on which thirty players have each finished a run.
fn thirty_players() -> Bot {
    let mut bot = Bot::start();
    for number in 0..30 {
        let player = bot.private(&format!("Player{number}"));
        player.solve(&player.deal());
        player.next_hand();
        player.ask("/stop");
    }
    bot.close();
    bot
}

fn change(path: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

fn flip_in(bytes: &mut [u8], text: &str) {
    let places = bytes.windows(text.len()).enumerate().filter(|(_, at)| *at == text.as_bytes());
    let places: Vec<usize> = places.map(|(at, _)| at).collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| bytes[at] ^= 1);
}

/// sled takes damage here for a torn write, and drops the rest of the segment, which can hold the
/// tree's root. A segment's header has its place in the log's order, with the low bits inverted.
fn newest_segment(log: &[u8]) -> &[u8] {
    let order = |segment: &&[u8]| {
        let stored = i64::from_le_bytes(segment.get(4..12)?.try_into().ok()?);
        Some(stored ^ i64::MAX).filter(|order| *order < 1 << 40)
    };
    log.chunks(256 << 10).max_by_key(order).unwrap()
}

#[track_caller]
fn assert_alarm(output: &Output) {
    assert_eq!(output.code, Some(1), "{}", output.stderr);
    assert!(output.stderr.contains("is damaged: "), "{}", output.stderr);
    assert!(!output.stderr.contains("panicked"), "{}", output.stderr);
    assert!(!output.stdout.contains(r#""kind":"end""#));
}

/// Pastes into a shell, in another folder, the command with `part` that an alarm gives.
#[track_caller]
fn follow(alarm: &Output, part: &str) -> String {
    let mut commands = alarm.stderr.lines().filter(|line| line.starts_with("    "));
    let command = commands.find(|line| line.contains(part)).expect("such a command");
    let output = make24(&["-c", command]).program(Path::new("/bin/sh")).run();
    assert_eq!(output.code, Some(0), "{output:?}");
    output.stderr
}

/// With one bit flipped, or cut short, at places all over the log: an export is whole or an alarm,
/// and accepting the loss always leads on.
fn assert_no_silent_loss(bot: &Bot, sound: &Files, whole: &str) {
    let log = bot.data_dir().join("db/db");
    let length = sound[&log].iter().rposition(|byte| *byte != 0).unwrap();
    let mut alarms = 0;
    for (step, cut) in (0..=12).flat_map(|step| [(step, false), (step, true)]) {
        let at = length * step / 12;
        put_back(bot, sound);
        change(&log, |bytes| if cut { bytes.truncate(at) } else { bytes[at] ^= 4 });
        let output = bot.command(&["export"]).run();
        if output.code == Some(0) {
            assert!(output.stdout == whole, "a silent loss at {at}");
            continue;
        }
        alarms += 1;
        assert_alarm(&output);
        assert_alarm(&bot.command(&[]).run());
        follow(&output, "accept-loss");
        export(bot);
    }
    assert!(alarms >= 10, "only {alarms} of the changes did harm");
}

#[test]
#[ignore = "long"]
fn no_flipped_bit_and_no_cut_in_what_was_played_goes_unnoticed() {
    let bot = thirty_players();
    let unsummed = files(&bot.data_dir());
    let whole = export(&bot);
    let summed = files(&bot.data_dir());
    assert_no_silent_loss(&bot, &unsummed, &whole);
    assert_no_silent_loss(&bot, &summed, &whole);
}

#[test]
#[ignore = "long"]
fn nor_in_a_long_log_that_is_replayed() {
    let bot = Bot::setup().stopped();
    import(&bot, &players(3000, "Player"));
    let whole = export(&bot);
    let mut sound = files(&bot.data_dir());
    sound.retain(|path, _| !path.to_str().unwrap().contains("snap."));
    assert_no_silent_loss(&bot, &sound, &whole);
}

#[test]
fn a_loss_names_the_newest_good_backup_touches_none_and_can_be_undone() {
    let mut bot = thirty_players();
    let (unsummed, whole) = (files(&bot.data_dir()), export(&bot));
    let folder = bot.data_dir();
    let harms: [(&dyn Fn(), &str); 4] = [
        (&|| change(&folder.join("db/db"), |log| flip_in(log, "Player20")), "what was saved from"),
        (&|| change(&folder.join("db/db"), Vec::clear), "db/db is missing or empty"),
        (&|| fs::remove_file(folder.join("db/db")).unwrap(), "db/db is missing"),
        (&|| fs::remove_dir_all(folder.join("db")).unwrap(), "db/db is missing"),
    ];
    for (harm, said) in harms {
        put_back(&bot, &unsummed);
        _ = fs::remove_dir_all(folder.join("backups"));
        write(&backup(&bot, 2), &whole[..whole.len() / 2]);
        write(&backup(&bot, 3), whole.replace("Player1", "Player0"));
        write(&backup(&bot, 30), &whole);
        write(&backup(&bot, 31), players(1, "Older"));
        let backups = files(&folder.join("backups"));
        harm();

        let alarms = [&[][..], &["export"], &[]].map(|args| bot.command(args).run());
        for alarm in &alarms {
            assert_alarm(alarm);
            assert!(alarm.stderr.contains(said) && alarm.stderr.contains(" records"), "{alarm:?}");
        }
        assert!(files(&folder.join("backups")) == backups);
        follow(&alarms[0], "import");
        assert_eq!(export(&bot), whole);
    }
    bot.restart();
    bot.private("Ann").ask("/top").says("1. Player0");
}

#[test]
fn a_loss_can_be_accepted_in_a_folder_of_any_name() {
    let mut bot = thirty_players();
    let folder = bot.dir().join("Ann's $data");
    fs::rename(bot.data_dir(), &folder).unwrap();
    bot.reconfigure(|launch| launch.env("MAKE24_DATA_DIR", "Ann's $data"));
    change(&folder.join("db/db"), |log| flip_in(log, "Player20"));
    let alarm = bot.command(&[]).run();
    assert_alarm(&alarm);

    assert!(follow(&alarm, "accept-loss").contains("the old database stays"));
    assert_eq!(export(&bot).matches(r#""kind":"run""#).count(), 20);
    bot.restart();
    bot.private("Ann").ask("/top").says("1. Player0");
}

#[test]
fn damage_deep_in_a_large_database_stops_the_bot_and_costs_only_its_pages() {
    let mut bot = Bot::setup().stopped();
    import(&bot, &players(50_001, "Player"));
    // With today's backup there, no export comes across the damage.
    for days_ago in [0, 30] {
        write(&backup(&bot, days_ago), players(1, "Old"));
    }
    change(&bot.data_dir().join("db/db"), |log| {
        let newest = String::from_utf8_lossy(newest_segment(log)).into_owned();
        let names = (1..50).map(|thousands| format!("Player {thousands}000\""));
        names.filter(|name| !newest.contains(name)).take(2).for_each(|name| flip_in(log, &name));
    });
    assert_alarm(&bot.command(&[]).run());
    assert!(backup(&bot, 30).exists());
    let again = bot.command(&[]).run();
    assert_alarm(&again);
    assert_eq!(again.stdout, "", "known damage is refused before any game");

    follow(&again, "accept-loss");
    // A page has nine.
    let kept = export(&bot).matches("Player").count();
    assert!((49_950..50_000).contains(&kept), "{kept}");
    bot.restart();
}

#[test]
fn totals_that_a_power_cut_left_behind_or_lost_are_no_alarm() {
    let mut bot = Bot::start();
    let (ann, totals) = (bot.private("Ann"), bot.data_dir().join("totals"));
    let old = fs::read(&totals).unwrap();
    let mut hand = ann.deal();
    for left in [old.clone(), vec![0; old.len()], Vec::new()] {
        ann.solve(&hand);
        hand = ann.next_with("+");
        bot.kill();
        fs::write(&totals, left).unwrap();
        assert!(export(&bot).contains("Ann"));
        bot.restart();
    }
}

/// The stored folder of format 1, where the records of Ann's chat and of Cat are spoilt.
fn with_unreadable_records() -> Bot {
    let bot = Bot::setup().stopped();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/format_1/data");
    for (path, bytes) in files(&stored) {
        write(&bot.data_dir().join(path.strip_prefix(&stored).unwrap()), bytes);
    }
    let sled = sled::Config::new().path(bot.data_dir().join("db")).segment_size(256 << 10);
    let sled = sled.open().unwrap();
    let key = |shelf: u8, id: i64| [&[shelf][..], &id.to_be_bytes()].concat();
    let chat = sled.get(key(b'c', 5_000_000_001)).unwrap().unwrap();
    let chat = str::from_utf8(&chat).unwrap().replace(r#""en""#, r#""klingon""#);
    sled.insert(key(b'c', 5_000_000_001), chat.as_bytes()).unwrap();
    sled.insert(key(b'p', 5_000_000_003), b"\xFF\xFE").unwrap();
    sled.insert([key(b'l', 5_000_000_001), b"1234\0".into()].concat(), "klingon").unwrap();
    sled.flush().unwrap();
    bot
}

#[test]
fn a_record_that_cannot_be_decoded_harms_only_its_chat_and_is_kept_until_erased() {
    let mut bot = with_unreadable_records();
    let kept = |data: &str| [data.matches("klingon").count(), data.matches("\"fffe\"").count()];
    assert_eq!(kept(&export(&bot)), [2, 1]);
    // In this order, they get the ids that they had.
    let [ann, mei, cat] = ["Ann", "美", "Cat"].map(|name| bot.private(name));
    let bob = bot.group("Club").member("Bob");
    cat.say("/help");
    bot.restart();
    let log = bot.wait_for_log("the key 63000000012a05f201 cannot be read");
    assert!(!log.contains("klingon"));
    bob.next_hand().says("Hand 1/5");
    mei.ask("/stats").says("最佳成绩：10 分");
    ann.solve(ann.deal().says("Hand 1"));
    ann.next().says("+10");
    bot.wait_for_log("wrote the backup");
    bot.terminate();

    let backup = files(&bot.data_dir().join("backups")).pop_first().unwrap().1;
    assert_eq!(kept(str::from_utf8(&backup).unwrap()), [2, 1]);
    import(&bot, &export(&bot));
    assert_eq!(kept(&export(&bot)), [2, 1]);

    bot.restart();
    ann.say("/privacy");
    let page = ann.next_with("Backups");
    ann.tap_on(&page, "Erase my data");
    let question = ann.edited(&page);
    ann.tap_on(&question, "Yes");
    ann.edited(&question).says("erased");
    bot.terminate();
    assert_eq!(kept(&export(&bot)), [0, 1]);
}
