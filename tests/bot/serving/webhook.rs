//! What is particular to webhook mode. The `fairness` tests run in it too.

use std::time::Duration;

use serde_json::json;

use crate::support::{Bot, Mode, Relay, free_port};

fn secret(bot: &Bot) -> String {
    bot.wait_until("the webhook", || bot.webhook().is_some());
    bot.webhook().and_then(|webhook| webhook.secret).expect("a webhook with a secret")
}

/// A bot whose webhook Telegram cannot reach until the relay is opened to the port.
fn behind_a_relay(round_seconds: u32) -> (Bot, Relay, u16) {
    let (relay, port) = (Relay::closed(), free_port());
    let setup = Bot::setup()
        .round_seconds(round_seconds)
        .env("MAKE24_WEBHOOK_URL", format!("http://127.0.0.1:{}/hook", relay.port()))
        .env("MAKE24_LISTEN", format!("127.0.0.1:{port}"));
    (setup.start(), relay, port)
}

fn post(bot: &Bot, port: u16, secret: Option<&str>, body: String) -> Option<u16> {
    let answer = bot.request(reqwest::Method::POST, port, "/hook", |request| match secret {
        Some(secret) => request.header("x-telegram-bot-api-secret-token", secret).body(body),
        None => request.body(body),
    });
    answer.map(|(status, _)| status)
}

#[test]
fn only_an_update_with_the_secret_and_of_a_bounded_size_is_taken() {
    let (bot, _relay, port) = behind_a_relay(60);
    let (ann, secret) = (bot.private("Ann"), secret(&bot));
    let update = |text| ann.say(text).update().to_json().to_string();
    for wrong in [None, Some(""), Some("guess"), Some(&secret[1..]), Some(&format!("{secret}0"))] {
        assert_eq!(post(&bot, port, wrong, update("/deal")), Some(401));
    }
    let padded = update("/deal") + &" ".repeat(1 << 20);
    // The connection may close before all of it is sent.
    assert!(matches!(post(&bot, port, Some(&secret), padded), Some(413) | None));
    assert_eq!(post(&bot, port, Some(&secret), "not JSON".into()), Some(400));
    let unknown_kind = json!({ "update_id": 1, "telepathy": {} }).to_string();
    assert_eq!(post(&bot, port, Some(&secret), unknown_kind), Some(200));
    for path in ["/healthz", "/metrics"] {
        assert_eq!(bot.get(port, path).map(|(status, _)| status), Some(405));
    }

    assert_eq!(post(&bot, port, Some(&secret), update("/skip")), Some(200));
    ann.next().says("No game is running");
}

#[test]
fn no_life_is_lost_while_telegram_cannot_reach_the_webhook() {
    let (bot, relay, port) = behind_a_relay(1);
    let ann = bot.private("Ann");
    let deal = ann.say("/deal").update().to_json().to_string();
    post(&bot, port, Some(&secret(&bot)), deal);
    let hand = ann.next_hand();
    ann.write(hand.hand().answer()).dated(hand.date + 1).send();
    ann.assert_silence_for(Duration::from_secs(3));
    relay.open(port);
    assert_eq!(ann.next().says("+10").lives(), 3);
}

#[test]
fn a_stop_leaves_the_webhook_in_place_and_polling_takes_over_what_waited() {
    let mut bot = Bot::setup().mode(Mode::Webhook).start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    let kinds = ["message", "edited_message", "callback_query", "inline_query", "my_chat_member"];
    assert_eq!(bot.allowed_updates(), kinds);
    bot.terminate();
    assert!(bot.webhook().is_some());
    assert_eq!(bot.call_count("getUpdates"), 0);

    ann.solve(&hand);
    bot.reconfigure(|launch| launch.without("MAKE24_WEBHOOK_URL"));
    bot.restart();
    ann.next().says("+10");
}

#[test]
fn a_webhook_that_another_copy_removed_is_reported_and_set_again() {
    let bot = Bot::setup().mode(Mode::Webhook).start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    bot.call("deleteWebhook", json!({}));
    ann.solve(&hand);
    ann.next().says("+10");
    bot.wait_for_log("another copy of this bot");
}

