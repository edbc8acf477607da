//! The bot's description and short description.

use serde_json::json;

use crate::support::{Bot, Fault, poll};

/// In the order in which the bot goes through them. The first is for all other languages.
const CODES: [&str; 9] = ["", "zh", "ru", "uk", "es", "pt", "id", "hi", "fa"];

#[test]
fn they_are_set_in_each_language_and_a_restart_writes_only_what_differs() {
    let mut bot = Bot::start();
    for field in ["description", "short_description"] {
        let mut texts = CODES.map(|code| bot.profile(field, code)).to_vec();
        assert!(texts[0].contains("race in a group") && texts[1].contains("抢答"), "{texts:?}");
        texts.sort();
        texts.dedup();
        assert_eq!(texts.len(), CODES.len(), "{texts:?}");
    }
    bot.close();

    let last = bot.profile("short_description", "fa");
    bot.call("setMyShortDescription", json!({ "short_description": "Old", "language_code": "fa" }));
    let writes =
        |bot: &Bot| ["setMyDescription", "setMyShortDescription"].map(|m| bot.call_count(m));
    let [long, short] = writes(&bot);
    bot.restart();
    poll("the change", || (bot.profile("short_description", "fa") == last).then_some(()));
    assert_eq!(writes(&bot), [long, short + 1]);
}

#[test]
fn a_flood_limit_is_waited_out_while_games_go_on() {
    let mut bot = Bot::setup().stopped();
    bot.fail("setMyDescription").times(1).with(Fault::RetryAfter(1));
    let limit = bot.fail("setMyShortDescription").with(Fault::RetryAfter(3600));
    bot.restart();
    limit.wait_for_strikes(1);
    bot.private("Ann").deal();
    assert!(bot.profile("description", "").starts_with("Make 24"));
    assert_eq!((limit.strikes(), bot.call_count("getMyDescription")), (1, 1));
}

#[test]
fn a_refusal_is_logged_and_the_other_languages_are_still_set() {
    let mut bot = Bot::setup().stopped();
    bot.fail("setMyDescription").times(1).with(Fault::Error(400, "Bad Request: BOT_DESC_INVALID"));
    bot.restart();
    bot.wait_for_log("cannot set the bot's description in en: Bad Request: BOT_DESC_INVALID");
    assert!(bot.profile("description", "zh").contains("算出 24"));
    bot.private("Ann").deal();
}

#[test]
fn an_operator_can_keep_their_own() {
    let bot = Bot::setup().env("MAKE24_SET_DESCRIPTION", "off").start();
    bot.private("Ann").deal();
    assert_eq!(bot.call_count("getMyDescription") + bot.call_count("setMyDescription"), 0);
}

#[test]
fn the_test_api_refuses_what_telegram_does() {
    let bot = Bot::setup().stopped();
    for (method, params) in [
        ("setMyDescription", json!({ "description": "x".repeat(513) })),
        ("setMyShortDescription", json!({ "short_description": "x".repeat(121) })),
        ("setMyDescription", json!({ "description": "x", "language_code": "zh-hant" })),
        ("getMyShortDescription", json!({ "language_code": "zh-hant" })),
    ] {
        assert_eq!(bot.call(method, params).unwrap()["error_code"], 400, "{method}");
    }
    assert_eq!(bot.take_mistakes().len(), 4);
}
