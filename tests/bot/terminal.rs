//! `make24 play`, through a pipe and on a terminal.

use std::collections::BTreeSet;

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
        "💡",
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

#[test]
fn each_locale_has_its_language() {
    let locales =
        ["C", "zh_CN", "zh_TW", "ru_RU", "uk_UA", "es_MX", "pt_BR", "id_ID", "hi_IN", "fa_IR"];
    let first_line = |locale| {
        let text = make24(&["play"]).env("LANG", format!("{locale}.UTF-8")).run().stdout;
        text.lines().find(|line| line.contains('❤')).unwrap().split('·').next().unwrap().to_owned()
            + text.lines().next().unwrap()
    };
    assert_eq!(BTreeSet::from(locales.map(first_line)).len(), locales.len());
}

#[test]
fn settings_are_typed_and_kept() {
    let play = make24(&["play"]);
    let lines = "/settings\n/settings clock 30\n/settings TRAPS on\n/deal easy\n";
    let text = play.run_with_input(lines).stdout;
    for part in
        ["Clock: 60 s\n  /settings clock 15|30|60|120|300", "Traps: Traps", "0 points · 30 s"]
    {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
    for bad in ["clock 7", "clock", "news 0", "colour red", "lives on"] {
        let text = play.run_with_input(format!("/settings {bad}\n")).stdout;
        assert!(text.contains("not one of its values") && !text.contains("Saved"), "{text}");
    }
    play.run_with_input("/settings language zh\n");
    assert!(play.run().stdout.starts_with("命令"));
    play.run_with_input("/settings language auto\n");
    assert!(play.run().stdout.starts_with("Commands"));
}

#[test]
fn the_daily_five_replace_the_opening_run_and_are_played_once() {
    let mut game = make24(&["play"]).spawn();
    next_hand(&mut game);
    game.type_line("/daily");
    for _ in 0..5 {
        let (_, hand) = next_hand(&mut game);
        game.type_line(&hand.answer());
    }
    game.type_line("/daily");
    game.close_input();
    let text = game.wait().stdout;
    assert_eq!(text.matches("5 of 5 solved\n").count(), 2, "{text}");
    assert!(text.contains("You have played this one") && !text.contains("Run over"), "{text}");
}

#[test]
fn a_run_that_has_been_played_does_not_give_way() {
    let text = make24(&["play"]).run_with_input("/hint\n/practice\n").stdout;
    assert!(text.contains("Finish your game first"), "{text}");
}

#[test]
fn enter_turns_over_a_hand_that_waits() {
    let mut game = make24(&["play", "--round-seconds", "1", "--lives", "10"]).spawn();
    game.type_line("/stop\n/daily");
    game.read_until(|text| text.contains("Press Enter when you are ready."));
    game.type_line("");
    game.read_until(|text| text.contains("Hand 2/5"));
}

#[test]
fn every_command_answers_and_none_speaks_of_other_players_or_buttons() {
    let works = "/help\n/start\n/top\n/stats\n/privacy\n/coach\n/drill 0\n/solve 3 3 8 8\n/practice\n\
        /skip\n/solve\nhello\nhelp\n/stop\n/daily\n/stop\n/deal\n/skip\n/skip\n/skip\n\
        /settings strict on\n/deal\n/stop\n/drill 2\n/hint\n/stop\n/hint\nagain\n/nonsense\n";
    let lacks = [
        "duel",
        "room",
        "challenge 99",
        "challenges",
        "class",
        "friends",
        "report",
        "stats picture",
    ];
    let lines: String = lacks.map(|command| format!("/{command}\n")).concat() + works;
    let text = make24(&["play"]).run_with_input(lines).stdout;
    assert_eq!(text.matches("does not work in the terminal").count(), lacks.len(), "{text}");
    for part in ["delete that folder", "Practice over", "Drill over", "I don't know that command"] {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
    let lower = text.to_lowercase();
    let words: BTreeSet<&str> = lower.split(|c: char| !c.is_alphabetic()).collect();
    for word in ["race", "group", "world", "board", "rank", "duel", "tap", "button", "chat"] {
        assert!(!words.contains(word), "{word:?} in:\n{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn what_is_half_typed_goes_with_its_hand() {
    let mut game = make24(&["play", "--round-seconds", "2"]).on_a_terminal().spawn();
    game.read_until(|text| text.contains("Hand 1"));
    game.type_keys("(7+");
    game.read_until(|text| {
        text.split_once("> (7+").is_some_and(|(_, rest)| rest.contains("Time's up"))
    });
    game.type_keys("/privacy\r");
    let text = game.read_until(|text| text.contains("delete that folder"));
    assert!(!text.contains("(7+"), "{text}");
    game.type_keys("/quit\r");
    assert_eq!(game.wait().code, Some(0));
}

#[test]
fn asking_for_help_in_words_is_no_move_in_the_opening_run() {
    let text = make24(&["play"]).run_with_input("help\n/practice\n").stdout;
    assert!(text.contains("Practice · Hand 1") && !text.contains("Finish your game"), "{text}");
}
