//! Leaving a duel, and the bot's own outages.

use super::{find, invite};
use crate::support::{Bot, Fault};

#[test]
fn stopping_misses_the_hands_that_are_left() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(find(&ann), "ssxxx");
    bob.play(find(&bob), "s");
    bob.ask("/stop").says("Ann wins").says("🟩🟥🟥🟥🟥").says("1500 → 1338");
    ann.next().says("You win");
}

#[test]
fn a_bad_start_cannot_be_thrown_away() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    find(&ann);
    ann.ask("/stop").says("waits for the next player");
    bob.play_to(find(&bob), "sxxxx").says("You win");
    ann.next().says("1500 → 1338");
}

#[test]
fn blocking_the_bot_is_leaving() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(find(&ann), "sxxxx");
    find(&bob);
    bob.block_bot();
    ann.next().says("You win");
}

#[test]
fn one_who_walks_away_has_left_even_if_the_bot_restarts_meanwhile() {
    let mut bot = Bot::setup().round_seconds(1).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, link) = invite(&ann);
    ann.play_link(&link);
    ann.say("/stop");
    bob.play_link(&link);
    bob.next_with("the rest count as missed");
    bot.terminate();
    bot.restart();
    bob.next_with("A draw").says("🟥🟥🟥🟥🟥");
    ann.next_with("A draw");
}

/// Only a debug build's clock can be set ahead.
#[cfg(debug_assertions)]
#[test]
fn an_outage_of_days_misses_no_hand() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(find(&ann), "ssssx");
    let third = bob.play_to(find(&bob), "ss");
    bot.terminate();
    bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", 3 * 24 * 3600));
    bot.restart();
    let again = bob.next_hand();
    assert_eq!(again.says("Nothing is lost").hand(), third.hand());
    bob.play_to(again, "sss").says("You win").says("🟩🟩🟩🟩🟩");
}

#[test]
fn a_result_that_a_kill_cut_off_is_told_after_the_restart_and_then_no_more() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(find(&ann), "sxxxx");
    let news = bot.fail("sendMessage").in_chat(ann.id()).with(Fault::Hang);
    bob.play_to(find(&bob), "xxxxx").says("Ann wins");
    news.wait_for_strikes(1);
    bot.kill();
    bot.heal();
    bot.restart();
    ann.next().says("You win").says("1500 → 1662");

    bot.terminate();
    bot.restart();
    ann.assert_silence();
    ann.ask("/stats").says("Rating: 1662?").says("1 rated duel");
}
