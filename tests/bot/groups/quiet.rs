//! Quiet play.

use super::{open, race};
use crate::support::{BOT_ID, Bot, Chat, Fault, Player, Standing, poll};

fn quiet_group(bot: &Bot) -> (Chat, Player, Player) {
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    group.set_bot_standing(Standing::Admin);
    open(&ann, &["House rules", "Quiet"]);
    bot.wait_for_call("getChatMember", |call| call.params["user_id"] == BOT_ID);
    (group, ann, bob)
}

/// Waits until only messages with these first words are left after the settings.
#[track_caller]
fn assert_left(group: &Chat, starts: &[&str]) {
    poll("tidying", || {
        let left = group.remaining().split_off(2);
        let is_each = left.iter().zip(starts).all(|(left, start)| left.text.starts_with(start));
        (left.len() == starts.len() && is_each).then_some(())
    });
}

#[test]
fn a_quiet_race_makes_no_sound_and_leaves_only_its_result_and_the_conversation() {
    let mut bot = Bot::start();
    let (group, ann, bob) = quiet_group(&bot);
    let first = ann.deal();
    bob.miss(&first);
    group.next().says("makes");
    bob.say("nice weather");
    bob.solve(&first);
    bob.settle_in(&group.next_hand());
    bot.close();
    bot.restart();
    group.next_hand();
    ann.ask("/stop").says("Bob · 10 points");
    assert_left(&group, &["nice weather", "Stopped."]);
    assert!(
        bot.calls("sendMessage")[1..]
            .iter()
            .all(|call| call.params["disable_notification"] == true)
    );

    open(&ann, &["House rules", "With sound"]);
    assert!(!race(&ann, &[&bob]).is_silent);
    assert_eq!(bot.call_count("deleteMessages"), 2);
}

#[test]
fn without_the_right_it_says_so_once_and_tidies_its_own_messages() {
    let bot = Bot::start();
    let (group, ann, _) = quiet_group(&bot);
    group.set_bot_standing(Standing::Member);
    race(&ann, &[]);
    group.next().says("make me an admin who can delete messages");
    race(&ann, &[]);
    assert_left(
        &group,
        &["/deal", "/stop", "Stopped.", "I can tidy", "/deal", "/stop", "Stopped."],
    );

    open(&ann, &["House rules", "With sound", "Quiet"]);
    group.next().says("make me an admin");
}

#[test]
fn tidying_that_hangs_holds_up_no_hand() {
    let bot = Bot::start();
    let (group, ann, bob) = quiet_group(&bot);
    let held = bot.fail("deleteMessages").with(Fault::Hold);
    race(&ann, &[&bob]);
    held.wait_for_strikes(1);
    race(&ann, &[&bob, &bob]).says("20 points");
    bot.heal();
    assert_left(&group, &["Stopped.", "Stopped."]);
}

#[test]
fn neither_a_menu_s_flood_limit_nor_another_group_s_holds_up_tidying() {
    let bot = Bot::start();
    bot.menu("all_group_chats", "fa");
    let menus = bot.fail("setMyCommands").with(Fault::RetryAfter(1127));
    bot.private("Mei").speaking("zh-hant").ask("/help");
    menus.wait_for_strikes(1);
    let (slow, ann, _) = quiet_group(&bot);
    let limit = bot.fail("deleteMessages").in_chat(slow.id()).with(Fault::RetryAfter(600));
    race(&ann, &[]);
    limit.wait_for_strikes(1);

    let (group, ann, bob) = quiet_group(&bot);
    race(&ann, &[&bob]);
    assert_left(&group, &["Stopped."]);
}
