//! A duel that starts in a chat that the bot is not in.

use super::{records_of, shared_by, start, strangers, url_of};
use crate::support::{Bot, Fault, Message, Outcome, Player};

#[track_caller]
fn invite(player: &Player) -> Message {
    player.send_inline("", "duel")
}

/// Accepts, and returns the link to which that leads.
#[track_caller]
fn accept(player: &Player, invitation: &Message) -> String {
    player.tap_on(invitation, "Accept").url.expect("a link")
}

/// Plays the duel in private, and returns the last message.
#[track_caller]
fn play(player: &Player, link: &str, moves: &str) -> Message {
    let home = player.in_private();
    home.say(format!("/start {}", link.split_once("start=").unwrap().1));
    home.tap("Play my hands");
    home.play_to(home.next_hand(), moves)
}

#[test]
fn two_who_have_never_met_the_bot_duel_and_the_invitation_becomes_the_result() {
    let bot = start(Bot::setup());
    let [ann, bob, cat] = strangers(&bot, ["Ann", "Bob", "Cat"]);
    let invitation = invite(&ann);
    invitation.says("Ann challenges you");
    ann.tap_on(&invitation, "Accept").says("your own challenge");
    let link = accept(&bob, &invitation);
    let accepted = ann.edited(&invitation);
    assert_eq!(url_of(accepted.says("Ann against Bob"), "Play my hands"), link);
    cat.tap_on(&invitation, "Accept").says("Someone else");
    ann.tap_on(&invitation, "Withdraw").says("Too late");
    cat.in_private().follow(&link).says("Someone else");

    play(&bob, &link, "ssxxx").says("Waiting for Ann");
    // The bot cannot tell Ann that it is her turn.
    bot.wait_for_call("sendMessage", |call| matches!(call.outcome, Outcome::Refused(403, _)));
    cat.in_private().ask("/help");
    play(&ann, &link, "sssxx").says("You win");
    bob.in_private().next().says("Ann wins");
    let result = ann.edited(&accepted);
    result.says("Ann wins").says("🟩🟩🟩🟥🟥").says("Ann 1–0 Bob");
    bob.in_private().play_link(&url_of(&result, "Rematch")).says("Hand 1/5");
}

#[test]
fn of_two_who_accept_at_once_one_is_in_and_each_query_makes_a_new_duel() {
    let bot = start(Bot::setup());
    let [ann, bob, cat] = strangers(&bot, ["Ann", "Bob", "Cat"]);
    let invitation = invite(&ann);
    let taps = [&bob, &cat].map(|one| one.press(&invitation, invitation.data_of("Accept")));
    let links: Vec<_> = taps.iter().filter_map(|tap| tap.toast().url).collect();
    assert_eq!(links.len(), 1);
    assert_ne!(accept(&bob, &invite(&ann)), links[0]);
}

#[test]
fn only_the_inviter_withdraws_and_a_refused_tap_stores_nothing() {
    let mut bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let invitation = invite(&ann);
    bob.tap_on(&invitation, "Withdraw").says("Only the challenger");
    ann.tap_on(&invitation, "Accept").says("your own");
    assert_eq!(records_of(&mut bot, &ann), [""; 0]);
    bot.restart();
    ann.tap_on(&invitation, "Withdraw").says("withdrawn");
    assert!(ann.edited(&invitation).says("Ann withdrew").keyboard.is_empty());
    bob.tap_on(&invitation, "Accept").says("withdrawn");
}

#[test]
fn an_invitation_of_the_private_chat_is_sent_on_and_every_tapped_copy_is_edited() {
    let bot = start(Bot::setup());
    let ([ann, bob], [cat]) = (strangers(&bot, ["Ann", "Bob"]), strangers(&bot, ["Cat"]));
    let own = ann.in_private().ask("/duel friend");
    let copies = [&ann, &ann.in_chat(&cat)].map(|ann| ann.send_inline(shared_by(&own), "duel"));
    play(&ann, own.spans("url")[0], "sxxxx");
    play(&bob, &accept(&bob, &copies[0]), "ssxxx");
    bob.edited_until(&copies[0], |copy| copy.contains("Bob wins"));
    cat.tap_on(&copies[1], "Accept").says("Someone else");
    cat.edited(&copies[1]).says("Bob wins");
    ann.query(shared_by(&own)).refuses("no such duel");
}

