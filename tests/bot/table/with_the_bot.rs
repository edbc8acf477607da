//! What the chat has of the table: its buttons, and `/room`.

use serde_json::json;

use super::{start, text};
use crate::support::{BOT_USERNAME, Bot, Message, Migration, Mode, WEB_URL};

fn code_in(invitation: &Message) -> String {
    invitation.spans("code")[0].to_owned()
}

#[test]
fn the_menu_button_the_welcome_and_a_result_offer_the_table() {
    let bot = Bot::setup().table().start();
    let call = bot.wait_for_call("setChatMenuButton", |_| true);
    assert_eq!(call.params["menu_button"]["web_app"]["url"], WEB_URL);
    assert!(bot.menu("all_group_chats", "").iter().any(|entry| entry.command == "room"));
    let ann = bot.private("Ann");
    let welcome = ann.ask("/start");
    ann.deal();
    for offer in [welcome, ann.ask("/stop")] {
        assert_eq!(offer.button("Open the table").unwrap().web_app(), Some(WEB_URL));
    }
    ann.ask("/challenge 1").says(&format!("{WEB_URL}?challenge="));
    let asked = json!({ "type": "make_challenge", "hands": 1, "timed": true });
    let guest = bot.site().guest();
    let made = guest.ask(asked, "challenge_results");
    ann.play_link(&format!(
        "{}?start=c_{}",
        text(&guest.last("welcome")["bot"]),
        text(&made["id"])
    ))
    .says("Hand 1/1");

    let bob = bot.group("Club").admin("Bob");
    bob.deal();
    bob.tap_on(&bob.ask("/stop"), "Play in a live room");
    bob.next().says("A room is open");
}

#[test]
fn without_a_web_address_nothing_offers_the_table_and_room_says_what_is_missing() {
    let bot = Bot::setup().mode(Mode::Webhook).start();
    let ann = bot.private("Ann");
    assert_eq!(ann.ask("/start").labels(), [["Deal"], ["New to 24? Try a guided hand"]]);
    ann.deal();
    assert_eq!(ann.ask("/stop").labels(), [["Play again"]]);
    ann.ask("/help").omits("/room");
    ann.ask("/challenge 1").omits("browser");
    for player in [ann, bot.group("Club").member("Bob")] {
        player.ask("/room").says("MAKE24_WEB_URL");
    }
    assert_eq!(bot.call_count("setChatMenuButton"), 0);
    assert_ne!(bot.site().get("/").status, 200);
    assert_ne!(bot.site().ask_for_session(&[]).status, 200);
}

#[test]
fn the_menu_button_goes_with_the_web_address_unless_it_is_the_operator_s_own() {
    let mut bot = Bot::setup().table().start();
    let is = |bot: &Bot, kind: &str| {
        let button = || bot.call("getChatMenuButton", json!({})).unwrap();
        bot.wait_until("the menu button", || button()["result"]["type"] == kind);
    };
    is(&bot, "web_app");
    bot.reconfigure(|launch| launch.without("MAKE24_WEB_URL"));
    bot.restart();
    is(&bot, "commands");

    let own = json!({ "type": "web_app", "text": "Shop", "web_app": { "url": WEB_URL } });
    bot.call("setChatMenuButton", json!({ "menu_button": own }));
    let asked = bot.call_count("getChatMenuButton");
    bot.restart();
    bot.wait_until("a look at the button", || bot.call_count("getChatMenuButton") > asked);
    bot.private("Ann").ask("/help");
    assert_eq!(bot.call("getChatMenuButton", json!({})).unwrap()["result"], own);
}

#[test]
fn an_operator_s_own_menu_button_stays_though_there_is_a_table() {
    let mut bot = Bot::setup().table().stopped();
    let own =
        json!({ "type": "web_app", "text": "Shop", "web_app": { "url": "https://shop.example/" } });
    bot.call("setChatMenuButton", json!({ "menu_button": own }));
    bot.restart();
    // The button is seen to before the menus.
    bot.menu("default", "");
    assert_eq!(bot.call("getChatMenuButton", json!({})).unwrap()["result"], own);
    assert_eq!(bot.call_count("setChatMenuButton"), 1);
}

