//! What happens to people whatever they play: looking around, cuts, restarts and time passing.

use serde_json::{Value, json};

use super::features::{ALL, Action};
use super::world::World;
use crate::support::Message;

pub const ACTIONS: &[Action] = &[
    (10, "people open other pages", watch),
    (5, "someone taps around in their chat", tap_around),
    (2, "a connection is cut", cut),
    (1, "the server restarts", restart),
    (3, "time passes", wait),
];

/// Any read that this person might send, whether it is theirs to see or not.
pub fn any_read(world: &mut World, who: usize) -> Option<Value> {
    world.pick(&Vec::from_iter(ALL.iter().flat_map(|feature| (feature.reads)(world, who))))
}

/// Any command that only reads.
pub fn any_chat_read(world: &mut World) -> Option<&'static str> {
    world.pick(&Vec::from_iter(ALL.iter().flat_map(|feature| feature.chat_reads).copied()))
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

/// Any buttons of their last messages, after a command that may bring some.
fn tap_around(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    if let Some(command) = any_chat_read(world).filter(|_| world.one_in(2)) {
        world.ask(who, command);
    }
    for _ in 0..4 {
        let mut messages = world.people[who].chat.as_ref()?.bot_messages();
        messages.retain(|message| buttons_of(message).next().is_some());
        let message = &messages[world.pick_recent(messages.len())?];
        let data = world.pick(&Vec::from_iter(buttons_of(message)))?;
        world.press(who, message, data);
        ALL.iter().for_each(|feature| (feature.tapped)(world, who, &data[2..]));
    }
    Some(())
}

fn buttons_of(message: &Message) -> impl Iterator<Item = &str> {
    let all = message.keyboard.iter().flatten().filter_map(|button| button.data.as_deref());
    all.filter(|data| !ALL.iter().any(|feature| (feature.avoids)(&data[2..])))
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
    let restarts = world.one_in(2);
    pass(world, minutes, restarts);
    Some(())
}

pub fn pass(world: &mut World, minutes: u64, restarts: bool) {
    world.note(format_args!("{minutes} minutes pass"));
    world.ahead += minutes * 60;
    world.clock.set_ahead(world.ahead as i64);
    // A socket's timers go by the steady clock, so they would not know.
    let tabs = world.people.iter().flat_map(|person| &person.tabs);
    tabs.for_each(|tab| tab.screen.send(json!({ "type": "ping" })));
    // So does the server's upkeep, which a start brings forward. A session from Telegram is renewed.
    if restarts || world.now() / (5 * 86_400) != (world.now() - minutes * 60) / (5 * 86_400) {
        world.restart();
    }
    // A guest's first visit of a day is noted.
    for who in world.everyone() {
        world.read(who, json!({ "type": "games" }));
    }
}
