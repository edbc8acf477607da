//! The public boards, and the friends' one.

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::Who;
use super::super::world::World;
use super::{Feature, NOTHING, items};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone reads the boards in the chat", |world| {
        let who = world.one_in_telegram()?;
        agrees_with_chat(world, who, "/top", top(false))?;
        agrees_with_chat(world, who, "/top rush", rushes())?;
        agrees_with_chat(world, who, "/friends", friends("runs"))
    })],
    reads,
    chat_reads: &["/top", "/top week", "/top rush", "/friends"],
    withholds,
    ..NOTHING
};

pub fn top(weekly: bool) -> Value {
    json!({ "type": "top", "weekly": weekly })
}

pub fn rushes() -> Value {
    json!({ "type": "rushes" })
}

pub fn friends(board: &str) -> Value {
    json!({ "type": "friends", "board": board })
}

fn reads(_: &World, _: Who) -> Vec<Value> {
    let public = [top(false), top(true), rushes(), json!({ "type": "rating_board" })];
    public.into_iter().chain(["runs", "week", "daily", "rush"].map(friends)).collect()
}

/// Telegram's players see one another, unless they hide. Guests go by made-up names.
fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    let all = world.people.iter().filter(|_| world.people[who].in_telegram());
    for person in all.filter(|one| one.in_telegram() && !one.hides_name && !one.is_gone) {
        withheld.names.remove(&person.name);
    }
}

pub fn agrees_with_chat(world: &mut World, who: Who, command: &str, request: Value) -> Option<()> {
    let (board, page) = (world.ask(who, command), world.read(who, request)?);
    for row in items(&page["rows"]) {
        let points = row.get("points").unwrap_or(&row["score"]["points"]);
        board.says(&format!("{} · {points}", row["name"].as_str()?));
        world.count("rows compared");
    }
    Some(())
}
