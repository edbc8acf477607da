//! A bug in the listener neither ends the bot nor leaves it deaf.

use serde_json::json;

use crate::support::{Bot, Mode};

fn panicking_in(mode: Mode, part: &str) -> Bot {
    Bot::setup().mode(mode).env("MAKE24_TEST_PANIC_ON", part).round_seconds(1).may_panic().start()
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

#[test]
fn after_a_panic_a_room_still_knows_who_is_there() {
    let bot = Bot::setup().table().env("MAKE24_TEST_PANIC_ON", "a move is played").may_panic();
    let bot = bot.start();
    let host = bot.site().guest();
    let code = host.make_room(json!({}));
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.site().named_guest(name));
    [&ann, &bob].iter().for_each(|pupil| _ = pupil.join(&code));
    host.control("start");
    let hand = host.stage("hand");
    for _ in 0..3 {
        ann.answer_in_room(&hand, "1 + 1");
        assert_eq!(host.next("room")["present"], 2);
    }
    bot.wait_for_log("panicked at");
    ann.solve_in_room(&hand);
    bob.solve_in_room(&hand);
    assert_eq!(host.stage("reveal")["reveal"]["solvers"], 2);
}
