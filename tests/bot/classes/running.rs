//! Making a class, joining it, setting work, and the settings.

use super::*;

#[test]
fn a_pupil_is_told_what_the_teacher_sees_and_joins_only_by_agreeing() {
    let bot = Bot::start();
    let (teacher, ann) = (bot.private("Ms Lee"), bot.private("Ann"));
    go(&teacher, teacher.ask("/class").says("tap New class"), &["New class"]);
    teacher.ask("x".repeat(61)).says("too long");
    teacher.ask("7B").says("Which time zone");
    let invite = go(
        &teacher,
        teacher.ask("Lisbon").says("0 pupils").says("Europe/Lisbon"),
        &["Invite pupils"],
    );
    teacher.ask("7C").says("/deal");

    let question = ann.follow(&link_in(&invite));
    question.says("7B").says("Ms Lee").says("They see nothing else that you play");
    open(&teacher, &["7B"]).says("0 pupils");
    go(&ann, &question, &["Join"]).says("What is your name");
    open(&teacher, &["7B"]).says("0 pupils");
    ann.ask("Ann Lee").says("as Ann Lee").says("No work yet");
    ann.follow(&link_in(&invite)).says("as Ann");
    teacher.follow(&link_in(&invite)).says("1 pupil ");

    let namesake = bot.private("ann");
    let typed = invite.spans("code")[0].to_lowercase().replace('-', " ");
    go(&namesake, &namesake.ask(typed), &["Join"]);
    namesake.ask("lee ann").says("as lee ann.");
    let roster = go(&teacher, open(&teacher, &["7B"]).says("under a name"), &["Pupils"]);
    go(&teacher, roster.says("2 pupils").says("Is it the same pupil?"), &["Same pupil"])
        .says("1 pupil");
    namesake.follow(&link_in(&invite)).says("as Ann Lee");
    let in_group = bot.supergroup("Club").member("Bob");
    in_group.ask(invite.spans("code")[0]).says("private chat").omits("7B");
    ann.ask("/class 2222-2222").says("don't know that code");
    ann.ask("/class hello").says("/class new");
}

#[test]
fn work_is_looked_over_before_any_pupil_has_it() {
    let mut bot = Bot::start();
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    draft(&teacher, "ten hands please").says("can't read that as work");
    teacher.ask("1 2 3 4\n1 1 1 1\n3 8").says("Line 2").says("no solution").says("Line 3");
    teacher.ask("4 due 31 feb").says("not on the calendar");
    let old = teacher.ask("2 hard timed");
    old.says("60 s a hand");
    let preview = draft(&teacher, "4 easy 1-9 \"Sums\"");
    assert!(teacher.tap_on(&old, "Send to pupils").text.contains("replaced"));
    let swapped = go(&teacher, preview.says("4 hands · untimed"), &["🔄 1"]);
    let (before, after) = (preview.spans("code"), swapped.spans("code"));
    assert!(before[0] != after[0] && before[1..] == after[1..]);
    open(&ann, &["7B"]).says("No work yet");

    bot.close();
    bot.restart();
    go(&teacher, &swapped, &["Send to pupils"]);
    assert!(teacher.tap_on(&swapped, "Send to pupils").text.contains("set already"));
    let hand = start(&ann, "Sums");
    let values = hand.says("Class work · Hand 1/4 · easy").hand().sorted();
    assert_eq!(values.map(|value| value.to_string()).join(" "), after[0].replace('A', "1"));
    assert_eq!(records(&export(&mut bot), "set").len(), 1);
}

#[test]
fn work_has_one_go_until_it_is_reopened() {
    let bot = Bot::start();
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    let work = set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sxx");
    open(&ann, &["7B", "Week 1"]).says("done · 1/3");
    go(&teacher, &work, &["Ann", "Reopen"]).says("done · 1/3 · reopened");
    ann.play(start(&ann, "reopened"), "s");
    ann.ask("/stop");

    // A go that is under way carries on.
    go(&teacher, &work, &["Ann", "Reopen"]);
    let second = start(&ann, "reopened");
    second.says("Hand 2/3");
    ann.play_to(second, "ss").says("done · 3/3").omits("reopened");
    go(&teacher, &work, &["Due date"]);
    teacher.ask("tomorrow 9:00").says("09:00").says("Ann · done · 3/3");
}

#[test]
fn classmates_see_each_other_only_on_a_board_that_the_teacher_turns_on() {
    let bot = Bot::start();
    let (teacher, _, [ann, bob]) = class(&bot, ["Ann", "Bob"]);
    set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sss");
    bob.play(start(&bob, "Week 1"), "sxx");
    go(&bob, open(&bob, &["7B"]).omits("Ann"), &["Week 1"]).omits("Ann");
    let settings = open(&teacher, &["7B", "Settings", "Turn the board on"]);
    go(&bob, open(&bob, &["7B"]).says("1. Ann · 3\n2. Bob · 1"), &["Week 1"]).says("1. Ann · 3");
    go(&teacher, &settings, &["Turn the board off"]);
    open(&bob, &["7B"]).omits("Ann");
}

