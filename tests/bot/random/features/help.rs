//! Any command that `/help` lists, with nothing after it.

use super::super::world::World;
use super::{Feature, NOTHING};

pub const FEATURE: Feature = Feature {
    actions: &[(3, "someone tries commands from the list", try_commands)],
    chat_reads: &["/help", "/start"],
    ..NOTHING
};

fn try_commands(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    let first = world.ask(who, "/help");
    let more = world.tap(who, &first, "More commands")?;
    let commands = [first.spans("bot_command"), more.spans("bot_command")].concat();
    for _ in 0..3 {
        let command = world.pick(&commands)?;
        world.ask(who, command);
    }
    Some(())
}
