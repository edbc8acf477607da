//! Whether a player is an admin: yes, no, or Telegram would not say.

use crate::support::{Bot, Fault};

#[test]
fn the_list_of_admins_decides_where_the_member_cannot_be_looked_up() {
    for fault in [Fault::RetryAfter(600), Fault::ServerError, Fault::Error(400, "Bad Request")] {
        let bot = Bot::start();
        let club = bot.supergroup("Club");
        bot.fail("getChatMember").with(fault);
        club.admin("Ann").ask("/settings").says("⚙️");
        club.member("Bob").ask("/settings").says("Only admins");
    }
}

#[test]
fn an_admin_who_cannot_be_looked_up_is_asked_to_try_again() {
    let bot = Bot::start();
    let club = bot.supergroup("Club");
    let ann = club.admin("Ann");
    let page = ann.ask("/settings");
    club.member("Bob").deal();
    for method in ["getChatMember", "getChatAdministrators"] {
        bot.fail(method).with(Fault::ServerError);
    }
    ann.tap_on(&page, "Expert").says("couldn't check");
    for command in ["/settings", "/skip", "/stop"] {
        ann.ask(command).says("couldn't check");
    }
    bot.heal();
    ann.ask("/skip").says("Skipped").says("Hand 2");
}

#[test]
fn a_429_on_a_look_up_is_obeyed_in_its_chat_alone() {
    let bot = Bot::start();
    let ann = bot.supergroup("Club").admin("Ann");
    let floods = ["getChatMember", "getChatAdministrators"]
        .map(|method| bot.fail(method).in_chat(ann.id()).with(Fault::RetryAfter(600)));
    for _ in 0..3 {
        ann.ask("/settings").says("couldn't check");
    }
    assert_eq!(floods.map(|flood| flood.strikes()), [1, 1]);
    bot.supergroup("School").admin("Bob").ask("/settings").says("⚙️");
}
