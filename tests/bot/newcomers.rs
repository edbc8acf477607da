//! The first five minutes: the guided hand, the offer of practice, plain words, and links that wait.

use crate::support::{Bot, Message, Player};

fn open_guide(player: &Player) -> Message {
    player.tap_on(&player.ask("/start"), "guided hand");
    player.next()
}

#[test]
fn the_guided_hand_prompts_each_tap_has_no_clock_and_counts_for_nothing() {
    let bot = Bot::setup().round_seconds(1).start();
    let ann = bot.private("Ann");
    let mut page = open_guide(&ann);
    page.says("no clock").says("First a card: tap 2").omits("❤");
    let mut toasts = Vec::new();
    while page.keyboard.len() == 3 {
        toasts.push(ann.tap_on(&page, "👉").text);
        page = ann.edited(&page);
    }
    assert_eq!(toasts[..2], ["Now a sign: tap +", "Now the other number: tap 6"]);
    page.says("That makes 24: (7 − 4) × (2 + 6)");
    ann.ask("/stats").says("Hands solved: 0");
    ann.tap_on(&page, "Practice");
    ann.next_hand().says("Practice");
    assert_eq!(bot.group("Club").member("Bob").ask("/start").labels(), [["Deal"]]);
}

#[test]
fn a_stray_tap_is_led_back_and_a_typed_answer_or_a_deal_ends_the_guide() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let page = open_guide(&ann);
    ann.tap_on(&page, "7");
    ann.tap_on(&page, "÷");
    assert!(ann.tap_on(&page, "4").text.contains("tap Undo"));
    ann.ask("2+6+7+4").says("makes 19");
    ann.ask("I don't know").says("tap Undo");
    ann.ask("(2+6)*(7-4)").says("That makes 24");
    ann.ask("hello").says("No game");

    let page = open_guide(&ann);
    let hand = ann.deal();
    assert_eq!(ann.tap_on(&page, "👉").text, "That hand is over.");
    ann.play_to(hand, "s").says("10 points");
}

#[test]
fn practice_is_offered_only_to_one_who_loses_with_little_score() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.deal();
    ann.ask("/stop").omits("/practice");
    ann.tap_on(ann.play_to(ann.deal(), "sxxx").says("/practice"), "Practice");
    ann.next_hand().says("No clock");
    ann.ask("/stop");
    ann.play_to(ann.deal(), "sssxxx").omits("/practice");
    ann.play_to(ann.deal(), "xxx").omits("/practice");
}

#[test]
fn plain_words_are_understood_and_what_costs_something_is_only_offered() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("Help!").says("/deal");
    let first = ann.ask("again");
    ann.ask("подсказка").says("💡");
    assert_eq!(ann.ask("不会").labels(), [["Hint", "Skip"]]);
    assert_eq!(ann.ask("I don’t know").labels(), [["Hint", "Skip"]]);
    let (skip, stop) = (ann.ask("skip"), ann.ask("STOP"));
    assert_eq!(ann.ask("again").hand(), first.hand());

    ann.tap_on(skip.says("costs a life"), "Skip");
    assert_eq!(ann.next_hand().lives(), 2);
    assert_eq!(ann.tap_on(&skip, "Skip").text, "That hand is over.");
    ann.tap_on(&stop, "End the game");
    ann.next().says("Run over");

    ann.ask("/practice");
    ann.ask("lewati").says("Skipped");
    ann.ask("/stop");
    ann.ask("otra vez").says("Practice");
}

#[test]
fn in_a_group_plain_words_stay_conversation() {
    let bot = Bot::setup().privacy_mode_off().start();
    let ann = bot.group("Club").member("Ann");
    ann.say("again");
    ann.assert_silence_until("/top", "No scores");
    let hand = ann.deal();
    for word in ["hint", "help", "skip", "stop", "不会"] {
        ann.reply(&hand, word);
    }
    ann.assert_silence_until("/top", "No scores");
}

#[test]
fn links_that_a_game_was_in_the_way_of_are_offered_after_it_even_across_a_kill() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let [challenge, duel] =
        ["/challenge 2", "/duel friend"].map(|made| ann.ask(made).spans("url")[0].to_owned());
    let hand = bob.deal();
    for link in [&challenge, &duel, &challenge] {
        let offer = bob.follow(link);
        bob.tap_at(&offer, 0, 0).says("offer this again");
    }
    bob.settle_in(&hand);
    bot.restart();
    bob.next_hand();
    bob.ask("/stop").says("Run over");
    let offer = bob.next();
    assert_eq!(offer.labels(), [["1. Open the duel"], ["2. Take the challenge"]]);
    bob.tap_at(&offer, 1, 0);
    bob.next().says("Challenge · Hand 1/2");

    bob.ask("/stop");
    bob.assert_silence_until("/top", "best runs");
}
