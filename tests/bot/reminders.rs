//! The reminder of the daily five.
#![cfg(debug_assertions)]

use crate::calendar::{DAY, HOUR, MONDAY, go_to, kill_before, travel};
use crate::support::{Bot, Fault, Player};

/// 08:00 in Tokyo, on the Tuesday.
const FIRST: u64 = MONDAY + 23 * HOUR;

fn reminded() -> (Bot, Player) {
    let mut bot = Bot::setup().stopped();
    let ann = bot.private("Ann");
    travel(&mut bot, MONDAY);
    let page = ann.ask("/timezone tokyo");
    ann.tap_on(page.says("Asia/Tokyo").says("Off"), "08");
    ann.edited(&page).says("Next: Tue 2100-01-05 08:00");
    (bot, ann)
}

#[test]
fn it_is_offered_after_the_daily_five_and_in_the_settings_and_is_off_until_chosen() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.tap_on(&ann.play_to(ann.ask("/daily"), "sxxxx"), "reminder");
    let page = ann.next();
    ann.tap_on(page.says("Which time zone?"), "Berlin");
    ann.edited(&page).says("Europe/Berlin").says("Off. Pick the hour.");
    ann.ask("/timezone Atlantis").says("which time zone");
    let refusal = ann.ask("/timezone Córdoba");
    ann.tap_on(refusal.says("More than one place"), "Berlin");
    ann.edited(&refusal).says("Europe/Berlin").says("The time there now");
    let settings = ann.ask("/settings");
    ann.tap_on(&settings, "reminder");
    ann.edited(&settings).says("Europe/Berlin");
}

#[test]
fn it_comes_once_at_the_player_s_hour_and_stops_when_ignored() {
    let (mut bot, ann) = reminded();
    go_to(&mut bot, FIRST - 2);
    ann.next().says("five hands are waiting").omits("stop");
    go_to(&mut bot, FIRST + 60);
    ann.assert_silence_until("/top", "best runs");
    go_to(&mut bot, FIRST + DAY);
    ann.next().omits("stop");
    go_to(&mut bot, FIRST + 2 * DAY);
    ann.next().says("I will stop reminding you");
    for day in [3, 4] {
        go_to(&mut bot, FIRST + day * DAY);
        ann.assert_silence();
    }
    ann.ask("/timezone tokyo").says("Off.");
}

#[test]
fn playing_keeps_it_going_and_one_who_has_played_gets_none() {
    let (mut bot, ann) = reminded();
    for day in 0..4 {
        go_to(&mut bot, FIRST + day * DAY);
        ann.tap_on(ann.next().omits("stop"), "Play");
        ann.play_to(ann.next(), "xxxxx");
    }
    go_to(&mut bot, FIRST + 4 * DAY - HOUR);
    ann.play_to(ann.ask("/daily"), "xxxxx");
    go_to(&mut bot, FIRST + 4 * DAY);
    ann.assert_silence();
    go_to(&mut bot, FIRST + 5 * DAY);
    ann.tap_on(&ann.next(), "Switch off");
    go_to(&mut bot, FIRST + 6 * DAY);
    ann.assert_silence();
}

#[test]
fn one_that_hangs_holds_up_no_hand_and_erasing_ends_them() {
    let (mut bot, ann) = reminded();
    let held = bot.fail("sendMessage").containing("waiting").with(Fault::Hold);
    go_to(&mut bot, FIRST);
    held.wait_for_strikes(1);
    ann.play_to(ann.deal(), "s").says("10 points");
    bot.heal();
    ann.next().says("waiting");
    ann.erase();
    go_to(&mut bot, FIRST + DAY);
    ann.assert_silence();
}

#[test]
fn it_waits_for_a_run_and_not_for_play_with_no_clock() {
    let (mut bot, ann) = reminded();
    ann.deal();
    go_to(&mut bot, FIRST);
    ann.next_hand();
    ann.assert_silence();
    ann.ask("/stop");
    ann.play_link(ann.ask("/challenge untimed").spans("url")[0]);
    go_to(&mut bot, FIRST + 6 * 60);
    ann.next_with("waiting");
}

#[test]
fn it_outlasts_a_kill_and_comes_once() {
    let (mut bot, ann) = reminded();
    kill_before(&mut bot, FIRST, "waiting");
    travel(&mut bot, FIRST + 10 * 60);
    ann.next().says("five hands are waiting");
    go_to(&mut bot, FIRST + 20 * 60);
    ann.assert_silence();
}

#[test]
fn one_that_could_not_be_sent_in_time_is_dropped_and_does_not_count_as_ignored() {
    let (mut bot, ann) = reminded();
    for day in 0..3 {
        kill_before(&mut bot, FIRST + day * DAY, "waiting");
        travel(&mut bot, FIRST + day * DAY + 3 * HOUR);
        ann.assert_silence();
    }
    go_to(&mut bot, FIRST + 3 * DAY);
    ann.next().says("waiting").omits("stop");
    ann.assert_silence();
}

#[test]
fn one_that_is_unsent_is_dropped_for_a_player_who_switches_it_off_plays_or_erases() {
    let acts: [fn(&Player); 3] = [
        |ann| _ = ann.tap_on(&ann.ask("/timezone tokyo"), "Switch off"),
        |ann| _ = ann.play(ann.ask("/daily"), "xxxxx"),
        Player::erase,
    ];
    for act in acts {
        let (mut bot, ann) = reminded();
        let outage = bot.fail("sendMessage").containing("waiting").with(Fault::Disconnect);
        go_to(&mut bot, FIRST);
        outage.wait_for_strikes(1);
        act(&ann);
        bot.wait_until_heard();
        bot.kill();
        bot.heal();
        travel(&mut bot, FIRST + 60);
        bot.close();
        assert!(!ann.transcript().contains("hands are waiting"));
    }
}