#[test]
fn an_address_that_telegram_refuses_is_named() {
    let setup = Bot::setup().mode(Mode::Webhook);
    let mut bot = setup.env("MAKE24_WEBHOOK_URL", "http://bot.invalid/hook").stopped();
    bot.spawn();
    let output = bot.wait_for_exit();
    assert_eq!(output.code, Some(1));
    assert!(output.stderr.contains("MAKE24_WEBHOOK_URL") && output.stderr.contains("HTTPS"));
}

#[test]
fn telegrams_reason_for_failed_deliveries_is_logged_once() {
    let bot = Bot::setup().mode(Mode::Webhook).start();
    let (ann, reason) = (bot.private("Ann"), "SSL error {certificate verify failed}");
    bot.break_webhook(reason);
    ann.say("/help");
    bot.wait_for_log(reason);
    let probes = bot.call_count("getWebhookInfo");
    bot.wait_until("two more probes", || bot.call_count("getWebhookInfo") >= probes + 2);
    bot.mend_webhook();
    ann.next();
    ann.assert_silence();
    assert_eq!(bot.wait_for_log("delivers to the webhook again").matches(reason).count(), 1);
}

#[test]
fn a_start_ends_telegrams_back_off_and_loses_no_update() {
    let mut bot = Bot::setup().mode(Mode::Webhook).start();
    let ann = bot.private("Ann");
    ann.assert_silence();
    bot.wait_until_heard();
    bot.kill();
    bot.back_off_fully(ann.id());
    ann.say("/deal");
    bot.wait_for_failed_delivery();
    bot.restart();
    ann.next_hand();
}

#[test]
fn a_failed_delivery_costs_no_life_though_telegrams_clock_is_behind() {
    let bot = Bot::setup().mode(Mode::Webhook).round_seconds(6).start();
    bot.skew_clock(-30);
    let ann = bot.private("Ann");
    let hand = ann.deal();
    ann.assert_silence();
    bot.break_webhook("Connection timed out");
    ann.press(&hand, hand.data_of_key(hand.hand().taps()[0]));
    bot.wait_for_failed_delivery();
    bot.expire_taps();
    bot.mend_webhook();
    let again = ann.next();
    assert_eq!((again.says("Nothing is lost").hand(), again.lives()), (hand.hand(), 3));
}

#[test]
fn an_old_failure_stops_no_clock_though_telegrams_clock_is_ahead() {
    let bot = Bot::setup().mode(Mode::Webhook).round_seconds(1).start();
    bot.skew_clock(3600);
    let ann = bot.private("Ann");
    bot.break_webhook("Connection timed out");
    ann.say("/deal");
    bot.wait_for_failed_delivery();
    bot.mend_webhook();
    assert_eq!(ann.next_with("Time's up").lives(), 2);
}

#[test]
fn a_busy_bot_takes_its_hands_up_again_after_a_start_and_times_them_out() {
    let mut bot = Bot::setup().mode(Mode::Webhook).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let hands = [&ann, &bob].map(|player| player.deal());
    ann.settle_in(&hands[0]);
    bob.settle_in(&hands[1]);
    bot.close();
    bot.keep_busy();
    bob.solve(&hands[1]);
    bot.reconfigure(|launch| launch.env("MAKE24_ROUND_SECONDS", 2));
    bot.restart();
    assert_eq!(ann.next().says("Nothing is lost").hand(), hands[0].hand());
    assert_eq!(bob.next().says("+10").lives(), 3);

    let cat = bot.private("Cat");
    cat.deal();
    assert_eq!(cat.next_with("Time's up").lives(), 2);
}

#[test]
fn an_update_that_cannot_be_delivered_is_fetched_and_holds_back_no_timeout_for_long() {
    let bot = Bot::setup().mode(Mode::Webhook).round_seconds(2).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    bot.block_deliveries_with("/solve");
    bob.say("/solve 3 3 8 8");
    bob.say("/help");
    bot.wait_for_failed_delivery();
    ann.deal();
    assert_eq!(ann.next_with("Time's up").lives(), 2);
    bob.next().says("8 ÷ (3 − 8 ÷ 3)");
    bob.next().says("/deal");

    let polls = bot.call_count("getUpdates");
    bob.assert_silence();
    assert_eq!(bot.call_count("getUpdates"), polls);
}
