//! Seasons.

use super::{open, race};
use crate::support::{Bot, Migration};

#[test]
fn a_new_season_starts_the_board_afresh_and_keeps_the_last_one_s_winners() {
    let mut bot = Bot::start();
    let group = bot.group("Club");
    let ann = group.admin("Ann");
    let [bob, cat, dan] = ["Bob", "Cat", "Dan"].map(|name| group.member(name));
    assert_eq!(open(&ann, &["Season"]).labels(), [["‹ Back"]]);
    race(&ann, &[&bob, &bob, &cat, &dan, &ann]);

    let question = open(&ann, &["Season"]);
    ann.tap_on(question.says("Season 1").says("cannot be undone"), "Start a new season");
    ann.edited(&question).says("is over");
    group.next().says("Winners of season 1").says("🥇 Bob · 20 points");
    race(&ann, &[&dan]);
    assert!(ann.tap_on(&question, "Start a new season").text.contains("expired"));
    bot.close();
    bot.restart();

    let supergroup = group.migrate(Migration::OldChatFirst);
    let ann = ann.in_chat(&supergroup);
    ann.ask("/top").says("season 2\n1. Dan · 10\n\n").says("🥇 Bob").says("🥈 Dan").says("🥈 Ann");
    bob.in_private().erase();
    ann.ask("/top").omits("Bob");
    open(&ann, &["Season", "Start a new season"]);
    ann.next().says("Winners");
    ann.ask("/top").says("season 3").says("Winners of season 2\n🥇 Dan").omits("Cat");
}

#[test]
fn seasons_schedules_and_those_shut_out_survive_an_export() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    race(&ann, &[&bob, &ann]);
    open(&ann, &["Season", "Start a new season"]);
    ann.next().says("Winners");
    open(&ann, &["Players", "Bob"]);
    let schedule = open(&ann, &["Schedule", "Sydney", "Sun", "03"]);
    bot.close();

    let export = bot.dir().join("all.jsonl");
    std::fs::write(&export, bot.command(&["export"]).run().stdout).unwrap();
    std::fs::remove_dir_all(bot.data_dir()).unwrap();
    bot.command(&["import", export.to_str().unwrap()]).run();
    bot.restart();
    ann.ask("/top").says("season 2").says("🥇 Ann").omits("Bob");
    assert_eq!(open(&ann, &["Schedule"]).text, schedule.says("Next: Sun").text);
}
