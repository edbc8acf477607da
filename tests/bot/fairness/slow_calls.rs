//! Calls that Telegram is slow to answer, never answers, or refuses for a while.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Bot, Fault, Message, Outcome, Player};

const SEND_TIMEOUT: Duration = Duration::from_secs(17);

/// Has `provoke` draw a call of `method` in a race, which meets a long 429, or silence.
fn the_race_goes_on_despite(method: &str, provoke: fn(&Player, &[Message])) {
    for fault in [Fault::RetryAfter(3600), Fault::Hold] {
        let bot = Bot::start();
        let ann = bot.supergroup("Club").member("Ann");
        let hands = ann.play(ann.deal(), "s");
        ann.settle_in(&hands[1]);
        let before = bot.call_count(method);
        let trouble = bot.fail(method).times(1).with(fault.clone());
        provoke(&ann, &hands);
        trouble.wait_for_strikes(1);
        ann.solve(&hands[1]);
        assert_ne!(ann.next_hand().hand(), hands[1].hand());

        // The call was still open: had the bot waited for its timeout, it could not succeed now.
        if matches!(fault, Fault::Hold) {
            bot.heal();
            let is_accepted = || bot.calls(method)[before].outcome == Outcome::Accepted;
            bot.wait_until("the held call", is_accepted);
        }
    }
}

#[test]
fn a_429_or_a_slow_call_on_a_reaction_holds_up_no_hand() {
    the_race_goes_on_despite("setMessageReaction", |ann, hands| {
        _ = ann.member("Bob").solve(&hands[0])
    });
}

#[test]
fn a_429_or_a_slow_call_on_a_remark_holds_up_no_hand() {
    the_race_goes_on_despite("sendMessage", |ann, hands| _ = ann.miss(&hands[1]));
}

#[test]
fn a_429_or_a_slow_call_on_an_edit_holds_up_no_hand() {
    the_race_goes_on_despite("editMessageText", |ann, _| {
        ann.tap_at(&ann.ask("/top"), 0, 0);
    });
}

#[test]
fn a_hand_that_meets_silence_is_sent_again_after_17_seconds() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").times(1).with(Fault::BlackHole);
    let asked = Instant::now();
    let hand = ann.deal();
    assert!(hand.at - asked >= SEND_TIMEOUT);
    assert_eq!(bot.call_count("sendMessage"), 2);
    ann.solve(&hand);
    assert_eq!(ann.next_hand().lives(), 3);
}

#[test]
#[ignore = "long"]
fn a_stall_of_75_seconds_ends_in_two_copies_of_the_hand_and_costs_nothing() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let stall = bot.fail("sendMessage").with(Fault::Stall);
    ann.say("/deal");
    stall.wait_for_strikes(1);
    sleep(Duration::from_secs(75));
    bot.heal();
    let (first, second) = (ann.next_hand(), ann.next_hand());
    assert_eq!((stall.strikes(), first.hand()), (2, second.hand()));
    ann.solve(&first);
    let next = ann.next_hand();
    assert!(next.hand() != first.hand() && next.lives() == 3);
}
