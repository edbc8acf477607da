//! What happens to people whatever they play: looking around, cuts, restarts and time passing.

use rand::Rng;
use serde_json::{Value, json};

use super::features::{ALL, Action};
use super::world::World;

pub const ACTIONS: &[Action] = &[
    (10, "people open other pages", watch),
    (2, "a connection is cut", cut),
    (1, "the server restarts", restart),
    (3, "time passes", wait),
];

/// Any read that this person might send, whether it is theirs to see or not.
pub fn any_read(world: &mut World, who: usize) -> Option<Value> {
    let feature = &ALL[world.rng.random_range(0..ALL.len())];
    world.pick(&(feature.reads)(world, who))
}

fn watch(world: &mut World) -> Option<()> {
    for _ in 0..3 {
        let who = world.anyone();
        let Some(request) = any_read(world, who) else { continue };
        world.note(format_args!("{} watches {request}", world.people[who].name.clone()));
        let place = world.tab(who);
        let tab = &mut world.people[who].tabs[place];
        if let Some((id, _)) = tab.watch.take() {
            tab.screen.send(json!({ "type": "unwatch", "id": id }));
        }
        tab.watch = Some((tab.screen.watch(request.clone()), request));
    }
    Some(())
}

fn cut(world: &mut World) -> Option<()> {
    let who = world.anyone();
    let tab = world.people[who].tabs.pop()?;
    world.note(format_args!("{} is cut off", world.people[who].name.clone()));
    world.close(who, tab);
    Some(())
}

fn restart(world: &mut World) -> Option<()> {
    world.restart();
    Some(())
}

fn wait(world: &mut World) -> Option<()> {
    let minutes = world.pick(&[7, 90, 13 * 60, 30 * 60])?;
    world.note(format_args!("{minutes} minutes pass"));
    world.ahead += minutes * 60;
    world.clock.set_ahead(world.ahead as i64);
    // A socket's timers go by the steady clock, so they would not know.
    let tabs = world.people.iter().flat_map(|person| &person.tabs);
    tabs.for_each(|tab| tab.screen.send(json!({ "type": "ping" })));
    // So does the server's upkeep, which a start brings forward. A session from Telegram is renewed.
    if world.one_in(2) || world.now() / (5 * 86_400) != (world.now() - minutes * 60) / (5 * 86_400)
    {
        world.restart();
    }
    // A guest's first visit of a day is noted.
    for who in world.everyone() {
        world.read(who, json!({ "type": "games" }));
    }
    Some(())
}
