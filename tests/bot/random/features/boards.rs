//! The public boards, and the friends' one.

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::Who;
use super::super::world::World;
use super::{Feature, items};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone reads the boards in the chat", read_in_chat)],
    reads,
    withholds,
    compare,
};

fn friends(board: &str) -> Value {
    json!({ "type": "friends", "board": board })
}

fn reads(_: &World, _: Who) -> Vec<Value> {
    let tops = [false, true].map(|weekly| json!({ "type": "top", "weekly": weekly }));
    let others = ["daily_board", "rating_board"].map(|kind| json!({ "type": kind }));
    tops.into_iter().chain(others).chain(["runs", "week", "daily"].map(friends)).collect()
}

/// Telegram's players see one another, unless they hide. Guests go by made-up names.
fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    let all = world.people.iter().filter(|_| world.people[who].in_telegram());
    for person in all.filter(|one| one.in_telegram() && !one.hides_name && !one.is_gone) {
        withheld.names.remove(&person.name);
    }
}

fn read_in_chat(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    let top = json!({ "type": "top", "weekly": false });
    for (command, request) in [("/top", top), ("/friends", friends("runs"))] {
        world.say(who, command);
        let (chat, page) = (world.people[who].chat.clone()?, world.read(who, request)?);
        for row in items(&page["rows"]) {
            let points = row.get("points").unwrap_or(&row["score"]["points"]);
            let line = format!("{} · {points}", row["name"].as_str()?);
            let has_it = || chat.bot_messages().last().is_some_and(|board| board.contains(&line));
            world.bot.wait_until(&format!("{line:?} under {command}"), has_it);
            world.count("rows compared");
        }
    }
    Some(())
}

/// Of a few at each step.
fn compare(world: &mut World) -> Option<()> {
    let alone = world.everyone().into_iter().filter(|who| !world.known.sociable.contains(who));
    for who in Vec::from_iter(alone.filter(|who| *who as u64 % 4 == world.step % 4)) {
        let Some(board) = world.read(who, friends("runs")) else { continue };
        let name = &world.people[who].name;
        assert!(
            board["has_friends"] == false,
            "{name} has friends, and did nothing to make any: {board}"
        );
    }
    Some(())
}
