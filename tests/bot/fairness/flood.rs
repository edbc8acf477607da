//! Flood limits, and what the bot does when Telegram refuses a call.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::support::{Bot, Chat, Fault, Message, Mode, Outcome, Player};

in_both_modes! {
    errors_at_the_start_are_waited_out,
    a_revoked_token_is_reported_and_ends_the_bot,
}

/// Reads up to the hand or the result that follows `hand`, whatever else comes between.
#[track_caller]
fn next_after(chat: &Chat, hand: &Message, is_last: bool) -> Message {
    chat.next_where("the next hand or the result", |message| match is_last {
        true => message.button("Play again").is_some(),
        false => message.has_hand() && message.hand() != hand.hand(),
    })
}

/// How long all this takes is held on a paused clock, and shown by the `race` benchmark.
#[test]
#[ignore = "long"]
fn in_an_ordinary_race_every_wrong_answer_and_every_top_is_answered_without_a_429() {
    let bot = Bot::setup().round_seconds(3600).paced().start();
    let club = bot.supergroup("Club");
    let players = ["Ann", "Bob", "Cat", "Dan", "Eve"].map(|name| club.member(name));
    let mut hand = players[0].deal();
    for number in 1..=10 {
        let guessers = [&players[1 + number % 4], &players[1 + (number + 1) % 4]];
        for guesser in guessers {
            guesser.miss(&hand);
        }
        let mut remarks = String::new();
        while !guessers.iter().all(|guesser| remarks.contains(&guesser.user.first_name)) {
            remarks += &club.next().text;
        }
        if number % 5 == 0 {
            assert!(!players[0].ask("/top").keyboard.is_empty());
        }
        sleep(Duration::from_secs(6).saturating_sub(hand.at.elapsed()));
        players[0].solve(&hand);
        hand = next_after(&club, &hand, number == 10);
    }
    assert!(bot.call_count("sendMessage") > 20, "the race must outlast a minute's sends");
    assert_eq!(bot.too_many_requests(), 0);
}

#[test]
#[ignore = "long"]
fn thirty_spammers_draw_no_429_and_each_hand_overtakes_them() {
    let bot = Bot::setup().round_seconds(3600).paced().start();
    let club = bot.supergroup("Club");
    let crowd: Vec<Player> = (1..=30).map(|n| club.member(&format!("Fan{n}"))).collect();
    let (ann, bystander) = (club.member("Ann"), bot.private("Bob"));
    let mut hand = ann.deal();
    for number in 1..=10 {
        // The first hand lasts long enough for the crowd to take all the room that it may.
        for wave in 0..if number == 1 { 20 } else { 1 } {
            for (seat, fan) in crowd.iter().enumerate() {
                match (seat + wave) % 4 {
                    0 => fan.say("/deal"),
                    1 => fan.say("/top"),
                    2 => fan.miss(&hand),
                    _ => fan.reply(&hand, hand.hand().answer_missing_a_card()),
                };
            }
            sleep(Duration::from_millis(500));
        }
        if number == 1 {
            bot.wait_until("answers to the crowd", || club.bot_messages().len() > 3);
            bystander.deal();
        }
        ann.solve(&hand);
        bot.wait_until_heard();
        let heard = Instant::now();
        hand = next_after(&club, &hand, number == 10);
        // One may have been in flight, and one as fresh as the hand.
        let went_first = |message: &&Message| message.at > heard && message.id < hand.id;
        assert!(club.bot_messages().iter().filter(went_first).count() <= 2, "after hand {number}");
    }
    hand.says("Ann").says("100");
    assert_eq!(bot.too_many_requests(), 0);
}

#[test]
fn many_chats_at_once_are_served_at_thirty_a_second() {
    let bot = Bot::setup().paced().start();
    let players: Vec<Player> = (0..61).map(|_| bot.private("Ann")).collect();
    let asked = Instant::now();
    players.iter().for_each(|player| _ = player.say("/deal"));
    players.iter().for_each(|player| _ = player.next_hand());
    // Counted by first tries, which a 429 would not put off.
    let first_try = |player: &Player| {
        bot.wait_for_call("sendMessage", |call| call.chat_id == Some(player.id())).at
    };
    assert!(players.iter().map(first_try).max().unwrap() - asked >= Duration::from_secs(2));
}

