//! Telegram sends `/start` by itself when a link is opened, so a link only offers a game.

use serde_json::json;

use crate::support::{Bot, Hand, Message, Player};

/// Opens the link twice, which starts nothing, and returns the hand that its one button deals.
#[track_caller]
fn offers(player: &Player, start: &str, terms: &str, label: &str) -> Message {
    player.ask(format!("/start {start}"));
    let offer = player.ask(format!("/start {start}"));
    assert_eq!(offer.says(terms).labels(), [[label]], "{offer}");
    player.ask("/stop").says("No game is running");
    player.tap_on(&offer, label);
    player.next_hand()
}

fn start_in(made: &Message) -> String {
    made.spans("url")[0].split_once("start=").unwrap().1.to_owned()
}

#[test]
fn the_daily_five_wait_for_the_button() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = offers(&ann, "daily", "5 hands · 60 s a hand", "Play today's five");
    let begun = ann.ask("/start daily");
    ann.tap_on(begun.says("You have begun"), "Resume");
    assert_eq!(ann.next().hand().sorted(), first.hand().sorted());
    let offer = ann.ask("/start daily");
    ann.play_to(first, "s");
    ann.tap_on(&offer, "Resume").says("see the newest hand");
    ann.ask("/stop");
    ann.ask("/start daily").says("You have played this one").says("1 of 5");
    ann.erase();
    assert!(ann.ask("/start daily").says("You have played this one").keyboard.is_empty());
}

#[test]
fn a_go_that_was_begun_at_the_table_comes_to_the_chat_by_the_button() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let screen = bot.site().mini_app(&ann.user);
    let hand = Hand::shown(&screen.ask(json!({ "type": "daily" }), "hand"));
    ann.tap_on(&ann.ask("/start daily"), "Resume");
    assert_eq!(ann.next().hand().sorted(), hand.sorted());
}

#[test]
fn a_group_s_link_to_the_daily_five_waits_too_and_counts_for_the_group() {
    let bot = Bot::start();
    let (ann, bob) = (bot.supergroup("Club").member("Ann"), bot.private("Bob"));
    let link = ann.ask("/daily").button("Play").unwrap().url.clone().unwrap();
    let hand = offers(&bob, link.split_once("start=").unwrap().1, "one go", "Play today's five");
    bob.play(hand, "sxxxx");
    ann.ask("/daily").says("1. Bob");
}

#[test]
fn a_challenge_waits_for_the_button() {
    let bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let start = start_in(&ann.ask("/challenge 2 \"<Week> 3\""));
    bob.ask(format!("/start {start}"));
    ann.ask("/challenges").says("Nobody has played yet");
    offers(&bob, &start, "<Week> 3", "Take the challenge").says("Hand 1/2");
}

#[test]
fn a_duel_s_seat_and_its_rematch_wait_for_the_button() {
    let bot = Bot::start();
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| bot.private(name));
    let start = start_in(&ann.ask("/duel friend"));
    let open = |player: &Player| player.ask(format!("/start {start}"));
    let (too_late, own) = (open(&cat), open(&ann));
    assert!(!own.has_hand());
    bob.play(offers(&bob, &start, "A duel with Ann", "Accept"), "xxxxx");
    cat.tap_on(&too_late, "Accept").says("Someone else has accepted");
    ann.next().says("Bob has played");
    ann.play(offers(&ann, &start, "Your turn", "Play my hands"), "xxxxx");
    bob.next().says("A draw");
    offers(&bob, &start.replacen("d_", "m_", 1), "A duel with Ann", "Rematch");
}

#[test]
fn a_rating_is_staked_only_by_the_button() {
    let bot = Bot::start();
    offers(&bot.private("Ann"), "rated", "A rated duel", "Find an opponent");
}