#[test]
fn one_who_leaves_hears_no_more_and_comes_back_to_the_same_marks() {
    let bot = Bot::start();
    let (teacher, link, [ann, bob]) = class(&bot, ["Ann", "Bob"]);
    set_work(&teacher, "Week 1", "");
    let last = ann.play_to(start(&ann, "Week 1"), "sx");
    open(&ann, &["7B", "Leave", "Yes"]).omits("7B");
    ann.next_with("not in it");
    ann.ask(last.hand().answer()).says("No game is running");
    let preview = draft(&teacher, &format!("due tomorrow \"Test\" {HANDS}"));
    go(&teacher, &preview, &["Hold solutions", "Send to pupils"]);
    bob.next_with("Test");
    ann.assert_silence_until("/solve 3 3 8 8", "holding the solutions back");
    join(&ann, &link).says("as Ann.").says("Week 1 · started · 1/3");
}

#[test]
fn a_link_can_be_closed_and_renewed() {
    let bot = Bot::start();
    let (teacher, old, [ann]) = class(&bot, ["Ann"]);
    let bob = bot.private("Bob");
    let question = bob.follow(&old);
    let settings = open(&teacher, &["7B", "Settings", "Close to new pupils"]);
    assert!(bob.tap_on(&question, "Join").text.contains("no new pupils"));
    let new = link_in(&go(&teacher, &settings, &["Open to new", "Back", "Invite pupils", "Renew"]));
    bob.follow(&old).says("don't know that code");
    assert!(bob.tap_on(&question, "Join").text.contains("don't know that code"));
    join(&bob, &new);
    open(&ann, &["7B"]).says("as Ann");
}

#[test]
fn a_second_teacher_runs_the_class_and_does_not_own_it() {
    let bot = Bot::start();
    let (owner, _, []) = class(&bot, []);
    let (second, third) = (bot.private("Mr Roe"), bot.private("Third"));
    let link = link_in(&open(&owner, &["7B", "Settings", "Invite a teacher"]));
    go(&second, second.follow(&link).says("Become a teacher"), &["Teach"]);
    third.follow(&link).says("don't know that code");
    set_work(&second, "Week 1", "");

    let settings = open(&second, &["7B", "Settings"]);
    assert!(settings.says("Ms Lee, Mr Roe").button("Delete").is_none());
    let delete = open(&owner, &["7B", "Settings", "Delete"]).data_of("Yes").to_owned();
    let dismiss_owner = delete.replace("delete", "dismiss") + ":1";
    for data in [delete, dismiss_owner] {
        assert!(second.press(&settings, &data).toast().text.contains("owns the class"));
    }
    open(&owner, &["7B", "Settings", "Remove the teacher Mr Roe"]).omits("Mr Roe");
    assert!(second.tap_on(&settings, "Archive").text.contains("not in it"));
}

#[test]
fn what_is_deleted_leaves_nothing_even_from_a_game_under_way() {
    let mut bot = Bot::start();
    let (teacher, link, [ann, bob]) = class(&bot, ["Ann", "Bob"]);
    set_work(&teacher, "Week 1", "");
    let hands = [&ann, &bob].map(|pupil| pupil.play_to(start(pupil, "Week 1"), "s"));
    open(&teacher, &["7B", "Pupils", "Ann", "Remove", "Yes"]).says("1 pupil");
    open(&teacher, &["7B", "Week 1", "Delete", "Yes"]).omits("Week 1");
    ann.next_with("no longer open here");
    bob.ask(hands[1].hand().answer()).says("no longer open here");
    set_work(&teacher, "Week 2", "");
    bob.play(start(&bob, "Week 2"), "sss");
    draft(&teacher, "3");
    open(&teacher, &["7B", "Settings", "Delete", "Yes"]).says("tap New class");
    bob.follow(&link).says("don't know that code");
    let export = export(&mut bot);
    for kind in ["class", "pupil", "set", "attempt"] {
        assert!(records(&export, kind).is_empty(), "{kind}: {export}");
    }
}

#[test]
fn names_and_titles_stay_text_in_messages_and_in_the_file() {
    let bot = Bot::start();
    let (teacher, _, _) = class(&bot, ["=1+1", "<b>x</b> /deal", "李雷", "Zed"]);
    let work = set_work(&teacher, "<i>a</i>;=SUM(A1) /stop", "");
    assert!(work.says("<b>x</b> /deal").says("<i>a</i>").tappable().is_empty());
    open(&teacher, &["7B", "Pupils", "Zed", "Rename"]);

    teacher.ask("@Zed, \"Z\"");
    let book = gradebook(&teacher);
    let names = Vec::from_iter(book.iter().map(|row| row[0].as_str()));
    assert_eq!(names, ["Name", "<b>x</b> /deal", "'=1+1", "'@Zed, \"Z\"", "李雷"]);
    assert!(book[0][6].starts_with("1. <i>a</i>;'=SUM(A1)"), "{book:?}");
}

#[test]
fn each_is_told_in_their_own_language() {
    let bot = Bot::start();
    let (teacher, link, []) = class(&bot, []);
    let lei = bot.private("李雷").speaking("zh-hans");
    agree(&lei, lei.follow(&link).says("老师都看不到"));
    set_work(&teacher, "Week 1", "friday");
    lei.tap_on(lei.next().says("你有新作业").says("截止"), "开始");
    lei.play_to(lei.next_hand(), "ssx").says("已完成 · 2/3");
}
