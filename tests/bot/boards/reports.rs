//! `/report`, and what the operator does with it.

use super::{assert_no_trace, cases, daily, export_and_import, hide_name, run, with_operator};
use crate::support::Bot;

const TAKEN: &str = "on the operator's list";

#[test]
fn a_report_by_button_reaches_the_operator_with_its_evidence_and_a_tap_bans() {
    let (bot, operator) = with_operator(Bot::setup());
    let [cheat, ann, bob] = ["Cheat", "Ann", "Bob"].map(|name| bot.private(name));
    run(&cheat, 3);
    daily(&cheat, "sssss");
    hide_name(&cheat);
    run(&ann, 1);
    let top = ann.ask("/top");
    ann.tap_on(&top, "Report");
    let rows = ann.edited(&top);
    rows.says("1. Anonymous · 30").says("2. Ann · 10").omits("Cheat");
    assert_eq!(rows.labels()[0], ["🚩 1"]);
    assert!(!rows.data_of("🚩 1").split([':', '.']).any(|part| part == cheat.id().to_string()));
    ann.tap_on(&rows, "🚩 1");
    ann.edited(&rows).says(TAKEN).says("1. Anonymous · 30").omits("Cheat");
    operator.next().says("/reports");
    ann.ask("/report daily 1").says(TAKEN).says("5 solved");
    bob.ask("/report 1").says(TAKEN);

    let list = operator.ask("/reports");
    list.says(&format!("1. Cheat · {} · reported by 2", cheat.id())).omits("Ann");
    list.says("Run of 30 points").says("Daily 24").says("easy: ").says("hard: ");
    assert_eq!(list.labels(), [["1. Ban", "1. Dismiss"]]);
    assert!(operator.tap_on(&list, "Ban").text.contains("/unban"));
    cases(&operator).says("No reports");
    bob.ask("/top").says("1. Ann").omits("Anonymous");
    cheat.assert_silence();
}

#[test]
fn a_row_is_reported_once_by_each_player_also_after_it_is_dismissed() {
    let (bot, operator) = with_operator(Bot::setup());
    let [star, ann, bob] = ["Star", "Ann", "Bob"].map(|name| bot.private(name));
    run(&star, 1);
    star.ask("/report 1").says("your own");
    ann.ask("/report 1").says(TAKEN);
    ann.ask("/report week #1").says("already");
    let list = cases(&operator);
    operator.tap_on(list.says("reported by 1"), "Dismiss");
    ann.ask("/report 1").says("already");
    ann.ask("/top").says("1. Star");
    cases(&operator).says("No reports");

    bob.ask("/report 1").says(TAKEN);
    cases(&operator).says("reported by 1");
    run(&star, 2);
    ann.ask("/report 1").says(TAKEN);
    cases(&operator).says("reported by 2");
}

#[test]
fn a_player_makes_five_reports_a_day_and_the_list_has_the_most_reported_first() {
    let (mut bot, operator) = with_operator(Bot::setup());
    ('A'..='G').for_each(|letter| _ = run(&bot.private(&format!("Kim {letter}")), 1));
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(|name| bot.private(name));
    (1..=5).for_each(|rank| _ = ann.ask(format!("/report {rank}")).says(TAKEN));
    export_and_import(&mut bot);
    ann.say("/report 6");
    ann.next_with("5 reports in 24 hours");
    bob.ask("/report 7").says(TAKEN);
    cy.ask("/report 7").says(TAKEN);
    cases(&operator).says("1. Kim G").says("2. Kim A").says("and 1 more").omits("Kim E");
    let is_news = |message: &&crate::support::Message| message.contains("wait for your decision");
    assert!(operator.bot_messages().iter().filter(is_news).count() <= 5);

    // Only a debug build's clock can be set ahead.
    if cfg!(debug_assertions) {
        bot.close();
        bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", 24 * 60 * 60));
        bot.restart();
        ann.say("/report 6");
        ann.next_with(TAKEN).says("Kim F");
    }
}

