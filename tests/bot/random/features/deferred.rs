//! What a game in the chat stands in the way of is offered when it ends.

use super::super::world::World;
use super::{Feature, NOTHING, play};

pub const FEATURE: Feature =
    Feature { actions: &[(1, "someone asks for a duel during a run", put_off)], ..NOTHING };

fn put_off(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    play::stop(world, who)?;
    world.say(who, "/deal");
    play::play_on(world, who, 1);
    world.ask(who, "Find an opponent").contains("I will offer this again").then_some(())?;
    if world.one_in(4) {
        world.restart();
    }
    let offers = |world: &World| {
        let all = world.people[who].chat.iter().flat_map(|chat| chat.bot_messages());
        all.filter(|message| message.contains("what had to wait")).count()
    };
    let before = offers(world);
    match world.one_in(2) {
        true => _ = world.say(who, "/stop"),
        false => play::stop(world, who)?,
    }
    world.settle();
    assert_eq!(offers(world), before + 1, "offers of what had to wait");
    world.count("offers counted");
    Some(())
}
