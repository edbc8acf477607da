//! Who a player is: Telegram's user, or a guest.

use std::time::Duration;

use serde_json::json;

use super::{Class, class, each, start};
use crate::support::{Bot, Hand, Screen, Served, TOKEN, User, init_data};

fn id_of(guest: &Screen) -> &str {
    guest.token.split('.').nth(1).unwrap()
}

#[test]
fn a_telegram_player_has_one_game_one_daily_and_one_place_on_the_board() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let second = ann.play_to(ann.deal(), "s");
    ann.settle_in(&second);
    let app = bot.site().mini_app(&ann.user);
    assert!(app.last("welcome")["name"] == "Ann" && app.last("welcome")["guest"] == false);
    let same = app.get("game", "hand");
    assert_eq!(Hand::shown(&same), second.hand());
    app.act(&app.play(same, "s")[1], "stop");
    assert_eq!(app.next("result")["points"], 20);
    ann.ask("/top").says("1. Ann · 20");

    app.play(app.get("daily", "hand"), "ssxxx");
    ann.ask("/daily").says("You have played").says("🟩🟩🟥🟥🟥");
    assert_eq!(ann.ask("/stats").number_after("Hands solved:"), 4);
    for request in ["rename", "sign_out"] {
        app.send(json!({ "type": request, "name": "Other" }));
        app.is_told("guests-only");
    }
}

#[test]
fn guests_and_telegram_players_are_on_separate_boards() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let players = [(bot.site().mini_app(&ann.user), "Ann"), (bot.site().named_guest("Gus"), "Gus")];
    for (player, _) in &players {
        assert_eq!(player.run("s")["run"]["rank"], 1);
        assert_eq!(player.play(player.get("daily", "hand"), "sxxxx")[5]["set"]["rank"], 1);
    }
    let gus = players[1].0.ask(json!({ "type": "top", "weekly": false }), "top");
    let names = [json!("Ann"), gus["rows"][0]["name"].clone()];
    assert_ne!(names[0], names[1]);
    for ((player, _), name) in players.iter().zip(&names) {
        for weekly in [false, true] {
            let top = player.ask(json!({ "type": "top", "weekly": weekly }), "top");
            assert_eq!(each(&top["rows"], "name"), json!([name]));
        }
        let board = player.get("daily_board", "daily_board");
        assert_eq!(each(&board["attempts"], "name"), json!([name]));
    }
    ann.ask("/top").says("Ann").omits("Gus");
    ann.ask("/daily").says("Ann").omits("Gus");
}

#[test]
fn a_guest_sees_none_of_the_daily_five_that_telegram_players_compete_on() {
    let mut bot = Bot::setup().table().start();
    let daily = |player: Screen| -> Vec<_> {
        let seen = player.play(player.get("daily", "hand"), "xxxxx");
        seen[..5].iter().map(|hand| Hand::shown(hand).sorted()).collect()
    };
    let guests = daily(bot.site().guest());
    bot.restart();
    let anns = daily(bot.site().mini_app(&bot.private("Ann").user));
    assert!(guests.iter().all(|hand| !anns.contains(hand)), "{guests:?} {anns:?}");
    assert_eq!(daily(bot.site().guest()), guests);
    assert_eq!(bot.private("Bob").ask("/daily").hand().sorted(), anns[0]);
}

#[test]
fn a_hidden_name_is_on_no_board_at_the_table_but_shows_in_a_room() {
    let bot = Bot::setup().table().start();
    let site = bot.site();
    let in_telegram = ["Annabel", "Bob"].map(|name| site.mini_app(&bot.private(name).user));
    for [ann, bob] in [in_telegram, ["Annabel", "Bob"].map(|name| site.named_guest(name))] {
        ann.ask(json!({ "type": "nameless", "on": true }), "privacy");
        ann.run("s");
        ann.play(ann.get("daily", "hand"), "sxxxx");
        for weekly in [false, true] {
            let top = bob.ask(json!({ "type": "top", "weekly": weekly }), "top");
            assert_eq!(each(&top["rows"], "name"), json!(["Anonymous"]));
        }
        assert_eq!(
            each(&bob.get("daily_board", "daily_board")["attempts"], "name"),
            json!(["Anonymous"])
        );
        bob.play(bob.get("daily", "hand"), "xxxxx");
        assert!(!json!(bob.all_frames()).to_string().contains("Annabel"));

        ann.join(&bob.make_room(json!({})));
        assert_eq!(bob.next("member")["name"], "Annabel");
    }
}

