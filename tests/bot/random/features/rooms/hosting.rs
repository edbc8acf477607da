//! What a host does besides moving the game on.

use serde_json::{Value, json};

use super::super::super::world::World;
use super::{Gathering, control, deal, gather, invite, join, tell};

pub fn remove(world: &mut World, place: usize) -> Option<()> {
    let Gathering { code, host, .. } = gather(world, place)?;
    let (kind, seat) = (world.pick(&["remove", "remove", "let_back_in"])?, world.pick(&[1, 2])?);
    tell(world, host, &code, json!({ "type": kind, "seat": seat })).map(drop)
}

/// A player tries it first.
pub fn change(world: &mut World, place: usize) -> Option<()> {
    let Gathering { code, seated, host, stage } = gather(world, place)?;
    let mut kinds =
        vec!["draw_teams", "draw_teams", "put_in_team", "lock", "extend", "who_is_stuck"];
    // Elsewhere a name would go beyond the room.
    if world.known.rooms[place].is_ordinary {
        kinds.extend(["share_device", "share_device", "rename"]);
    }
    for _ in 0..2 {
        let (kind, (who, seat)) = (world.pick(&kinds)?, world.pick(&seated)?);
        let name = world.new_name("Named");
        world.known.rooms[place].names.push(name.clone());
        let request = json!({
            "type": kind, "seat": seat["seat"], "hand": stage["hand"].as_u64().unwrap_or(1),
            "count": world.pick(&[0, 2, 2])?, "team": world.pick(&[None, Some(1), Some(3)])?,
            "on": world.one_in(2), "name": name, "with": [{ "name": name }],
        });
        if seat["host"] == false {
            assert_eq!(tell(world, who, &code, request.clone()), None, "a player did {request}");
        }
        let answer = match kind {
            "extend" => control(world, host, place, request),
            _ => tell(world, host, &code, request),
        };
        answer.inspect(|_| world.count(kind));
    }
    Some(())
}

/// After a restart, since a player who is cut off is not away at once.
pub fn hand_over(world: &mut World, place: usize) -> Option<()> {
    let device = world.anyone();
    if world.known.rooms[place].is_ordinary {
        invite(world, place, device);
    }
    let Gathering { code, mut seated, host, .. } = gather(world, place)?;
    seated.retain(|(_, seat)| seat["host"] == false);
    let (old, seat) = world.pick(&seated)?;
    let (heir, own) = seated.into_iter().find(|(who, _)| *who != old)?;
    world.restart();
    join(world, host, place)?;
    join(world, heir, place)?;
    tell(
        world,
        host,
        &code,
        json!({ "type": "hand_over", "seat": seat["seat"], "to": own["seat"] }),
    )?;
    world.move_name(&seat["name"]);
    has_taken(&join(world, heir, place)?.1, &seat);
    world.count("seats handed over");
    Some(())
}

pub fn take_room(world: &mut World, place: usize) -> Option<()> {
    let Gathering { code, seated, .. } = gather(world, place)?;
    let (_, seat) = seated.into_iter().find(|(_, seat)| seat["host_key"].is_string())?;
    let heir = world.anyone();
    invite(world, place, heir);
    world.known.rooms[place].hosts.push(heir);
    world.command(heir, json!({ "type": "take_room", "code": code, "key": seat["host_key"] }))?;
    world.move_name(&seat["name"]);
    let (_, taken) = join(world, heir, place).expect("a host is let in");
    assert_eq!(taken["host"], true, "{taken}");
    has_taken(&taken, &seat);
    world.count("rooms taken");
    Some(())
}

fn has_taken(taken: &Value, seat: &Value) {
    let has_it =
        taken["name"] == seat["name"] && taken["points"].as_u64() >= seat["points"].as_u64();
    assert!(has_it, "a seat has become\n{taken}\nfrom\n{seat}");
}

/// In the middle of a hand.
pub fn return_alone(world: &mut World, place: usize) -> Option<()> {
    let Gathering { host, .. } = deal(world, place)?;
    world.restart();
    join(world, host, place).map(drop)
}
