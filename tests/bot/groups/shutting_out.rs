//! Shutting a player out, and letting them back.

use super::{open, race};
use crate::support::{Bot, Migration};

#[test]
fn one_who_is_shut_out_cannot_play_and_is_off_the_boards_until_let_back() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    race(&ann, &[&bob, &bob, &cat]);
    open(&ann, &["Players", "👤 Bob"]).data_of("🚫 Bob");
    bot.close();
    bot.restart();

    cat.ask("/top").says("1. Cat · 10").says("Cat: #1").omits("Bob");
    for command in ["/deal", "/duel"] {
        bob.ask(command).says("shut you out");
    }
    let hand = ann.deal();
    bob.solve(&hand);
    assert!(bob.tap_on(&hand, "Hint").text.contains("shut you out"));
    ann.ask("/stop").says("Nobody scored");
    bob.in_private().deal();
    bob.in_chat(&bot.group("Other")).deal();

    open(&ann, &["Players", "🚫 Bob"]);
    cat.ask("/top").says("1. Bob · 20").says("Cat: #2");
    race(&ann, &[&bob]).says("Bob · 10 points");
}

#[test]
fn a_reply_shuts_out_a_racer_at_once_and_neither_erasing_nor_an_upgrade_lets_them_back() {
    let bot = Bot::start();
    let group = bot.group("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    let answer = bob.solve(&bob.deal());
    group.next_hand();
    ann.reply(&answer, "/shutout");
    group.next().says("is shut out");
    ann.ask("/stop").says("Nobody scored");

    bob.in_private().erase();
    let supergroup = group.migrate(Migration::OldChatFirst);
    bob.in_chat(&supergroup).ask("/deal").says("shut you out");
    open(&ann.in_chat(&supergroup), &["Players", "🚫 Player"]);
    bob.in_chat(&supergroup).deal();
}

#[test]
fn a_long_list_has_pages() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    (0..12).for_each(|number| _ = group.member(&format!("P{number}")).ask("/daily"));
    let names = |page: &[&str]| open(&ann, page).labels().concat().concat().matches('👤').count();
    assert_eq!([names(&["Players"]), names(&["Players", "›"])], [10, 2]);
}
