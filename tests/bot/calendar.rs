//! Midnight, the week's end, and the limits that a day or a player has.
//!
//! Only a debug build's clock can be set ahead.
#![cfg(debug_assertions)]

use std::time::{SystemTime, UNIX_EPOCH};

use crate::support::{Bot, Fault, Message};

pub const HOUR: u64 = 60 * 60;
pub const DAY: u64 = 24 * HOUR;
/// 2100-01-04, at midnight UTC.
pub const MONDAY: u64 = 4_102_704_000;

/// Starts the bot anew, with its clock at this Unix time.
pub fn travel(bot: &mut Bot, to: u64) {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs();
    bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", to - now));
    bot.restart();
}

/// As [`travel`], once all that is under way has been sent.
pub fn go_to(bot: &mut Bot, time: u64) {
    bot.close();
    travel(bot, time);
}

/// Goes to this time, and kills the bot while it cannot send the message that has `part`.
pub fn kill_before(bot: &mut Bot, time: u64, part: &str) {
    let outage = bot.fail("sendMessage").containing(part).with(Fault::Disconnect);
    go_to(bot, time);
    outage.wait_for_strikes(1);
    bot.kill();
    bot.heal();
}

fn link(made: &Message) -> String {
    made.spans("url")[0].to_owned()
}

#[test]
fn a_daily_begun_before_midnight_counts_for_its_own_day_and_the_next_one_follows() {
    let mut bot = Bot::setup().stopped();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    travel(&mut bot, MONDAY - HOUR);
    let sunday = ann.play(ann.ask("/daily"), "ss");
    bot.close();

    travel(&mut bot, MONDAY + HOUR);
    let again = ann.next_hand();
    ann.ask("/daily").says("Finish your game first");
    let monday = bob.play(bob.ask("/daily"), "sxxxx");
    monday[5].says("2100-01-04").omits("Ann");
    assert!((0..3).any(|hand| monday[hand].hand() != sunday[hand].hand()));
    ann.play_to(again, "sss").says("2100-01-03").says("5 of 5").says("Streak: 1 day").omits("Bob");
    ann.next().says("had to wait");

    let first = ann.ask("/daily");
    assert_eq!(first.hand(), monday[0].hand());
    ann.play_to(first, "ssxxx").says("rank #1").says("2. Bob").says("Streak: 2 days");
}

#[test]
fn the_week_s_boards_start_afresh_on_monday_and_those_of_all_time_go_on() {
    let mut bot = Bot::setup().stopped();
    let racer = bot.group("Club").member("Ann");
    let players = [racer.in_private(), racer];
    for (time, solves) in [(MONDAY - HOUR, "ss"), (MONDAY + HOUR, "s")] {
        travel(&mut bot, time);
        for player in &players {
            let top = player.ask("/top");
            player.tap_on(&top, "This week");
            player.edited(&top).says("No scores yet");
            player.play(player.deal(), solves);
            player.ask("/stop");
        }
        bot.close();
    }
    bot.restart();
    for (player, all_time) in players.iter().zip([20, 30]) {
        let top = player.ask("/top");
        player.tap_on(top.says(&format!("1. Ann · {all_time}")), "This week");
        player.edited(&top).says("1. Ann · 10");
    }
}

#[test]
fn fifty_challenges_can_be_made_each_day() {
    let mut bot = Bot::setup().stopped();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    travel(&mut bot, MONDAY + HOUR);
    (0..50).for_each(|_| _ = link(&ann.ask("/challenge 1")));
    ann.ask("/challenge 1").says("enough challenges for one day");
    link(&bob.ask("/challenge 1"));
    bot.close();
    travel(&mut bot, MONDAY + DAY + HOUR);
    link(&ann.ask("/challenge 1"));
}

#[test]
fn an_eleventh_paused_set_ends_the_oldest() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let links = [(); 11].map(|()| link(&ann.ask("/challenge 2 untimed")));
    for link in &links {
        ann.play(ann.play_link(link), "s");
        ann.ask("/stop").says("Paused");
    }
    ann.follow(&links[0]).says("You have played this one").says("🟩🟥");
    ann.play_link(&links[1]).says("Hand 2/2");
}

#[test]
fn what_bars_a_second_daily_after_erasing_is_gone_the_next_day() {
    let mut bot = Bot::setup().stopped();
    let ann = bot.private("Ann");
    travel(&mut bot, MONDAY + HOUR);
    ann.play(ann.ask("/daily"), "s");
    ann.erase();
    for (time, kept) in [(MONDAY + 2 * HOUR, true), (MONDAY + DAY + HOUR, false)] {
        bot.close();
        travel(&mut bot, time);
        ann.ask("/daily").says(if kept { "You have played" } else { "Hand 1/5" });
        bot.close();
        assert_eq!(bot.command(&["export"]).run().stdout.contains("erased_daily"), kept);
        bot.restart();
    }
}
