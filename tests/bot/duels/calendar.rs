//! What time does to duels and ratings. Only a debug build's clock can be set ahead.

use std::time::UNIX_EPOCH;

use serde_json::json;

use super::{export, find, invite, rated_duel};
use crate::support::{Bot, Fault, Message, Player};

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
/// 2100-01-04, at midnight UTC.
const MONDAY: u64 = 4_102_704_000;

/// Starts the bot anew, with its clock at this Unix time.
fn travel(bot: &mut Bot, to: u64) {
    bot.close();
    let now = UNIX_EPOCH.elapsed().unwrap().as_secs();
    bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", to - now));
    bot.restart();
}

/// A bot on Monday morning, whose players had these ratings and deviations at midnight.
fn with_ratings<const N: usize>(ratings: [(&str, u32, u32); N]) -> (Bot, [Player; N]) {
    let mut bot = Bot::start();
    let players = ratings.map(|(name, ..)| bot.private(name));
    bot.close();
    let mut lines = vec![json!({ "kind": "format", "version": 2 }).to_string()];
    for (player, (name, points, deviation)) in players.iter().zip(ratings) {
        let rating = json!({
            "millipoints": points * 1000, "millideviation": deviation * 1000,
            "nanovolatility": 60_000_000,
        });
        lines.push(json!({ "kind": "player", "id": player.id(), "name": name }).to_string());
        let record = json!({
            "kind": "rating", "player": player.id(), "rating": rating, "last": MONDAY * 1000,
            "duels": 20, "peak": points, "peak_provisional": false,
        });
        lines.push(record.to_string());
    }
    lines.push(json!({ "kind": "end" }).to_string());
    let imported = bot.command(&["import", "--replace"]).run_with_input(lines.join("\n") + "\n");
    assert_eq!(imported.code, Some(0), "{}", imported.stderr);
    bot.restart();
    travel(&mut bot, MONDAY + HOUR);
    (bot, players)
}

fn rating_board(player: &Player) -> Message {
    let top = player.ask("/top");
    player.tap_on(&top, "Duel ratings");
    player.edited(&top)
}

#[test]
fn an_invitation_expires_after_a_day_and_is_deleted_a_week_later() {
    let mut bot = Bot::start();
    travel(&mut bot, MONDAY);
    let group = bot.supergroup("Club");
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let posted = ann.in_chat(&group).ask("/duel");
    let (_, link) = invite(&ann);
    ann.play(ann.play_link(&link), "sxxxx");

    travel(&mut bot, MONDAY + DAY - HOUR * 3 / 2);
    ann.follow(&link).says("lasts 2 hours more");
    travel(&mut bot, MONDAY + DAY + HOUR);
    group.edited(&posted).says("expired");
    ann.next().says("expired");
    bob.follow(&link).says("has expired");

    for days in [2, 9] {
        travel(&mut bot, MONDAY + days * DAY);
        bob.assert_silence();
    }
    bob.follow(&link).says("long over");
    let kinds = ["duel", "set", "attempt"];
    assert!(export(&mut bot).iter().all(|record| kinds.iter().all(|kind| record["kind"] != *kind)));
}

#[test]
fn a_result_that_could_not_be_sent_for_hours_is_still_owed() {
    let mut bot = Bot::start();
    travel(&mut bot, MONDAY);
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play_to(find(&ann), "sxxxx");
    bot.fail("sendMessage").in_chat(ann.id()).with(Fault::Hang);
    bob.play_to(find(&bob), "xxxxx");

    travel(&mut bot, MONDAY + 3 * HOUR);
    bob.ask("/help");
    bot.close();
    bot.heal();
    bot.restart();
    ann.next().says("You win");
}

#[test]
fn a_pair_meets_three_times_a_day_and_six_a_week_even_if_one_erases_their_data() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    let meet = || {
        let hand = find(&bob);
        bob.ask("/stop");
        let has_met = hand.contains("playing Ann");
        if has_met {
            ann.next().says("A draw");
        }
        bob.erase();
        has_met
    };
    travel(&mut bot, MONDAY);
    for _ in 0..8 {
        find(&ann);
        ann.ask("/stop");
    }
    assert_eq!([(); 4].map(|()| meet()), [true, true, true, false]);
    travel(&mut bot, MONDAY + DAY);
    assert_eq!([(); 3].map(|()| meet()), [true; 3]);
    travel(&mut bot, MONDAY + 2 * DAY);
    assert!(!meet());
    find(&ann);
    ann.ask("/stop");
    travel(&mut bot, MONDAY + 7 * DAY + HOUR);
    assert!(meet());
}

#[test]
fn the_nearest_rating_is_met_and_a_far_one_only_after_a_long_wait() {
    let ratings = [("Low", 1000, 60), ("Mid", 1500, 60), ("High", 1900, 60), ("Ann", 1650, 60)];
    let (mut bot, [low, mid, high, ann]) = with_ratings(ratings);
    for player in [&low, &high, &mid] {
        find(player).says("your attempt waits");
        player.ask("/stop");
    }
    for expected in ["playing Mid (1500)", "playing High (1900)", "your attempt waits"] {
        find(&ann).says(expected);
        ann.ask("/stop");
    }
    travel(&mut bot, MONDAY + DAY);
    find(&ann).says("playing Low");
}

#[test]
fn the_board_has_established_players_while_they_are_active() {
    let ratings = [("Ann", 1600, 60), ("Bob", 1500, 100), ("New", 1700, 300), ("Dan", 1650, 60)];
    let (mut bot, [ann, bob, new, dan]) = with_ratings(ratings);
    rated_duel((&ann, "sxxxx"), (&bob, "xxxxx"));
    rated_duel((&new, "sxxxx"), (&dan, "xxxxx"));
    rating_board(&ann).says("1. Dan").says("2. Ann").says("3. Bob").says("#2").omits("New");
    dan.ask("/stats").says("peak 1650").says("21 rated duels").says("rank #1").omits("?");

    travel(&mut bot, MONDAY + 29 * DAY);
    rating_board(&ann).says("2. Ann").says("3. Bob");
    // By then Bob's rating has grown uncertain again.
    travel(&mut bot, MONDAY + 31 * DAY);
    bob.ask("/stats").says("provisional");
    ann.ask("/stats").omits("provisional");
    rating_board(&ann).says("Nobody yet");
}
