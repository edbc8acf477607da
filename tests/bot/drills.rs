//! `/coach`, its drills, and the line that says how to think of a hand.

use serde_json::Value;

use crate::support::{Bot, Hand, Message, Player, make24};

/// What `solve --json` says of a hand.
fn facts(hand: &Message) -> Value {
    let output = make24(&["solve", "--json", &hand.hand().numbers()]).run();
    serde_json::from_str(&output.stdout).unwrap()
}

fn needs(hand: &Message, technique: &str) -> bool {
    facts(hand)["techniques"] == serde_json::json!([technique])
}

/// Plays a whole drill, and returns its result.
fn drill(player: &Player, technique: &str, moves: &str) -> Message {
    player.play_to(player.ask(format!("/drill {technique}")), moves)
}

#[test]
fn solve_lists_techniques_with_the_simplest_solutions_first() {
    let listed = |cards| {
        let line = make24(&["solve", "--json", cards]).run().stdout;
        serde_json::from_str::<Value>(&line).unwrap()["techniques"].to_string()
    };
    assert_eq!(listed("2 2 3 8"), r#"["cancelling_pair","product_then_adjust"]"#);
    assert_eq!([listed("3 3 8 8"), listed("1 1 1 1")], [r#"["fraction"]"#, "[]"]);
}

#[test]
fn a_miss_and_solve_say_how_to_think_and_an_open_hand_does_not() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/solve 5 6 4 8").says("You hold an 8. Can 4, 5 and 6 make 3?\nTechnique: 3 × 8");
    ann.ask("/solve K K K K").omits("💭");
    let first = ann.deal();
    ann.ask(format!("/solve {}", first.omits("💭").hand().numbers())).omits("💭");
    let seen = ann.play(first, "sx");
    seen[1].omits("💭");
    let thought = seen[2].text.lines().find(|line| line.starts_with("💭")).unwrap();
    ann.ask("/solve").says(thought);
    ann.ask(format!("/solve {}", seen[1].hand().numbers())).says(thought);
}

#[test]
fn the_coach_waits_for_hands_then_names_the_weakest_and_drills_it() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/coach").says("Too few hands").says("10 more").omits("Weakest");
    drill(&ann, "adding_up", "sssss");
    ann.ask("/coach").says("5 more");
    drill(&ann, "four_times_six", "xxhxx").says("0 of 5 without a hint").says("It takes 4");
    ann.tap("Coach");
    let report = ann.next();
    report.says("Strongest: Adding up").says("Weakest: 4 × 6").says("counted yet: Getting rid");
    report.says("1 of 5 · 4 × 6");

    ann.tap_on(&report, "Drill: 4 × 6");
    let first = ann.next();
    first.says("4 × 6 is 24. Hold a 4 or a 6").says("Drill · Hand 1/5");
    let seen = ann.play(first, "sshss");
    assert!(seen[..5].iter().all(|hand| needs(hand, "four_times_six")));
    assert!(seen[..5].is_sorted_by_key(|hand| facts(hand)["difficulty"].as_f64()));
    seen[5].says("4 of 5").says("Passed! 1 of 3 passes, due again tomorrow.");
}

#[test]
fn practice_leans_to_the_weakest() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    drill(&ann, "adding_up", "sssss");
    drill(&ann, "two_times_twelve", "xxxxx");
    assert!(needs(&ann.play_to(ann.ask("/practice"), "s"), "two_times_twelve"));
}

#[test]
fn any_drill_can_be_chosen_and_one_that_is_stopped_does_not_count() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/drill 9").says("from 1 to 8");
    ann.ask("/coach 16").says("from 1 to 15");
    ann.tap_on(&ann.ask("/coach"), "All stages");
    ann.tap_on(&ann.next(), "Through a fraction");
    ann.play(ann.next(), "ssss");
    ann.ask("/stop").says("played to the end");
    ann.ask("/coach").omits("passes");
    ann.deal();
    ann.ask("/drill 1").says("Finish your game first");
}

#[test]
fn a_drill_gives_away_no_hand_of_a_set_that_the_player_has_begun() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let made = ann.ask("/challenge 16 fractions untimed");
    bob.play_link(made.spans("url")[0]).says("Hand 1/16");
    bob.ask("/drill fraction").says("still open for you");
    bob.ask("/drill adding_up").says("Drill · Hand 1/5");
    bob.ask("/drill fraction").says("still open for you");
}

#[test]
fn a_flawless_player_is_given_no_weakness_and_is_offered_what_is_unknown() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    drill(&ann, "adding_up", "sssss");
    drill(&ann, "adding_up", "sssss");
    ann.ask("/coach").says("No technique stands out").omits("Weakest").says("Worth a drill: 3 × 8");
}

#[test]
fn in_a_group_the_coach_points_to_a_private_chat() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    for command in ["/coach", "/drill", "/drill 2"] {
        ann.ask(command).says("private chat");
    }
}

#[test]
fn a_drill_survives_a_kill_and_erasing_forgets_it() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let third = ann.play_to(ann.ask("/drill 2"), "hs");
    ann.settle_in(&third);
    bot.restart();
    ann.play_to(third, "sss").says("4 of 5");
    ann.ask("/coach").says("3 × 8 · 1 of 3");
    ann.erase();
    ann.ask("/coach").says("10 more").omits("passes");
}

#[test]
#[cfg(debug_assertions)]
fn a_drill_comes_back_on_later_days_until_it_holds() {
    const NOON: u64 = 4_102_747_200;
    let mut bot = Bot::setup().stopped();
    let ann = bot.private("Ann");
    let mut on_day = |day: u64| {
        if day > 0 {
            bot.close();
        }
        crate::calendar::travel(&mut bot, NOON + day * 24 * 60 * 60);
        ann.ask("/practice");
        ann.ask("/stop")
    };
    let standing = |result: Message, words: &str| {
        result.says(words);
        ann.ask("/coach").says(words);
    };
    on_day(0).omits("drill");
    standing(drill(&ann, "cancelling_pair", "sssss"), "1 of 3 passes, due again tomorrow");
    standing(drill(&ann, "cancelling_pair", "sssss"), "1 of 3 passes, due again tomorrow");
    on_day(1).says("A drill is due: Getting rid of a pair");
    standing(drill(&ann, "", "sssss"), "2 of 3 passes, due again in 3 days");
    on_day(4).says("A drill is due");
    standing(drill(&ann, "", "sssss"), "It holds");
    on_day(40).omits("drill");
}

#[test]
fn the_terminal_has_the_coach_its_drills_and_its_line() {
    let mut game = make24(&["play"]).spawn();
    game.read_until(|text| Hand::find(text).is_some());
    for line in ["/stop", "/coach", "/drill 3", "/skip", "/quit"] {
        game.type_line(line);
    }
    let output = game.wait().stdout;
    let (before, drill) = output.split_once("4 × 6 is 24. Hold").unwrap();
    assert!(before.contains("Too few hands") && drill.contains("💭"), "{output}");
}
