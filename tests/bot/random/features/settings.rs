//! A player's settings, which are the same in the chat and at the table.

use serde_json::{Value, json};

use super::super::world::World;
use super::{Feature, NOTHING, items, plain, text};

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone changes a setting", choose)],
    reads: |_, _| plain(&["settings"]),
    chat_reads: &["/settings", "/language"],
    avoids: |data| RELIED_ON.iter().any(|name| data.starts_with(&format!("set:{name}:"))),
    ..NOTHING
};

/// The checks read English, and the actions expect a hand to have a solution and to wait for them.
const RELIED_ON: [&str; 7] = ["language", "clock", "lives", "puzzle", "target", "signs", "traps"];

fn choose(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let all = |world: &mut World| {
        Some(items(&world.read(who, json!({ "type": "settings" }))?["settings"]).to_vec())
    };
    let mut settings = all(world)?;
    settings.retain(|setting| RELIED_ON.iter().all(|name| setting["name"] != *name));
    let setting = world.pick(&settings)?;
    let name = text(&setting["name"]);
    let value = text(&world.pick(items(&setting["choices"]))?["value"]);
    if world.people[who].in_telegram() && world.one_in(2) {
        let page = world.ask(who, "/settings");
        world.press(who, &page, &format!("1:set:{name}:{value}"));
    } else {
        world.command(who, json!({ "type": "choose", "setting": name, "value": value }))?;
    }
    let setting = all(world)?.into_iter().find(|setting| setting["name"] == name)?;
    let is_right = |choice: &Value| choice["chosen"] == (choice["value"] == value);
    assert!(items(&setting["choices"]).iter().all(is_right), "{value:?} was chosen in {setting}");
    Some(())
}
