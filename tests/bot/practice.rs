//! `/practice`.

use std::time::Duration;

use crate::support::{Bot, Message};

fn count(hand: &Message, among: &[Message]) -> usize {
    among.iter().filter(|other| other.hand().sorted() == hand.hand().sorted()).count()
}

#[test]
fn practice_has_no_clock_no_lives_and_no_place_on_the_board() {
    let bot = Bot::setup().round_seconds(1).lives(1).start();
    let ann = bot.private("Ann");
    let first = ann.ask("/practice");
    first.says("Practice · Hand 1 · easy");
    ann.assert_silence_for(Duration::from_secs(3));
    let seen = ann.play(first, "hhhhxx");
    assert!(seen.iter().all(|hand| hand.lives() + hand.lives_lost() == 0 && !hand.contains(", +")));
    ann.ask("/stop").says("4 solved").says("The 2 hands you missed come back");
    ann.ask("/top").says("No scores yet");
}

#[test]
fn the_level_follows_the_player_into_their_next_practice() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.play_to(ann.ask("/practice"), &"s".repeat(25)).says("hard");
    ann.ask("/stop");
    ann.tap("Play again");
    let first = ann.next();
    first.says("Practice · Hand 1 · hard");
    ann.play_to(first, "xxxxxxxxxx").says("easy");
}

#[test]
fn a_missed_hand_comes_back_once() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let seen = ann.play(ann.ask("/practice"), "xsxsssssssss");
    assert_eq!([2, 5].map(|index| count(&seen[0], &seen[index..=index])), [1, 0]);
    assert_eq!(count(&seen[0], &seen), 2);
    ann.ask("/stop").omits("missed");
}

#[test]
fn a_kill_loses_neither_the_hand_nor_the_missed_ones_and_sends_nothing() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let before = ann.play(ann.ask("/practice"), "x");
    ann.settle_in(&before[1]);
    bot.restart();
    let third = ann.play_to(before[1].clone(), "s");
    assert_eq!(count(third.says("✅ Ann"), &before[..1]), 1);
}

#[test]
fn practice_gives_way_to_the_daily_and_keeps_what_was_missed() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let missed = ann.play(ann.ask("/practice"), "x").remove(0);
    ann.ask("/daily").says("Daily · Hand 1/5");
    ann.ask("/stop");
    assert_ne!(count(&missed, &ann.play(ann.ask("/practice"), "ss")), 0);
}

#[test]
fn in_a_group_practice_points_to_a_private_chat() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    assert!(ann.ask("/practice").says("private chat").button("Open").is_some());
}
