//! Typing the bot's name in any chat.

use super::super::person::{Post, Who};
use super::super::world::World;
use super::{Feature, NOTHING, solve, typed};

pub const FEATURE: Feature =
    Feature { actions: &[(2, "someone types the bot's name", type_name)], ..NOTHING };

/// Returns all that they are offered to send.
pub fn query(world: &mut World, who: Who, text: &str) -> Option<String> {
    let chat = world.people[who].chat.clone()?;
    world.note(format_args!("{} types {text:?} after the bot's name", chat.user.first_name));
    let articles = chat.query(text).articles.into_iter();
    let offers =
        articles.map(|one| format!("{}\n{}\n{}\n", one.title, one.description, one.message));
    let offers = String::from_iter(offers);
    world.post.push((who, Post::Text(offers.clone())));
    Some(offers)
}

fn type_name(world: &mut World) -> Option<()> {
    let mut all = world.everyone();
    all.retain(|who| world.people[*who].in_telegram());
    let (who, hands) = solve::curious(world, &all)?;
    query(world, who, "")?;
    for (hand, is_open) in hands {
        let was_shown = query(world, who, &typed(&[hand]))?.contains("= 24");
        assert!(!was_shown || !is_open, "the solution of an open hand was offered");
    }
    Some(())
}
