//! What a group's admins can do from `/settings`.

mod cup;
mod fair_races;
mod gathering;
mod league;
mod month;
mod quiet;
mod schedule;
mod seasons;
mod shutting_out;

use crate::support::{Bot, Message, Player};

/// Opens `/settings`, taps these buttons in turn, and returns the page that they lead to.
#[track_caller]
fn open(admin: &Player, labels: &[&str]) -> Message {
    labels.iter().fold(admin.ask("/settings"), |page, label| {
        admin.tap_on(&page, label);
        admin.edited(&page)
    })
}

/// A race in which each of these solves a hand in turn, and which the admin then stops.
fn race(admin: &Player, solvers: &[&Player]) -> Message {
    solvers.iter().fold(admin.deal(), |hand, solver| {
        solver.solve(&hand);
        admin.next_hand()
    });
    admin.ask("/stop")
}

#[test]
fn only_an_admin_can_use_any_of_it() {
    let bot = Bot::start();
    let group = bot.supergroup("Club");
    let (ann, bob) = (group.admin("Ann"), group.member("Bob"));
    race(&ann, &[&bob]);
    for (doors, button) in [
        (&["Players"][..], "Bob"),
        (&["Season"], "new season"),
        (&["Schedule"], "London"),
        (&["Schedule", "London"], "Mon"),
        (&["House rules"], "Quiet"),
        (&["House rules"], "15 min"),
    ] {
        assert!(bob.tap_on(&open(&ann, doors), button).text.contains("Only admins"), "{button}");
    }
    bob.ask("/timezone Paris").says("Only admins");
    bob.reply(&ann.say("hello"), "/shutout");
    group.next().says("Only admins");
    bob.ask("/top").says("Bob · 10");
}
