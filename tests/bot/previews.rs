//! The bot's links get no preview.

use crate::classes::go;
use crate::support::{Bot, Message};

#[track_caller]
fn assert_bare_link(message: &Message) {
    assert!(!message.spans("url").is_empty() && !message.has_preview, "{message}");
}

#[test]
fn neither_a_new_message_nor_an_edit_has_one() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    assert_bare_link(&ann.ask("/duel friend"));
    assert_bare_link(&go(&ann, &crate::classes::new_class(&ann, "7B"), &["Invite pupils"]));
}

#[test]
fn an_edit_of_a_message_sent_inline_asks_for_none() {
    let mut bot = Bot::setup().stopped();
    bot.enable_inline_mode();
    bot.restart();
    let group = bot.group("Club");
    let (ann, bob) = (group.member("Ann"), group.member("Bob"));
    let invitation = ann.send_inline("", "duel");
    bob.tap_on(&invitation, "Accept");
    let edit = bot.wait_for_call("editMessageText", |_| true);
    assert_eq!(edit.params["link_preview_options"]["is_disabled"], true);
}
