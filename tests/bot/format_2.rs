//! Data written in format 2 opens whole, in every release.
//!
//! `format_2/data` is a data folder, and `format_2/export.jsonl` its export. Neither may ever be
//! written anew: a change that breaks these tests needs a migration. `format_2/given_out.json` has
//! the tokens, codes and links that its players hold.
//!
//! It was played on Friday 2100-01-01 and on Monday 2100-01-04, until 09:00 UTC.
//!
//! | Where | Who |
//! |---|---|
//! | Telegram | Op (the operator), Ann (mid-run, rated), Bob, Cy (banned), Dan, Eve (erased), Script (held), Tia, Fay |
//! | the group Club | Ann and Bob, in season 2 and with a schedule; Dan is shut out |
//! | the class 7B | its teachers Ms Reyes and Mr Roth; Pia and Quin by personal code; Rae (`xX_Rae`) and Sam (`Sammy`) by class code; Tia on Telegram; Uma, who never came |
//! | work 10 | Pia, Rae and Tia have finished it, and Quin has paused it |
//! | work 11, with held solutions | Pia has finished it, and Sam is at its second hand |
//! | live game 9, whose room has expired | Ms Reyes, Pia, Quin and Rae |
//! | live game 12, whose room is still there | Ms Reyes, Pia, Rae, Sam and Tia |
//! | duels by invitation | Rae and Sam before the live games, Quin and Rae after the first, Ann and Fay |
//! | an ordinary room | Hal, Ida and Sam |
//! | the guests' boards | Gus, who typed `t.me/gus_spam` as his name, and most other guests |

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::format_1::{copy, holds};
use crate::support::Bot;

pub const EXPORT: &str = include_str!("format_2/export.jsonl");

pub fn with_the_old_folder() -> Bot {
    let bot = Bot::setup().table().stopped();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bot/format_2/data"), &bot.data_dir());
    bot
}

pub fn with_the_old_export() -> Bot {
    let bot = Bot::setup().table().stopped();
    assert_eq!(bot.command(&["import"]).run_with_input(EXPORT).code, Some(0));
    bot
}

/// Without the first line and the last, which are about the export itself.
fn records(export: &str) -> Vec<Value> {
    let all = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    all.filter(|record| record["kind"] != "format" && record["kind"] != "end").collect()
}

#[test]
fn it_has_every_kind_of_record_and_of_board() {
    let records = records(EXPORT);
    let each = |field: &str| -> BTreeSet<_> {
        records.iter().filter_map(|record| record[field].as_str()).collect()
    };
    let kinds = "alarm attempt ban case circles class duel erased_daily game guest history lookup \
        meetings member participant player pupil rating report rivalry room row run seen_hands set \
        settings venue";
    assert_eq!(each("kind"), kinds.split(' ').collect());
    let boards = "world world/2099-12-28 world/2100-01-04 guests guests/2100-01-04 rating \
        group/-1005000000010 group/-1005000000010/2100-01-04 group/-1005000000010/winners \
        set/2100-01-04 guest-daily/2100-01-04 set/bc415de1f2ba423b";
    assert_eq!(each("board"), boards.split(' ').collect());
}

#[test]
fn every_record_is_still_there() {
    for bot in [with_the_old_folder(), with_the_old_export()] {
        let now = records(&bot.command(&["export"]).run().stdout);
        // The friendships that live games made are ended, as `only_real_friendships_are_left` shows.
        let kept = |old: &Value| old["kind"] != "circles";
        for mut old in records(EXPORT).into_iter().filter(kept) {
            // The edits that a settled duel had yet to make are now records of their own.
            if old["kind"] == "duel" && old["stage"] == "settled" {
                let what = format!("duel:show:{}", old["id"].as_str().unwrap());
                let posts = old.as_object_mut().unwrap().remove("posts").unwrap_or_default();
                for post in posts.as_array().into_iter().flatten() {
                    let is_owed = |new: &Value| new["what"] == what && new["edits"] == *post;
                    assert!(now.iter().any(is_owed), "lost: {post} of {old}");
                }
            }
            assert!(now.iter().any(|new| holds(new, &old)), "lost: {old}");
        }
    }
}

/// Only a debug build's clock can be set to the day on which the data was written.
#[cfg(debug_assertions)]
pub mod played_on {
    use std::collections::{BTreeMap, BTreeSet};

    use serde_json::{Value, json};

    use super::{with_the_old_export, with_the_old_folder};
    use crate::calendar::{HOUR, MONDAY, travel};
    use crate::support::{Bot, Chat, Fault, Player, Screen};

    /// A text of `given_out.json`, such as `/tokens/Pia`.
    #[track_caller]
    pub fn given_out(pointer: &str) -> String {
        let all: Value = serde_json::from_str(include_str!("format_2/given_out.json")).unwrap();
        all.pointer(pointer).and_then(Value::as_str).expect("it was given out").to_owned()
    }