#[test]
fn forged_stale_and_another_bot_s_launch_data_is_refused() {
    let (bot, without_bot) = (Bot::setup().table().start(), Served::start());
    let (ann, day) = (User::person(7, "Ann"), Duration::from_secs(24 * 60 * 60));
    let good = init_data(&ann, TOKEN, day / 2);
    let ask = |site: crate::support::Site, data: &str| {
        site.ask_for_session(&[("authorization", &format!("tma {data}"))])
    };
    for bad in [
        good.replace("Ann", "Bob"),
        init_data(&ann, TOKEN, day * 2),
        init_data(&ann, "1:another", Duration::ZERO),
        "hash=".to_owned(),
    ] {
        let refusal = ask(bot.site(), &bad);
        assert!(refusal.status == 401 && refusal.body.contains("forged"), "{refusal:?}");
    }
    assert_eq!(ask(*without_bot, &good).status, 401);

    let (site, token) = (bot.site(), ask(bot.site(), &good).token());
    site.open(&token);
    let altered = token.replace(&hex::encode("[7,"), &hex::encode("[8,"));
    site.greet(&altered, &site.version()).unwrap().is_refused("session");
    without_bot.greet(&token, &site.version()).unwrap().is_refused("session");
    assert!(!bot.log().contains("hash=") && !bot.log().contains(&token));
}

#[test]
fn a_guest_is_remembered_renames_and_signs_out_and_no_secret_is_kept() {
    let mut table = Served::start();
    let ann = table.guest();
    assert!(ann.last("welcome")["name"].is_null() && ann.last("welcome")["guest"] == true);
    ann.run("s");
    ann.send(json!({ "type": "rename", "name": "\u{200b} " }));
    ann.is_told("blank-name");
    ann.ask(json!({ "type": "rename", "name": "<i>Ann" }), "welcome");
    let own = ann.ask(json!({ "type": "friends", "board": "runs" }), "friends");
    assert_eq!(each(&own["rows"], "name"), json!(["<i>Ann"]));
    let secret = ann.token.rsplit('.').next().unwrap();
    let stored = table.export();
    assert!(stored.contains(id_of(&ann)) && !stored.contains(secret));
    assert!(!table.process.log().contains(secret));

    table.restart();
    let tabs = [(); 2].map(|()| table.open(&ann.token));
    assert_eq!(tabs[0].last("welcome")["name"], "<i>Ann");
    tabs[0].send(json!({ "type": "sign_out" }));
    tabs.iter().for_each(|tab| tab.is_refused("signed_out"));
    table.greet(&ann.token, &table.version()).unwrap().is_refused("session");
}

#[test]
fn erasing_leaves_nothing_of_a_guest_in_a_room_at_any_stage() {
    let mut table = Served::start();
    let ann = table.named_guest("Annabel");
    ann.run("s");
    let rooms = ["lobby", "hand", "paused", "reveal", "end"].map(|stage| {
        let Class { host, code, pupils: [bob] } = class(*table, json!({}), ["Bob"]);
        let seat = table.open(&ann.token);
        seat.join(&code);
        if stage != "lobby" {
            let hand = start(&host);
            seat.solve_in_room(&hand);
            match stage {
                "hand" => return (host, code),
                "paused" => host.control("pause"),
                "reveal" => _ = bob.solve_in_room(&hand),
                _ => host.control("finish"),
            }
            host.stage(stage);
        }
        (host, code)
    });
    table.restart();
    let ann = table.open(&ann.token);
    ann.send(json!({ "type": "erase" }));
    ann.is_refused("erased");

    for (host, code) in rooms {
        let host = table.open(&host.token);
        host.join(&code);
        assert_eq!(each(&host.next("roster")["members"], "name"), json!(["Bob"]));
        assert!(!json!(host.all_frames()).to_string().contains("Annabel"));
    }
    let stored = table.export();
    assert!(!stored.contains("Annabel") && !stored.contains(id_of(&ann)), "{stored}");
}

#[test]
fn what_a_guest_sends_on_the_heels_of_erasing_is_not_stored() {
    let mut table = Served::start();
    let ann = table.named_guest("Ann");
    for request in ["erase", "rename", "practice"] {
        ann.send(json!({ "type": request, "name": "Annabel" }));
    }
    ann.ask_for_room(json!({}));
    ann.is_refused("erased");
    let stored = table.export();
    assert!(!stored.contains(id_of(&ann)), "{stored}");
}

#[test]
fn a_host_who_erases_closes_the_room() {
    let mut table = Served::start();
    let Class { host, code, pupils: [ann] } = class(*table, json!({}), ["Ann"]);
    start(&host);
    host.send(json!({ "type": "erase" }));
    assert_eq!(ann.next("left_room")["key"], "room-expired");
    let stored = table.export();
    assert!(!stored.contains(&code) && !stored.contains(id_of(&host)), "{stored}");
}
