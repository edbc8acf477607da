//! A screen that watches is sent each change, wherever it was made.

use serde_json::json;

use super::duels::play;
use super::{each, text};
use crate::support::{Bot, Hand, Served};

#[test]
fn a_hand_and_home_follow_the_moves_that_are_made_in_the_chat() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let page = bot.site().mini_app(&ann.user);
    page.get("game", "idle");
    let home = page.watch(json!({ "type": "games" }));
    let first = ann.deal();
    assert_eq!(Hand::shown(&page.sees("game", |hand| hand["hand"] == 1)), first.hand());
    let second = ann.play_to(first, "s");
    let shown = page.sees("game", |hand| hand["hand"] == 2);
    assert_eq!((Hand::shown(&shown), &shown["points"]), (second.hand(), &json!(10)));
    ann.ask("/skip");
    assert_eq!(page.sees("game", |hand| hand["hand"] == 3)["lives"]["lost"], 1);
    assert_eq!(
        page.sees(&home, |games| games["under_way"]["hand"] == 3)["under_way"]["in_chat"],
        true
    );
    ann.ask("/stop").says("Run over");
    // The result is the chat's.
    page.sees("game", |game| game["type"] == "idle");
    page.sees(&home, |games| games["under_way"].is_null());
}

#[test]
fn a_view_is_sent_only_when_it_changes_and_while_it_is_watched() {
    let table = Served::start();
    let (ann, bob) = (table.guest(), table.guest());
    let top = ann.watch(json!({ "type": "top", "weekly": false }));
    let views = || ann.all_frames().iter().filter(|frame| frame["view"]["type"] == "top").count();
    bob.run("ss");
    assert_eq!(
        each(&ann.sees(&top, |top| top["rows"] != json!([]))["rows"], "points"),
        json!([20])
    );
    bob.run("s");
    assert_eq!(views(), 2);
    ann.send(json!({ "type": "unwatch", "id": top }));
    ann.get("ping", "pong");
    bob.run("sss");
    assert_eq!(views(), 2);
}

#[test]
fn a_guest_s_news_waits_through_a_restart_until_a_screen_has_shown_it() {
    let mut table = Served::start();
    let [ann, bob] = ["Ann", "Bob"].map(|name| table.named_guest(name));
    let duel = ann.get("invite", "duel");
    play(&ann, &duel, "sssss");
    let news = ann.watch(json!({ "type": "news" }));
    assert_eq!(ann.view(&news)["items"], json!([]));
    play(&bob, &duel, "sxxxx");
    let items = ann.sees(&news, |news| news["items"] != json!([]))["items"].take();
    let [item] = items.as_array().unwrap().as_slice() else { panic!("expected one: {items}") };
    assert!(text(&item["view"]["text"]).contains("Bob"), "{item}");
    assert!(text(&item["view"]["address"]).contains(text(&duel["id"])), "{item}");

    table.restart();
    let [ann, tab] = [(); 2].map(|()| table.open(&ann.token));
    let news = tab.watch(json!({ "type": "news" }));
    assert_eq!(tab.view(&news)["items"], items);
    ann.ask(json!({ "type": "news_seen", "id": item["id"] }), "done");
    tab.sees(&news, |news| news["items"] == json!([]));
    assert!(!table.export().contains(r#""kind":"owed""#));
}