#[test]
fn a_plain_http_address_is_offered_as_a_link() {
    let bot = Bot::setup().table().env("MAKE24_WEB_URL", "http://table.example").start();
    let welcome = bot.private("Ann").ask("/start");
    let button = welcome.button("Open the table").unwrap();
    assert_eq!(button.url.as_deref(), Some("http://table.example/"));
    bot.wait_for_log("https://");
    bot.group("Club").member("Bob").ask("/room").says("needs an https:// address");
    assert_eq!(bot.call_count("setChatMenuButton"), 0);
}

#[test]
fn a_group_s_room_costs_two_messages_and_its_members_points_go_on_its_board() {
    let bot = Bot::setup().table().start();
    let group = bot.supergroup("Club");
    let (ann, bob, outsider) = (group.member("Ann"), group.member("Bob"), bot.private("Olga"));
    let invitation = ann.ask("/room");
    let code = code_in(&invitation);
    let link = invitation.button("Join the room").unwrap().url.clone().unwrap();
    let entrance = bob.in_private().follow(&link);
    let app = entrance.button("Join the room").unwrap().web_app();
    assert_eq!(app, Some(&*format!("{WEB_URL}?room={code}")));

    let [host, bobs, olgas] = [&ann, &bob, &outsider].map(|one| bot.site().mini_app(&one.user));
    let guest = bot.site().named_guest("<b>Gus");
    let players = [&host, &bobs, &olgas, &guest];
    let names = players.map(|player| player.join(&code).1["name"].clone());
    assert_eq!(names, ["Ann", "Bob", "Olga", "<b>Gus"]);
    // A seat's name is the room's alone.
    let seat = host.next("member")["seat"].clone();
    host.tell_room(json!({ "type": "rename", "seat": seat, "name": "Bobby" }));
    bot.wait_for_call("getChatAdministrators", |_| true);
    bot.private("Passer-by").ask("/help");

    let hand = start(&host);
    for player in [&bobs, &guest, &olgas, &host] {
        player.solve_in_room(&hand);
    }
    host.control("finish");
    let result = ann.next();
    result.says("Bobby · 15").says("<b>Gus · 10").omits("Ann");
    assert_eq!(group.bot_messages().len(), 2);
    ann.ask("/top").says("1. Bob · 15").says("2. Ann · 10").omits("Gus").omits("Olga");
    bob.in_private().ask("/stats").says("Race wins: 1");
    ann.tap_on(&result, "Play again");
    assert_ne!(code_in(&ann.next()), code);
}

#[test]
fn a_room_follows_its_group_into_a_supergroup() {
    let bot = Bot::setup().table().start();
    let group = bot.group("Club");
    let ann = group.member("Ann");
    let host = bot.site().mini_app(&ann.user);
    host.join(&code_in(&ann.ask("/room")));
    let ann = ann.in_chat(&group.migrate(Migration::OldChatFirst));
    bot.wait_until_heard();

    host.solve_in_room(&start(&host));
    host.stage("reveal");
    host.control("finish");
    ann.next().says("Ann · 15");
    ann.ask("/top").says("1. Ann · 15");
}

#[test]
fn with_a_main_mini_app_the_invitation_opens_it_and_someone_present_is_always_host() {
    let mut bot = Bot::setup().table().stopped();
    bot.set_main_mini_app();
    bot.restart();
    let group = bot.group("Club");
    let members = ["Ann", "Bob"].map(|name| group.member(name));
    let invitation = members[0].ask("/room");
    let code = code_in(&invitation);
    let link = format!("https://t.me/{BOT_USERNAME}?startapp=r_{code}");
    assert_eq!(invitation.button("Join the room").unwrap().url, Some(link));

    let [ann, bob] = members.map(|member| bot.site().mini_app(&member.user));
    assert_eq!(bob.join(&code).1["host"], true);
    assert_eq!(ann.join(&code).1["host"], true);
    bob.next_where("seat", |seat| seat["host"] == false);
    drop(ann);
    bob.next_where("seat", |seat| seat["host"] == true);
    bob.next("roster");
    start(&bob);
}

