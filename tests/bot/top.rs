//! `/top`, and scores over a restart.

use crate::support::{Bot, Player};

/// Plays a run or a race alone for so many points.
fn score(player: &Player, points: u32) {
    let mut hand = player.deal();
    for _ in 0..points / 10 {
        player.solve(&hand);
        hand = player.next_hand();
    }
    player.say("/stop");
    player.next_with("🏁");
}

fn today() -> String {
    crate::support::date_in(0)
}

#[test]
fn an_empty_board_invites_a_game() {
    let bot = Bot::start();
    bot.private("Ann").ask("/top").says("No scores yet");
    bot.group("Club").member("Bob").ask("/top").says("No scores yet");
}

#[test]
fn the_world_board_has_each_players_best_run_with_its_date() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let began = today();
    score(&ann, 10);
    score(&bob, 30);
    score(&ann, 20);
    score(&bob, 10);

    let top = ann.ask("/top");
    top.says("World's best runs").says("2. Ann · 20 · ").says("Your rank: #2").omits("3. ");
    assert!([began, today()].iter().any(|day| top.contains(&format!("1. Bob · 30 · {day}"))));
}

#[test]
fn the_board_has_ten_rows_then_the_askers_rank_and_equal_scores_share_a_place() {
    let bot = Bot::start();
    let players: Vec<_> = ('A'..='L').map(|letter| bot.private(&format!("Kim {letter}"))).collect();
    players.iter().enumerate().for_each(|(nth, one)| score(one, if nth < 11 { 20 } else { 10 }));
    let top = players[11].ask("/top");
    top.says("1. Kim A").says("1. Kim J").omits("Kim K").says("Your rank: #12");
}

#[test]
fn a_groups_board_adds_up_its_own_races_only() {
    let bot = Bot::start();
    let ann = bot.group("Club").member("Ann");
    let elsewhere = ann.in_chat(&bot.group("Class"));
    score(&ann, 20);
    score(&ann, 10);
    score(&elsewhere, 10);
    score(&ann.in_private(), 10);

    ann.ask("/top").says("This group's race points").says("1. Ann · 30").says("Ann: #1");
    elsewhere.ask("/top").says("1. Ann · 10");
    ann.in_private().ask("/top").says("1. Ann · 10");
}

#[test]
fn buttons_switch_between_week_and_all_time_and_in_a_group_to_the_world() {
    let bot = Bot::start();
    let ann = bot.group("Club").member("Ann");
    let bob = bot.private("Bob");
    score(&ann, 10);
    score(&bob, 20);

    let mut top = ann.ask("/top");
    top.says("all time").says("Ann").omits("Bob");
    for (button, title) in [
        ("This week", "This group's race points · this week"),
        ("World", "World's best runs · this week"),
        ("All time", "World's best runs · all time\n1. Bob · 20"),
        ("This group", "This group's race points · all time\n1. Ann · 10"),
    ] {
        ann.tap_on(&top, button);
        top = ann.edited(&top);
        top.says(title);
    }
    assert!(bob.ask("/top").button("This group").is_none());
}

#[test]
fn scores_survive_a_restart_and_the_start_says_whether_the_data_is_new() {
    let mut bot = Bot::start();
    let folder = bot.data_dir().canonicalize().unwrap();
    let started = format!("@Make24TestBot is running; data in {}", folder.display());
    bot.wait_for_log(&format!("{started} (new database)"));
    let ann = bot.group("Club").member("Ann");
    let alone = ann.in_private();
    score(&ann, 10);
    score(&alone, 20);

    assert_eq!(bot.terminate().code, Some(0));
    bot.restart();
    bot.wait_for_log(&format!("{started} (existing database)"));
    ann.say("/top");
    ann.next_with("🏆").says("1. Ann · 10");
    alone.say("/top");
    alone.next_with("🏆").says("1. Ann · 20");
    alone.deal();
    alone.ask("/stop").says("Personal best: 20");
}
