//! `/healthz`, `/metrics` and the log.

use serde_json::json;

use crate::support::{Bot, Fault, Mode, free_port};

fn monitored(mode: Mode) -> (Bot, u16) {
    let port = free_port();
    let setup = Bot::setup().mode(mode).env("MAKE24_METRICS_LISTEN", format!("127.0.0.1:{port}"));
    (setup.start(), port)
}

#[test]
fn healthz_fails_while_the_bot_cannot_hear() {
    for mode in [Mode::Polling, Mode::Webhook] {
        let (bot, port) = monitored(mode);
        let wait_for = |status: u16, body: &str| {
            bot.wait_until(body, || bot.get(port, "/healthz") == Some((status, body.into())));
        };
        wait_for(200, "ok\n");
        bot.cut_link(Fault::Disconnect);
        wait_for(503, "cannot hear Telegram\n");
        bot.heal();
        bot.private("Ann").assert_silence();
        wait_for(200, "ok\n");
    }
}

#[test]
fn metrics_count_games_verdicts_waiting_messages_429s_and_commits() {
    let (bot, port) = monitored(Mode::Polling);
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let hand = ann.deal();
    ann.miss(&hand);
    ann.next();
    ann.solve(&hand);
    ann.next_hand();
    bot.fail("sendMessage").in_chat(bob.id()).with(Fault::RetryAfter(3600));
    bob.say("/deal");

    let metrics = || bot.get(port, "/metrics").expect("an answer").1;
    for sample in [
        "make24_live_games 2",
        "make24_verdicts_total{verdict=\"right\"} 1",
        "make24_verdicts_total{verdict=\"wrong_value\"} 1",
        "make24_flood_waits_total 1",
        "make24_outbox_depth 1",
        "make24_outbox_delay_seconds_count{class=\"game\"} 2",
        "make24_outbox_delay_seconds_count{class=\"other\"} 1",
        "# TYPE make24_commit_seconds histogram",
    ] {
        bot.wait_until(sample, || metrics().lines().any(|line| line == sample));
    }
    ann.ask("/stop");
    bot.wait_until("one game fewer", || metrics().contains("make24_live_games 1\n"));
}

/// That it holds no token is checked after every test.
#[test]
fn the_log_holds_no_message_text_and_no_name_even_when_things_fail() {
    let mut bot = Bot::start();
    let player = bot.private("Xanthippe");
    bot.fail("sendMessage").times(1).with(Fault::Disconnect);
    let hand = player.deal();
    player.say("my secret");
    player.say("/secret");
    bot.push_update("message", json!({ "text": "an unreadable secret" }));
    bot.push_update("telepathy", json!({ "text": "a secret of an unknown kind" }));
    player.solve(&hand);
    player.next_with("+10");
    bot.terminate();

    let log = bot.log();
    assert!(log.contains("cannot send yet"), "{log}");
    for private in ["secret", "Xanthippe", &hand.hand().answer()] {
        assert!(!log.contains(private), "{log}");
    }
}
