//! Challenges: whoever has the link may play, and sees who else has.

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::Who;
use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, HANDS, NOTHING, items, text, two_of, typed};
use crate::support::BOT_USERNAME;

pub const FEATURE: Feature = Feature {
    actions: &[(2, "someone makes a challenge", make), (4, "someone takes up a challenge", play)],
    reads,
    chat_reads: &["/challenges"],
    withholds,
    compare,
    ..NOTHING
};

pub struct Challenge {
    id: String,
    /// Those who have its link, its maker first.
    holders: Vec<Who>,
    has_changed: bool,
}

fn about(kind: &str, id: &str) -> Value {
    json!({ "type": kind, "id": id })
}

/// Only its maker gets the results.
fn reads(world: &World, _: Who) -> Vec<Value> {
    let results = world.known.challenges.iter().map(|one| about("challenge_results", &one.id));
    results.chain([json!({ "type": "challenges" })]).collect()
}

/// The file has everyone's answers.
fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    for challenge in world.known.challenges.iter().filter(|one| one.holders[0] == who) {
        withheld.allow_answers(world, |_, place| place == challenge.id);
    }
}

fn make(world: &mut World) -> Option<()> {
    let (maker, list, timed) = (world.anyone(), typed(&two_of(world, &HANDS)), world.one_in(2));
    let request = json!({ "type": "make_challenge", "hands": 2, "list": list, "timed": timed });
    let id = text(&world.command(maker, request)?["made"]);
    world.known.challenges.push(Challenge { id, holders: vec![maker], has_changed: false });
    Some(())
}

fn play(world: &mut World) -> Option<()> {
    let (place, who) = (world.pick_recent(world.known.challenges.len())?, world.anyone());
    let challenge = &mut world.known.challenges[place];
    challenge.holders.push(who);
    challenge.has_changed = true;
    let (id, holders) = (challenge.id.clone(), challenge.holders.clone());
    world.introduce(&holders);
    make_way(world, who);
    match world.people[who].in_telegram() && world.one_in(2) {
        true => {
            let reply = world.say(who, &format!("/start@{BOT_USERNAME} c_{id}")).pop();
            if let Some(terms) = reply.filter(|reply| !reply.has_hand()) {
                world.press(who, &terms, &format!("1:join:{id}"));
            }
        }
        false => _ = world.command(who, about("challenge", &id))?,
    }
    play_on(world, who, 4)
}

fn compare(world: &mut World) -> Option<()> {
    let challenge = world.known.challenges.iter_mut().find(|one| one.has_changed)?;
    challenge.has_changed = false;
    let (id, maker) = (challenge.id.clone(), challenge.holders[0]);
    let other = world.anyone();
    world.download(other, about("challenge_csv", &id));
    world.one_of(&[maker])?;
    let page = world.read(maker, about("challenge_results", &id))?;
    let file = world.download(maker, about("challenge_csv", &id))?;
    let solved =
        items(&page["attempts"]).iter().map(|one| [text(&one["name"]), one["solved"].to_string()]);
    let in_file = file[1..].iter().map(|row| [row[1].clone(), row[2].clone()]);
    assert_eq!(Vec::from_iter(solved), Vec::from_iter(in_file), "a challenge's page and its file");
    world.count("challenges compared");
    Some(())
}
