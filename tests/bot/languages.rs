//! Ten languages, through the whole bot.

use std::collections::BTreeSet;

use crate::support::Bot;

const TAGS: [&str; 10] = ["en", "zh-hans", "zh-hant", "ru", "uk", "es", "pt-br", "id", "hi", "fa"];

#[test]
fn each_plays_a_run_reads_its_pages_and_gets_its_file_in_words_of_its_own() {
    let bot = Bot::start();
    let mut seen = [(); 4].map(|()| BTreeSet::new());
    for tag in TAGS {
        let ann = bot.private("Ann").speaking(tag);
        let result = ann.play_to(ann.deal(), "shxxx");
        for command in
            ["/start", "/top", "/stats", "/coach", "/solve", "/duel", "/class", "/privacy"]
        {
            ann.ask(command);
        }
        ann.ask("/challenge 1");
        ann.tap_at(&ann.ask("/challenges"), 0, 0);
        ann.tap_on(&ann.next(), "CSV");
        let file = String::from_utf8(ann.next_document().bytes).unwrap();
        let texts = [
            file,
            ann.ask("/help").text,
            ann.ask("/settings").text,
            result.labels().concat().concat(),
        ];
        seen.iter_mut().zip(texts).for_each(|(seen, text)| _ = seen.insert(text));
    }
    assert_eq!(seen.map(|texts| texts.len()), [TAGS.len(); 4]);
}

#[test]
fn persian_lines_start_from_the_right_and_their_commands_can_be_tapped() {
    let bot = Bot::start();
    let ann = bot.private("Ann").speaking("fa");
    let (help, hand) = (ann.ask("/help"), ann.deal());
    assert!(help.spans("bot_command").contains(&"/deal"));
    let mut lines = help.text.lines().chain(hand.text.lines()).filter(|line| !line.is_empty());
    assert!(lines.all(|line| line.starts_with('\u{200F}')));
    assert_eq!(hand.labels()[1], ["+", "−", "×", "÷"]);
}

#[test]
fn a_chat_gets_a_menu_of_its_own_where_telegram_would_show_another_language() {
    let bot = Bot::start();
    assert_eq!(bot.menu("default", "uk")[0].description, "Почати гру");
    let mei = bot.private("Mei").speaking("zh-hant");
    mei.ask("/help");
    assert_eq!(bot.menu(&mei.id().to_string(), "")[0].description, "開始遊戲");

    let ann = bot.supergroup("Club").admin("Ann");
    ann.choose(&["Language", "Português"]);
    assert_eq!(bot.menu(&ann.id().to_string(), "")[0].description, "Começar um jogo");
    ann.choose(&["Idioma", "Auto"]);
    bot.wait_for_call("deleteMyCommands", |call| call.params["scope"]["chat_id"] == ann.id());
}
