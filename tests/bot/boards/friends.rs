//! Who is on a friends' board, and who sees a hidden name.

use serde_json::json;

use super::{assert_no_trace, daily, export_and_import, hide_name, run};
use crate::support::{Bot, Chat, Player};

/// A race in which each of them solves a hand.
fn race(group: &Chat, players: &[&Player]) {
    let dealer = group.admin("Dealer");
    let mut hand = dealer.deal();
    for player in players {
        hand = player.in_chat(group).play_to(hand, "s");
    }
    dealer.ask("/stop").says("Race over");
}

#[test]
fn those_who_raced_each_other_share_a_board_of_runs_and_of_the_daily() {
    let bot = Bot::start();
    let [ann, bob, cy, stranger] = ["Ann", "Bob", "Cy", "Stranger"].map(|name| bot.private(name));
    for (player, solves) in [(&ann, 1), (&bob, 2), (&cy, 3), (&stranger, 4)] {
        run(player, solves);
        daily(player, &format!("{:x<5}", "s".repeat(solves)));
    }
    ann.ask("/friends").says("1. Ann · 10").says("Race someone").omits("Bob");

    let club = bot.supergroup("Club");
    race(&club, &[&ann, &bob]);
    race(&club, &[&bob, &cy]);
    stranger.in_chat(&club).ask("/daily");
    bob.ask("/friends").says("1. Cy · 30").says("2. Bob · 20").says("3. Ann").omits("Stranger");

    let mut page = ann.ask("/top");
    for (button, lines) in [
        ("Friends", "Friends · Best runs\n1. Bob · 20"),
        ("This week", "Friends · This week\n1. Bob · 20"),
        ("Daily five", "Friends · Daily five\n1. Bob · 2 solved"),
    ] {
        ann.tap_on(&page, button);
        page = ann.edited(&page);
        page.says(lines).says("2. Ann").omits("Cy").omits("Race someone");
        assert!(page.spans("bold")[0].starts_with("2. Ann"));
    }
    ann.tap_on(&page, "World");
    ann.edited(&page).says("1. Stranger");
    ann.ask("/friends 每日").says("Daily five");
    ann.ask("/friends soon").says("name a board");
}

#[test]
fn a_hidden_name_shows_to_friends_in_private_and_to_nobody_else() {
    let bot = Bot::start();
    let [zelda, bob, stranger] = ["Zelda", "Bob", "Stranger"].map(|name| bot.private(name));
    run(&zelda, 1);
    hide_name(&zelda);
    race(&bot.supergroup("Club"), &[&zelda, &bob]);
    let board = bob.ask("/friends");
    board.says("1. Zelda · 10");
    bob.ask("/top").says("1. Anonymous");
    stranger.ask("/friends").says("No scores yet");

    let in_public = bob.in_chat(&bot.supergroup("Elsewhere"));
    in_public.ask("/friends").says("private chat");
    let top = in_public.ask("/top");
    assert!(top.button("Friends").is_none());
    assert!(
        in_public.press(&top, board.data_of("This week")).toast().text.contains("private chat")
    );
    in_public.assert_silence();
    in_public.current(&top).omits("Zelda");
}

#[test]
fn a_room_makes_friends_of_those_who_answered_guests_too() {
    let bot = Bot::setup().table().start();
    let [ann, bob, idle] = ["Ann", "Bob", "Idle"].map(|name| bot.private(name));
    let (host, guest) = (bot.site().guest(), bot.site().named_guest("Gus"));
    guest.run("sss");
    run(&bob, 2);
    run(&idle, 1);
    let code = host.make_room(json!({}));
    let [anns, bobs, idles] = [&ann, &bob, &idle].map(|one| bot.site().mini_app(&one.user));
    for screen in [&anns, &bobs, &idles, &guest] {
        screen.join(&code);
    }
    host.control("start");
    let hand = host.stage("hand");
    for screen in [&anns, &bobs, &guest] {
        screen.solve_in_room(&hand);
    }
    host.control("finish");
    host.stage("end");
    ann.ask("/friends").says("1. Gus · 30").says("2. Bob · 20").omits("Idle");
}

#[test]
fn the_board_has_the_best_ten_and_then_the_reader() {
    let bot = Bot::start();
    let players: Vec<_> = ('A'..='L').map(|letter| bot.private(&format!("Kim {letter}"))).collect();
    players.iter().for_each(|player| _ = run(player, 1));
    let club = bot.supergroup("Club");
    club.admin("Teacher").choose(&["20 hands"]);
    race(&club, &players.iter().collect::<Vec<_>>());
    let first = players[11].ask("/friends");
    players[11].tap_on(first.says("1. Kim J").says("1. Kim L").omits("Kim K"), "›");
    players[11].edited(&first).says("1. Kim K").omits("Kim J");
}

#[test]
fn friends_are_exported_imported_and_erased() {
    let mut bot = Bot::start();
    let [zelda, bob] = ["Zelda", "Bob"].map(|name| bot.private(name));
    run(&zelda, 1);
    run(&bob, 2);
    race(&bot.supergroup("Club"), &[&zelda, &bob]);
    export_and_import(&mut bot);
    bob.say("/friends");
    bob.next_with("👥").says("2. Zelda · 10");

    zelda.drain();
    zelda.erase();
    bob.ask("/friends").says("Race someone").omits("Zelda");
    assert_no_trace(&export_and_import(&mut bot), &zelda);
    zelda.say("/friends");
    zelda.next_with("👥").omits("Bob");
}
