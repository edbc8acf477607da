//! What a newcomer tries, and how much they are shown at once.

use std::collections::HashSet;

use crate::support::{Bot, Player};

#[test]
fn the_commands_that_people_guess_do_what_they_mean() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for start in ["/play", "/new"] {
        ann.ask(start).says("Hand 1");
        ann.ask("/cancel").says("Run over");
    }
    ann.ask("/rules").says("Make 24").says("/deal");
    ann.ask("/leaderboard").says("best runs");
    ann.ask("/class new").says("What is the class called");
    ann.ask("/cancel").says("Cancelled");
    ann.ask("Seven B").says("No game is running");
    assert!(ann.ask("/language").button("Русский").is_some());
    ann.say("/language русский");
    ann.next_with("Язык");
    assert!(ann.ask("играть").has_hand());
}

#[test]
fn a_board_can_be_named_and_no_argument_is_passed_over() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.play(ann.ask("/daily"), "sxxxx");
    ann.ask("/top week").says("this week");
    ann.ask("/top daily").says("Daily 24").says("1. Ann · 🟩🟥");
    ann.ask("/top rating").says("Duel ratings");
    ann.ask("/top month").says("/top week");
    ann.ask("/daily tomorrow").says("/daily takes nothing after it");
    let member = ann.in_chat(&bot.group("Club"));
    member.ask("/top daily").says("Nobody has played");
    member.ask("/top world").says("World");
}

#[test]
fn a_streak_of_none_says_what_counts() {
    let bot = Bot::start();
    bot.private("Ann").ask("/stats").says("No streak yet").says("/daily");
}

#[test]
fn a_duel_in_private_asks_first_and_makes_no_link() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let choice = ann.ask("/duel");
    assert_eq!(choice.labels(), [["Invite a friend", "Find an opponent"]]);
    assert!(choice.spans("url").is_empty());
    ann.ask("invite a friend").says("?start=d_");
}

/// Opens every page under `/settings`, and returns how many choices they have.
fn walk_settings(admin: &Player) -> usize {
    let front = admin.ask("/settings");
    let doors = front.keyboard.iter().flatten().filter_map(|button| button.data.clone());
    let (mut page, mut choices) = (front.clone(), HashSet::new());
    for door in doors.filter(|data| data.starts_with("1:settings:")).chain(["1:settings".into()]) {
        admin.press(&front, &door).toast();
        page = admin.edited(&page);
        let data =
            Vec::from_iter(page.keyboard.iter().flatten().filter_map(|one| one.data.clone()));
        assert!(data.len() <= 12, "{page}");
        let settings =
            data.iter().filter_map(|data| data.strip_prefix("1:set:")?.split(':').next());
        assert!(page.text.lines().count() > HashSet::<&str>::from_iter(settings).len(), "{page}");
        choices.extend(data.into_iter().filter(|data| data.starts_with("1:set:")));
    }
    choices.len()
}

#[test]
fn no_page_of_settings_has_over_twelve_buttons_and_each_setting_has_its_line() {
    let bot = Bot::start();
    assert_eq!(walk_settings(&bot.private("Ann")), 43);
    assert_eq!(walk_settings(&bot.forum("Club").new_topic("Games").admin("Ann")), 57);
}

#[test]
fn the_help_lists_the_menu_and_has_the_rest_behind_a_button() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let help = ann.ask("/help");
    assert_eq!(help.spans("bot_command").len(), 10);
    ann.tap_on(help.omits("/class"), "More");
    ann.edited(&help).says("/class").says("/stats").says("/privacy").says("/solve");
}
