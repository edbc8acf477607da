//! Small things that a player would otherwise stumble over.

use make24::Verdict;

use crate::support::Bot;

#[test]
fn an_old_play_again_tapped_during_a_game_gets_a_toast_and_posts_nothing() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.group("Club").member("Bob"));
    for (player, command) in [(&ann, "/deal"), (&ann, "/practice"), (&bob, "/deal hard")] {
        player.ask(command);
        let result = player.ask("/stop");
        player.tap_on(&result, "Play again");
        player.settle_in(&player.next_hand());
        assert!(player.tap_on(&result, "Play again").text.contains("under way"));
        player.assert_silence();
        player.ask("/stop");
    }
}

#[test]
fn two_players_of_one_name_are_told_apart_alike_in_every_list() {
    let bot = Bot::start();
    let club = bot.group("Club");
    let [first, second, ann] = ["Sam", "sam\u{200B}", "Ann"].map(|name| club.member(name));
    let hand = ann.play_to(second.play_to(first.play_to(first.deal(), "sss"), "ss"), "s");
    let top = second.ask("/top");
    let row = |rank: &str| top.text.lines().find_map(|line| line.strip_prefix(rank)).unwrap();
    let [one, other] = ["1. ", "2. "].map(|rank| row(rank).split_once(" · ").unwrap().0);
    assert_ne!(one.to_lowercase(), other.to_lowercase());
    top.says("3. Ann · 10").says(&format!("{other}: #2"));
    hand.says(&format!("{one}: 30 · {other}: 20 · Ann: 10"));
    club.admin("Admin").ask("/stop").says(&format!("🥇 {one} ·")).says(&format!("🥈 {other} ·"));
}

#[test]
fn a_changed_name_shows_at_once_and_a_game_s_end_does_not_bring_the_old_one_back() {
    let bot = Bot::start();
    let (mut ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(ann.deal(), "s");
    ann.ask("/stop");
    let racer = ann.in_chat(&bot.group("Club"));
    racer.play(racer.deal(), "s");
    ann.user.first_name = "Annie".into();
    ann.ask("/top").says("1. Annie · 10");
    racer.admin("Admin").ask("/stop");
    bob.ask("/top").says("1. Annie · 10");
    ann.user.first_name = "\u{1D159}".into();
    ann.ask("/top").says("1. Player · 10");
}

#[test]
fn top_shows_the_points_of_a_race_that_is_under_way_and_its_end_adds_none() {
    let bot = Bot::start();
    let ann = bot.group("Club").member("Ann");
    ann.play(ann.deal(), "ss");
    ann.ask("/top").says("1. Ann · 20");
    ann.ask("/stop");
    ann.ask("/top").says("1. Ann · 20");
}

#[test]
fn solve_shows_the_steps_of_the_simplest_solution() {
    let bot = Bot::start();
    let page = bot.private("Ann").ask("/solve 3 3 8 8");
    let steps = page.spans("pre")[0];
    assert_eq!(steps, "8 ÷ 3 = 8/3\n3 − 8/3 = 1/3\n8 ÷ (1/3) = 24");
    assert_eq!(make24::check("3 3 8 8".parse().unwrap(), steps), Verdict::Right);
}

#[test]
fn asking_for_a_level_during_practice_says_how_to_switch() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/practice");
    ann.ask("/deal hard").says("/stop").says("/deal hard");
    ann.ask("/stop");
    ann.ask("/deal hard").says("· hard");
}
