//! What makes a race a contest.

use std::time::Duration;

use super::*;

#[test]
fn a_level_that_an_admin_has_set_holds() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    bob.ask("/deal easy").says("· easy");
    let result = bob.ask("/stop");
    ann.choose(&["hard"]);
    bob.ask("/deal easy").says("level to hard");
    assert!(bob.tap_on(&result, "Play again").text.contains("level to hard"));
    bob.ask("/deal hard").says("· hard");
    bob.ask("/stop");
    ann.choose(&["rising"]);
    bob.ask("/deal easy").says("level to rise");
    ann.choose(&["any level"]);
    bob.ask("/deal easy").says("· easy");
}

#[test]
fn a_race_is_won_only_against_somebody() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    race(&ann, &[&ann]).says("Ann · 10 points").says("No winner").omits("🥇");
    ann.ask("/stats").says("Race wins: 0");
    race(&ann, &[&ann, &ann, &bob]).says("🥇 Ann").omits("No winner");
    ann.ask("/stats").says("Race wins: 1");
}

#[test]
fn equal_points_share_a_place_on_every_board_and_podium() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    let [bob, cat, dan, eve] = ["Bob", "Cat", "Dan", "Eve"].map(|name| group.member(name));
    let mut hand = ann.deal();
    for solver in [&ann, &ann, &bob, &cat, &dan, &eve] {
        solver.solve(&hand);
        hand = group.next_hand();
    }
    hand.says("Ann: 20 · Bob: 10 · Cat: 10 · 2 more level");
    ann.ask("/stop").says("🥇 Ann").says("🥈 Bob").says("🥈 Eve").omits("🥉");
    eve.ask("/top").says("1. Ann · 20\n2. Bob · 10\n2. Cat").says("Eve: #2");
    eve.ask("/league").says("2. Bob").says("2. Eve");
    open(&ann, &["Season", "new season"]);
    group.next().says("Winners of season 1").says("🥈 Bob").says("🥈 Eve");

    let runners = [&bob, &cat].map(|one| one.in_private());
    for runner in &runners {
        runner.play(runner.deal(), "s");
        runner.ask("/stop").says("rank: #1");
    }
    runners[1].ask("/top").says("1. Bob").says("1. Cat").says("Your rank: #1");
    runners[1].ask("/friends").says("1. Bob").says("1. Cat");
}

#[test]
fn a_tie_for_first_in_a_full_race_is_played_off_by_those_who_are_level() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    ann.choose(&["5 hands"]);
    let hand = [&ann, &bob, &cat, &ann, &bob].into_iter().fold(ann.deal(), |hand, solver| {
        solver.solve(&hand);
        group.next()
    });
    hand.says("Play-off").says("level at the top: Ann, Bob");
    bot.close();
    bot.restart();
    let hand = group.next_hand();
    assert!(cat.tap_solution(hand.says("Play-off")).text.contains("just for fun"));
    bob.solve(&hand);
    group.next().says("🥇 Bob · 30").says("🥈 Ann · 20").says("🥉 Cat · 10");
}

#[test]
fn all_who_were_right_but_second_are_named_in_the_next_message() {
    let bot = Bot::setup().paced().start();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    let others = Vec::from_iter((1..=11).map(|number| group.member(&format!("Racer{number:02}"))));
    let mut hand = ann.deal();
    for number in 1..=2 {
        ann.solve(&hand);
        [&ann].into_iter().chain(&others).for_each(|other| _ = other.solve(&hand));
        hand = group.next_hand();
        if number == 2 {
            hand.says("Also right on hand 1: Racer01, ").says("Racer11").omits("1: Ann");
        }
    }
    ann.say("/stop");
    group
        .next_with("Race over")
        .says("Also right on hand 2: Racer01")
        .says("Racer11")
        .says("🥇 Ann");
}

#[test]
fn the_help_gives_the_group_s_own_rules() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").admin("Ann");
    ann.ask("/help").says("or reply").says("10 hands · 60 s a hand · 3 lives · A–K");
    open(&ann, &["Friendly"]).says("120 s · 5 lives · easy · 1–10").says("All score");
    ann.ask("/help").omits("reply").says("on the keypad").says("120 s a hand · 5 lives · easy");
    open(&ann, &["Expert"]).says("30 s · 3 lives · hard · A–K");
    ann.ask("/rules").says("or reply").says("no solution").says("costs your turn");
}

#[test]
fn a_finished_hand_loses_its_keypad_when_a_send_is_to_spare() {
    let bot = Bot::setup().paced().start();
    let ann = bot.private("Ann");
    let hands = ann.play(ann.deal(), "s");
    ann.edited_until(&hands[0], |hand| hand.keyboard.is_empty());
    ann.assert_silence_for(Duration::from_millis(1500));
    assert!(!ann.current(&hands[1]).keyboard.is_empty());
}
