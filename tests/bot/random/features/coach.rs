//! The path's stages, and finding one's own.

use serde_json::json;

use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, NOTHING, items, plain};

pub const FEATURE: Feature = Feature {
    actions: &[(3, "someone plays a stage", play)],
    reads: |_, _| plain(&["coach"]),
    chat_reads: &["/coach"],
    ..NOTHING
};

fn play(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let coach = world.read(who, json!({ "type": "coach" }))?;
    let drill = json!({ "type": "drill", "stage": world.pick(items(&coach["path"]))?["stage"] });
    let request = world.pick(&[drill.clone(), drill, json!({ "type": "place" })])?;
    make_way(world, who);
    match world.people[who].in_telegram() && world.one_in(3) {
        true => _ = world.say(who, "/drill"),
        false => _ = world.command(who, request)?,
    }
    play_on(world, who, 7)
}
