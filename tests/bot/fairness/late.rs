//! Answers that are sent in time, and reach the bot after their hand has timed out.

use std::thread::sleep;
use std::time::Duration;

use crate::support::{Bot, Message, Mode, Player};

in_both_modes! { the_life_and_the_points_come_back, the_last_life_waits_for_an_answer_on_its_way }

fn answer_in_time(player: &Player, hand: &Message) {
    player.write(hand.hand().answer()).replying_to(hand).dated(hand.date + 1).send();
}

fn the_life_and_the_points_come_back(mode: Mode) {
    let bot = Bot::setup().mode(mode).round_seconds(3).start();
    for player in [bot.private("Ann"), bot.group("Club").member("Bob")] {
        let first = player.deal();
        assert_eq!(player.next_with("Time's up").lives(), 2);
        answer_in_time(&player, &first);
        player.next_with("✅").says("+10").says("The life is back");
        player.say("/stop");
        player.next_with("🏁").says("10 points");
        player.ask("/top").says(&format!("1. {} · 10", player.user.first_name));
        player.ask("/stats").says("Hands solved: 1");
    }
}

fn the_last_life_waits_for_an_answer_on_its_way(mode: Mode) {
    let bot = Bot::setup().mode(mode).round_seconds(2).lives(1).start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    sleep(Duration::from_secs(3));
    answer_in_time(&ann, &first);
    let second = ann.next();
    assert_eq!(second.says("+10").lives(), 1);
    assert!(ann.next_with("Run over").at - second.at >= Duration::from_secs(5));
}

#[test]
fn a_set_s_hand_is_mended_also_after_a_restart_and_counted_once() {
    let mut bot = Bot::setup().round_seconds(2).start();
    let ann = bot.private("Ann");
    let first = ann.ask("/daily");
    ann.next_with("Time's up");
    ann.assert_silence();
    // Else the `/help` that showed the silence may be answered again after the restart.
    bot.wait_until_heard();
    bot.terminate();
    answer_in_time(&ann, &first);
    answer_in_time(&ann, &first);
    bot.restart();
    ann.next().says("✅ Ann").says("It counts");
    ann.ask("/stop").says("🟩🟥🟥🟥🟥").says("1 of 5 solved");
    ann.ask("/stats").says("easy: 1 of 1");
}

#[test]
fn the_solution_copied_from_the_timeout_is_too_late() {
    let bot = Bot::setup().round_seconds(2).start();
    let ann = bot.private("Ann");
    let first = ann.ask("/daily");
    ann.next_with("Time's up");
    ann.write(first.hand().answer()).dated(first.date + 3).send();
    ann.next().says("too late");
    ann.ask("/stop").says("0 of 5 solved");
}
