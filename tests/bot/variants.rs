//! The settings that change the game itself: strict, traps, and everyone scores.

use std::time::Duration;

use crate::support::{Bot, Key, Message, Player};

/// Answers every hand rightly until one is, or is not, solvable.
fn play_until(player: &Player, mut hand: Message, solvable: bool) -> Message {
    while hand.omits("easy").omits("medium").omits("hard").hand().is_solvable() != solvable {
        _ = if solvable { player.answer(&hand, "none") } else { player.solve(&hand) };
        hand = player.next_hand();
    }
    hand
}

#[test]
fn strict_takes_a_life_for_a_wrong_total_typed_or_tapped() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["Strict"]);
    let hand = ann.deal();
    hand.says("A wrong total costs a life").says("off the world board");
    ann.ask(hand.hand().answer_missing_a_card()).omits("life");
    assert_eq!(ann.ask(hand.hand().wrong_answer()).says("costs a life").lives(), 2);
    ann.tap_keys(&hand, &hand.hand().wrong_taps());
    assert_eq!(ann.next().says("costs a life").lives(), 1);
    ann.miss(&hand);
    ann.next_with("Run over").says("That was the last life. One way");
}

#[test]
fn in_a_strict_race_a_wrong_total_costs_the_turn_even_through_a_kill() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    ann.choose(&["Strict"]);
    bob.miss(&ann.deal());
    group.next().says("Bob").says("sit out");
    bot.restart();
    let hand = group.next_hand();
    assert!(bob.tap_solution(&hand).text.contains("sit out"));
    let second = ann.play_to(hand, "s");
    assert_eq!(second.says("✅ Ann").lives(), 3);
    bob.play_to(second, "s").says("🏆 Ann: 10 · Bob: 10");
}

#[test]
fn a_trap_is_called_by_word_or_button_and_a_false_call_costs_one_life() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["Traps"]);
    let mut hand = ann.deal();
    hand.says("Some hands have no solution");
    for call in [Some("none"), Some("无解"), None] {
        let trap = play_until(&ann, hand, false);
        match call {
            Some(word) => _ = ann.say(word),
            None => _ = ann.tap_on(&trap, "No solution"),
        }
        hand = ann.next();
        assert_eq!(hand.says("rightly called").says("+10").lives(), 3);
    }

    let hand = play_until(&ann, hand, true);
    ann.tap_keys(&hand, &[Key::NoSolution; 2]);
    assert_eq!(ann.next().says("does have a solution").lives(), 2);
    ann.solve(&hand);
    let next = ann.next_hand();
    assert_eq!(next.lives(), 2);
    play_until(&ann, next, false);
    ann.ask("/skip").says("That hand had no solution");
}

#[test]
fn everyone_who_taps_a_solution_within_15_seconds_of_the_first_scores() {
    let bot = Bot::start();
    let group = bot.supergroup("Class");
    let (ann, bob, cy) = (group.admin("Ann"), group.member("Bob"), group.member("Cy"));
    ann.choose(&["All score"]);
    let hand = ann.deal();
    hand.says("Tap your answer").omits("reply");
    cy.solve(&hand);
    group.next().says("typed answer gives it away");

    let opened = std::time::Instant::now();
    assert_eq!(bob.tap_solution(&hand).text, "✅ Right, +15");
    assert_eq!(ann.tap_solution(&hand).text, "✅ Right, +10");
    assert!(group.next().says("Bob has it").says("15 s").spans("code").is_empty());
    assert!(ann.tap_key(&hand, Key::Skip).text.contains("No skipping"));

    let second = group.next_with("Hand 2/10");
    assert!(second.at - opened >= Duration::from_secs(15));
    assert_eq!(second.says("🏆 Bob: 15 · Ann: 10").omits("Cy").lives(), 3);
    assert_eq!(cy.tap_solution(&hand).text, "That hand is over.");
}

#[test]
fn a_kill_in_those_15_seconds_loses_no_point_and_shuts_nobody_out() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Class");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    ann.choose(&["All score"]);
    let hand = ann.deal();
    bob.tap_solution(&hand);
    bot.restart();

    let again = group.next_hand();
    assert_eq!(again.says("15 s").hand(), hand.hand());
    assert!(bob.tap_solution(&again).text.contains("You have this one"));
    ann.tap_solution(&again);
    assert_eq!(group.next_with("Hand 2/10").lives(), 3);
    ann.ask("/stop");
    ann.ask("/top").says("1. Bob · 15\n2. Ann · 10");
}
