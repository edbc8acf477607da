//! `/settings`: who may change them, and what the plain ones do.

use crate::support::{Bot, Message, Standing};

fn chosen(page: &Message) -> Vec<&str> {
    page.labels().concat().into_iter().filter_map(|label| label.strip_prefix("✓ ")).collect()
}

#[test]
fn settings_belong_to_a_chat_and_survive_a_kill() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let usual = ["60 s", "3 lives", "rising", "A–K", "Forgiving", "No traps"];
    assert_eq!(chosen(ann.ask("/settings").says(&usual.join(" · "))), ["🔔 Duel news"]);
    let others = ["30 s", "5 lives", "medium", "1–10", "Strict", "Traps", "🔕 No duel news"];
    ann.choose(&others);
    bot.restart();
    assert_eq!(chosen(ann.ask("/settings").says(&others[..6].join(" · "))), others[6..]);

    let in_group = ann.in_chat(&bot.supergroup("Club"));
    in_group.set_standing(Standing::Admin);
    let usual = [&usual[..2], &["any level"], &usual[3..], &["10 hands", "First scores"]].concat();
    assert_eq!(chosen(in_group.ask("/settings").says(&usual.join(" · "))), ["Classic"]);
}

#[test]
fn a_chosen_language_outranks_telegram_s_at_once() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["Language", "简体"]);
    ann.bot_messages()[0].says("语言");
    assert_eq!(ann.deal().says("第 1 题").labels()[2], ["撤销", "提示", "跳过"]);

    let ming = bot.private("小明").speaking("zh-hans");
    ming.choose(&["语言", "English"]);
    ming.ask("/stats").says("Best run");
    ming.choose(&["Language", "Auto"]);
    ming.ask("/stats").says("最佳成绩");
}

#[test]
fn clock_lives_level_and_deck_shape_a_run_that_stays_off_the_world_board() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["120 s", "1 life", "medium", "1–10"]);
    let seen = ann.play(ann.deal(), "sssssssssssssssx");
    seen[0].says("off the world board");
    for hand in &seen[..16] {
        assert!(hand.says("120 s · medium").lives() == 1 && hand.hand().sorted()[3] <= 10);
    }
    seen[16].says("150 points").says("not on the world board").omits("World rank");
    ann.ask("/top").says("No scores yet");

    ann.choose(&["60 s", "3 lives", "rising", "A–K"]);
    ann.play(ann.deal(), "s")[0].omits("world board");
    ann.ask("/stop").says("World rank: #1");
}

#[test]
fn a_change_waits_for_the_next_game_and_play_again_follows_it() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    ann.choose(&["hard"]);
    let hand = ann.deal();
    ann.choose(&["medium", "30 s"]);
    ann.play_to(hand, "s").says("60 s · hard");
    ann.ask("/stop");
    ann.tap("Play again");
    ann.next().says("30 s · medium");
    ann.ask("/stop");

    ann.ask("/deal hard");
    ann.ask("/stop");
    ann.tap("Play again");
    ann.next().says("30 s · hard");
}

#[test]
fn in_a_group_rights_are_checked_at_each_tap() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    assert!(bob.ask("/settings").says("Only admins").keyboard.is_empty());
    let front = ann.ask("/settings");
    assert!(bob.tap_on(&front, "Expert").text.contains("Only admins"));
    ann.tap_on(&front, "Scoring");
    let page = ann.edited(&front);
    assert!(bob.tap_on(&page, "Strict").text.contains("Only admins"));
    assert!(ann.tap_on(&page, "5 hands").text.contains("Saved"));
    ann.set_standing(Standing::Member);
    assert!(ann.tap_on(&page, "20 hands").text.contains("Only admins"));

    let seen = bob.play(bob.deal(), "sssss");
    seen[0].says("Hand 1/5 · ❤️❤️❤️ · 60 s");
    seen[5].says("Race over").says("Bob · 50 points");
}

#[test]
fn dealing_can_be_kept_to_admins() {
    let bot = Bot::start();
    let group = bot.supergroup("Class");
    let (teacher, bob) = (group.anonymous_admin(), group.member("Bob"));
    teacher.choose(&["House rules", "Admins deal"]);
    bob.ask("/deal").says("Only admins can deal");
    bob.play_to(teacher.deal(), "s").says("✅ Bob");
    teacher.ask("/stop");
    assert!(bob.tap("Play again").text.contains("Only admins can deal"));
}

#[test]
fn games_can_be_kept_to_one_topic() {
    let bot = Bot::start();
    let forum = bot.forum("School");
    let ann = forum.admin("Ann");
    let [games, homework] = ["Games", "Homework"].map(|name| ann.in_chat(&forum.new_topic(name)));
    games.choose(&["House rules", "This topic only"]);
    for elsewhere in [&ann, &homework] {
        elsewhere.ask("/deal").says("another topic");
    }
    games.ask("/deal").says("Hand 1/10");
    homework.choose(&["House rules", "Any topic"]);
    homework.ask("/deal").says("Hand 1/10");
}

#[test]
fn a_group_that_has_switched_topics_off_can_deal_again() {
    let bot = Bot::start();
    let forum = bot.forum("School");
    let ann = forum.admin("Ann");
    ann.in_chat(&forum.new_topic("Games")).choose(&["House rules", "This topic only"]);
    forum.disable_topics();
    ann.ask("/deal").says("Hand 1/10");
}

#[test]
fn a_section_opens_in_place_stays_open_after_a_choice_and_leads_back() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    let front = ann.ask("/settings");
    assert!(bob.tap_on(&front, "House rules").text.contains("Only admins"));
    ann.tap_on(&front, "House rules");
    let section = ann.edited(&front);
    ann.tap_on(section.says("House rules"), "Admins deal");
    let section = ann.edited(&section);
    assert!(chosen(&section).contains(&"Admins deal"));
    ann.tap_on(&section, "Back");
    assert_eq!(ann.edited(&section).labels(), front.labels());
    assert!(bot.private("Cat").ask("/settings").button("House rules").is_none());
}
