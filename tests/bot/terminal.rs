//! `make24 play`, through a pipe.

use crate::support::{Bot, Hand, Launch, Process, make24};

fn next_hand(game: &mut Process) -> (String, Hand) {
    let text = game.read_until(|text| Hand::find(text).is_some());
    let hand = Hand::find(&text).unwrap();
    (text, hand)
}

/// Plays a sitting for so many solves, ends its input, and returns all that it printed.
fn sitting(play: &Launch, solves: usize) -> String {
    let mut game = play.spawn();
    for _ in 0..solves {
        let (_, hand) = next_hand(&mut game);
        game.type_line(&hand.answer());
    }
    game.close_input();
    let output = game.wait();
    assert_eq!((output.code, output.stderr.as_str()), (Some(0), ""));
    output.stdout
}

#[test]
fn the_rules_are_the_bots() {
    let mut game = make24(&["play"]).env("USER", "ann").spawn();
    let (_, hand) = next_hand(&mut game);
    for line in [&hand.wrong_answer(), "/hint", &hand.answer(), "/skip", "/skip", "/skip", "/deal"]
    {
        game.type_line(line);
    }
    game.type_line("/quit");

    let output = game.wait();
    assert_eq!(output.code, Some(0));
    let mut rest = output.stdout.as_str();
    for part in [
        "Hand 1 · ❤️❤️❤️ · 0 points · 60 s",
        "Try again",
        "Aim for",
        "✅ ann",
        "Hand 2 · ❤️❤️❤️ · 5 points",
        "Hand 4 · ❤️🖤🖤",
        "Run over: 5 points",
        "1. 5 points · 20",
        "Hand 1 · ❤️❤️❤️ · 0 points",
    ] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in:\n{rest}")).1;
    }
    assert_eq!(output.stdout.matches("/deal plays again").count(), 1, "not when leaving");
    assert!(!output.stdout.contains(['<', '\u{1B}']), "{}", output.stdout);
}

#[test]
fn the_clock_runs_while_nothing_is_typed() {
    let mut game = make24(&["play", "--round-seconds", "1", "--lives", "2"]).spawn();
    let text = game.read_until(|text| text.contains("Run over"));
    assert_eq!(text.matches("Time's up").count(), 2, "{text}");
}

#[test]
fn the_top_list_lasts_from_sitting_to_sitting() {
    let play = make24(&["play"]);
    sitting(&play, 1);
    sitting(&play, 2);
    let text = play.run_with_input("/top\n").stdout;
    assert!(text.contains("1. 20 points · 20") && text.contains("2. 10 points · 20"), "{text}");
}

#[test]
fn the_same_lines_count_again_in_the_next_sitting() {
    let play = make24(&["play"]);
    for _ in 0..3 {
        let text = play.run_with_input("/skip\n".repeat(3)).stdout;
        assert_eq!(text.matches("Skipped").count(), 3, "{text}");
    }
}

#[test]
fn a_killed_sitting_goes_on_with_its_score() {
    let play = make24(&["play"]);
    let mut game = play.spawn();
    let (_, first) = next_hand(&mut game);
    game.type_line(&first.answer());
    let (_, second) = next_hand(&mut game);
    game.kill();

    let text = sitting(&play, 1);
    assert_eq!(text.matches("Hand 2 ·").count(), 1, "{text}");
    assert_eq!(text.lines().find_map(Hand::find), Some(second));
    assert!(text.contains("Run over: 20 points"), "{text}");
}

#[test]
fn it_plays_beside_a_running_bot_and_keeps_its_scores_apart() {
    let bot = Bot::start();
    let text = sitting(&bot.command(&["play"]), 1);
    assert!(text.contains("1. 10 points"), "{text}");
    bot.private("Ann").ask("/top").says("No scores yet");
}

#[test]
fn it_speaks_the_locales_language() {
    let text = sitting(&make24(&["play"]).env("LANG", "zh_CN.UTF-8"), 1);
    assert!(text.contains("第 2 题") && text.contains("你的最佳成绩"), "{text}");
}
