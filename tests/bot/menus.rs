//! Command menus and the menu button are written only where they differ.

use serde_json::json;

use crate::support::Bot;

fn writes(bot: &Bot) -> [usize; 3] {
    ["setMyCommands", "deleteMyCommands", "setChatMenuButton"].map(|method| bot.call_count(method))
}

/// Takes away the menu that the bot sees to last, and starts the bot until it has put that back.
fn restart(bot: &mut Bot) {
    bot.close();
    let last = json!({ "scope": { "type": "all_group_chats" }, "language_code": "fa" });
    bot.call("deleteMyCommands", last);
    bot.restart();
    bot.menu("all_group_chats", "fa");
}

#[test]
fn a_start_writes_only_the_menus_that_differ() {
    let mut bot = Bot::setup().table().start();
    bot.menu("all_group_chats", "fa");
    assert_eq!(writes(&bot), [18, 0, 1]);
    for starts in 1..=3 {
        restart(&mut bot);
        assert_eq!(writes(&bot), [18 + starts, starts, 1]);
    }

    bot.reconfigure(|launch| launch.without("MAKE24_WEB_URL"));
    restart(&mut bot);
    assert!(bot.menu("default", "uk").iter().all(|entry| entry.command != "room"));
    assert_eq!(bot.too_many_requests(), 0);
}

#[test]
fn a_chat_that_comes_back_has_its_menu_written_only_if_it_differs() {
    let mut bot = Bot::start();
    let [mei, lin] = ["Mei", "Lin"].map(|name| bot.private(name).speaking("zh-hant"));
    let scope = |id: i64| json!({ "type": "chat", "chat_id": id });
    let are_served = |bot: &Bot| {
        mei.ask("/help");
        lin.ask("/help");
        // Chats' menus are seen to in order.
        assert_eq!(bot.menu(&lin.id().to_string(), "")[0].description, "開始遊戲");
    };
    are_served(&bot);
    restart(&mut bot);
    bot.call("deleteMyCommands", json!({ "scope": scope(lin.id()) }));
    are_served(&bot);
    let calls = bot.calls("setMyCommands");
    let written = |id| calls.iter().filter(|call| call.params["scope"] == scope(id)).count();
    assert_eq!([written(mei.id()), written(lin.id())], [1, 2]);
}

#[test]
fn the_test_api_answers_many_writes_with_a_pause_of_minutes() {
    let bot = Bot::setup().stopped();
    let menu = json!({ "commands": [{ "command": "deal", "description": "Deal" }] });
    let mut answers = (0..54).map(|_| bot.call("setMyCommands", menu.clone()).unwrap());
    let refusal = answers.find(|answer| answer["error_code"] == 429).unwrap();
    assert!(refusal["parameters"]["retry_after"].as_u64() > Some(120));
    assert_eq!(bot.call("getMyCommands", json!({})).unwrap()["result"], menu["commands"]);
}
