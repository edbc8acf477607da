//! A player's reminder, and a group's race at a set time.

use serde_json::json;

use super::super::upsets::pass;
use super::super::world::World;
use super::groups::Meeting;
use super::{Feature, NOTHING, play};

pub const FEATURE: Feature = Feature {
    actions: &[(1, "someone is reminded", remind), (1, "a group races at its set time", schedule)],
    chat_reads: &["/timezone"],
    ..NOTHING
};

/// The button of an hour that is soon, and in how many minutes that has just passed.
fn soon(world: &World) -> (String, u64) {
    let now = world.now() / 60;
    (format!("1:alarm:hour:{}", (now / 60 + 2) % 24), 121 - now % 60)
}

/// It stays on, and rings again as the days pass.
fn remind(world: &mut World) -> Option<()> {
    let (who, (hour, minutes)) = (world.one_in_telegram()?, soon(world));
    // It would wait for a game.
    play::stop(world, who)?;
    let page = world.ask(who, "/timezone UTC");
    world.press(who, &page, &hour);
    let chat = world.people[who].chat.clone()?;
    let count = || chat.bot_messages().iter().filter(|one| one.contains("are waiting.")).count();
    let before = count();
    pass(world, minutes, true);
    let is_wanted = world.read(who, json!({ "type": "set" }))?["go"] == "new";
    world.bot.wait_until("a reminder", || !is_wanted || count() > before);
    world.settle();
    assert_eq!(count(), before + usize::from(is_wanted), "reminders of the daily five");
    Some(())
}

fn schedule(world: &mut World) -> Option<()> {
    let (mut meeting, (hour, minutes)) = (Meeting::of(world, 2)?, soon(world));
    meeting.order(world, "stop");
    let page = meeting.order(world, "timezone UTC").pop()?;
    let weekday = ((world.now() / 60 + minutes) / (24 * 60) + 3) % 7 + 1;
    meeting.press(world, None, &page, &format!("1:alarm:on:{weekday}"));
    meeting.press(world, None, &page, &hour);
    pass(world, minutes, true);
    meeting.await_hand(world);
    meeting.solve(world, 0);
    meeting.order(world, "stop");
    meeting.press(world, None, &page, "1:alarm:off");
    Some(())
}
