//! The daily five.

use serde_json::json;

use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, NOTHING, plain};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone plays the daily five", play)],
    reads: |_, _| plain(&["set", "daily_board"]),
    chat_reads: &["/top daily"],
    ..NOTHING
};

fn play(world: &mut World) -> Option<()> {
    let who = world.anyone();
    make_way(world, who);
    match world.people[who].in_telegram() && world.one_in(2) {
        true => _ = world.say(who, "/daily"),
        false => _ = world.command(who, json!({ "type": "daily" }))?,
    }
    play_on(world, who, 6)
}
