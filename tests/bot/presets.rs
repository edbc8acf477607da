//! Puzzles other than 24, the path through them, and finding every way, in a chat and at a shell.

use serde_json::{Value, json};

use crate::support::{Bot, Message, Player, Puzzle, make24};

/// Solves so many hands, and returns what follows the last.
#[track_caller]
fn solve(player: &Player, hand: Message, count: usize) -> Message {
    (0..count).fold(hand, |hand, _| player.ask(Puzzle::in_chat(&hand).answer()))
}

#[test]
fn first_sums_have_three_cards_two_signs_and_a_target_that_changes() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let mut hand = ann.ask("/practice first sums");
    hand.says("with + − and brackets").says("whole number").omits("A=1").omits("♠");
    for _ in 0..8 {
        let puzzle = Puzzle::in_chat(&hand);
        assert_eq!((puzzle.cards.len(), hand.keyboard[0].len(), &*puzzle.signs), (3, 3, "+-"));
        assert!(puzzle.cards.iter().all(|card| *card <= 10) && (1..=20).contains(&puzzle.target));
        hand = solve(&ann, hand, 1);
        assert_ne!(
            Puzzle::in_chat(hand.says(&format!("= {}", puzzle.target))).target,
            puzzle.target
        );
    }
    ann.tap_on(&ann.ask("/stop"), "again");
    assert_eq!(Puzzle::in_chat(&ann.next()).signs, "+-");
}

#[test]
fn what_a_puzzle_does_not_allow_is_explained_and_costs_no_life() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["Strict"]);
    ann.ask("/deal first sums\n2 3 5 = 4\n1 1 1 = 3");
    ann.ask("(5-3)*2").says("played without ×").omits("🖤");
    bot.restart();
    let hand = ann.next_with("🎯");
    ann.ask("2-3+5").says("2 − 3 would go below zero").omits("🖤");
    let place = |card| Puzzle::in_chat(&hand).cards.iter().position(|one| *one == card).unwrap();
    ann.tap_at(&hand, 0, place(2));
    ann.tap_at(&hand, 1, 1);
    assert!(ann.tap_at(&hand, 0, place(5)).text.contains("2 − 5 would go below zero"));
    ann.ask("5-3+2").says("= 4").says("🎯 Make 3").omits("🖤");
}

#[test]
fn only_the_standard_puzzle_reaches_the_world_board() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    solve(&ann, ann.ask("/deal junior"), 2);
    ann.ask("/stop").says("Custom rules");
    ann.ask("/top").omits("Ann");
}

#[test]
fn a_group_s_admin_chooses_its_puzzle_and_a_member_cannot() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let (ann, bob) = (club.admin("Ann"), club.member("Bob"));
    bob.ask("/deal times tables").says("admin");
    ann.choose(&["Times tables"]);
    let hand = bob.ask("/deal");
    assert_eq!(Puzzle::in_chat(hand.says("🎯 Make")).cards.len(), 3);
    bob.reply(&hand, Puzzle::in_chat(&hand).answer());
    bob.next_with("Hand 2").says("Bob");
}

#[test]
fn a_choice_that_leaves_no_hand_says_so() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    for words in ["/practice first sums target 31", "/deal target 9998 +", "/challenge sums 3x8"] {
        ann.ask(words).says("No hand fits");
    }
    ann.ask("/deal every way").says("for practice and for class work");
    ann.ask("/practice with a twist").says("/practice first sums");
}

#[test]
fn each_way_counts_once_and_a_kill_loses_none() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/practice every way\n2 3 7 12\n1 4 7 13").says("Ways found: 0 of 4");
    ann.ask("12+7+3+2").says("is a new way").says("3 ways are left");
    bot.restart();
    ann.ask("2+3+(7+12)").says("You have that way already").says("12 + 7 + 3 + 2");
    ann.ask("12*(7-3-2)").says("2 ways are left");
    ann.ask("/hint").omits("12 × 2").omits("+ 2");
    ann.ask("/skip").says("All the ways").says("12 ÷ (7 ÷ 2 − 3)").says("Ways found: 0 of 2");
}

#[test]
fn a_few_hands_place_a_newcomer_who_then_climbs_by_stars() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.tap_on(ann.ask("/coach").says("☆☆☆ 1. Adding").says("15. The hardest"), "Find my stage");
    solve(&ann, ann.next(), 1);
    ann.tap_on(ann.ask("/skip").says("Your path starts at: Times tables"), "Times tables");

    let first = ann.next();
    ann.ask("/hint").says("💡");
    let result = solve(&ann, Message::clone(first.says("which two numbers multiply")), 5);
    ann.tap_on(result.says("4 of 5").says("★★☆"), "Times, and a step more");
    solve(&ann, ann.next(), 5).says("★★★");
    ann.ask("/coach").says("★★☆ 4. Times tables").says("☆☆☆ 👉 6. Four cards");
}

#[test]
fn an_adult_does_not_start_at_first_sums() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    solve(&ann, ann.ask("/drill"), 5).says("Your path starts at: Dividing");
}

#[test]
fn solve_and_check_take_a_target_signs_and_whole_steps() {
    let run = |arguments: &[&str]| {
        let output = make24(arguments).run();
        (output.code, output.stdout.trim().to_owned())
    };
    assert_eq!(run(&["solve", "--target", "10", "2", "3", "5"]), (Some(0), "5+3+2".into()));
    assert_eq!(run(&["solve", "--signs", "*", "3", "8"]), (Some(0), "8*3".into()));
    assert_eq!(run(&["solve", "--whole", "3 3 8 8"]).0, Some(1));
    assert_eq!(run(&["solve", "2", "3", "5"]).0, Some(2));
    assert_eq!(run(&["solve", "--signs", "^", "1 2 3 4"]).0, Some(2));
    assert_eq!(run(&["check", "--signs", "-+", "1 2 3 4", "1*2*3*4"]).0, Some(1));

    let lines = [
        json!({ "hand": [2, 3, 5], "answer": "5-3+2", "target": 4, "signs": "+-" }),
        json!({ "hand": "3 3 8 8", "answer": "8/(3-8/3)", "whole": true }),
        json!({ "hand": "3 3 8 8", "answer": "8/(3-8/3)" }),
    ];
    let input = String::from_iter(lines.iter().map(|line| format!("{line}\n")));
    let output = make24(&["check", "--batch"]).run_with_input(input).stdout;
    let verdict = |line| serde_json::from_str::<Value>(line).unwrap()["verdict"].take();
    assert_eq!(Vec::from_iter(output.lines().map(verdict)), ["right", "not_allowed", "right"]);
}

#[test]
fn practice_holds_the_level_that_was_asked_for_and_leaves_the_standard_records_alone() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let mut hand = ann.ask("/practice times tables hard");
    for _ in 0..3 {
        hand = solve(&ann, Message::clone(hand.says("· hard")), 1);
    }
    solve(&ann, ann.ask("/practice +-"), 12);
    ann.ask("/stop");
    ann.ask("/stats").omits("hard:");
    ann.ask("/practice").says("Hand 1 · easy");
    ann.ask("/solve 1 1 1 = 3").says("1 + 1 + 1");
}
