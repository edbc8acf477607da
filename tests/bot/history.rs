//! A player's weeks, in the picture of `/stats` and at the table.
//!
//! Only a debug build's clock can be set ahead.
#![cfg(debug_assertions)]

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Bot, Message, Photo, Player, Screen, Served};

const WEEK: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const GREEN: [u8; 4] = [0x17, 0x87, 0x5f, 0xff];

fn picture(player: &Player) -> (Message, Photo) {
    let message = player.ask("/stats picture");
    let photo = message.photo.clone().unwrap_or_else(|| panic!("no picture: {message}"));
    (message, photo)
}

/// In pixels: the tallest bar in the last column of the solve rate.
fn last_bar(photo: &Photo) -> usize {
    let rows = photo.pixels.chunks(4 * photo.width as usize);
    rows.filter(|row| row[4 * 755..][..4] == GREEN).count()
}

fn history(screen: &Screen) -> Value {
    screen.get("stats", "stats")["history"].take()
}

/// Hands solved and played, in each week that has any, by how many weeks ago it was.
fn played(history: &Value) -> Vec<(usize, u64, u64)> {
    let weeks = history["weeks"].as_array().unwrap().iter().rev().enumerate();
    let counts = weeks.map(|(ago, week)| {
        (ago, week["solved"].as_u64().unwrap(), week["played"].as_u64().unwrap())
    });
    counts.filter(|(.., played)| *played > 0).collect()
}

#[test]
fn the_picture_follows_the_hands_and_its_words_are_in_the_caption() {
    let bot = Bot::start();
    let [ann, bob] = ["<Ann>", "Bob"].map(|name| bot.private(name));
    ann.tap_on(&ann.ask("/stats"), "Picture");
    let empty = ann.next();
    empty.says("📊 <Ann>").says("starts with your next hand").says("The last 26 weeks are kept");
    assert_eq!(last_bar(empty.photo.as_ref().unwrap()), 0);

    ann.play(ann.deal(), "sx");
    bob.play(bob.deal(), "ss");
    let ((caption, half), (_, whole)) = (picture(&ann), picture(&bob));
    caption.says("Lately 1 of 2").says("goes back to the week of").says("Rating: none yet");
    assert!(last_bar(&half) > 0);
    assert_eq!(2 * last_bar(&half), last_bar(&whole));

    let (chinese, same) = picture(&bob.speaking("zh"));
    chinese.says("2 题答对 2 题");
    assert_eq!(same, whole);
}

#[test]
fn pictures_are_private_and_limited_for_each_player() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let in_group = ann.in_chat(&bot.supergroup("Club"));
    assert!(in_group.ask("/stats").keyboard.is_empty());
    in_group.ask("/stats picture").says("private chat");

    // After a start they come in one batch, however slow the machine.
    let mut bot = bot;
    bot.close();
    (0..5).for_each(|_| _ = ann.say("/stats picture"));
    bot.restart();
    // The outbox sends two that are the same only once, and refusals may come first or last.
    let is_photo = ann.next().photo.is_some();
    ann.next_where("the other kind of answer", |message| message.photo.is_some() != is_photo);
    assert!(ann.bot_messages().iter().any(|message| message.contains("Try again in a minute")));
    picture(&bot.private("Bob"));
    assert!(bot.call_count("sendPhoto") <= 3);
}

#[test]
fn a_rated_duel_adds_the_rating_and_erasing_takes_the_history() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let (_, unrated) = picture(&ann);
    for (player, moves) in [(&bob, "sxxxx"), (&ann, "sssxx")] {
        player.tap_on(&player.ask("/duel"), "Find an opponent");
        player.play(player.next_hand(), moves);
    }
    let (caption, rated) = picture(&ann);
    caption.says("Rating, week by week");
    assert!(rated.height > unrated.height);

    ann.erase();
    bot.close();
    let export = bot.command(&["export"]).run().stdout;
    let kept: Vec<_> = export.lines().filter(|line| line.contains(r#""kind":"history""#)).collect();
    assert!(matches!(kept[..], [only] if only.contains(":1338}")), "{kept:?}");
}

#[test]
fn weeks_are_counted_apart_and_only_the_last_26_are_kept() {
    let mut table = Served::start();
    // To a Wednesday, so that no week turns by itself.
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    let start = Duration::from_secs(2 * WEEK.as_secs() - now % WEEK.as_secs() - 12 * 60 * 60);
    table.travel(start);
    let token = table.ask_for_session(&[]).token();
    let mut in_week = |week: u32, moves: &str| {
        table.travel(start + WEEK * week);
        table.restore();
        let ann = table.open(&token);
        if !moves.is_empty() {
            let last = ann.play(ann.get("practice", "hand"), moves).pop().unwrap();
            ann.act(&last, "stop");
            ann.next("result");
        }
        history(&ann)
    };
    let first = in_week(0, "ssx");
    assert_eq!((played(&first), &first["weeks_kept"]), (vec![(0, 2, 3)], &json!(26)));
    let solved = first["mastery"].as_array().unwrap().iter().map(|one| one["solved"].as_u64());
    assert_eq!(
        (solved.sum::<Option<u64>>(), &first["mastery"][7]["technique"]),
        (Some(2), &json!("fraction"))
    );
    assert_eq!(played(&in_week(12, "x")), [(0, 0, 1), (12, 2, 3)]);
    assert_eq!(played(&in_week(24, "s")), [(0, 1, 1), (12, 0, 1), (24, 2, 3)]);
    assert_eq!(played(&in_week(26, "")), [(2, 1, 1), (14, 0, 1)]);
    in_week(27, "s");
    let export = table.export();
    let stored = export.lines().find(|line| line.contains(r#""kind":"history""#)).unwrap();
    assert_eq!(stored.matches("played").count(), 2, "{stored}");
}