#[test]
fn a_429_pauses_that_chat_alone_for_as_long_as_it_says() {
    let bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    for (player, seconds) in [(&ann, 3600), (&bob, 2)] {
        let pause = bot.fail("sendMessage").in_chat(player.id()).times(1);
        let pause = pause.with(Fault::RetryAfter(seconds));
        player.say("/deal");
        pause.wait_for_strikes(1);
    }
    cat.deal();
    let refused = bot.wait_for_call("sendMessage", |call| call.chat_id == Some(bob.id()));
    assert!(bob.next_hand().at - refused.at >= Duration::from_secs(2));
    assert!(ann.drain().is_empty());
}

#[test]
fn a_hand_is_tried_again_after_growing_pauses() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").times(1).with(Fault::ServerError);
    bot.fail("sendMessage").times(1).with(Fault::Disconnect);
    let hand = ann.deal();
    ann.solve(&hand);
    assert_eq!(next_after(&ann, &hand, false).lives(), 3);
    let tries = bot.calls("sendMessage");
    assert!(tries[1].at - tries[0].at >= Duration::from_millis(500));
    assert!(tries[2].at - tries[1].at >= Duration::from_secs(1));
}

#[test]
fn an_answer_to_a_hand_whose_confirmation_was_lost_counts() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    bot.fail("sendMessage").times(1).with(Fault::LoseReply);
    let hand = ann.deal();
    ann.solve(&hand);
    // A timeout would bring the next hand too, for a life.
    assert_eq!(next_after(&ann, &hand, false).lives(), 3);
}

#[test]
fn calls_in_flight_are_bounded_and_all_are_made_in_the_end() {
    let bot = Bot::setup().launch(|launch| launch.after_shell("ulimit -n 128")).start();
    let held = bot.fail("sendMessage").with(Fault::Hold);
    let players: Vec<Player> = (0..200).map(|_| bot.private("Ann")).collect();
    players.iter().for_each(|player| _ = player.say("/deal"));
    bot.wait_until_heard();
    held.wait_for_strikes(64);
    bot.heal();
    players.iter().for_each(|player| _ = player.next_hand());
    // With the poll, a probe, the menu and the description.
    assert!(bot.peak_calls_in_flight() <= 64 + 4, "{}", bot.peak_calls_in_flight());
    let out_of_descriptors = format!("os error {}", rustix::io::Errno::MFILE.raw_os_error());
    assert!(!bot.log().contains(&out_of_descriptors));
}

fn errors_at_the_start_are_waited_out(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).stopped();
    for method in ["getMe", "getWebhookInfo", "setWebhook", "getUpdates", "setMyCommands"] {
        bot.fail(method).times(1).with(Fault::ServerError);
    }
    let ann = bot.private("Ann");
    ann.say("/deal");
    bot.spawn();
    ann.next_hand();
    bot.wait_for_log("502 Bad Gateway");
    bot.wait_for_call("setMyCommands", |call| call.outcome == Outcome::Accepted);
}

fn a_revoked_token_is_reported_and_ends_the_bot(mode: Mode) {
    let mut bot = Bot::setup().mode(mode).start();
    let ann = bot.private("Ann");
    ann.deal();
    bot.revoke_token();
    let output = bot.wait_for_exit();
    assert_eq!(output.code, Some(2));
    assert!(output.stderr.contains("TELOXIDE_TOKEN") && output.stderr.contains("@BotFather"));
    bot.heal();
    bot.restart();
    assert_eq!(ann.next_hand().lives(), 3);
}

#[test]
fn a_second_copy_is_reported_and_costs_no_life() {
    let bot = Bot::setup().round_seconds(3).start();
    let ann = bot.private("Ann");
    let hand = ann.deal();
    ann.assert_silence();
    bot.wait_until("the conflict to be reported", || {
        bot.poll_as_rival();
        bot.log().contains("409 Conflict")
    });
    // The other copy may have taken her answer.
    let again = ann.next();
    assert_eq!((again.hand(), again.lives()), (hand.hand(), 3));
}
