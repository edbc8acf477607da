//! A bot whose inline mode is off.

use super::{shared_by, start, url_of};
use crate::support::Bot;

#[test]
fn on_an_older_server_the_operator_is_told_and_buttons_share_links_until_it_is_on() {
    let bot = Bot::start();
    bot.wait_for_log("send /setinline to @BotFather");
    let ann = bot.private("Ann");
    for message in [ann.ask("/duel friend"), ann.play_to(ann.ask("/daily"), "sxxxx")] {
        assert!(url_of(&message, "Share").starts_with("https://t.me/share/url?"));
    }
    bot.enable_inline_mode();
    ann.query("");
    assert!(shared_by(&ann.ask("/daily")).starts_with("result 2"));
}

#[test]
fn on_a_newer_server_the_bot_turns_it_on() {
    let mut bot = Bot::setup().stopped();
    bot.allow_own_settings();
    bot.restart();
    bot.wait_for_log("turned inline mode on");
    let ann = bot.private("Ann");
    ann.send_inline(shared_by(&ann.ask("/duel friend")), "duel");
    assert!(!bot.log().contains("/setinline"));
}

#[test]
fn it_is_left_alone_if_it_is_on_or_the_operator_says_so() {
    let declined = Bot::setup().env("MAKE24_ENABLE_INLINE", "off").start();
    for bot in [start(Bot::setup()), declined] {
        bot.private("Ann").ask("/help");
        assert_eq!(bot.call_count("setMySettings"), 0);
        assert!(!bot.log().contains("inline"));
    }
}
