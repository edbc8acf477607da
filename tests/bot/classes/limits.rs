//! A class at its limits, and personal codes in the chat. The roster is put there by an import.

use serde_json::json;

use super::*;

/// A personal code that follows from a number below 512.
fn code(number: usize) -> String {
    format!("AAAAAAA{number:03o}").replace('0', "8").replace('1', "9")
}

/// Gives the class so many pupils, and as many pieces of work, with the longest names.
fn fill(bot: &mut Bot, pupils: usize, work: usize) {
    reimport(bot, |export| {
        let mut class = records(&export, "class").remove(0);
        let long = |number: usize| format!("{number:03}{}", "ש".repeat(57));
        let due = 4_102_704_000_000_u64;
        let one =
            |n| json!({ "id": 1000 + n, "title": long(n), "made": 0, "due": due, "hands": 50 });
        (class["work"], class["numbered"]) = ((0..work).map(one).collect(), 2000.into());
        let pupils = (0..pupils).map(|n| {
            json!({
                "kind": "pupil", "class": class["id"], "id": 10 + n, "name": long(n),
                "code": code(n), "accounts": [], "marks": [],
            })
        });
        let (first, last) = (json!({ "kind": "format", "version": 2 }), json!({ "kind": "end" }));
        let lines = [first, class.clone()].into_iter().chain(pupils).chain([last]);
        lines.map(|line| format!("{line}\n")).collect()
    });
}

#[test]
fn a_full_class_turns_its_pages_and_takes_no_more() {
    let mut bot = Bot::start();
    let (teacher, link, []) = class(&bot, []);
    fill(&mut bot, 250, 250);
    let ann = bot.private("Ann");
    assert!(ann.tap_on(&ann.follow(&link), "Join").text.contains("250 pupils"));
    draft(&teacher, "3").says("250 pieces of work");

    let class = open(&teacher, &["7B", "›"]);
    go(&teacher, class.says("page 2 of 32"), &["241", "›"]).says("250 to do · page 2 of 13");
    open(&teacher, &["7B", "Pupils", "›", "020"]).says("and 235 more");
    go(&ann, &ann.ask(format!("/class {}", code(7))), &["Join", "›"]).says("page 2 of 32");
}

#[test]
fn a_personal_code_makes_two_accounts_one_pupil_with_one_go() {
    let mut bot = Bot::start();
    let (teacher, link, []) = class(&bot, []);
    fill(&mut bot, 2, 0);
    let [phone, tablet, bob] = ["Phone", "Tablet", "Bob"].map(|name| bot.private(name));
    for account in [&phone, &tablet] {
        let question = account.ask(format!("/class join {}", code(1)));
        go(account, question.says("001").says("see nothing else"), &["Join"]);
    }
    join(&bob, &link);
    let question = bob.ask(format!("/class {}", code(0)));
    assert!(bob.tap_on(&question, "Join").text.contains("already, as Bob"));

    set_work(&teacher, "Week 1", "");
    let hand = start(&phone, "Week 1");
    let news = tablet.next_with("Week 1");
    let second = phone.play_to(hand, "s");
    tablet.tap_on(&news, "Start");
    let moved = tablet.next_hand();
    assert_eq!(moved.says("Hand 2/3").hand(), second.hand());
    phone.next_with("no longer open here");
    tablet.play(moved, "sx");
    go(&tablet, &news, &["Start"]).says("done · 2/3");
}

#[test]
fn moving_to_another_row_earns_no_second_go() {
    let mut bot = Bot::start();
    let (teacher, link, []) = class(&bot, []);
    fill(&mut bot, 1, 0);
    let ann = bot.private("Ann");
    join(&ann, &link);
    set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sxx");
    open(&ann, &["7B", "Leave", "Yes"]);
    let desk = go(&ann, &ann.ask(format!("/class {}", code(0))), &["Join"]);
    assert!(ann.tap_on(&desk, "Week 1").text.contains("had a go at this as Ann"));
}