#[test]
fn neither_a_guest_nor_an_outsider_runs_a_group_s_room() {
    let bot = Bot::setup().table().start();
    let group = bot.group("Club");
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| group.member(name));
    let code = code_in(&ann.ask("/room"));
    let guest = bot.site().named_guest("Gus");
    assert_eq!(guest.join(&code).1["host"], false);
    let outsider = bot.site().mini_app(&bot.private("Olga").user);
    outsider.join(&code);
    outsider.next_where("seat", |seat| seat["host"] == false);

    let bob = bot.site().mini_app(&bob.user);
    assert_eq!(bob.join(&code).1["host"], true);
    guest.next_where("progress", |progress| progress["present"] == 3);
    drop(bob);
    guest.next_where("progress", |progress| progress["present"] == 2);
    for stranger in [&guest, &outsider] {
        stranger.control("start");
        stranger.is_told("host-only");
    }
    assert_eq!(bot.site().mini_app(&cat.user).join(&code).1["host"], true);
}

#[test]
fn two_who_tie_in_a_group_s_room_both_win() {
    let bot = Bot::setup().table().start();
    let group = bot.group("Club");
    let members = ["Ann", "Bob"].map(|name| group.member(name));
    let code = code_in(&members[0].ask("/room"));
    let [ann, bob] = members.each_ref().map(|member| bot.site().mini_app(&member.user));
    ann.join(&code);
    bob.join(&code);
    ann.control("start");
    for [first, second] in [[&ann, &bob], [&bob, &ann]] {
        let hand = ann.stage("hand");
        first.solve_in_room(&hand);
        second.solve_in_room(&hand);
        if hand["hand"] == 1 { ann.turn_over(2) } else { ann.control("finish") }
    }
    members[0].next().says("🥇 Ann · 25").says("🥇 Bob · 25");
    members.iter().for_each(|member| _ = member.in_private().ask("/stats").says("Race wins: 1"));
}

#[test]
fn room_in_private_makes_one_to_share() {
    let bot = Bot::setup().table().start();
    let ann = bot.private("Ann");
    let invitation = ann.ask("/room");
    let code = code_in(&invitation);
    let link = format!("{WEB_URL}?room={code}");
    assert_eq!(invitation.says(&link).button("Join the room").unwrap().web_app(), Some(&*link));
    assert!(invitation.button("Share").is_some());

    let (guest, host) = (bot.site().named_guest("Gus"), bot.site().mini_app(&ann.user));
    assert_eq!(guest.join(&code).1["host"], false);
    assert_eq!([&guest.last("welcome")["table"], &guest.last("room")["code"]], [WEB_URL, &code]);
    host.join(&code);
    guest.solve_in_room(&start(&host));
    host.control("finish");
    guest.stage("end");
    ann.assert_silence();
}

#[test]
fn a_group_s_room_has_a_host_at_once_after_a_restart() {
    let mut bot = Bot::setup().table().start();
    let group = bot.group("Club");
    let [ann, bob] = ["Ann", "Bob"].map(|name| group.member(name));
    let code = code_in(&ann.ask("/room"));
    bot.restart();
    assert_eq!(bot.site().mini_app(&bob.user).join(&code).1["host"], true);
}

#[test]
fn a_room_is_offered_again_until_it_is_locked() {
    let bot = Bot::setup().table().start();
    let ann = bot.group("Club").member("Ann");
    let code = code_in(&ann.ask("/room"));
    assert_eq!(code_in(&ann.ask("/room")), code);
    let host = bot.site().mini_app(&ann.user);
    host.join(&code);
    host.tell_room(json!({ "type": "lock", "on": true }));
    host.next_where("room", |room| room["locked"] == true);
    assert_ne!(code_in(&ann.ask("/room")), code);
}

#[test]
fn a_group_hears_neither_of_a_game_with_no_answer_nor_who_was_last() {
    let bot = Bot::setup().table().start();
    let group = bot.group("Club");
    let [ann, bob, cat] = ["Ann", "Bob", "Cat"].map(|name| group.member(name));
    let code = code_in(&ann.ask("/room"));
    let [bob, cat] = [bob, cat].map(|member| bot.site().mini_app(&member.user));
    bob.join(&code);
    cat.join(&code);
    start(&bob);
    bob.control("finish");

    let hand = start(&bob);
    bob.solve_in_room(&hand);
    cat.solve_in_room(&hand);
    bob.control("finish");
    ann.next().says("Bob · 15").omits("Cat");
}
