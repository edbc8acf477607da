//! Solutions that are held back until the work is due.

use super::*;

#[test]
fn no_hint_miss_review_or_look_up_gives_a_held_solution_away() {
    let bot = Bot::start();
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    assert!(draft(&teacher, HANDS).button("Hold").is_none());
    let preview = draft(&teacher, &format!("due tomorrow \"Test\" {HANDS}"));
    go(&teacher, &preview, &["Hold solutions", "Send to pupils"]).says("No hints or solutions");

    let news = ann.next();
    ann.ask("/solve 3 3 8 8").says("holding the solutions back");
    ann.tap_on(&news, "Start");
    let hand = ann.next_hand();
    assert!(hand.says("No hints or solutions").button("Hint").is_none());
    ann.ask("/hint").says("turned hints off");
    let seen = ann.play(hand, "xxx");
    let review = open(&ann, &["7B", "Test"]);
    for message in seen[1..].iter().chain([review.says("holding the solutions back")]) {
        message.omits("One way").omits("×").omits("÷").omits("Can ");
    }
    for command in ["/solve", "/solve 1 2 3 4"] {
        ann.ask(command).says("holding the solutions back");
    }
    let in_group = ann.in_chat(&bot.supergroup("Club"));
    in_group.ask("/solve 3 3 8 8").says("holding the solutions back");
    let challenge = link_in(&bot.private("Friend").ask("/challenge untimed\n1 5 5 5\n3 3 8 8"));
    ann.tap_on(&ann.follow(&challenge), "Take the challenge").says("from your class work");
    ann.ask("/solve 1 5 5 5").says("÷");
    teacher.ask("/solve 3 3 8 8").says("÷");
}

#[test]
fn a_hand_that_was_looked_up_earns_no_mark() {
    let bot = Bot::start();
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    ann.ask("/solve 3 3 8 8").says("÷");
    set_work(&teacher, "Week 1", "");
    ann.play_to(start(&ann, "Week 1"), "sss").says("looked up").says("done · 2/3");
}
