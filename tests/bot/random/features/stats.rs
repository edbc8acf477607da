//! A player's totals.

use serde_json::json;

use super::super::world::World;
use super::{Feature, NOTHING, plain};

pub const FEATURE: Feature =
    Feature { reads: |_, _| plain(&["stats"]), chat_reads: &["/stats"], compare, ..NOTHING };

fn compare(world: &mut World) -> Option<()> {
    let who = world.known.player.take().filter(|who| !world.people[*who].is_gone)?;
    let chat = world.people[who].chat.clone()?;
    let stats = world.read(who, json!({ "type": "stats" })).filter(|stats| stats["solved"] != 0)?;
    world.new_messages(who);
    chat.say("/stats");
    assert_eq!(chat.next_with("📊").number_after("Hands solved:"), stats["solved"]);
    world.count("stats compared");
    Some(())
}