#[test]
fn made_up_buttons_are_refused_and_start_nothing() {
    let mut bot = start(Bot::setup());
    let [ann, bob, cat] = strangers(&bot, ["Ann", "Bob", "Cat"]);
    let invitation = invite(&ann);
    let data = invitation.data_of("Accept");
    let as_cat = data.replace(&format!("{:x}", ann.user.id), &format!("{:x}", cat.user.id));
    let later = data.replacen(":1", ":2", 2).replacen("1:a:2", "1:a:1", 1);
    let renamed = data.replace("Ann", "Eve");
    let others = ["x", "1:a:", "1:a:-1:0:0:", "1:字", "1:erase", "1:deal:", "1:duel:find"];
    for made_up in [&*as_cat, &later, &renamed, &data[..20]].into_iter().chain(others) {
        assert_ne!(made_up, data);
        bob.press(&invitation, made_up).toast().says("expired");
    }
    bob.press(&invitation, "1:duel:accept:00000000000000ab").toast().says("don't know that duel");
    assert_eq!(bot.call_count("editMessageText") + bot.call_count("sendMessage"), 0);
    for player in [&ann, &bob, &cat] {
        assert_eq!(records_of(&mut bot, player), [""; 0]);
        bot.restart();
    }
    accept(&bob, &invitation);
}

#[test]
fn any_name_fits_the_buttons_stays_text_and_is_whole_once_its_owner_plays() {
    let bot = start(Bot::setup());
    for (name, cut) in [
        ("<b>A:n&n", "<b>A:n&n"),
        ("Maximiliane Wolfenstein", "Maximiliane"),
        ("欧阳娜娜欧阳娜娜欧阳", "欧阳娜娜欧阳娜"),
    ] {
        let [ann, bob] = strangers(&bot, [name, "Bob"]);
        let invitation = invite(&ann);
        let link = accept(&bob, &invitation);
        ann.edited(&invitation).says(&format!("{cut} against Bob"));
        play(&ann, &link, "sxxxx");
        play(&bob, &link, "xxxxx");
        ann.edited_until(&invitation, |now| now.contains(&format!("{name} wins")));
    }
}

#[test]
fn the_edit_waits_out_an_outage_a_flood_limit_and_a_kill() {
    let mut bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let invitation = invite(&ann);
    bot.fail("editMessageText").times(1).with(Fault::RetryAfter(1));
    let link = accept(&bob, &invitation);
    let accepted = ann.edited(&invitation);

    let outage = bot.fail("editMessageText").with(Fault::ServerError);
    play(&ann, &link, "sxxxx");
    play(&bob, &link, "xxxxx");
    outage.wait_for_strikes(2);
    bot.kill();
    bot.heal();
    bot.restart();
    ann.edited(&accepted).says("Ann wins");
}

#[test]
fn a_deleted_invitation_does_not_end_its_duel() {
    let bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let invitation = invite(&ann);
    let link = accept(&bob, &invitation);
    ann.delete(&invitation);
    play(&ann, &link, "sxxxx");
    play(&bob, &link, "ssxxx").says("You win");
}

#[test]
fn accepting_leaves_a_game_at_the_table_where_it_is() {
    let bot = start(Bot::setup().table());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let screen = bot.site().mini_app(&bob.user);
    let hand = screen.get("run", "hand");
    accept(&bob, &invite(&ann));
    screen.play(hand, "s");
    assert_eq!(bot.call_count("sendMessage"), 0);
}

#[test]
fn an_inviter_who_erases_leaves_no_name_in_the_data_or_the_invitation() {
    let mut bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Annabel", "Bob"]);
    let invitation = invite(&ann);
    accept(&bob, &invitation);
    let accepted = ann.edited(&invitation);
    ann.in_private().erase();
    ann.edited(&accepted).omits("Annabel");
    bob.tap_on(&invitation, "Accept").says("withdrawn");
    assert!(!records_of(&mut bot, &ann).contains(&"duel".to_owned()));
    assert!(!bot.command(&["export"]).run().stdout.contains("Annabel"));
}

#[test]
#[cfg(debug_assertions)]
fn an_invitation_that_nobody_tapped_expires_after_a_day() {
    let mut bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let [in_time, late] = [(); 2].map(|()| invite(&ann));
    let mut travel = |hours: u32| {
        bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", hours * 3600));
        bot.restart();
    };
    travel(23);
    accept(&bob, &in_time);
    travel(25);
    bob.tap_on(&late, "Accept").says("expired");
    assert!(bob.edited(&late).says("expired").keyboard.is_empty());
    assert_eq!(records_of(&mut bot, &ann), ["duel"]);
}
