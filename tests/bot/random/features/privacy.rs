//! Hiding one's name, and erasing one's data.

use serde_json::json;

use super::super::world::World;
use super::{Feature, NOTHING};

pub const FEATURE: Feature = Feature {
    actions: &[
        (2, "someone hides or shows their name", hide),
        (1, "someone erases their data", erase),
    ],
    reads: |_, _| vec![json!({ "type": "privacy" })],
    chat_reads: &["/privacy"],
    avoids: |data| data.starts_with("erase:"),
    tapped: |world, who, data| {
        if let Some(on) = data.strip_prefix("nameless:") {
            world.people[who].hides_name = on == "1";
        }
    },
    ..NOTHING
};

fn hide(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let on = !world.people[who].hides_name;
    world.command(who, json!({ "type": "nameless", "on": on }))?;
    world.people[who].hides_name = on;
    Some(())
}

fn erase(world: &mut World) -> Option<()> {
    let who = world.anyone();
    world.command_once(who, json!({ "type": "erase" }));
    world.people[who].is_erased = true;
    world.see_off(who);
    super::classes::see_off_the_untaught(world);
    Some(())
}
