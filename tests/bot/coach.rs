//! `/solve`, `/hint` and levels.

use std::collections::HashSet;

use make24::Verdict;

use crate::support::{Bot, Fault, Key, Message, make24};

/// Whether a sum such as `3 × 8` makes 24.
fn makes_24(step: &str) -> bool {
    let [left, sign, right] = step.split(' ').collect::<Vec<_>>()[..] else { return false };
    let (left, right): (i32, i32) = (left.parse().unwrap(), right.parse().unwrap());
    match sign {
        "+" => left + right == 24,
        "−" => left - right == 24,
        "×" => left * right == 24,
        _ => left == 24 * right,
    }
}

fn look_up(hand: &Message) -> String {
    format!("/solve {}", hand.hand().numbers())
}

#[test]
fn solve_lists_a_hands_solutions() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/solve 3 3 8 8").says("one solution").says("8 ÷ (3 − 8 ÷ 3)");
    ann.ask("/solve K,k,K,K").says("no solution");
    ann.ask("/solve 3 3 8").says("four cards");

    let several = ann.ask("/solve A 2 3 4");
    let sums = &several.says("3 solutions").spans("code")[1..];
    assert_eq!((sums.len(), sums[0].contains('(')), (3, false));
    for sum in sums {
        assert_eq!(make24::check("1 2 3 4".parse().unwrap(), sum), Verdict::Right);
    }
}

#[test]
fn solve_declines_the_live_hand_in_any_order_and_that_is_no_lookup() {
    let bot = Bot::start();
    for ann in [bot.private("Ann"), bot.group("Club").member("Ann")] {
        let hand = ann.deal();
        let [a, b, c, d] = hand.hand().values;
        ann.ask(format!("/solve {d} {c} {b} {a}")).says("Not while that hand is in play");
        ann.solve(&hand);
        ann.next().says("+10");
    }
}

#[test]
fn solve_alone_explains_the_last_finished_hand_step_by_step() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/solve").says("No hand has been played");
    let first = ann.deal();
    ann.ask("/skip");

    let explanation = ann.ask("/solve");
    let steps = explanation.says("step by step").spans("code")[1..4].join("\n");
    let hand = first.hand().numbers().parse().unwrap();
    assert_eq!(make24::check(hand, &steps), Verdict::Right, "{steps}");
}

#[test]
fn a_hand_looked_up_elsewhere_earns_that_player_nothing() {
    let bot = Bot::start();
    let group = bot.group("Club");
    let (ann, bob) = (group.member("Ann"), group.member("Bob"));
    let first = ann.deal();
    bob.in_private().ask(look_up(&first)).says("solution");
    ann.solve(&first);
    let second = group.next();
    second.says("✅ Ann").says("+10");

    bob.in_private().ask(look_up(&second)).says("solution");
    bob.solve(&second);
    assert!(!group.next().says("no points, as it was looked up").has_hand());
    ann.solve(&second);
    group.next().says("✅ Ann").says("Hand 3");
    ann.ask("/stop").says("Ann · 20 points").omits("Bob");
}

#[test]
fn a_lookup_outlasts_a_restart() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    ann.in_chat(&bot.group("Club")).ask(look_up(&hand)).says("solution");
    bot.restart();
    ann.solve(&ann.next_hand());
    let next = ann.next_with("✅");
    assert_eq!(next.says("no points").says("costs a life").says("· 0 points").lives(), 2);
}

#[test]
fn hints_give_the_last_step_then_the_first_and_a_run_has_three() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    let last_step = ann.ask("/hint");
    let aim = last_step.says("💡").says("pays 5").spans("code").pop().expect("a last step");
    assert!(makes_24(aim), "{aim}");
    ann.ask("/hint").says("Start with").says(aim).says("pays 2");
    ann.ask("/hint").says("Start with").says("pays 2");
    let second = ann.ask(first.hand().answer());
    second.says("+2");

    ann.ask("/hint").says("pays 5");
    ann.ask("/hint").says("No hints left");
    let third = ann.ask(second.hand().answer());
    third.says("+5").says("7 points");
    ann.ask("/hint").says("No hints left");
    ann.ask(third.hand().answer()).says("+10");
}

#[test]
fn in_a_race_a_hint_is_a_toast_and_lowers_only_the_askers_prize() {
    let bot = Bot::start();
    let group = bot.group("Club");
    let (ann, bob) = (group.member("Ann"), group.member("Bob"));
    let first = ann.deal();
    ann.ask("/hint").says("Tap Hint").omits("This hand now pays");
    assert!(ann.tap_key(&first, Key::Hint).text.contains("This hand now pays"));
    bob.solve(&first);
    let second = group.next();
    second.says("✅ Bob").says("+10");

    ann.tap_key(&second, Key::Hint);
    ann.solve(&second);
    group.next().says("✅ Ann").says("+5");
}

#[test]
fn a_run_climbs_without_repeats_and_its_clock_shrinks_from_hand_21() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let mut hands = vec![ann.deal()];
    while hands.len() < 30 {
        hands.push(ann.ask(hands[hands.len() - 1].hand().answer()));
    }
    hands[0].says("· easy");
    hands[29].says("· hard");
    let values: HashSet<_> = hands.iter().map(|hand| hand.hand().sorted()).collect();
    assert_eq!(values.len(), 30);
    for hand in hands.iter().map(Message::hand) {
        assert_eq!(hand.values.iter().zip(hand.suits).collect::<HashSet<_>>().len(), 4);
    }
    let clocks: Vec<_> = hands.iter().map(|hand| hand.number_before(" s · ")).collect();
    assert_eq!(clocks[..20], [60; 20]);
    assert!(clocks[19..].is_sorted_by(|earlier, later| earlier > later), "{clocks:?}");
}

#[test]
fn a_level_can_be_held_and_such_a_run_stays_off_the_world_board() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for level in ["easy", "medium", "hard"] {
        let mut hand = ann.ask(format!("/deal {level}"));
        hand.says("stays off the world board");
        for _ in 0..3 {
            let rated = make24(&["solve", "--json", &hand.hand().numbers()]).run().stdout;
            assert!(rated.contains(level), "{rated}");
            hand = ann.ask(hand.says(&format!("· {level}")).hand().answer());
        }
        ann.ask("/stop").says("30 points").says("not on the world board").omits("World rank");
    }
    ann.ask("/top").says("No scores yet");
    ann.ask("/deal tricky").says("/deal easy");
}

#[test]
fn a_hint_that_never_arrives_costs_nothing() {
    let bot = Bot::start();
    let bob = bot.group("Club").member("Bob");
    let hand = bob.deal();
    let refused =
        bot.fail("answerCallbackQuery").with(Fault::Error(400, "Bad Request: query is too old"));
    bob.press(&hand, hand.data_of_key(Key::Hint));
    refused.wait_for_strikes(1);
    bob.solve(&hand);
    bob.next().says("+10");

    let ann = bot.private("Ann");
    let hand = ann.deal();
    let lost = bot.fail("sendMessage").containing("💡").with(Fault::ServerError);
    ann.say("/hint");
    lost.wait_for_strikes(1);
    ann.solve(&hand);
    ann.next().says("+10");
}
