//! Play that no person can do.

use std::thread::sleep;
use std::time::Duration;

use super::{
    A_MINUTE, assert_no_trace, cases, daily, export_and_import, holding_under, run, with_operator,
};
use crate::support::Fault;

const HELD: &str = "faster than a person";

#[test]
fn a_script_s_run_is_kept_for_it_and_held_off_the_boards_until_it_is_released() {
    let (mut bot, operator) = with_operator(holding_under(A_MINUTE));
    let (script, bob) = (bot.private("Script"), bot.private("Bob"));
    run(&bob, 9).says("World rank: #1").omits(HELD);
    run(&script, 1);
    run(&script, 10).says(HELD).says("operator can release").says("best: 100").omits("World rank");
    script.ask("/stats").says("Best run: 100");
    let top = bob.ask("/top");
    bob.tap_on(top.says("1. Bob").says("2. Script · 10 ·"), "This week");
    bob.edited(&top).says("2. Script · 10 ·");
    operator.next().says("/reports");

    export_and_import(&mut bot);
    let list = cases(&operator);
    list.says(&format!("1. Script · {} · held as too fast", script.id()));
    list.says("Run of 100 points").says("Too quick: 10 of 10").says("easy: ");
    assert_eq!(list.spans("code")[1..].join(" ").split(' ').count(), 10);
    assert!(operator.tap_on(&list, "1. Release").text.contains("count now"));
    cases(&operator).says("No reports");
    script.next_with("released");
    script.ask("/top").says("1. Script · 100");
    assert!(operator.tap_on(&list, "1. Ban").text.contains("closed already"));
}

#[test]
fn with_no_operator_a_held_run_is_not_said_to_wait_for_one() {
    let bot = holding_under(A_MINUTE).start();
    let script = bot.private("Script");
    run(&script, 10).says(HELD).omits("operator").omits("World rank");
}

#[test]
fn a_daily_is_held_if_all_five_were_too_quick_and_a_challenge_never_is() {
    let (bot, operator) = with_operator(holding_under(A_MINUTE));
    let [script, bob, ann] = ["Script", "Bob", "Ann"].map(|name| bot.private(name));
    let in_group = script.in_chat(&bot.supergroup("Club"));
    in_group.ask("/daily");
    daily(&script, "sssss").says("5 of 5").says(HELD).says("Streak: 1").omits("rank #");
    script.ask("/daily").says(HELD).omits("Nobody");
    run(&script, 10);
    daily(&bob, "ssssx").says("rank #1").omits(HELD).omits("Script");
    in_group.ask("/daily").omits("Script");
    script.ask("/friends daily").says("No scores yet");
    let link = ann.ask("/challenge").spans("url")[0].to_owned();
    ann.play_to(ann.play_link(&link), "sssss").says("rank #1").omits(HELD);

    let list = cases(&operator);
    list.says("Run of 100").says("Daily 24").says("easy: ").says("hard: ").omits("Bob");
    operator.tap_on(&list, "Dismiss");
    cases(&operator).says("No reports");
    bob.ask("/daily").omits("Script");
    operator.ask(format!("/release {}", script.id())).says("count now");
    bob.ask("/daily").says("1. Script");
    script.next_with("released");
    script.ask("/daily").says("rank #1").omits(HELD);
    operator.ask(format!("/release {}", script.id())).says("Nothing of");
}

#[test]
fn lifting_a_ban_releases_nothing_and_a_release_lifts_no_ban() {
    let (bot, operator) = with_operator(holding_under(A_MINUTE));
    let script = bot.private("Script");
    let tell = |command: &str| operator.ask(format!("/{command} {}", script.id()));
    daily(&script, "sssss");
    operator.tap_on(&cases(&operator), "Ban");
    run(&script, 10).says(HELD);
    cases(&operator).says("No reports");
    tell("release").says("is banned");
    tell("unban");
    operator.ask("/top").says("No scores yet");
    operator.ask("/report daily").says("No scores yet");
    tell("release");
    operator.ask("/top").says("1. Script · 100");
    operator.ask("/report daily").says("1. Script");
}

#[test]
fn a_script_at_the_table_is_held_too() {
    let bot = holding_under(A_MINUTE).table().start();
    let script = bot.private("Script");
    bot.site().mini_app(&script.user).run(&"s".repeat(10));
    script.ask("/stats").says("Best run: 100");
    script.ask("/top").says("No scores yet");
}

#[test]
fn a_person_who_knows_some_hands_by_heart_is_not_held() {
    let bot = holding_under(200).start();
    let ann = bot.private("Ann");
    let mut hand = ann.deal();
    for thinks in [0, 200].repeat(5) {
        sleep(Duration::from_millis(thinks));
        hand = ann.play_to(hand, "s");
    }
    ann.ask("/stop").says("World rank: #1").omits(HELD);
}

#[test]
fn answers_that_outrun_telegram_s_word_of_their_hands_are_not_held() {
    let bot = holding_under(300).start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").with(Fault::DelayReply(Duration::from_millis(300)));
    daily(&ann, "sssss").says("rank #1").omits(HELD);
}

#[test]
fn an_answer_that_waited_for_a_restart_is_not_quick() {
    let mut bot = holding_under(A_MINUTE).start();
    let ann = bot.private("Ann");
    let last = ann.play_to(ann.ask("/daily"), "ssss");
    ann.settle_in(&last);
    bot.kill();
    ann.solve(&last);
    bot.restart();
    ann.next_with("5 of 5").says("rank #1").omits(HELD);
}

#[test]
fn a_restart_does_not_clear_a_run_and_erasing_leaves_nothing_of_it() {
    let (mut bot, operator) = with_operator(holding_under(A_MINUTE));
    let script = bot.private("Script");
    script.settle_in(&script.play_to(script.deal(), "ssssss"));
    bot.restart();
    script.play(script.next_with("cut off"), "ssss");
    script.ask("/stop").says(HELD);
    script.erase();
    cases(&operator).says("No reports");
    assert_no_trace(&export_and_import(&mut bot), &script);
}

#[test]
fn the_player_is_told_in_their_language() {
    let bot = holding_under(A_MINUTE).start();
    let script = bot.private("小明").speaking("zh-hans");
    daily(&script, "sssss").says("不计入公开榜单");
}
