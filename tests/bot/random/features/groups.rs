//! Races, cups and the league of one group, whose members all see one another.

use rand::Rng;

use super::super::person::{Post, Who};
use super::super::world::World;
use super::{Feature, NOTHING};
use crate::support::{BOT_USERNAME, Chat};

pub const FEATURE: Feature = Feature { actions: &[(3, "a group races", race)], ..NOTHING };

pub struct Group {
    chat: Chat,
    members: Vec<Who>,
}

fn race(world: &mut World) -> Option<()> {
    let racers = [world.one_in_telegram()?, world.one_in_telegram()?];
    let new = || Group { chat: world.bot.supergroup("Club"), members: Vec::new() };
    let group = world.known.group.get_or_insert_with(new);
    group.members.extend(racers);
    let (chat, members) = (group.chat.clone(), group.members.clone());
    world.introduce(&members);
    world.known.sociable.extend(racers);
    let players = racers.map(|who| world.people[who].chat.as_ref().expect("a chat").in_chat(&chat));
    // What came before may name one who has gone since.
    chat.drain();
    let mut heard = Vec::new();
    if world.rng.random_bool(0.3) {
        world.write(&players[0], None, &format!("/cup@{BOT_USERNAME}"));
        let gathering =
            chat.drain().into_iter().rfind(|message| message.button("Start now").is_some())?;
        players[1].tap_on(&gathering, "Join");
        players[0].tap_on(&gathering, "Start now");
        for _ in 0..3 {
            world.write(&players[0], None, &format!("/league@{BOT_USERNAME}"));
            heard.extend(chat.drain());
            let hand = heard.iter().rfind(|message| message.has_hand())?;
            world.people[racers[1]].solved.insert(hand.hand().sorted());
            players[1].tap_solution(hand);
        }
    }
    world.write(&players[0], None, &format!("/deal@{BOT_USERNAME}"));
    for _ in 0..world.rng.random_range(1..4) {
        heard.extend(chat.drain());
        let hand = heard.iter().rfind(|message| message.has_hand())?;
        let turn = world.rng.random_range(0..2);
        world.people[racers[turn]].solved.insert(hand.hand().sorted());
        world.write(&players[turn], Some(hand), &hand.hand().answer());
    }
    for command in ["stop", "top"] {
        world.write(&players[0], None, &format!("/{command}@{BOT_USERNAME}"));
    }
    heard.extend(chat.drain());
    // A hand's solution is for the whole group, so a class's hold does not reach it.
    world.post.extend(heard.iter().map(|message| (racers[0], Post::without_sums(&message.text))));
    Some(())
}
