//! What brings a group's people together.
#![cfg(debug_assertions)]

use serde_json::json;

use super::*;
use crate::calendar::{DAY, HOUR, MONDAY, go_to, kill_before, travel};
use crate::support::{Call, Standing};

/// Monday, 18:00 in Berlin.
const SIX: u64 = MONDAY + 17 * HOUR;

#[test]
fn a_scheduled_race_is_called_once_and_only_an_admin_ends_it_early() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    travel(&mut bot, MONDAY);
    ann.choose(&["1 life"]);
    open(&ann, &["Schedule", "Berlin", "Mon", "18"]);
    go_to(&mut bot, SIX - 5 * 60 - 2);
    group.next().says("The race starts in 5 min");
    go_to(&mut bot, SIX - 3 * 60);
    ann.assert_silence();
    go_to(&mut bot, SIX - 2);
    bob.solve(group.next().says("Time for the race"));
    group.next_hand();
    for (player, command) in [(&bob, "/stop"), (&cat, "/stop"), (&bob, "/skip"), (&cat, "/skip")] {
        player.ask(command).says("Only an admin");
    }
    ann.ask("/stop").says("Race over");

    open(&ann, &["Schedule", "Cup", "19"]);
    go_to(&mut bot, SIX + HOUR - 4 * 60);
    group.next().says("The cup opens in 4 min");
    go_to(&mut bot, SIX + HOUR - 2);
    let gathering = group.next();
    assert!(gathering.says("A cup is open").button("Join · 0").is_some());
}

#[test]
fn tell_me_next_time_brings_one_private_message() {
    let mut bot = Bot::start();
    let group = bot.supergroup("<b>Club");
    let (ann, bob, cat) = (group.admin("Ann"), group.member("Bob"), group.member("Cat"));
    let [at_ann, at_bob, at_cat] = [&ann, &bob, &cat].map(Player::in_private);
    at_bob.play(at_bob.deal(), "s");
    at_bob.ask("/stop");
    let result = race(&ann, &[]);
    for _twice in 0..2 {
        assert!(bob.tap_on(&result, "Tell me next time").text.contains("one private message"));
    }
    // These two have never written to the bot.
    for (player, private) in [(&ann, &at_ann), (&cat, &at_cat)] {
        let link = player.tap_on(&result, "Tell me next time").url.unwrap();
        private.follow(&link).says("one private message");
    }
    at_cat.erase();
    bot.close();
    bot.restart();
    ann.ask("/cup");
    at_bob.next().says("A cup has just opened in <b>Club");
    ann.ask("/stop");
    race(&ann, &[]);
    [at_ann, at_bob, at_cat].iter().for_each(Player::assert_silence);
}

#[test]
fn the_daily_five_are_posted_with_a_table_in_the_evening_until_they_are_ignored() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob").in_private());
    travel(&mut bot, MONDAY);
    open(&ann, &["Schedule", "Berlin", "Daily five"]);
    for day in 0..4 {
        go_to(&mut bot, MONDAY + day * DAY + 8 * HOUR);
        let post = group.next();
        let link = post.says("five hands are ready").button("Play").unwrap().url.clone().unwrap();
        if day == 0 {
            bob.play(bob.play_link(&link), "sssxx");
        }
        go_to(&mut bot, MONDAY + day * DAY + 20 * HOUR);
        match day {
            0 => _ = group.next().says("2100-01-04").says("1. Bob · 🟩🟩🟩🟥🟥"),
            3 => _ = group.next().says("I have stopped posting"),
            _ => ann.assert_silence(),
        }
    }
    go_to(&mut bot, MONDAY + 4 * DAY + 8 * HOUR);
    ann.assert_silence();
}

#[test]
fn a_group_s_challenge_shows_its_board_there_and_marks_a_maker_who_saw_the_hands() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    let post = ann.ask("/challenge 2");
    let link = post.says("Nobody has played yet").spans("url")[0].to_owned();
    let [at_ann, at_bob] = [&ann, &bob].map(Player::in_private);
    at_bob.play(at_bob.play_link(&link), "sx");
    group.edited_until(&post, |now| now.contains("1. Bob · 🟩🟥")).omits("👀");
    at_ann.tap_on(&at_ann.ask("/challenges"), "Results");
    at_ann.tap_on(&at_ann.next(), "The hands");
    at_ann.next().says("The hands");
    at_ann.play(at_ann.play_link(&link), "ss");
    let board = group.edited_until(&post, |now| now.contains("1. Ann"));
    assert_eq!(board.says("saw the hands\n2. Bob").text.matches('👀').count(), 1);

    let elsewhere = bob.in_chat(&bot.supergroup("Other"));
    let id = link.rsplit('_').next().unwrap();
    let toast = elsewhere.press(&elsewhere.ask("/help"), &format!("1:board:{id}")).toast();
    assert!(toast.text.contains("don't know that challenge"));
}

