//! A class's time zone and due dates, typed or tapped.

use super::{class, draft, go, open, set_work};
use crate::calendar::{HOUR, MONDAY, travel};
use crate::support::Bot;

/// At 20:00 UTC on Monday 2100-01-04, which is Tuesday in Sydney.
fn on_monday_evening() -> Bot {
    let mut bot = Bot::setup().stopped();
    travel(&mut bot, MONDAY + 20 * HOUR);
    bot
}

#[test]
fn a_zone_is_tapped_or_typed_and_shown_with_its_clock() {
    let bot = on_monday_evening();
    let (teacher, _, []) = class(&bot, []);
    let page = open(&teacher, &["7B", "Settings", "Time zone", "Sydney"]);
    page.says("Australia/Sydney").says("The time there now: Tue 2100-01-05 07:0");

    open(&teacher, &["7B", "Settings", "Time zone"]);
    let refusal = teacher.ask("Córdoba");
    refusal.says("More than one place").says("America/Argentina/Cordoba");
    assert!(refusal.data_of("Berlin").ends_with("Europe/Berlin"));
    teacher.ask("Madrid").says("Europe/Madrid").says("now: Mon 2100-01-04 21:0");
}

#[test]
fn a_due_date_with_two_readings_is_refused_and_the_class_s_next_days_are_offered() {
    let bot = on_monday_evening();
    let (teacher, _, []) = class(&bot, []);
    open(&teacher, &["7B", "Settings", "Time zone", "Sydney"]);
    let work = set_work(&teacher, "Week 1", "");
    let question = go(&teacher, &work, &["Due date"]);
    assert_eq!(question.keyboard[0][0].label, "Tue 2100-01-05");

    teacher.ask("15 de enero a las 17").says("could be the time").omits("has passed");
    let refusal = teacher.ask("monday at 15.03");
    let set = go(&teacher, refusal.says("could be the time"), &["Fri 2100-01-08"]);
    set.says("due Fri 2100-01-08 23:59 (Australia/Sydney)");
}

#[test]
fn a_draft_gets_its_due_date_by_buttons() {
    let bot = on_monday_evening();
    let (teacher, _, [ann]) = class(&bot, ["Ann"]);
    let page = go(&teacher, &draft(&teacher, "3 easy \"Week 1\""), &["Due date", "Cancel"]);
    let page = go(&teacher, page.says("don't have it yet"), &["Due date", "Wed 2100-01-06"]);
    go(&teacher, page.says("due Wed 2100-01-06 23:59"), &["Send to pupils"]);
    ann.next_with("Week 1").says("due Wed 2100-01-06 23:59");
}
