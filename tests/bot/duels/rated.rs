//! Rated duels: who meets whom, and what it does to their ratings.

use super::{find, invite, rated_duel};
use crate::support::Bot;

#[test]
fn the_first_player_waits_and_the_next_plays_their_hands_for_the_rating() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.tap_on(&invite(&ann).0, "Find an opponent");
    let hers = ann.play(ann.next_hand(), "sssxx");
    hers[0].says("your attempt waits");
    hers[5].says("waits for the next player");
    ann.ask("/stats").omits("Rating");

    let his = bob.play(find(&bob), "ssxxx");
    assert!((0..5).all(|hand| hers[hand].hand() == his[hand].hand()));
    his[0].says("You are playing Ann (1500?)");
    his[5].says("Ann wins").says("1500 → 1338 (−162)");
    ann.next().says("You win").says("1500 → 1662 (+162)");
    ann.ask("/stats").says("Rating: 1662? · peak 1662?").says("beat Bob · +162");

    let top = ann.ask("/top");
    ann.tap_on(&top, "Duel ratings");
    ann.edited(&top).says("Nobody yet").says("Your rating is 1662?");
}

#[test]
fn two_who_look_at_once_meet_while_both_are_playing() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let hers = find(&ann);
    bob.play_to(find(&bob), "sxxxx").says("under way");
    let hers = ann.play(hers, "ssxxx");
    hers[1].says("Bob took");
    hers[5].says("You win");
    bob.next().says("−162");
}

#[test]
fn nobody_meets_themselves_and_only_ten_of_their_attempts_wait() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let mut seen = Vec::new();
    for _ in 0..10 {
        let hand = find(&ann).says("your attempt waits").hand();
        assert!(!seen.contains(&hand));
        seen.push(hand);
        ann.ask("/stop");
    }
    ann.ask("Find an opponent").says("10 of your attempts are waiting");
    assert_eq!(find(&bot.private("Bob")).says("playing Ann").hand(), seen[0]);
    find(&ann);
}

#[test]
fn nobody_meets_a_hand_that_they_have_looked_up() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let hers = ann.play(find(&ann), "xxxxx");
    bob.ask(format!("/solve {}", hers[3].hand().numbers()));
    find(&bob).says("your attempt waits");
}

#[test]
fn a_rematch_with_a_stranger_is_not_rated_and_keeps_a_hidden_name_hidden() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let privacy = ann.ask("/privacy");
    ann.tap_on(&privacy, "Hide my name");
    let [hers, _] = rated_duel((&ann, "sxxxx"), (&bob, "xxxxx"));
    ann.tap_on(&hers, "Rematch");
    ann.play(ann.next_hand(), "xxxxx");
    bob.tap_on(bob.next().says("Anonymous challenges you"), "Accept");
    bob.play_to(bob.next_hand(), "sxxxx").says("You win").omits("rating");
    bob.ask("/stats").says("Rating: 1338?").says("1 rated duel");
    assert!(!bob.transcript().contains("Ann"));
}

#[test]
fn a_banned_player_is_out_of_matchmaking_and_changes_no_rating() {
    let mut bot = Bot::setup().stopped();
    let [boss, ann, bob] = ["Boss", "Ann", "Bob"].map(|name| bot.private(name));
    bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", boss.id()));
    bot.restart();
    for _ in 0..2 {
        ann.play(find(&ann), "sxxxx");
    }
    let his = find(&bob);
    boss.ask(format!("/ban {}", ann.id()));
    bob.play_to(his, "xxxxx").says("changes no rating");
    ann.next().says("changes no rating");
    find(&bob).says("your attempt waits");
    ann.ask("Find an opponent").says("out of rated duels");
}