#[test]
fn a_button_never_reports_whoever_has_taken_its_rank() {
    let (bot, operator) = with_operator(Bot::setup());
    let [first, second, ann] = ["First", "Second", "Ann"].map(|name| bot.private(name));
    run(&first, 1);
    let rows = ann.ask("/report");
    run(&second, 2);
    assert!(ann.tap_on(&rows, "🚩 1").text.contains("board has changed"));
    cases(&operator).says("No reports");
}

#[test]
fn a_second_tap_on_ban_never_falls_on_the_next_player() {
    let (bot, operator) = with_operator(Bot::setup());
    let [cheat, star, ann] = ["Cheat", "Star", "Ann"].map(|name| bot.private(name));
    run(&cheat, 2);
    run(&star, 1);
    (1..=2).for_each(|rank| _ = ann.ask(format!("/report {rank}")).says(TAKEN));
    let list = cases(&operator);
    operator.tap_on(list.says("1. Cheat"), "1. Ban");
    cases(&operator).says("1. Star");
    let as_it_is_now = operator.bot_messages().into_iter().find(|message| message.id == list.id);
    assert!(operator.tap_on(&as_it_is_now.unwrap(), "1. Ban").text.contains("closed already"));
    ann.ask("/top").says("1. Star");
}

#[test]
fn what_is_made_up_is_refused_and_changes_nothing() {
    let (bot, operator) = with_operator(Bot::setup());
    let [star, ann] = ["Star", "Ann"].map(|name| bot.private(name));
    run(&star, 1);
    for words in ["0", "2", "11", "daily 1", "18446744073709551615"] {
        ann.ask(format!("/report {words}")).says("no such row");
    }
    for words in ["Star", "-1", "1 2", "daily week", "99999999999999999999"] {
        ann.ask(format!("/report {words}")).says("pick a row");
    }
    ann.ask("/report 1");
    let (page, ban) = (ann.ask("/top"), cases(&operator).data_of("Ban").to_owned());
    for (data, refusal) in [
        ("1:report:runs.1.5", "board has changed"),
        ("1:report:runs.99.5", "no such row"),
        ("1:report:runs.1", "expired"),
        ("1:rows:group", "expired"),
        ("1:friends:", "expired"),
        ("1:case:unban:1", "expired"),
        (&ban, "Only the bot's operator"),
    ] {
        let toast = ann.press(&page, data).toast().text;
        assert!(toast.contains(refusal), "{data}: {toast}");
    }
    for command in ["/reports", "/release 1"] {
        ann.ask(command).says("don't know that command");
    }
    let of_no_case = format!("1:case:ban:{}", ann.id());
    assert!(operator.press(&operator.ask("/top"), &of_no_case).toast().text.contains("closed"));

    let in_group = operator.in_chat(&bot.supergroup("Club"));
    let page = in_group.ask("/report 1");
    assert!(in_group.press(page.says("private chat"), &ban).toast().text.contains("private chat"));
    in_group.say("/reports");
    in_group.assert_silence();
    ann.ask("/top").says("1. Star");
    cases(&operator).says("reported by 1");
}

#[test]
fn erasing_takes_the_reports_by_a_player_and_those_about_them() {
    let (mut bot, operator) = with_operator(Bot::setup());
    let [zelda, bob, cy] = ["Zelda", "Bob", "Cy"].map(|name| bot.private(name));
    for (player, solves) in [(&zelda, 3), (&bob, 2), (&cy, 1)] {
        run(player, solves);
    }
    for (reporter, rank) in [(&zelda, 2), (&zelda, 3), (&bob, 1), (&bob, 3)] {
        reporter.ask(format!("/report {rank}")).says(TAKEN);
    }
    zelda.erase();
    cases(&operator).says("1. Cy").says("reported by 1").omits("Zelda").omits("Bob");
    assert_no_trace(&export_and_import(&mut bot), &zelda);
}
