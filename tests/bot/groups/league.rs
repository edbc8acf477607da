//! The week's table, its end, and the boards' pages.
#![cfg(debug_assertions)]

use super::*;
use crate::calendar::{DAY, HOUR, MONDAY, go_to, travel};
use crate::support::{Fault, Migration};

/// Monday, 00:00 in New York.
const WEEK_ENDS: u64 = MONDAY + 7 * DAY + 5 * HOUR;

#[test]
fn two_accounts_or_a_short_race_earn_nothing_and_only_the_best_five_count() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    race(&ann, &[&ann, &ann, &ann, &ann, &bob]).says("🥇").omits("/league");
    race(&ann, &[&ann, &bob, &cat]).omits("/league");
    race(&ann, &[&ann, &ann, &ann, &bob, &group.anonymous_admin()]).omits("/league");
    ann.ask("/league").says("No contest yet").says("UTC");
    for _ in 0..6 {
        race(&ann, &[&ann, &ann, &ann, &bob, &bob, &cat]).says("/league");
    }
    cat.ask("/league").says("1. Ann · 85\n2. Bob · 35\n3. Cat · 5").says("Cat: #3");
    bob.in_private().erase();
    ann.ask("/top league").omits("Bob").says("2. Cat");
    bob.in_private().ask("/league").says("in a group");
}

#[test]
fn the_week_ends_in_the_group_s_zone_and_its_winners_are_mentioned_once() {
    let mut bot = Bot::setup().stopped();
    let topic = bot.forum("Club").new_topic("Games");
    let (ann, bob, cat) = (topic.admin("Ann"), topic.member("Bob"), topic.member("Cat"));
    travel(&mut bot, MONDAY + DAY);
    ann.ask("/timezone New York");
    race(&ann, &[&bob, &bob, &bob, &ann, &ann, &cat]);
    go_to(&mut bot, WEEK_ENDS - HOUR);
    ann.ask("/league").says("1. Bob").says("ends Mon 2100-01-11 00:00");
    ann.ask("/top week").says("1. Bob · 30");

    // It is down as the week ends, and then cannot send.
    bot.close();
    let outage = bot.fail("sendMessage").times(usize::MAX).with(Fault::ServerError);
    travel(&mut bot, WEEK_ENDS + HOUR);
    outage.wait_for_strikes(1);
    bot.kill();
    bot.heal();
    bot.restart();
    let news = topic.next();
    news.says("week of 2100-01-04 is over").says("🥇 Bob · 17 points");
    let mentions = news.entities.iter().filter_map(|entity| entity.url.as_ref());
    assert!(
        mentions
            .map(ToString::to_string)
            .eq([&bob, &ann, &cat].map(|one| format!("tg://user?id={}", one.user.id)))
    );
    ann.assert_silence();

    // A week with no contest has no message.
    for time in [WEEK_ENDS + 2 * HOUR, WEEK_ENDS + 7 * DAY + HOUR] {
        go_to(&mut bot, time);
        ann.assert_silence();
    }
    let table = ann.ask("/league");
    ann.tap_on(table.says("No contest yet"), "Last week");
    let last = topic.edited(&table);
    ann.tap_on(last.says("2100-01-04").says("1. Bob · 17"), "Champions");
    topic.edited(&last).says("2100-01-04 · Bob · 17");
}

#[test]
fn a_supergroup_keeps_the_league_and_each_player_s_results() {
    let bot = Bot::start();
    let group = bot.group("Club");
    let all = [group.admin("Ann"), group.member("Bob"), group.member("Cat")];
    let contest = |[ann, bob, cat]: &[Player; 3]| race(ann, &[ann, ann, ann, bob, bob, cat]);
    contest(&all);
    let supergroup = group.migrate(Migration::OldChatFirst);
    let all = all.map(|one| one.in_chat(&supergroup));
    contest(&all);
    all[0].ask("/league").says("1. Ann · 34");
}

#[test]
fn boards_have_pages_and_an_admin_gets_the_table_as_a_file() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let ann = group.admin("=Ann");
    let others = Vec::from_iter((1..=11).map(|number| group.member(&format!("Racer{number:02}"))));
    ann.choose(&["20 hands"]);
    race(&ann, &Vec::from_iter([&ann, &ann].into_iter().chain(&others)));
    for command in ["/top", "/top week", "/league"] {
        let first = ann.ask(command);
        ann.tap_on(first.says("Racer09").omits("Racer10"), "›");
        let second = group.edited(&first);
        second.says("2. Racer10").says("2. Racer11").omits("Racer09");
        assert!(second.button("‹").is_some() && second.button("›").is_none());
    }
    let table = ann.ask("/league");
    assert!(others[0].tap_on(&table, "CSV").text.contains("Only admins"));
    ann.tap_on(&table, "CSV");
    let file = String::from_utf8(group.next_document().bytes.to_vec()).unwrap();
    let rows = Vec::from_iter(file.lines());
    assert_eq!(rows[1..3], ["\"'=Ann\",1,37,1,20,1,20", "\"Racer01\",2,27,2,10,2,10"]);
    assert_eq!(rows.len(), 13);
}

#[test]
fn a_move_west_keeps_the_week_that_has_begun() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    travel(&mut bot, MONDAY + HOUR);
    for zone in ["UTC", "New York"] {
        ann.ask(format!("/timezone {zone}"));
        race(&ann, &[&ann, &ann, &ann, &bob, &bob, &cat]).says("/league");
    }
    ann.ask("/league").says("1. Ann · 34");
}