#[test]
fn a_duel_by_name_is_for_that_person_or_says_why_not() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let [mut ann, mut bob, cat] = ["Ann", "Bob", "Cat"].map(|name| group.member(name));
    (ann.user.username, bob.user.username) = (Some("ann_a".into()), Some("Bobby".into()));
    let invitation = ann.ask("/duel @bobby");
    assert!(
        cat.tap_on(invitation.says("Ann challenges @bobby"), "Accept")
            .text
            .contains("someone else")
    );
    let link = bob.tap_on(&invitation, "Accept").url.unwrap();
    let (at_ann, at_bob) = (ann.in_private(), bob.in_private());
    let hands = (at_ann.play_link(&link), at_bob.play_link(&link));
    at_ann.play(hands.0, "sssss");
    at_bob.play(hands.1, "sxxxx");
    group.next().says("Ann wins");

    let mention = json!([{ "type": "text_mention", "offset": 6, "length": 3, "user": cat.user }]);
    let mut message = bot.intercept(|| _ = ann.say("/duel Cat"))[0].to_json()["message"].take();
    message["entities"] = mention;
    bot.push_update("message", message);
    assert!(
        bob.tap_on(group.next().says("challenges Cat"), "Accept").text.contains("someone else")
    );
    ann.ask("/duel @ann_a").says("another person");
    ann.ask("/duel @some_bot").says("another person");
    ann.ask("/duel Cat").says("@name");
    let private = ann.in_private();
    private.drain();
    private.ask("/duel @bobby").says("only in a group");
}

#[test]
fn the_daily_post_waits_for_five_that_change_in_the_group_s_morning() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    travel(&mut bot, MONDAY + 12 * HOUR);
    ann.ask("/timezone Sydney");
    open(&ann, &["Schedule", "Daily five"]);
    go_to(&mut bot, MONDAY + 23 * HOUR);
    ann.assert_silence();
    go_to(&mut bot, MONDAY + DAY);
    group.next().says("five hands are ready");
}

#[test]
fn the_daily_post_and_word_of_its_end_outlast_a_kill_and_a_stale_post_is_not_held_against_anyone() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    travel(&mut bot, MONDAY);
    open(&ann, &["Schedule", "Berlin", "Daily five"]);
    for day in 0..4 {
        let morning = MONDAY + day * DAY + 8 * HOUR;
        kill_before(&mut bot, morning, "five hands are ready");
        travel(&mut bot, morning + if day == 1 { 3 * HOUR } else { 60 });
        match day {
            1 => ann.assert_silence(),
            _ => _ = group.next().says("five hands are ready"),
        }
        match day {
            3 => kill_before(&mut bot, morning + 12 * HOUR, "stopped posting"),
            _ => go_to(&mut bot, morning + 12 * HOUR),
        }
    }
    travel(&mut bot, MONDAY + 4 * DAY);
    group.next().says("I have stopped posting");
    ann.assert_silence();
}

#[test]
fn the_daily_post_stops_in_a_group_that_has_muted_the_bot_which_says_so_once_it_may() {
    let mut bot = Bot::setup().stopped();
    let group = bot.supergroup("Club");
    let ann = group.admin("Ann");
    travel(&mut bot, MONDAY);
    open(&ann, &["Schedule", "Berlin", "Daily five"]);
    group.set_bot_standing(Standing::Muted);
    let tries = |bot: &Bot| {
        let calls = bot.calls("sendMessage");
        calls.iter().filter(|call| call.params.to_string().contains("hands are ready")).count()
    };
    for day in 0..3 {
        go_to(&mut bot, MONDAY + day * DAY + 8 * HOUR);
        bot.wait_until("the post", || tries(&bot) > day as usize);
        go_to(&mut bot, MONDAY + day * DAY + 20 * HOUR);
    }
    let is_last_word = |call: &Call| call.params.to_string().contains("stopped posting");
    bot.wait_until("the last word", || bot.calls("sendMessage").iter().any(is_last_word));
    ann.in_private().assert_silence();
    ann.make_bot(Standing::Member);
    group.next().says("I have stopped posting");
    go_to(&mut bot, MONDAY + 3 * DAY + 8 * HOUR);
    ann.assert_silence();
}

#[test]
fn a_group_that_lets_the_bot_write_again_gets_only_the_latest_evening_table() {
    for shut_out in [Standing::Muted, Standing::Kicked] {
        let mut bot = Bot::setup().stopped();
        let group = bot.supergroup("Club");
        let (ann, bob) = (group.admin("Ann"), group.member("Bob").in_private());
        travel(&mut bot, MONDAY);
        open(&ann, &["Schedule", "Berlin", "Daily five"]);
        go_to(&mut bot, MONDAY + 8 * HOUR);
        let link = group.next().button("Play").unwrap().url.clone().unwrap();
        group.set_bot_standing(shut_out);
        for day in 0..2 {
            go_to(&mut bot, MONDAY + day * DAY + 9 * HOUR);
            bob.play(bob.play_link(&link), "sssxx");
            go_to(&mut bot, MONDAY + day * DAY + 20 * HOUR);
        }
        bot.close();
        let tries = |bot: &Bot| bot.calls("sendMessage").len();
        let before = tries(&bot);
        travel(&mut bot, MONDAY + DAY + 21 * HOUR);
        bot.wait_until("a table", || tries(&bot) > before);
        bob.assert_silence();
        if shut_out == Standing::Kicked {
            ann.block_bot();
            ann.add_bot();
            group.next().omits("2100-01");
        } else {
            ann.make_bot(Standing::Member);
        }
        group.next().says("2100-01-05");
        ann.assert_silence();
    }
}
