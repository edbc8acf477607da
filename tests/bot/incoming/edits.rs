//! Commands that are mended by an edit, and text that is struck through.

use crate::support::Bot;

#[test]
fn a_command_that_is_mended_by_an_edit_runs_once() {
    let bot = Bot::start();
    for typo in ["/dael", "/deal hrad", "deal"] {
        let ann = bot.private("Ann");
        let sent = ann.say(typo);
        ann.next();
        let mended = ann.edit(&sent, "/deal");
        ann.next().says("Hand 1");
        bot.redeliver_with_new_id(mended.update());
        for text in ["/deal", "/dael", "/stop"] {
            ann.edit(&sent, text);
        }
        ann.assert_silence();
    }
}

#[test]
fn in_a_group_so_does_one_that_the_bot_did_not_hear_at_first() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").member("Ann");
    ann.assert_silence();
    let typo = ann.say("/deal@Make42TestBot");
    assert!(!typo.is_delivered());
    ann.edit(&typo, "/deal@Make24TestBot");
    ann.next().says("Hand 1");
}

#[test]
fn it_can_be_mended_after_a_restart_and_does_not_run_again_after_the_next() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let typo = ann.say("/tpo");
    ann.next();
    bot.wait_until_heard();
    bot.restart();
    let mended = ann.edit(&typo, "/top");
    ann.next().says("No scores yet");
    bot.restart();
    bot.redeliver_with_new_id(mended.update());
    ann.edit(&typo, "/deal");
    ann.assert_silence();
}

#[test]
fn editing_a_command_that_has_run_runs_nothing() {
    let mut bot = Bot::start();
    let ann = bot.private("Ann");
    let sent = ["/deal", "/stop", "/top"].map(|command| {
        let sent = ann.say(command);
        ann.next();
        sent
    });
    for _ in 0..2 {
        sent.iter().for_each(|command| _ = ann.edit(command, "/deal"));
        ann.assert_silence();
        bot.wait_until_heard();
        bot.restart();
    }
}

#[test]
fn struck_text_is_no_part_of_a_sum() {
    let bot = Bot::start();
    let ann = bot.private("Ann");
    let first = ann.deal();
    // Neither a struck answer nor a struck command is said.
    ann.say(format!("~~{}~~", first.hand().answer()));
    ann.say("~~/skip~~");
    ann.assert_silence();

    let sum = first.hand().answer();
    let (head, tail) = sum.split_at(sum.find(['+', '-', '*', '/']).expect("a sign"));
    ann.say(format!("~~🤔🤔 加 1+~~{head}~~*99~~{tail}"));
    let second = ann.next();
    second.says("+10");
    ann.write(format!("{}~~+7~~", second.hand().answer())).attaching("photo").send();
    ann.next().says("Hand 3");
}
