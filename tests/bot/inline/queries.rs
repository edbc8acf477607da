//! What a query offers, and what it stores.

use super::{records_of, shared_by, start, strangers, url_of};
use crate::support::{BOT_USERNAME, Bot, Fault, Hand, Mode, Outcome};

const DUEL: &str = "⚔️ Challenge this chat to a duel";

#[test]
fn an_empty_query_offers_a_duel_and_the_asker_s_own_daily_result_and_newest_challenge() {
    for mode in [Mode::Polling, Mode::Webhook] {
        let bot = start(Bot::setup().mode(mode));
        let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
        let home = ann.in_private();
        let last = home.play_to(home.ask("/daily"), "shxs");
        assert_eq!(ann.query("").titles(), [DUEL]);
        home.play_to(last, "s");
        home.ask("/challenge 2");
        let newest = home.ask("/challenge 3 hard");

        let offers = ann.query("");
        assert_eq!(offers.titles(), [DUEL, "Send your result", "Send your newest challenge"]);
        assert_eq!(bob.query("").titles(), [DUEL]);
        let result = ann.pick(offers.article("result"));
        result.says("Daily 24").says("🟩🟨🟥🟩🟩");
        bob.in_private().play_link(&url_of(&result, "Play")).says("Hand 1/5");
        let challenge = ann.pick(offers.article("newest"));
        challenge.says("3 hands · hard");
        assert_eq!(url_of(&challenge, "Take the challenge"), newest.spans("url")[0]);
        for (word, title) in ["Duel", "daily", " challenge "].iter().zip(offers.titles()) {
            assert_eq!(ann.query(word).titles(), [title]);
        }
    }
}

#[test]
fn four_cards_are_a_puzzle_with_its_answer_only_under_a_spoiler() {
    let bot = start(Bot::setup());
    let [ann] = strangers(&bot, ["Ann"]);
    for (cards, hand, answer) in [
        ("8 3 8 3", "3 3 8 8", "8 ÷ (3 − 8 ÷ 3) = 24"),
        ("a A 1 1", "1 1 1 1", "No, it cannot be done."),
    ] {
        let offers = ann.query(cards);
        assert_eq!(offers.titles(), [format!("Send {hand} as a puzzle")]);
        let puzzle = ann.pick(&offers.articles[0]);
        assert_eq!((puzzle.spans("code"), puzzle.spans("spoiler")), (vec![hand], vec![answer]));
        assert_eq!(puzzle.text.matches(answer).count(), 1);
        assert!(!offers.articles[0].description.contains(answer) && puzzle.tappable().is_empty());
    }
}

#[test]
fn a_hand_in_play_is_refused_also_one_that_was_asked_for_a_moment_before() {
    let bot = start(Bot::setup().table());
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let link = ann.ask("/challenge 1").spans("url")[0].to_owned();
    let cards = ann.play_link(&link).hand().numbers();
    assert_eq!(bob.query(&cards).articles.len(), 1);
    ann.query(&cards).refuses("in play");
    bob.play_link(&link);
    bob.query(&cards).refuses("in play");

    let cat = bot.private("Cat");
    let screen = bot.site().mini_app(&cat.user);
    let hand = screen.get("run", "hand");
    cat.query(&Hand::shown(&hand).numbers()).refuses("in play");
    // Typing has not moved the game from the table to the chat.
    screen.play(hand, "s");
    assert!(cat.drain().is_empty());
}

#[test]
fn a_hand_whose_solution_was_offered_earns_nothing() {
    let bot = start(Bot::setup());
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let challenge = bob.ask("/challenge untimed\n3 3 8 8\n1 2 3 4");
    ann.query("3 3 8 8");
    let first = ann.play_link(challenge.spans("url")[0]);
    ann.play_to(first, "s").says("looked");
}

#[test]
fn typing_stores_nothing_but_the_look_up() {
    let mut bot = start(Bot::setup());
    let [ann] = strangers(&bot, ["Ann"]);
    for query in ["", "duel", "daily", "challenge", "3", "3 3 8", "duel 00000000000000ab"] {
        ann.query(query);
    }
    ann.send_inline("", "duel");
    assert_eq!(records_of(&mut bot, &ann), [""; 0]);
    bot.restart();
    ann.query("3 3 8 8");
    assert_eq!(records_of(&mut bot, &ann), ["lookup"]);
}

#[test]
fn a_made_up_query_is_refused_in_a_line_that_leads_to_an_explanation() {
    let bot = start(Bot::setup());
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let long = "9".repeat(256);
    for query in ["3 3 8", "3 3 8 8 8", "0 1 2 99", "<b>", "duel x", "result ../", "🃏", &long] {
        ann.query(query).refuses("Type four cards");
    }
    ann.query("daily").refuses("no such result");
    ann.query("challenge").refuses("no challenge");
    ann.query("duel 00000000000000ab").refuses("no such duel");

    let result = bob.play_to(bob.ask("/daily"), "sxxxx");
    ann.query(shared_by(&result)).refuses("no such result");
    ann.query(shared_by(&bob.ask("/duel friend"))).refuses("no such duel");
    let (_, start) = ann.query("?").button.unwrap();
    ann.ask(format!("/start {start}")).says(&format!("@{BOT_USERNAME} 3 3 8 8"));
}

#[test]
fn the_share_button_of_a_result_sends_that_result() {
    let bot = start(Bot::setup());
    let [ann, bob] = strangers(&bot, ["Ann", "Bob"]);
    let home = ann.in_private();
    let link = home.ask("/challenge 2").spans("url")[0].to_owned();
    let result = home.play_to(home.play_link(&link), "sx");
    let sent = ann.send_inline(shared_by(&result), "result");
    assert_eq!(url_of(sent.says("24 challenge\n🟩🟥"), "Take the challenge"), link);
    bob.in_private().play_link(&link).says("Hand 1/2");
}

#[test]
fn offers_are_in_the_asker_s_language() {
    let bot = start(Bot::setup());
    let (ann, mei) = (bot.private("Ann"), bot.private("Mei").speaking("zh-hans"));
    assert_eq!(mei.query("3 3 8 8").titles(), ["把 3 3 8 8 出成一道题"]);
    assert_eq!(ann.query("3 3 8 8").titles(), ["Send 3 3 8 8 as a puzzle"]);
    mei.send_inline("", "对决").says("Mei 向你发起 24 点对决");
    ann.choose(&["Language", "简体"]);
    ann.query("?").refuses("请输入四张牌");
}

#[test]
fn an_answer_is_tried_again_after_an_outage_and_dropped_when_too_old() {
    let bot = start(Bot::setup());
    let ann = bot.private("Ann");
    ann.query_in_vain("duel");
    bot.wait_for_call("answerInlineQuery", |call| call.outcome != Outcome::Unanswered);
    bot.fail("answerInlineQuery").times(1).with(Fault::ServerError);
    assert_eq!(ann.query("").titles(), [DUEL]);
    assert_eq!(bot.call_count("answerInlineQuery"), 3);
}

#[test]
fn a_hand_that_is_being_raced_on_goes_without_its_solution() {
    let bot = start(Bot::setup());
    let group = bot.supergroup("Club");
    let (dealer, silent) = (group.member("Ann"), group.member("Bob"));
    let cards = dealer.ask("/deal").hand().numbers();
    silent.send_inline(&cards, "puzzle").omits("=");
    dealer.say("/stop");
    dealer.next_with("over");
    silent.send_inline(&cards, "puzzle").says("= 24");
}