    /// Starts the bot five minutes after the data was last written. Returns those on Telegram, and
    /// their group.
    pub fn resume(bot: &mut Bot) -> ([Player; 9], Chat) {
        // In this order, they get the ids that they had.
        let names = ["Op", "Ann", "Bob", "Cy", "Dan", "Eve", "Script", "Tia", "Fay"];
        let (players, group) = (names.map(|name| bot.private(name)), bot.supergroup("Club"));
        // This Telegram is new, and lets a bot write only to those who have written to it.
        players.iter().for_each(|player| _ = player.send_dice());
        // Nor has it the invitations that were posted, which the bot edits as their duels go on.
        let gone = Fault::Error(400, "Bad Request: message to edit not found");
        bot.fail("editMessageText").in_chat(players[1].id()).containing("⚔").with(gone);
        bot.reconfigure(|launch| launch.env("MAKE24_ADMINS", players[0].id()));
        travel(bot, MONDAY + 9 * HOUR + 5 * 60);
        (players, group)
    }

    #[track_caller]
    pub fn screen_of(bot: &Bot, name: &str) -> Screen {
        bot.site().open(&given_out(&format!("/tokens/{name}")))
    }

    #[track_caller]
    pub fn ask_class(screen: &Screen, request: Value, kind: &str) -> Value {
        screen.ask(json!({ "type": "class", "id": given_out("/class"), "request": request }), kind)
    }

    #[test]
    fn its_games_go_on_and_its_boards_and_links_stand() {
        for mut bot in [with_the_old_folder(), with_the_old_export()] {
            let ([op, ann, bob, _, dan, .., fay], group) = resume(&mut bot);
            let run = ann.next_hand();
            ann.solve(run.says("Hand 2").says("10 points"));
            ann.next_hand().says("20 points");
            bob.say("/top");
            bob.next_with("1. Ann · 30").omits("Cy").omits("Script");
            bob.follow(&given_out("/challenge")).says("You have played this one");
            fay.say("/friends");
            fay.next_with("1. Ann").omits("Bob");
            fay.play_link(&given_out("/open_duel")).says("Duel · Hand 1/5");
            op.say("/reports");
            op.next_with("Reported and held").says("Ann").says("Script");
            bob.in_chat(&group).ask("/top").says("season 2\n1. Ann · 20").says("🥇 Bob");
            dan.in_chat(&group).ask("/deal").says("shut you out");
        }
    }

    #[test]
    fn only_real_friendships_are_left() {
        for bot in [with_the_old_folder(), with_the_old_export()] {
            let now = super::records(&bot.command(&["export"]).run().stdout);
            let name = |id: &Value| {
                let own = now.iter().find(|one| one["kind"] == "player" && one["id"] == *id);
                own.unwrap()["name"].as_str().unwrap()
            };
            let mut circles = BTreeMap::<_, BTreeSet<_>>::new();
            for record in now.iter().filter(|record| record["kind"] == "circles") {
                for circle in record["circles"].as_array().unwrap() {
                    circles.entry(circle.as_u64()).or_default().insert(name(&record["player"]));
                }
            }
            let friends: BTreeSet<_> =
                circles.into_values().map(|names| Vec::from_iter(names).join(" ")).collect();
            let real = [
                "Ann Bob",
                "Ann Bob Dan",
                "Ann Fay",
                "Hal Ida Sammy",
                "Quin xX_Rae",
                "Sammy xX_Rae",
            ];
            assert_eq!(Vec::from_iter(friends), real);
        }
    }

    #[test]
    fn its_holds_stand_and_its_class_s_room_follows_the_class() {
        for mut bot in [with_the_old_folder(), with_the_old_export()] {
            resume(&mut bot);
            let (teacher, pia) = (screen_of(&bot, "Ms Reyes"), screen_of(&bot, "Pia"));
            let work = ask_class(&teacher, json!({ "type": "work", "work": 11 }), "work");
            let cards = work["hands"][0][0].to_string().replace(['[', ',', ']'], " ");
            pia.send(json!({ "type": "solve", "cards": cards }));
            pia.is_told("solution-held");
            pia.join(&given_out("/class_room"));
            ask_class(&teacher, json!({ "type": "archive", "on": true }), "class");
            assert_eq!(pia.next("left_room")["key"], "room-expired");
        }
    }

    #[test]
    fn its_class_and_rooms_go_on_and_its_tokens_and_codes_sign_in() {
        for mut bot in [with_the_old_folder(), with_the_old_export()] {
            resume(&mut bot);
            for (name, work) in [("Quin", 10), ("Sam", 11)] {
                let pupil = screen_of(&bot, name);
                let hand = ask_class(&pupil, json!({ "type": "play", "work": work }), "hand");
                assert_eq!(hand["hand"], 2);
                pupil.play(hand, "s");
            }
            let teacher = screen_of(&bot, "Ms Reyes");
            let book = ask_class(&teacher, json!({ "type": "gradebook" }), "gradebook");
            assert_eq!(book["pupils"].as_array().unwrap().len(), 6);
            assert_eq!(book["pupils"][0][1], "d2d3d1d2");
            assert_eq!(screen_of(&bot, "Tia").join(&given_out("/class_room")).1["points"], 10);
            assert_eq!(screen_of(&bot, "Ida").join(&given_out("/room")).1["points"], 30);

            for (code, answer) in [
                ("/personal_codes/Uma", "pupil_session"),
                ("/class_code", "desk"),
                ("/class_key", "class"),
            ] {
                let asked = json!({ "type": "join_class", "code": given_out(code), "name": "Vic" });
                bot.site().guest().ask(asked, answer);
            }
        }
    }
}
