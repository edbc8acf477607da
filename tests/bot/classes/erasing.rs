//! What erasing takes from a class, and what it leaves.

use super::*;

#[test]
fn erasing_removes_the_answers_and_earns_no_second_go() {
    let mut bot = Bot::start();
    let (teacher, link, [ann]) = class(&bot, ["Ann"]);
    set_work(&teacher, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sxx");
    set_work(&teacher, "Week 2", "");
    ann.play(start(&ann, "Week 2"), "s");
    ann.erase();
    let stored = export(&mut bot);
    assert!(records(&stored, "attempt").is_empty());
    let row = records(&stored, "pupil")[0].to_string();
    assert!(!row.split(|c: char| !c.is_ascii_digit()).any(|number| number == ann.id().to_string()));

    bot.restart();
    assert_eq!(gradebook(&teacher)[1].join(","), "Ann,0,6,0,0,0,,erased,,erased");
    ann.ask("/class").omits("7B");
    let desk = join(&ann, &link);
    go(&ann, desk.says("as Ann.").says("Week 2 · erased"), &["Week 1"]).says("Ask your teacher");
    open(&teacher, &["7B", "Week 1", "Ann", "Reopen"]).says("1 erased");
    ann.play(start(&ann, "reopened"), "sss");
    assert_eq!(gradebook(&teacher)[1].join(","), "Ann,3,6,1,0,0,3,done,,erased");
}

#[test]
fn a_class_passes_to_its_second_teacher_and_goes_with_its_last() {
    let mut bot = Bot::start();
    let (owner, _, [ann]) = class(&bot, ["Ann"]);
    let second = bot.private("Mr Roe");
    let link = link_in(&open(&owner, &["7B", "Settings", "Invite a teacher"]));
    go(&second, &second.follow(&link), &["Teach"]);
    set_work(&owner, "Week 1", "");
    ann.play(start(&ann, "Week 1"), "sss");
    owner.erase();
    assert!(open(&second, &["7B", "Settings"]).omits("Ms Lee").button("Delete").is_some());

    second.erase();
    ann.ask("/class").omits("7B");
    // What is left is cleared away within a minute, or at a start.
    bot.close();
    bot.restart();
    ann.ask("/class");
    let export = export(&mut bot);
    assert!(!export.contains("7B") && !export.contains("work-"), "{export}");
    assert!(records(&export, "pupil").is_empty());
}
