//! Challenges in a group. Their hands are played in private.

use super::url_of;
use crate::support::{Bot, Fault};

#[test]
fn of_two_who_accept_at_once_one_plays_and_the_result_is_a_new_message() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| group.member(name));
    // The bot can write only to those who have written to it.
    ann.in_private().ask("/start");
    let invitation = ann.ask("/duel");
    invitation.says("Ann challenges anyone");
    assert!(ann.tap_on(&invitation, "Accept").text.contains("your own"));

    let taps = [&bob, &cat].map(|one| one.press(&invitation, invitation.data_of("Accept")));
    let link = taps[0].toast().url.expect("the way to the private chat");
    assert!(taps[1].toast().text.contains("Someone else has accepted"));
    assert_eq!(url_of(group.edited(&invitation).says("Ann against Bob"), "Play"), link);

    let [ann, bob, cat] = [ann, bob, cat].map(|one| one.in_private());
    cat.follow(&link).says("Someone else has accepted");
    bob.play(bob.play_link(&link), "ssxxx");
    ann.next().says("Bob has played");
    assert!(!group.transcript().contains('🟩'));
    ann.play_to(ann.play_link(&link), "sxxxx").says("Bob wins");

    let result = group.next_with("Bob wins");
    assert!(group.edited_until(&invitation, |now| now.contains("is over")).keyboard.is_empty());
    result.says("🟩🟩🟥🟥🟥").says("Ann 0–1 Bob");
    assert_eq!(group.bot_messages().len(), 2);
    cat.follow(&url_of(&result, "Rematch")).says("Only the two who played");
    assert!(ann.play_link(&url_of(&result, "Rematch")).has_hand());
}

#[test]
fn a_challenge_in_reply_is_for_that_player_who_may_decline() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| group.member(name));
    ann.reply(&bob.say("I am the best"), "/duel");
    let invitation = group.next();
    invitation.says("Ann challenges Bob");
    assert!(cat.tap_on(&invitation, "Accept").text.contains("meant for someone else"));
    assert!(cat.tap_on(&invitation, "Decline").text.contains("Only the player"));
    assert!(bob.tap_on(&invitation, "Withdraw").text.contains("Only the challenger"));
    bob.tap_on(&invitation, "Decline");
    group.edited(&invitation).says("Bob declined");
    assert!(bob.tap_on(&invitation, "Accept").text.contains("was declined"));
}

#[test]
fn one_who_has_accepted_is_told_when_the_challenger_has_played() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    bob.ask("/start");
    let invitation = ann.in_chat(&group).ask("/duel");
    let link = bob.in_chat(&group).tap_on(&invitation, "Accept").url.unwrap();
    ann.play_to(ann.play_link(&link), "sxxxx").says("Waiting for Bob");
    bob.next().says("Ann has played").omits("🟩");
}

#[test]
fn a_made_up_button_turns_no_other_message_into_the_duel() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, eve) = (group.member("Ann"), group.member("Eve"));
    let (invitation, help) = (ann.ask("/duel"), ann.ask("/help"));
    eve.press(&help, invitation.data_of("Accept")).toast();
    group.edited(&invitation).says("Ann against Eve");
    ann.assert_silence();
    assert_eq!(group.current(&help).text, help.text);
}

#[test]
fn only_a_person_can_challenge_or_be_challenged() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let ann = group.member("Ann");
    for author in [ann.clone(), group.other_bot("other_bot"), group.anonymous_admin()] {
        ann.reply(&author.say("hello"), format!("/duel@{}", crate::support::BOT_USERNAME));
        group.next().says("needs another person");
    }
    let refusal = group.channel("News").ask("/duel");
    ann.reply(refusal.says("private chat"), "/duel");
    group.next().says("Ann challenges anyone");
}

#[test]
fn no_button_deals_a_duels_hand_in_a_group() {
    let bot = Bot::start();
    let ann = bot.group("Club").member("Ann");
    let invitation = ann.ask("/duel");
    let play = invitation.data_of("Accept").replace("accept", "play");
    for data in [play.as_str(), "1:duel:find"] {
        assert!(ann.press(&invitation, data).toast().text.contains("private chat"));
    }
}

#[test]
fn a_challenge_keeps_to_its_topic_and_to_the_groups_settings() {
    let bot = Bot::start();
    let topic = bot.forum("School").new_topic("Games");
    let (ann, bob) = (topic.admin("Ann"), topic.member("Bob"));
    bob.ask("/duel").says("Bob challenges anyone");
    ann.choose(&["House rules", "Admins deal"]);
    bob.ask("/duel").says("Only admins");
    ann.ask("/duel").says("Ann challenges anyone");
}

#[test]
fn an_edit_that_a_kill_cut_off_is_made_after_the_restart() {
    let mut bot = Bot::start();
    let group = bot.supergroup("Club");
    let ann = group.member("Ann");
    let invitation = ann.ask("/duel");
    let edits = bot.fail("editMessageText").with(Fault::Hang);
    ann.tap_on(&invitation, "Withdraw");
    edits.wait_for_strikes(1);
    bot.kill();
    bot.heal();
    bot.restart();
    group.edited(&invitation).says("Ann withdrew");
}
