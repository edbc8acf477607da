//! Only playing moves a game between the chat and the table.

use serde_json::json;

use crate::classes::go;
use crate::support::{Bot, Hand, Key, Screen};

/// Asks all that a page asks by itself, and much that only looks, is refused or is stale.
fn look_around(page: &Screen) {
    let reads = "game games news opponent stats duels classes coach settings privacy rating_board daily_board challenges";
    reads.split(' ').for_each(|read| page.send(json!({ "type": read })));
    page.next("privacy");
    let stale = json!({ "type": "skip" });
    for frame in [
        json!({ "type": "top", "weekly": true }),
        json!({ "type": "friends", "board": "runs" }),
        json!({ "type": "solve", "cards": "1 1 1 1" }),
        json!({ "type": "duel", "id": "0123456789abcdef", "request": "show" }),
        json!({ "type": "class", "id": "0123456789abcdef", "request": { "type": "open" } }),
        json!({ "type": "challenge", "id": "0123456789abcdef" }),
        json!({ "type": "move", "game": 1, "hand": 1, "action": stale }),
    ] {
        page.send(frame);
    }
    page.all_frames();
}

#[test]
fn a_run_stays_in_the_chat_whatever_a_page_looks_at() {
    let bot = Bot::setup().table().round_seconds(2).start();
    let ann = bot.private("Ann");
    ann.deal();
    let page = bot.site().mini_app(&ann.user);
    look_around(&page);
    ann.next_with("Run over");
    let hands =
        Vec::from_iter(page.all_frames().into_iter().filter(|frame| frame["type"] == "hand"));
    assert!(hands.iter().all(|hand| hand["in_chat"] == true), "{hands:?}");
}

#[test]
fn a_rated_result_reaches_the_chat_though_a_page_looks_on() {
    let bot = Bot::setup().table().round_seconds(3).start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    bob.play(bob.ask("Find an opponent"), "sxxxx");
    ann.play(ann.ask("Find an opponent"), "xxxx");
    bot.site().mini_app(&ann.user).get("duels", "duels");
    ann.next_with("1500 → 1338");
}

#[test]
fn a_move_or_continue_takes_a_game_to_the_table_and_an_answer_takes_it_back() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    ann.settle_in(&first);
    let page = bot.site().mini_app(&ann.user);
    let seen = page.get("game", "hand");
    assert_eq!((Hand::shown(&seen), &seen["in_chat"]), (first.hand(), &json!(true)));
    let second = page.play(seen.clone(), "s").remove(1);
    assert_eq!(second["in_chat"], false);

    // Neither looking nor an old hand's button takes it back.
    ann.ask("/top");
    ann.tap_key(&first, Key::Skip);
    assert_eq!(page.get("game", "hand")["in_chat"], false);
    ann.say(Hand::shown(&second).answer());
    ann.settle_in(ann.next_hand().says("Hand 3"));
    assert_eq!(page.next("hand")["in_chat"], true);

    page.act(&seen, "skip");
    page.is_told("stale");
    assert_eq!(page.get("game", "hand")["in_chat"], true);
    assert_eq!(page.get("continue", "hand")["in_chat"], false);
    assert_eq!(page.get("game", "hand")["in_chat"], false);
    ann.assert_silence();
}

#[test]
fn a_page_neither_takes_news_out_of_its_topic_nor_withdraws_a_question_of_the_chat() {
    let bot = Bot::setup().table().start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let ann = ann.in_chat(&ann.new_topic("Games"));
    let page = bot.site().mini_app(&ann.user);
    let link = ann.ask("/duel friend").spans("url")[0].to_owned();
    go(&ann, &crate::classes::new_class(&ann, "7B"), &["Set work"]).says("Describe the work");
    look_around(&page);
    bob.play(bob.play_link(&link), "sxxxx");
    ann.next().says("Bob has played");
    assert!(ann.ask("1 2 3 4").button("Send to pupils").is_some());
}
