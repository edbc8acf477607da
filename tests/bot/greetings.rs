//! `/start`, `/help`, the menu, the welcome, and the language of each.

use crate::support::Bot;

#[test]
fn start_explains_the_game_and_offers_a_hand() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.ask("/start").says("Make 24").says("/deal").omits("link");
    ann.ask("/start xyzzy").says("don't know that link").says("Make 24");
    ann.tap("Deal");
    ann.next().says("Hand 1");
}

#[test]
fn help_lists_the_menu_of_its_chat_in_its_language() {
    let bot = Bot::start();
    for (language, tag, deal) in [("", "en", "Start a game"), ("zh", "zh-hans", "开始游戏")] {
        let (alone, member) = (bot.private("Ann"), bot.group("Club").member("Bob"));
        for (scope, player) in [("default", alone), ("all_group_chats", member)] {
            let menu = bot.menu(scope, language);
            let lines: Vec<_> = menu
                .iter()
                .map(|item| format!("/{} · {}", item.command, item.description))
                .collect();
            assert_eq!(lines[0], format!("/deal · {deal}"));
            assert_eq!(menu.iter().any(|item| item.command == "practice"), scope == "default");
            player.speaking(tag).ask("/help").says(&lines.join("\n"));
        }
    }
}

#[test]
fn an_unknown_command_points_to_help() {
    let bot = Bot::start();
    bot.private("Ann").ask("/dael").says("/help");
}

#[test]
fn added_to_a_group_the_bot_says_once_how_to_play() {
    let bot = Bot::start();
    let ann = bot.group("Club").without_bot().member("Ann");
    ann.add_bot();
    ann.next().says("/deal").says("reply");
    ann.assert_silence_until("/top", "No scores yet");
}

#[test]
fn the_welcome_is_in_the_language_of_whoever_added_the_bot() {
    let bot = Bot::start();
    let mei = bot.group("Club").without_bot().member("Mei").speaking("zh-hans");
    mei.add_bot();
    mei.next().says("发送 /deal");
}

#[test]
fn a_whole_run_in_chinese_has_no_english_in_it() {
    let bot = Bot::start();
    let mei = bot.private("小梅").speaking("zh-hans");
    mei.ask("/start").says("算出 24");
    let first = mei.deal();
    first.says("第 1 题");
    mei.ask(first.hand().wrong_answer()).says("等于");
    mei.ask("/hint").says("凑出");
    mei.ask(first.hand().answer()).says("第 2 题");
    mei.ask("/skip").says("已跳过");
    mei.ask("/solve").says("= 24");
    mei.ask("/stop").says("本局结束");
    mei.ask("/top").says("世界榜");

    for message in mei.bot_messages() {
        let all = format!("{} {}", message.text, message.labels().concat().join(" "));
        let mut words = all.split(|c: char| !c.is_ascii_lowercase() && c != '/');
        assert_eq!(words.find(|word| word.len() > 1 && !word.starts_with('/')), None, "{all}");
    }
}

#[test]
fn a_private_chat_follows_its_players_language_and_falls_back_to_english() {
    let bot = Bot::start();
    let ann = bot.private("Ann").speaking("de");
    ann.deal().says("Hand 1");
    ann.speaking("zh-hant").ask("/skip").says("第 2 題");
}

#[test]
fn a_group_keeps_its_first_dealers_language() {
    let mut bot = Bot::start();
    let group = bot.group("Club");
    let (mei, ann) = (group.member("Mei").speaking("zh-hans"), group.member("Ann"));
    ann.ask("/top").says("No scores yet");
    let first = mei.deal();
    ann.miss(first.says("第 1/10 题"));
    group.next().says("等于");
    mei.ask("/stop").says("比赛结束");

    bot.restart();
    ann.deal().says("第 1/10 题");
}
