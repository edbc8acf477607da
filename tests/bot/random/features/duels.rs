//! Duels by link, their rematches, and rated ones.

use serde_json::{Value, json};

use super::super::person::Who;
use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, NOTHING, items, text};

pub const FEATURE: Feature = Feature {
    actions: &[
        (2, "someone invites two others to a duel", invite),
        (6, "someone answers a duel", answer),
        (1, "someone looks for an opponent", find),
    ],
    reads,
    chat_reads: &["/top rating"],
    tapped: |world, who, data| {
        world.known.sociable.extend(data.starts_with("duel:").then_some(who))
    },
    compare,
    ..NOTHING
};

pub struct Duel {
    id: String,
    /// Those who have its link, its inviter first.
    holders: Vec<Who>,
    has_changed: bool,
}

fn about(id: &str, request: &str) -> Value {
    json!({ "type": "duel", "id": id, "request": request })
}

fn reads(world: &World, who: Who) -> Vec<Value> {
    let own = world.known.duels.iter().filter(|duel| duel.holders.contains(&who));
    let lists = ["duels", "opponent"].map(|kind| json!({ "type": kind }));
    own.map(|duel| about(&duel.id, "show")).chain(lists).collect()
}

fn invite(world: &mut World) -> Option<()> {
    let holders = vec![world.anyone(), world.anyone(), world.anyone()];
    let id = text(&world.command(holders[0], json!({ "type": "invite" }))?["made"]);
    world.introduce(&holders);
    world.known.duels.push(Duel { id, holders, has_changed: false });
    Some(())
}

fn answer(world: &mut World) -> Option<()> {
    let place = world.pick_recent(world.known.duels.len())?;
    let duel = &mut world.known.duels[place];
    duel.has_changed = true;
    let (id, holders) = (duel.id.clone(), duel.holders.clone());
    let who = world.one_of(&holders)?;
    let shown = world.read(who, about(&id, "show"))?;
    let offered = ["play", "play", "play", "play", "rematch", "rematch", "decline", "withdraw"];
    let mut requests =
        Vec::from_iter(offered.into_iter().filter(|one| shown[format!("may_{one}")] == true));
    requests.extend(world.pick(&offered));
    let request = world.pick(&requests)?;
    world.known.sociable.push(who);
    make_way(world, who);
    world.command(who, about(&id, request))?;
    play_on(world, who, 8)
}

fn find(world: &mut World) -> Option<()> {
    let who = world.one_in_telegram()?;
    make_way(world, who);
    world.command(who, json!({ "type": "find_opponent" }))?;
    play_on(world, who, 8)
}

/// The two players are shown the same result, each from their side.
fn compare(world: &mut World) -> Option<()> {
    let duel = world.known.duels.iter_mut().find(|duel| duel.has_changed)?;
    duel.has_changed = false;
    let (id, mut holders) = (duel.id.clone(), duel.holders.clone());
    holders.sort_unstable();
    holders.dedup();
    holders.retain(|who| !world.people[*who].is_gone);
    let views = holders.iter().filter_map(|who| world.read(*who, about(&id, "show")));
    let is_over = |view: &Value| ["won", "lost", "drawn"].iter().any(|end| view["status"] == *end);
    let own = Vec::from_iter(views.filter(|view| view["is_own"] == true && is_over(view)));
    let [one, other] = &own[..] else { return None };
    for (own, others) in [(&one["first"], &other["second"]), (&other["first"], &one["second"])] {
        assert_eq!(items(&own["hands"]), items(&others["hands"]), "a duel's two sides");
        assert_eq!([&own["ms"], &own["wins"]], [&others["ms"], &others["wins"]]);
    }
    world.count("duels compared");
    Some(())
}
