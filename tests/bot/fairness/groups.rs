//! Forums, and groups that become supergroups.

use std::time::Duration;

use crate::support::{Bot, Fault, Migration, Standing};

#[test]
fn a_forum_has_a_game_in_each_topic_and_one_board() {
    let bot = Bot::start();
    let general = bot.forum("Club");
    let ann = general.member("Ann");
    let topics = [general.new_topic("Maths"), general.new_topic("Games"), general];
    let seats = topics.each_ref().map(|topic| ann.in_chat(topic));
    let hands = seats.each_ref().map(|seat| seat.deal());
    for (seat, hand) in seats.iter().zip(&hands) {
        seat.miss(hand);
        seat.next().says("makes");
        assert_eq!(seat.ask("/deal").hand(), hand.hand());
    }
    for (seat, hand) in seats.iter().zip(&hands) {
        seat.tap_solution(hand);
        seat.next().says("✅ Ann").says("Hand 2");
        seat.ask("/stop").says("Ann · 10 points");
    }
    seats.iter().for_each(|seat| _ = seat.ask("/top").says("1. Ann · 30"));
}

#[test]
fn a_thread_of_replies_outside_a_forum_is_no_topic() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    let hand = ann.deal();
    ann.reply(&ann.say("a game?"), "/deal");
    assert_eq!(ann.next().hand(), hand.hand());
    ann.solve(&hand);
    ann.next().says("+10");
}

#[test]
fn a_supergroup_keeps_the_groups_board_settings_and_game() {
    let mut bot = Bot::start();
    for order in [Migration::OldChatFirst, Migration::NewChatFirst] {
        let group = bot.group("Club");
        let ann = group.admin("Ann");
        ann.solve(&ann.deal());
        ann.next_hand();
        ann.ask("/stop");
        ann.choose(&["Strict"]);
        ann.say("/deal");
        ann.solve(&ann.next_hand());
        ann.next_hand();
        let before = ann.ask("/skip");

        let ann = ann.in_chat(&group.migrate(order));
        let again = ann.next();
        assert_eq!((again.says("Hand 3").hand(), again.lives()), (before.hand(), 2));
        bot.restart();
        ann.solve(&ann.next_hand());
        ann.next().says("+10").says("Hand 4");
        ann.ask("/stop").says("Ann · 20 points");
        ann.ask("/top").says("1. Ann · 30");
        ann.deal().says("A wrong total costs");
        ann.ask("/stop");
    }
}

#[test]
fn an_upgraded_group_is_welcomed_once_in_any_order_of_updates() {
    let bot = Bot::start();
    let upgraded = [0, 1, 2].map(|notices_before| {
        let group = bot.group("Club").without_bot();
        group.member("Ann").add_bot();
        group.next().says("/deal");
        group.migrate(Migration::WithMembership(notices_before))
    });
    // A supergroup that the bot is new to is welcomed on the same update, and after all those.
    bot.wait_until_heard();
    let new = bot.supergroup("School").without_bot();
    new.member("Bob").make_bot(Standing::Admin);
    new.next().says("/deal");
    upgraded.iter().for_each(|group| group.assert_silence_for(Duration::from_millis(100)));
}

#[test]
fn a_group_that_is_upgraded_before_its_welcome_gets_it_in_the_supergroup() {
    let mut bot = Bot::start();
    let group = bot.group("Club").without_bot();
    bot.freeze();
    group.member("Ann").add_bot();
    let ann = group.migrate(Migration::WithMembership(0)).member("Ann");
    bot.thaw();
    ann.next().says("/deal").says("reply");
    ann.assert_silence_until("/top", "No scores yet");
}

#[test]
fn a_migration_is_also_learnt_from_a_refused_message() {
    let mut bot = Bot::start();
    let group = bot.group("Club");
    let ann = group.member("Ann");
    let hand = ann.deal();
    bot.kill();
    ann.solve(&hand);
    let ann = ann.in_chat(&group.migrate(Migration::Unannounced));
    bot.restart();
    assert_eq!(ann.next().says("Hand 2").lives(), 3);
    ann.ask("/stop").says("Ann · 10 points");
}

#[test]
fn a_deleted_message_and_reactions_switched_off_break_nothing() {
    let mut bot = Bot::start();
    let club = bot.supergroup("Club");
    club.disable_reactions();
    let [ann, bob] = ["Ann", "Bob"].map(|name| club.member(name));
    let hand = ann.deal();
    ann.assert_silence();

    bot.freeze();
    club.delete(&bob.miss(&hand));
    bot.thaw();
    club.next().says("makes");

    ann.solve(&hand);
    let second = club.next_hand();
    bob.solve(&hand);
    bot.wait_for_call("setMessageReaction", |_| true);
    // However Telegram words it, a refused reaction is no sign that the bot is muted.
    let refusal = bot.fail("setMessageReaction").with(Fault::Error(403, "Forbidden: not allowed"));
    bob.solve(&hand);
    refusal.wait_for_strikes(1);
    ann.assert_silence();
    bob.solve(&second);
    club.next().says("✅ Bob").says("Hand 3");
}
