//! Scheduled races, and the pause between races.
#![cfg(debug_assertions)]

use super::{open, race};
use crate::calendar::{DAY, HOUR, MONDAY, go_to, travel};
use crate::support::{Bot, Chat, Fault, Player, Standing};

/// Monday, 18:30 in Berlin.
const FIRST: u64 = MONDAY + 17 * HOUR + 30 * 60;
const WEEK: u64 = 7 * DAY;

fn scheduled(bot: &mut Bot, group: &Chat) -> Player {
    travel(bot, MONDAY);
    let ann = group.admin("Ann");
    let page = open(&ann, &["Schedule", "Berlin", "Mon", "18", ":30"]);
    page.says("Europe/Berlin").says("Next: Mon 2100-01-04 18:30");
    ann
}

#[test]
fn it_starts_in_its_topic_at_its_time_once_whatever_the_server_s_clock_does() {
    let mut bot = Bot::setup().stopped();
    let topic = bot.forum("Club").new_topic("Games");
    let ann = scheduled(&mut bot, &topic);
    go_to(&mut bot, FIRST - 2);
    ann.solve(topic.next().says("Time for the race"));
    topic.next_hand();
    ann.ask("/stop").says("Ann · 10 points");

    // Set back, restarted after its time, on another day, and down for an hour over it.
    for time in [FIRST - 2, FIRST + 60, FIRST + DAY, FIRST + WEEK + HOUR] {
        go_to(&mut bot, time);
        ann.assert_silence();
    }
    // Berlin's clocks have gone forward by then.
    go_to(&mut bot, FIRST + 19 * WEEK);
    open(&ann, &["Schedule"]).says("18:30");
    go_to(&mut bot, FIRST + 20 * WEEK - HOUR);
    topic.next().says("Time for the race");
}

#[test]
fn it_stops_after_three_in_a_row_that_nobody_played() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = scheduled(&mut bot, &group);
    for week in 0..6 {
        go_to(&mut bot, FIRST + week * WEEK);
        let hand = group.next();
        hand.says("Time for the race");
        if week == 2 {
            ann.miss(&hand);
            group.next();
        }
        ann.ask("/stop").says("Race over");
    }
    group.next().says("Nobody played the last 3");
    go_to(&mut bot, FIRST + 6 * WEEK);
    ann.assert_silence();
    open(&ann, &["Schedule"]).says("Off.");
}

#[test]
fn its_page_says_what_was_lacking_if_it_could_not_be_posted() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = scheduled(&mut bot, &group);
    group.set_bot_standing(Standing::Muted);
    go_to(&mut bot, FIRST);
    bot.wait_for_call("sendMessage", |call| call.params.to_string().contains("Time for the race"));
    go_to(&mut bot, FIRST + 60);
    group.set_bot_standing(Standing::Member);
    open(&ann, &["Schedule"]).says("need the right to send messages").says("Next: Mon 2100-01-11");
}

#[test]
fn a_pause_holds_back_a_deal_across_a_restart_but_not_a_scheduled_race() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = scheduled(&mut bot, &group);
    open(&ann, &["House rules", "15 min"]);
    go_to(&mut bot, FIRST - 25 * 60);
    let result = race(&ann, &[]);
    assert!(ann.tap_on(&result, "Play again").text.contains("in 15 min"));
    go_to(&mut bot, FIRST - 15 * 60 - 30);
    ann.ask("/deal").says("in 6 min");
    go_to(&mut bot, FIRST - 5 * 60);
    race(&ann, &[]);
    go_to(&mut bot, FIRST + WEEK - 10 * 60);
    race(&ann, &[]);
    go_to(&mut bot, FIRST + WEEK - 2);
    group.next().says("Time for the race");
    ann.ask("/stop");
    ann.ask("/deal").omits("in 15 min");
}

#[test]
fn a_group_that_has_switched_its_topics_off_can_set_it_anew() {
    let mut bot = Bot::setup().stopped();
    let forum = bot.forum("Club");
    let ann = scheduled(&mut bot, &forum.new_topic("Games"));
    open(&ann, &["House rules", "This topic only"]);
    forum.disable_topics();
    open(&ann.in_chat(&forum), &["Schedule", "19"]);
    go_to(&mut bot, FIRST + HOUR);
    forum.next().says("Time for the race");
}

#[test]
fn a_race_by_a_clock_years_ahead_stops_neither_the_schedule_nor_other_races() {
    let mut bot = Bot::setup().stopped();
    let group = bot.group("Club");
    let ann = scheduled(&mut bot, &group);
    open(&ann, &["House rules", "15 min"]);
    go_to(&mut bot, FIRST + 1000 * DAY);
    race(&ann, &[]);
    go_to(&mut bot, FIRST - HOUR);
    race(&ann, &[]);
    go_to(&mut bot, FIRST - 2);
    group.next().says("Time for the race");
}

#[test]
fn word_that_it_has_stopped_outlasts_a_kill() {
    let mut bot = Bot::setup().stopped();
    let topic = bot.forum("Club").new_topic("Games");
    let ann = scheduled(&mut bot, &topic);
    let outage = bot.fail("sendMessage").containing("the last 3").with(Fault::Disconnect);
    for week in 0..3 {
        go_to(&mut bot, FIRST + week * WEEK);
        topic.next().says("Time for the race");
        ann.ask("/stop").says("Race over");
    }
    outage.wait_for_strikes(1);
    bot.kill();
    bot.heal();
    bot.restart();
    topic.next_with("Nobody played the last 3");
}
