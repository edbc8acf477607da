//! Friends, held play, reports and bans, where they meet duels and the rating.

use std::time::UNIX_EPOCH;

use serde_json::json;

use super::{A_MINUTE, cases, export_and_import, hide_name, holding_under, run, with_operator};
use crate::support::{Bot, Message, Player};

const HELD: &str = "held off the rating";

#[track_caller]
fn rated(player: &Player, moves: &str) -> Message {
    player.say("Find an opponent");
    player.play_to(player.next_hand(), moves)
}

/// Two rated attempts at one set. Returns the result as the second player reads it.
#[track_caller]
fn beats(winner: &Player, loser: &Player) -> Message {
    rated(winner, "sxxxx");
    let result = rated(loser, "xxxxx");
    winner.next().says("You win");
    result
}

#[track_caller]
fn by_invitation(inviter: &Player, guest: &Player, moves: &str) -> Message {
    let link = inviter.ask("/duel friend").spans("url")[0].to_owned();
    inviter.play(inviter.play_link(&link), "xxxxx");
    let result = guest.play_to(guest.play_link(&link), moves);
    inviter.next_with("1. ");
    result
}

/// Replaces the data with these players, each established at 1500.
pub fn establish(bot: &mut Bot, players: &[&Player]) {
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let rating =
        json!({ "millipoints": 1_500_000, "millideviation": 60_000, "nanovolatility": 60_000_000 });
    let mut lines = vec![json!({ "kind": "format", "version": 2 })];
    for (player, at) in players.iter().zip(now - 1000..) {
        let id = player.id();
        lines.extend([
            json!({ "kind": "player", "id": id, "name": player.user.first_name }),
            json!({ "kind": "row", "board": "rating", "player": id, "score": 1500, "at": at }),
            json!({
                "kind": "rating", "player": id, "rating": rating, "last": at, "duels": 20,
                "peak": 1500, "peak_provisional": false,
            }),
        ]);
    }
    lines.push(json!({ "kind": "end" }));
    let lines: String = lines.iter().map(|line| format!("{line}\n")).collect();
    bot.close();
    let import = bot.command(&["import", "--replace"]).run_with_input(lines);
    assert_eq!(import.code, Some(0), "{}", import.stderr);
    bot.restart();
}

#[track_caller]
fn rating_board(player: &Player) -> Message {
    let top = player.ask("/top");
    player.tap_on(&top, "Duel ratings");
    player.edited(&top)
}

#[test]
fn a_duel_by_invitation_makes_friends_and_a_rated_one_or_its_rematch_does_not() {
    let bot = Bot::start();
    let [zelda, bob, stranger] = ["Zelda", "Bob", "Stranger"].map(|name| bot.private(name));
    run(&zelda, 1);
    hide_name(&zelda);
    stranger.tap_on(&beats(&zelda, &stranger), "Rematch");
    stranger.play(stranger.next_hand(), "xxxxx");
    zelda.tap_on(&zelda.next(), "Accept");
    zelda.play(zelda.next_hand(), "xxxxx");
    stranger.next_with("1. ");
    stranger.ask("/friends").says("Race someone");
    stranger.ask("/friends rating").says("1. Stranger · 1338?").omits("1662");
    assert!(!stranger.transcript().contains("Zelda"));

    by_invitation(&zelda, &bob, "sxxxx");
    bob.ask("/friends").says("1. Zelda · 10");
    let board = rating_board(&bob);
    bob.tap_on(&board, "Friends");
    bob.edited(&board).says("Friends · Rating\n1. Zelda · 1662?").omits("Stranger");
}

#[test]
fn a_script_s_attempt_meets_nobody_until_it_is_released() {
    let (bot, operator) = with_operator(holding_under(A_MINUTE));
    let [script, ann, bob] = ["Script", "Ann", "Bob"].map(|name| bot.private(name));
    by_invitation(&bob, &script, "sssss").says("You win").omits(HELD);
    cases(&operator).says("No reports");

    rated(&script, "sssss").says("does not wait").says(HELD);
    rated(&ann, "ssssx").says("waits for the next player").omits(HELD);
    script.ask("Find an opponent").says("Until the operator has looked");
    let list = cases(&operator);
    list.says("1. Script").says("Latest rated duels").says("easy: ").says("hard: ").omits("Ann");
    operator.tap_on(&list, "Release");
    script.next().says("released");
    rated(&bob, "xxxxx").says("Ann wins");
    rated(&bot.private("Cy"), "xxxxx").says("Script wins").says("−162");
}

