//! Races in a group: scoring, silence, and who may skip or stop.

use crate::support::{BOT_USERNAME, Bot, Chat, Player};

fn table(bot: &Bot) -> (Chat, [Player; 3]) {
    let group = bot.supergroup("Maths club");
    let players = ["Ann", "Bob", "Cy"].map(|name| group.member(name));
    (group, players)
}

#[test]
fn a_race_ends_after_ten_hands_with_the_standings_and_the_points_count() {
    let bot = Bot::start();
    let (group, [ann, bob, cy]) = table(&bot);
    let mut hand = cy.deal();
    for number in 1..=10 {
        hand.says(&format!("Hand {number}/10 · ❤️❤️❤️")).says("reply");
        let winner = if number <= 4 { &ann } else { &bob };
        winner.solve(&hand);
        hand = group.next();
        hand.says(&format!("✅ {}", winner.user.first_name)).says("+10");
    }
    hand.says("Race over").says("🥇 Bob · 60 points\n🥈 Ann · 40 points").omits("Cy");
    assert!(!hand.has_hand());
    ann.ask("/top").says("1. Bob · 60\n2. Ann · 40");
}

#[test]
fn the_table_shares_its_lives_and_a_hand_that_nobody_solves_costs_one() {
    let bot = Bot::setup().round_seconds(1).start();
    let (group, [ann, ..]) = table(&bot);
    ann.deal();
    group.next().says("Time's up").says("One way").says("❤️❤️🖤");
    group.next().says("❤️🖤🖤");
    group.next().says("Race over").says("Nobody scored");
}

#[test]
fn points_count_when_the_lives_run_out() {
    let bot = Bot::setup().lives(1).start();
    let (group, [ann, ..]) = table(&bot);
    ann.solve(&ann.deal());
    group.next_hand();
    ann.ask("/skip").says("Race over").says("Ann · 10 points");
    ann.ask("/top").says("1. Ann · 10");
}

#[test]
fn two_right_answers_at_once_give_one_winner_and_a_reaction() {
    let mut bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let first = ann.deal();
    bot.freeze();
    bob.solve(&first);
    let second = ann.solve(&first);
    bot.thaw();

    group.next().says("✅ Bob").says("Hand 2").omits("Ann");
    group.reaction_to(&second);
    ann.assert_silence();
    bob.ask("/stop");
    ann.ask("/stop").says("Bob · 10 points\n👏 Also right on hand 1: Ann");
}

#[test]
fn a_right_answer_to_the_last_hand_of_a_race_gets_a_reaction_too() {
    let bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let hand = ann.deal();
    ann.ask("/stop").says("Race over");
    group.reaction_to(&bob.solve(&hand));
    bob.assert_silence();
}

#[test]
fn a_wrong_answer_is_told_by_name_and_can_be_mended_by_an_edit() {
    let bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let hand = ann.deal();
    let typo = bob.miss(&hand);
    group.next().says("Bob: ").says("makes");
    bob.edit(&typo, hand.hand().answer());
    group.next().says("✅ Bob").says("❤️❤️❤️");
}

#[test]
fn under_privacy_mode_a_race_is_played_by_replies() {
    let bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let hand = ann.deal();
    hand.says("reply to this message");
    assert!(!bob.say(hand.hand().answer()).is_delivered());
    ann.reply(&hand, hand.hand().answer());
    group.next().says("✅ Ann");
}

#[test]
fn with_privacy_mode_off_plain_messages_count_too() {
    let bot = Bot::setup().privacy_mode_off().start();
    let (_, [ann, bob, _]) = table(&bot);
    let hand = ann.deal().hand();
    bob.ask(hand.answer_missing_a_card()).says("You left out the");
    bob.ask(hand.answer()).says("✅ Bob");
}

#[test]
fn conversation_gets_silence() {
    let bot = Bot::setup().privacy_mode_off().start();
    let (_, [ann, bob, _]) = table(&bot);
    bob.say("(1+2+3)*4");
    let hand = ann.deal();
    for talk in ["good luck all", "lunch at 12:30?", "we won 3-2", "24", "+1", "/weather"] {
        bob.say(talk);
        bob.reply(&hand, talk);
    }
    // A sum that has nothing to do with the hand is an attempt only as a reply.
    bob.say("20*30+50");
    bob.assert_silence();
    bob.reply(&hand, "20*30+50");
    bob.next().says("no spare");
}

#[test]
fn a_command_for_another_bot_is_not_for_us() {
    let bot = Bot::setup().privacy_mode_off().start();
    let (_, [ann, ..]) = table(&bot);
    assert!(ann.say("/deal@OtherBot").is_delivered());
    ann.assert_silence();
    ann.ask(format!("/deal@{}", BOT_USERNAME.to_lowercase())).says("Hand 1");
}

#[test]
fn deal_during_a_race_shows_the_hand_again_and_both_copies_take_replies() {
    let bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let first = ann.deal();
    assert_eq!(bob.deal().hand(), first.hand());
    bob.ask("/stop").says("only the dealer or an admin");
    ann.solve(&first);
    group.next().says("Hand 2");
    ann.solve(&bob.deal());
    group.next().says("Hand 3");
}

#[test]
fn the_dealer_skips_and_stops_alone_while_nobody_else_has_scored() {
    let bot = Bot::start();
    let (group, [ann, bob, cy]) = table(&bot);
    ann.solve(&ann.deal());
    group.next_hand();
    bob.ask("/skip").says("only the dealer or an admin");
    cy.ask("/skip").says("only the dealer or an admin");
    ann.ask("/skip").says("Hand 3/10 · ❤️❤️🖤");
    ann.ask("/stop").says("Race over");
}

#[test]
fn once_another_has_scored_it_takes_two_players() {
    let bot = Bot::start();
    let (group, [ann, bob, cy]) = table(&bot);
    bob.solve(&ann.deal());
    group.next_hand();

    ann.ask("/skip").says("Ann wants to skip");
    ann.ask("/skip").says("One more /skip");
    cy.ask("/stop").says("Cy wants to stop");
    bob.ask("/skip").says("Skipped").says("Hand 3/10 · ❤️❤️🖤");

    // Cy's wish went with its hand.
    ann.ask("/stop").says("Ann wants to stop");
    cy.ask("/stop").says("Race over").says("Bob · 10 points");
}

#[test]
fn an_admin_always_skips_and_stops_alone() {
    let bot = Bot::start();
    let (group, [ann, bob, _]) = table(&bot);
    let admin = group.admin("Di");
    bob.solve(&ann.deal());
    group.next_hand();
    admin.ask("/skip").says("Skipped");
    admin.ask("/stop").says("Race over");
    bob.ask("/top").says("1. Bob · 10");
}
