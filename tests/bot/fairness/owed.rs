//! What must arrive does, once, whatever comes between.

use crate::classes::go;
use crate::support::{Bot, Fault, Player};

/// Nothing gets through to `reader` while `act` is done, nor before the bot is killed. Afterwards they
/// get one message with `news`, also if the bot starts yet again.
fn arrives_once(bot: &mut Bot, reader: &Player, news: &str, act: impl FnOnce()) {
    let outage = bot.fail("sendMessage").in_chat(reader.id()).with(Fault::Disconnect);
    act();
    outage.wait_for_strikes(1);
    bot.wait_until_heard();
    bot.kill();
    bot.heal();
    bot.restart();
    reader.next().says(news);
    reader.assert_silence();
    bot.close();
    assert!(!super::stored::export(bot).contains(r#""kind":"owed""#));
    bot.restart();
    reader.assert_silence();
}

#[test]
fn a_class_s_reminder_outlasts_an_outage_and_a_kill() {
    let mut bot = Bot::start();
    let (teacher, ann) = (bot.private("Ms Lee"), bot.private("Ann"));
    let class = crate::classes::new_class(&teacher, "7B");
    let invitation = go(&teacher, &class, &["Invite pupils"]);
    crate::classes::agree(&ann, &ann.follow(invitation.spans("url")[0]));
    go(&teacher, &invitation, &["Back", "Set work"]);
    let work = go(&teacher, &teacher.ask("1 2 3 4"), &["Send to pupils"]);
    ann.next().says("new work");
    arrives_once(&mut bot, &ann, "reminds you", || _ = go(&teacher, &work, &["Remind"]));
}

#[test]
fn a_duel_s_result_outlasts_an_outage_and_a_kill() {
    let mut bot = Bot::start();
    let (ann, bob) = (bot.private("Ann"), bot.private("Bob"));
    ann.play(ann.ask("Find an opponent"), "sssss");
    arrives_once(&mut bot, &ann, "You win", || {
        bob.play(bob.ask("Find an opponent"), "xxxxx");
        bob.assert_silence();
    });
}
