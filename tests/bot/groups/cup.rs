//! A knockout, from its gathering to its final.

use super::*;
use crate::support::Chat;

fn club(bot: &Bot) -> (Chat, [Player; 4]) {
    let group = bot.supergroup("Club");
    let [bob, cat, dan] = ["Bob", "Cat", "Dan"].map(|name| group.member(name));
    let ann = group.admin("Ann");
    (group, [ann, bob, cat, dan])
}

#[test]
fn those_who_miss_are_out_and_the_quicker_of_the_last_two_takes_three_hands() {
    let bot = Bot::setup().round_seconds(3).start();
    let (group, [ann, bob, cat, dan]) = club(&bot);
    let hand = bob.start_cup(&[&ann, &cat]);
    hand.says("Cup · Hand 1").says("Still in (3)").omits("❤");
    assert!(hand.button("Hint").is_none() && hand.button("Skip").is_none());
    assert!(dan.tap_solution(&hand).text.contains("just for fun"));
    [&ann, &bob, &cat].into_iter().for_each(|player| _ = player.tap_solution(&hand));

    let hand = group.next();
    cat.solve(hand.says("Nobody is out"));
    group.next().says("Use the buttons");
    [&ann, &bob].into_iter().for_each(|player| _ = player.tap_solution(&hand));
    let mut hand = group.next();
    hand.says("Out (1): Cat").says("Final, first to 3: Bob: 0 · Ann: 0");
    for winner in [&bob, &ann, &ann, &bob, &ann] {
        assert!(cat.tap_solution(&hand).text.contains("just for fun"));
        winner.tap_solution(&hand);
        hand = group.next();
    }
    hand.says("🥇 Ann\n🥈 Bob\n🥉 Cat").omits("Dan").says("/league");
    ann.ask("/league").says("1. Ann · 17\n2. Bob · 7\n3. Cat · 1");
    ann.ask("/stats").says("Race wins: 1");
    assert!(dan.tap_on(&hand, "Play again").text.is_empty());
    group.next().says("A cup is open");
}

#[test]
fn only_its_starter_or_an_admin_extends_it_or_cuts_it_short() {
    let bot = Bot::start();
    let (group, [ann, bob, cat, dan]) = club(&bot);
    let gathering = bob.ask("/cup");
    assert!(!gathering.has_hand());
    assert!(bob.tap_on(&gathering, "Start now").text.contains("needs two"));
    for _twice in 0..2 {
        assert!(cat.tap_on(&gathering, "Join").text.contains("You are in"));
    }
    group.edited_until(&gathering, |now| now.button("Join · 2").is_some());
    for button in ["One more minute", "Start now"] {
        assert!(cat.tap_on(&gathering, button).text.contains("Only whoever opened"));
    }
    cat.ask("/stop").says("Only an admin");
    bob.tap_on(&gathering, "One more minute");
    assert!(group.next().number_before("s to join") > 90);
    dan.ask("/cup").says("A cup is open");
    ann.tap_on(&gathering, "Start now");
    group.next().says("Final");
    assert!(dan.tap_on(&gathering, "Join").text.contains("has begun"));
    bob.ask("/skip").says("cannot be skipped");
    bob.ask("/stop").says("Only an admin");
    ann.ask("/stop").says("without a winner");
    bob.in_private().ask("/cup").says("in a group");
}

#[test]
fn it_obeys_the_house_rules() {
    let bot = Bot::start();
    let (group, [ann, bob, cat, _]) = club(&bot);
    ann.choose(&["hard", "House rules", "Admins deal", "15 min"]);
    bob.ask("/cup").says("Only admins");
    ann.reply(&cat.say("hello"), "/shutout");
    group.next();
    let gathering = ann.ask("/cup");
    assert!(cat.tap_on(&gathering, "Join").text.contains("shut you out"));
    ann.ask("/stop").says("The cup is off");
    ann.start_cup(&[&bob]).says("· hard");
    ann.ask("/stop");
    ann.ask("/cup").says("in 15 min");
}

#[test]
fn a_kill_loses_no_entrant_and_one_who_is_erased_in_the_final_forfeits_it() {
    let mut bot = Bot::start();
    let (group, [ann, bob, ..]) = club(&bot);
    bob.tap_on(&ann.ask("/cup"), "Join");
    bot.restart();
    let gathering = group.next_with("still in");
    ann.tap_on(&gathering, "Start now");
    let hand = group.next_hand();
    bob.in_private().erase();
    ann.tap_solution(&hand);
    group.next().says("without a winner").omits("Bob");
}

#[test]
#[ignore = "long"]
fn two_hundred_play_within_a_group_s_twenty_messages_a_minute() {
    let bot = Bot::setup().paced().round_seconds(20).start();
    let group = bot.supergroup("Club");
    let all = Vec::from_iter((0..200).map(|number| group.member(&format!("Player {number:03}"))));
    let gathering = all[0].ask("/cup");
    all.iter().for_each(|player| _ = player.tap_on(&gathering, "Join"));
    // It begins by itself after a minute.
    std::thread::sleep(std::time::Duration::from_secs(45));
    let mut hand = group.next_hand();
    hand.says("Still in (200)").says("and 185 more");
    for through in [40, 2, 1, 1, 1] {
        for player in &all[..through] {
            hand.hand()
                .taps()
                .into_iter()
                .for_each(|key| _ = player.press(&hand, hand.data_of_key(key)));
        }
        hand = group.next();
    }
    hand.says("🥇 Player 000\n🥈 Player 001\n🥉 Player 002").says("and 170 more");
    bot.wait_until("the league to have them all", || all[39].ask("/league").contains("#3 · 38"));
    assert_eq!(bot.too_many_requests(), 0);
}
