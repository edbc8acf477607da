//! A bug in the listener neither ends the bot nor leaves it deaf.

use crate::support::{Bot, Mode};

fn panicking_in(mode: Mode, part: &str) -> Bot {
    Bot::setup().mode(mode).env("MAKE24_TEST_PANIC_IN", part).round_seconds(1).may_panic().start()
}

#[test]
fn after_a_panic_in_any_part_the_bot_hears_and_clocks_run_out() {
    for (mode, part) in [
        (Mode::Polling, "polling"),
        (Mode::Polling, "overdue probe"),
        (Mode::Webhook, "webhook watcher"),
        (Mode::Webhook, "webhook handler"),
    ] {
        let bot = panicking_in(mode, part);
        let ann = bot.private("Ann");
        ann.deal();
        ann.next_with("Time's up");
        bot.wait_for_log("panicked at");
        ann.say("/help");
        ann.next_with("/top");
    }
}

#[test]
fn an_update_that_causes_a_panic_is_skipped_and_holds_up_no_other() {
    for mode in [Mode::Polling, Mode::Webhook] {
        let bot = panicking_in(mode, "kaboom");
        let ann = bot.private("Ann");
        ann.say("kaboom");
        ann.assert_silence();
        assert!(!bot.wait_for_log("panicked at").contains("kaboom"));
    }
}