#[test]
fn a_script_s_win_changes_no_rating_until_it_is_released_and_then_does_once() {
    let (mut bot, operator) = with_operator(holding_under(A_MINUTE));
    let [script, ann] = ["Script", "Ann"].map(|name| bot.private(name));
    establish(&mut bot, &[&ann, &script]);
    rated(&ann, "ssssx");
    rated(&script, "sssss").says("changes no rating").says(HELD);
    ann.next().says("changes no rating").omits(HELD);
    rating_board(&ann).says("1. Ann · 1500").says("1. Script · 1500");

    cases(&operator);
    let release = format!("/release {}", script.id());
    operator.ask(&release).says("count now");
    ann.next().says("Script wins").says("1500 → 1490");
    operator.ask(&release).says("Nothing of");
    rating_board(&ann).says("1. Script · 1510").says("2. Ann · 1490");
}

#[test]
fn a_ban_clears_the_rating_board_and_the_queue_and_gives_back_what_was_lost_once() {
    let (mut bot, operator) = with_operator(Bot::setup().table());
    let [cheat, ann, bob] = ["Cheat", "Ann", "Bob"].map(|name| bot.private(name));
    establish(&mut bot, &[&cheat, &ann, &bob]);
    beats(&bob, &cheat);
    beats(&cheat, &ann);
    beats(&cheat, &ann);
    by_invitation(&cheat, &ann, "xxxxx");
    rated(&cheat, "sxxxx");
    let board = rating_board(&ann);
    ann.tap_on(board.says("Bob · 1510").says("3. Ann · 14"), "Report");
    let rows = ann.edited(&board);
    let rank = if rows.contains("1. Cheat") { "🚩 1" } else { "🚩 2" };
    ann.tap_on(&rows, rank);
    bot.site().mini_app(&ann.user).get("stats", "stats");

    let list = cases(&operator);
    list.says("1. Cheat").says("Latest rated duels").says("easy: ");
    assert!(operator.tap_on(&list, "Ban").text.contains("got rating points back: 1"));
    ann.next().says("Rating points given back: 2");
    rating_board(&ann).says("1. Bob · 1510").says("2. Ann · 1500").omits("Cheat");
    ann.ask("/friends rating").omits("Cheat");
    rated(&bob, "xxxxx").says("waits for the next player");
    cheat.ask("Find an opponent").says("out of rated duels");

    export_and_import(&mut bot);
    operator.ask(format!("/unban {}", cheat.id()));
    operator.ask("/report rating").says("Cheat");
    operator.ask(format!("/ban {}", cheat.id())).omits("points back");
    operator.ask("/report rating").says("2. Ann · 1500").omits("Cheat");
}

/// Only a debug build's clock can be set ahead.
#[cfg(debug_assertions)]
#[test]
fn a_ban_gives_back_only_what_was_lost_in_the_last_14_days() {
    let (mut bot, operator) = with_operator(Bot::setup());
    let [cheat, ann, bob] = ["Cheat", "Ann", "Bob"].map(|name| bot.private(name));
    establish(&mut bot, &[&cheat, &ann, &bob]);
    for (victim, then_days) in [(&ann, 2), (&bob, 15)] {
        beats(&cheat, victim);
        bot.close();
        bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", then_days * 24 * 60 * 60));
        bot.restart();
    }
    operator.ask(format!("/ban {}", cheat.id())).says("back: 1");
    operator.ask("/report rating").says("1. Bob · 1500").says("2. Ann · 1490");
}

#[test]
fn a_dozen_duels_put_a_less_certain_rating_on_the_board() {
    let mut bot = Bot::setup().stopped();
    let [ann, bob] = ["Ann", "Bob"].map(|name| bot.private(name));
    let now = UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let mut lines = vec![json!({ "kind": "format", "version": 2 })];
    for (player, points, duels) in [(&ann, 1550, 55), (&bob, 1450, 11)] {
        let id = player.id();
        let rating = json!({ "millipoints": points * 1000, "millideviation": 140_000, "nanovolatility": 60_000_000 });
        lines.push(json!({ "kind": "player", "id": id, "name": player.user.first_name }));
        lines.push(json!({
            "kind": "rating", "player": id, "rating": rating, "last": now, "duels": duels,
            "peak": points, "peak_provisional": true,
        }));
    }
    let lines = lines.into_iter().chain([json!({ "kind": "end" })]);
    let export = String::from_iter(lines.map(|line| format!("{line}\n")));
    assert_eq!(bot.command(&["import"]).run_with_input(export).code, Some(0));
    bot.restart();
    bob.ask("/top rating").says("1. Ann · 1550").omits("2. Bob").says("1450?");
    beats(&ann, &bob);
    bob.ask("/top rating").says("2. Bob");
    bob.ask("/stats").omits("?");
}
