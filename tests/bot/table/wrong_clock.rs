//! A server's clock that is wrong deletes nothing, and changes no hand's time.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::data_folder::paths;
use super::{Class, class, number};
use crate::support::{Bot, Clock, Player, Served};

const HOUR: i64 = 60 * 60;
const DAY: i64 = 24 * HOUR;
const YEARS: i64 = 3 * 365 * DAY;

fn count(export: &str, kind: &str) -> usize {
    export.matches(&format!(r#"{{"kind":"{kind}""#)).count()
}

#[test]
fn no_class_guest_or_room_is_deleted() {
    for (made, then) in [(0, YEARS), (0, 7 * DAY), (-YEARS, 0), (0, -YEARS)] {
        let clock = Clock::new();
        clock.set_ahead(made);
        let mut table = Served::with(|launch| clock.in_doubt(launch));
        table
            .guest()
            .ask(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }), "class_key");
        let Class { code, pupils: [ann], .. } = class(*table, json!({}), ["Ann"]);
        // Each start looks for what has expired.
        for ahead in [then, made, then, made, then] {
            clock.set_ahead(ahead);
            table.restart();
            table.guest();
        }
        table.open(&ann.token).join(&code);
        let export = table.export();
        assert_eq!((count(&export, "class"), count(&export, "guest")), (1, 3 + 5));
    }
}

#[test]
fn a_week_of_it_deletes_no_class_or_guest() {
    let clock = Clock::new();
    let mut table = Served::with(|launch| clock.in_doubt(launch));
    table.guest().ask(json!({ "type": "make_class", "name": "7B", "zone": "UTC" }), "class_key");
    table.named_guest("Ann");
    for day in 0..=7 {
        clock.set_ahead(YEARS + day * DAY);
        table.restart();
        table.guest();
    }
    let export = table.export();
    assert_eq!((count(&export, "class"), count(&export, "guest")), (1, 2 + 8));
}

#[test]
fn an_invitation_and_a_rated_attempt_still_wait() {
    let clock = Clock::new();
    let mut bot = Bot::setup().launch(|launch| clock.in_doubt(launch)).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let link = ann.ask("/duel friend").spans("url")[0].to_owned();
    ann.say("Find an opponent");
    ann.play(ann.next_hand(), "sxxxx");
    for ahead in [YEARS, 0] {
        bot.close();
        clock.set_ahead(ahead);
        bot.restart();
        bob.ask("/help");
    }
    bob.say("Find an opponent");
    bob.play_to(bob.next_hand(), "xxxxx").says("Ann wins");
    bob.play_link(&link).says("Hand 1/5");
}

#[test]
fn setting_it_neither_lengthens_nor_shortens_a_hand_at_the_table() {
    let clock = Clock::new();
    let table = Served::with(|launch| clock.in_doubt(launch));
    let (ann, began) = (table.guest(), Instant::now());
    ann.get("run", "hand");
    for ahead in [-HOUR, HOUR, YEARS] {
        clock.set_ahead(ahead);
        let hand = table.open(&ann.token).get("game", "hand");
        let least = 60_000 - began.elapsed().as_millis() as i64 - 1;
        assert!((least..=60_000).contains(&number(&hand["ms_left"])), "{hand}");
    }
}

#[test]
fn a_hand_in_the_chat_times_out_though_it_is_set_back() {
    let clock = Clock::new();
    let bot = Bot::setup().round_seconds(2).launch(|launch| clock.in_doubt(launch)).start();
    let ann = bot.private("Ann");
    ann.settle_in(&ann.deal());
    clock.set_ahead(-HOUR);
    assert_eq!(ann.next_with("Time's up").lives(), 2);
}

#[test]
fn an_answer_is_timed_truly_though_it_is_set_back_while_running_or_at_a_start() {
    const THOUGHT: Duration = Duration::from_millis(200);
    for restarts in [false, true] {
        let clock = Clock::new();
        let mut table = Served::with(|launch| clock.in_doubt(launch));
        let (ann, began) = (table.guest(), Instant::now());
        let hand = ann.get("practice", "hand");
        clock.set_ahead(-HOUR);
        if restarts {
            table.restart();
        }
        let ann = table.open(&ann.token);
        sleep(THOUGHT);
        ann.play(hand, "s");
        let most = began.elapsed().as_millis() as i64 + 1;
        let export = table.export();
        let player = export.lines().find(|line| count(line, "player") == 1).unwrap();
        let week = serde_json::from_str::<Value>(player).unwrap()["week"].take();
        let ms = (number(&week["hands"]["log_time"]) as f64 / 1000.0).exp().round() as i64;
        assert!((THOUGHT.as_millis() as i64..=most + most / 100).contains(&ms), "{ms} ms");
    }
}

/// The files of the bot's data that hold `text`.
fn files_with(bot: &Bot, folder: &str, text: &str) -> usize {
    let files = paths(&bot.data_dir().join(folder)).into_iter().flat_map(fs::read);
    files.filter(|bytes| String::from_utf8_lossy(bytes).contains(text)).count()
}

/// A bot whose database and backup have a player of this name.
fn backed_up(clock: &Clock, name: &str) -> (Bot, Player) {
    let mut bot = Bot::setup().launch(|launch| clock.in_doubt(launch)).start();
    let player = bot.private(name);
    player.play(player.deal(), "s");
    player.ask("/stop");
    bot.close();
    _ = fs::remove_dir_all(bot.data_dir().join("backups"));
    bot.restart();
    bot.wait_for_log("wrote the backup");
    (bot, player)
}

#[test]
fn no_backup_is_deleted() {
    let clock = Clock::new();
    let (mut bot, _) = backed_up(&clock, "Annabel");
    for (ahead, backups) in [(YEARS, 2), (-YEARS, 3), (0, 3)] {
        clock.set_ahead(ahead);
        bot.restart();
        bot.wait_for_log("wrote the backup");
        assert_eq!(files_with(&bot, "backups", "Annabel"), backups);
    }
}

#[test]
fn erased_data_leaves_the_database_on_the_next_day_with_no_restart_and_the_backups_in_seven() {
    let clock = Clock::new();
    let (mut bot, ann) = backed_up(&clock, "Annabel");
    ann.erase();
    assert_eq!(files_with(&bot, "db", "Annabel"), 1);
    clock.set_ahead(DAY);
    bot.wait_for_log("rewrote the database");
    assert_eq!(files_with(&bot, "", "Annabel"), files_with(&bot, "backups", "Annabel"));
    bot.private("Bob").deal();

    // It was off on the days between.
    clock.set_ahead(7 * DAY);
    bot.restart();
    bot.wait_for_log("wrote the backup");
    assert_eq!(files_with(&bot, "", "Annabel"), 0);
}
