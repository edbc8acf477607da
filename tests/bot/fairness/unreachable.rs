//! Where the bot may no longer write, the game ends quietly and its score is kept.

use crate::support::{Bot, Message, Outcome, Player, Standing};

/// Deals, scores ten points, and returns the second hand.
fn score_once(bot: &Bot, player: &Player) -> Message {
    player.solve(&player.deal());
    let second = player.next_hand();
    player.assert_silence();
    bot.wait_until_heard();
    second
}

fn sends_to(bot: &Bot, player: &Player) -> usize {
    bot.calls("sendMessage").iter().filter(|call| call.chat_id == Some(player.id())).count()
}

#[test]
fn blocked_kicked_or_muted_the_bot_sends_nothing_more() {
    let mut bot = Bot::start();
    let member = || bot.supergroup("Club").member("Ann");
    let cases = [
        (bot.private("Ann"), Standing::Kicked),
        (member(), Standing::Kicked),
        (member(), Standing::Left),
        (member(), Standing::Muted),
    ];
    for (ann, standing) in cases {
        score_once(&bot, &ann);
        let before = sends_to(&bot, &ann);
        ann.make_bot(standing);
        bot.wait_until_heard();
        // A start shows every live game again, and a clean stop sends all that waits.
        bot.restart();
        bot.private("Bob").assert_silence();
        bot.terminate();
        assert_eq!(sends_to(&bot, &ann), before, "{standing:?}");

        bot.restart();
        ann.make_bot(Standing::Member);
        ann.say("/top");
        ann.next_with("🏆").says("1. Ann · 10");
        ann.ask("/skip").says("No game is running");
    }
}

#[test]
fn untold_it_finds_out_from_one_refusal() {
    let mut bot = Bot::start();
    let member = || bot.group("Club").member("Ann");
    let cases = [
        (bot.private("Ann"), Standing::Kicked),
        (member(), Standing::Kicked),
        (member(), Standing::Muted),
    ];
    for (ann, standing) in cases {
        let second = score_once(&bot, &ann);
        let before = sends_to(&bot, &ann);
        bot.kill();
        ann.solve(&second);
        ann.set_bot_standing(standing);
        bot.restart();
        bot.wait_for_call("sendMessage", |call| {
            call.chat_id == Some(ann.id()) && matches!(call.outcome, Outcome::Refused(..))
        });
        bot.terminate();
        assert_eq!(sends_to(&bot, &ann), before + 1, "{standing:?}");

        ann.set_bot_standing(Standing::Member);
        bot.restart();
        ann.ask("/top").says("1. Ann · 20");
    }
}

#[test]
fn a_closed_or_deleted_topic_ends_its_own_game_and_no_other() {
    let mut bot = Bot::start();
    let forum = bot.forum("Club");
    let ann = forum.member("Ann");
    let [closed, deleted, open] = ["A", "B", "C"].map(|name| ann.in_chat(&forum.new_topic(name)));
    let [.., hand] = [&closed, &deleted, &open].map(|seat| score_once(&bot, seat));
    closed.close_topic();
    deleted.delete_topic();
    bot.restart();
    assert_eq!(open.next_hand().hand(), hand.hand());
    open.assert_silence();
    ann.ask("/top").says("1. Ann · 30");
    ann.ask("/stats").says("Hands solved: 3");

    closed.reopen_topic();
    closed.ask("/skip").says("No game is running");
}
