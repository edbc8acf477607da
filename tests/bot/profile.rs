//! The bot's description and short description.

use serde_json::{Value, json};

use crate::support::{Bot, Fault, poll};

/// In the order in which the bot goes through them. The first is for all other languages.
const CODES: [&str; 9] = ["", "zh", "ru", "uk", "es", "pt", "id", "hi", "fa"];

fn set(bot: &Bot, field: &str, code: &str, text: &str) {
    let method = if field == "description" { "setMyDescription" } else { "setMyShortDescription" };
    bot.call(method, json!({ field: text, "language_code": code }));
}

/// The short description in Persian is the last that the bot sees to.
fn wait_for_the_last(bot: &Bot, is_wanted: impl Fn(&str) -> bool) {
    poll("the last text", || is_wanted(&bot.profile("short_description", "fa")).then_some(()));
}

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
    set(&bot, "short_description", "fa", "");
    let writes =
        |bot: &Bot| ["setMyDescription", "setMyShortDescription"].map(|m| bot.call_count(m));
    let [long, short] = writes(&bot);
    bot.restart();
    wait_for_the_last(&bot, |text| text == last);
    assert_eq!(writes(&bot), [long, short + 1]);
}

#[test]
fn what_the_operator_wrote_is_kept_and_no_translation_hides_it() {
    let mut bot = Bot::start();
    wait_for_the_last(&bot, |text| !text.is_empty());
    bot.close();
    let edited = bot.profile("description", "ru") + " 🎲";
    set(&bot, "description", "ru", &edited);
    set(&bot, "description", "uk", "");
    set(&bot, "short_description", "", "The maths club's bot");
    set(&bot, "short_description", "es", "El bot del club");
    bot.restart();
    wait_for_the_last(&bot, str::is_empty);
    assert_eq!(bot.profile("description", "ru"), edited);
    assert!(bot.profile("description", "uk").contains("24"));
    let short = CODES.map(|code| bot.profile("short_description", code));
    assert_eq!(short, ["The maths club's bot", "", "", "", "El bot del club", "", "", "", ""]);
}

/// Whoever rewords a description must have the bot still know the old one, or it stays for good.
#[test]
fn every_text_that_a_release_wrote_is_the_bot_s_own() {
    let released: Value = serde_json::from_str(include_str!("profile/released.json")).unwrap();
    let mut bot = Bot::setup().stopped();
    let fields = ["description", "short_description"];
    // Each is put under another language, where it must be replaced.
    let misplaced = |field: &str, at: usize| released[field][CODES[(at + 1) % 9]].as_str().unwrap();
    for (at, code) in CODES.into_iter().enumerate() {
        fields.iter().for_each(|field| set(&bot, field, code, misplaced(field, at)));
    }
    bot.restart();
    wait_for_the_last(&bot, |text| text != misplaced("short_description", 8));
    for (at, code) in CODES.into_iter().enumerate() {
        for field in fields {
            let text = bot.profile(field, code);
            assert!(text != misplaced(field, at) && text.contains("24"), "{field} {code}: {text}");
        }
    }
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
    assert_eq!((limit.strikes(), bot.call_count("getMyShortDescription")), (1, 2));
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
fn an_operator_can_have_none_written() {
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
