//! Weeks and years of a class. Only a debug build's clock can be set ahead.

use std::time::UNIX_EPOCH;

use super::*;

const DAY: u64 = 24 * 60 * 60;
/// 2100-01-04, at midnight UTC.
const MONDAY: u64 = 4_102_704_000;

/// Starts the bot anew, so many seconds after that Monday began.
fn travel(bot: &mut Bot, seconds: u64) {
    let ahead = MONDAY + seconds - UNIX_EPOCH.elapsed().unwrap().as_secs();
    bot.reconfigure(|launch| launch.env("MAKE24_TEST_SECONDS_AHEAD", ahead));
    bot.restart();
}

#[test]
fn a_whole_term() {
    let mut bot = Bot::setup().stopped();
    travel(&mut bot, 0);
    let (teacher, _, [ann, bob, cy, di]) = class(&bot, ["Ann", "Bob", "Cy", "Di"]);
    open(&teacher, &["7B", "Settings", "Time zone"]);
    teacher.ask("Shanghai").says("4 pupils").says("Asia/Shanghai");

    set_work(&teacher, "Week 1", "friday 17:00").says("due Fri 2100-01-08 17:00").says("4 to do");
    let result = ann.play_to(start(&ann, "Week 1"), "shx");
    result.says("done · 2/3").says("One way").omits("Bob").omits("rank");
    let second = bob.play_to(start(&bob, "Week 1"), "s");
    let paused = bob.ask("/stop");
    let work = open(&teacher, &["7B", "Week 1"]);
    work.says("1 done · 1 started · 2 to do").says("Cy · to do").says("Bob · started · 1/3");
    let remind = work.data_of("Remind").to_owned();
    assert!(go(&teacher, &work, &["Remind"]).says("reminder has gone").button("Remind").is_none());
    for pupil in [&bob, &cy, &di] {
        pupil.next_with("reminds you").says("Week 1");
    }
    assert!(teacher.press(&work, &remind).toast().text.contains("only one"));
    ann.assert_silence_until("/class", "nothing to do");

    // In Shanghai it is 16:00 on Friday, and then 18:00.
    bot.close();
    travel(&mut bot, 4 * DAY + 8 * 3600);
    bob.tap_on(&paused, "Resume");
    assert_eq!(bob.next_hand().hand(), second.hand());
    bob.play_to(second, "ss").says("done · 3/3");
    bot.close();
    travel(&mut bot, 4 * DAY + 10 * 3600);
    let desk = open(&cy, &["7B"]);
    cy.tap_on(desk.says("Week 1 · missing · was due Fri").omits("Ann"), "Week 1");
    cy.play_to(cy.next_hand(), "sxx").says("late · 1/3");

    let hands = open(&teacher, &["7B", "Week 1", "The hands"]);
    hands.says("A 2 3 4 · 3 of 3 solved").says("Missed most: 3 3 8 8, A A 4 6");
    assert!(hands.text.split("techniques first:\n").nth(1).unwrap().contains("1 of 3 solved"));
    go(&teacher, &hands, &["Back", "Ann"]).says("🟨").says("🟥 3 3 8 8");
    go(&teacher, &hands, &["Back", "Di", "Reopen"]).says("Di · missing · reopened");
    di.play_to(start(&di, "reopened"), "ssx").says("done · 2/3");

    set_work(&teacher, "Week 2", "");
    ann.play(start(&ann, "Week 2"), "sss");
    reimport(&mut bot, |export| export);
    open(&teacher, &["7B", "Pupils", "Ann"]).says("2 done").says("Week 2 · done · 3/3");
    open(&teacher, &["7B", "Settings", "Archive"]).says("archived");
    assert!(bob.tap_on(&bob.next_with("Week 2"), "Start").text.contains("archived"));
    let book = gradebook(&teacher);
    assert_eq!(
        book[0][6..8],
        ["1. Week 1: solved of 3", "1. Week 1: status, due 2100-01-08 17:00"]
    );
    let rows = [
        "Ann,5,6,2,0,0,2,done,3,done",
        "Bob,3,3,1,0,0,3,done,,to do",
        "Cy,1,3,0,1,0,1,late,,to do",
        "Di,2,3,1,0,0,2,done,,to do",
    ];
    assert_eq!(Vec::from_iter(book[1..].iter().map(|row| row.join(","))), rows);
}

#[test]
fn held_solutions_come_out_when_the_work_is_due() {
    let mut bot = Bot::setup().stopped();
    travel(&mut bot, 0);
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    let preview = draft(&teacher, &format!("due tuesday \"Test\" {HANDS}"));
    go(&teacher, &preview, &["Hold solutions", "Send to pupils"]);
    ann.play_to(start(&ann, "Test"), "ssx").omits("One way");
    let stale = draft(&teacher, "due tuesday");
    bot.close();
    travel(&mut bot, 2 * DAY + 60);
    open(&ann, &["7B", "Test"]).says("One way: 8");
    ann.ask("/solve 3 3 8 8").says("8 ÷");
    assert!(teacher.tap_on(&stale, "Send to pupils").text.contains("has passed"));
}

#[test]
fn a_class_that_no_teacher_opens_for_two_years_is_deleted() {
    let mut bot = Bot::setup().stopped();
    travel(&mut bot, 0);
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    make_class(&teacher, "8A");
    set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sss");
    bot.close();
    travel(&mut bot, 729 * DAY);
    open(&teacher, &["8A"]);
    open(&ann, &["7B"]).says("3/3");
    bot.close();
    travel(&mut bot, 732 * DAY);
    teacher.ask("/class").says("8A").omits("7B");
    assert!(!export(&mut bot).contains("work-"));
}

#[test]
fn one_class_that_cannot_be_read_holds_up_no_other_expiry() {
    // Flipping the bits of CRC-32's polynomial leaves the database's checksum as it was.
    const UNNOTICED: [u8; 5] = [0x41, 0x06, 0x71, 0xDB, 0x01];
    let mut bot = Bot::setup().stopped();
    let teacher = bot.private("Ms Lee");
    for (day, name) in [(0, "Spoilt"), (1, "Sound")] {
        travel(&mut bot, day * DAY);
        make_class(&teacher, name);
        teacher.ask("/challenge 1");
        bot.close();
    }
    let sled = sled::Config::new().path(bot.data_dir().join("db")).segment_size(256 << 10);
    let sled = sled.open().unwrap();
    let is_spoilt = |(_, json): &(_, sled::IVec)| String::from_utf8_lossy(json).contains("Spoilt");
    let (key, mut json) = sled.iter().flatten().find(is_spoilt).unwrap();
    json.iter_mut().zip(UNNOTICED).for_each(|(byte, flip)| *byte ^= flip);
    sled.insert(key, json).unwrap();
    sled.flush().unwrap();
    drop(sled);

    travel(&mut bot, 733 * DAY);
    bot.wait_for_log("cannot be read");
    teacher.ask("/class").says("tap New class");
    let export = export(&mut bot);
    assert_eq!(["class", "set", "unreadable"].map(|kind| records(&export, kind).len()), [0, 0, 1]);
}
