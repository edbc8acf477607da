//! Rooms of each format, a class's too.

use serde_json::{Value, json};

use super::super::person::Who;
use super::super::world::World;
use super::{Feature, NOTHING, text};
use crate::support::{Hand, new_id, room_settings, timeless};

pub const FEATURE: Feature = Feature {
    actions: &[
        (2, "someone opens a room", |world| {
            let all = [(); 3].map(|()| world.anyone());
            open(world, &all, Value::Null)
        }),
        (7, "a room plays on", play_on),
        (1, "a host removes someone, or lets them back", remove),
        (1, "a host draws teams", draw_teams),
    ],
    compare,
    ..NOTHING
};

pub struct Room {
    code: String,
    /// Those who have its code, its maker first.
    holders: Vec<Who>,
    has_changed: bool,
}

/// The first of `holders` makes it, all come in, and the first hand is played.
pub fn open(world: &mut World, holders: &[Who], class: Value) -> Option<()> {
    let is_ordinary = class.is_null();
    let format =
        if is_ordinary { world.pick(&["together", "rush", "knockout"])? } else { "together" };
    let settings =
        room_settings(json!({ "hands": 2, "host_plays": is_ordinary, "format": format }));
    let request = json!({ "type": "make_room", "settings": settings, "class": class });
    let code = text(&world.command(holders[0], request)?["made"]);
    if is_ordinary {
        world.introduce(holders);
        world.known.sociable.extend(holders);
    }
    follow(world, code, holders)
}

/// The same for a room that has been made.
pub fn follow(world: &mut World, code: String, holders: &[Who]) -> Option<()> {
    world.known.rooms.push(Room { code, holders: holders.into(), has_changed: true });
    let rounds = if world.one_in(2) { 1 } else { 2 };
    (0..rounds).try_for_each(|_| play(world, world.known.rooms.len() - 1))
}

/// On their first tab. Returns the room and their seat.
fn join(world: &mut World, who: Who, code: &str) -> Option<(Value, Value)> {
    world.one_of(&[who])?;
    world.tab(who);
    world.note(format_args!("{} joins {code}", world.people[who].name.clone()));
    world.disturb_rooms();
    let tab = &mut world.people[who].tabs[0];
    let answer = tab.screen.reply_to(json!({ "type": "join", "code": code }));
    tab.room = (answer["type"] != "notice").then(|| code.to_owned());
    tab.room.as_ref().map(|_| (tab.screen.last("room"), tab.screen.last("seat")))
}

fn tell(world: &mut World, who: Who, code: &str, request: Value) -> Option<Value> {
    world.command(who, json!({ "type": "room", "code": code, "request": request }))
}

/// All come in who can. Returns them, whoever has the controls, and the stage.
fn gather(world: &mut World, place: usize) -> Option<(String, Vec<Who>, Who, Value)> {
    let room = &mut world.known.rooms[place];
    room.has_changed = true;
    let (code, holders) = (room.code.clone(), room.holders.clone());
    let seated =
        Vec::from_iter(holders.iter().filter_map(|who| Some((*who, join(world, *who, &code)?))));
    let host = seated.iter().find(|(_, (_, seat))| seat["host"] == true)?.0;
    let stage = seated.last()?.1.0["stage"].clone();
    Some((code, seated.into_iter().map(|(who, _)| who).collect(), host, stage))
}

fn play_on(world: &mut World) -> Option<()> {
    let place = world.pick_recent(world.known.rooms.len())?;
    play(world, place)
}

fn play(world: &mut World, place: usize) -> Option<()> {
    let (code, players, host, stage) = gather(world, place)?;
    match stage["type"].as_str()? {
        "hand" | "rush" => {}
        "lobby" | "end" => _ = tell(world, host, &code, json!({ "type": "start" }))?,
        _ => _ = tell(world, host, &code, json!({ "type": "next" }))?,
    }
    let stage = join(world, host, &code)?.0["stage"].clone();
    stage["game"].as_u64()?;
    for who in players {
        let (number, shown) = match stage["type"] == "rush" {
            true => join(world, who, &code)
                .map(|(_, mut seat)| (seat["hand"].take(), seat["own_hand"].take()))?,
            false => (stage["hand"].clone(), stage.clone()),
        };
        shown["cards"].as_array()?;
        let cards = Hand::shown(&shown);
        let kind = if stage["type"] == "rush" && world.one_in(4) { "skip" } else { "answer" };
        let sum = if world.one_in(6) { cards.wrong_answer() } else { cards.answer() };
        world.people[who].solved.insert(cards.sorted());
        let answer = json!({ "type": kind, "game": stage["game"], "hand": number, "sum": sum });
        tell(world, who, &code, answer);
    }
    let control = world.pick(&["end_hand", "end_hand", "finish", "pause"])?;
    tell(
        world,
        host,
        &code,
        json!({ "type": control, "hand": stage["hand"].as_u64().unwrap_or(1) }),
    )
    .map(drop)
}

fn remove(world: &mut World) -> Option<()> {
    let place = world.pick_recent(world.known.rooms.len())?;
    let (code, _, host, _) = gather(world, place)?;
    let (kind, seat) = (world.pick(&["remove", "remove", "let_back_in"])?, world.pick(&[1, 2])?);
    tell(world, host, &code, json!({ "type": kind, "seat": seat })).map(drop)
}

fn draw_teams(world: &mut World) -> Option<()> {
    let place = world.pick_recent(world.known.rooms.len())?;
    let (code, _, host, _) = gather(world, place)?;
    let count = world.pick(&[0, 2, 2])?;
    tell(world, host, &code, json!({ "type": "draw_teams", "count": count })).map(drop)
}

fn compare(world: &mut World) -> Option<()> {
    for who in world.everyone() {
        is_fresh(world, who);
    }
    let room = world.known.rooms.iter_mut().find(|room| room.has_changed)?;
    room.has_changed = false;
    let (code, holders) = (room.code.clone(), room.holders.clone());
    let seats =
        Vec::from_iter(holders.iter().filter_map(|who| Some((*who, join(world, *who, &code)?))));
    let (host, (room, _)) = seats.iter().find(|(_, (_, seat))| seat["host"] == true)?;
    (room["stage"]["type"] == "end").then_some(())?;
    let file = world
        .download(*host, json!({ "type": "room", "code": code, "request": { "type": "csv" } }))?;
    for (_, (_, seat)) in seats.iter().filter(|(_, (_, seat))| seat["points"] != 0) {
        let points = file.iter().find(|row| seat["name"] == row[1]).map(|row| &row[2]);
        assert_eq!(
            points,
            Some(&seat["points"].to_string()),
            "{seat} in the room's file: {file:?}"
        );
        world.count("seats compared");
    }
    Some(())
}

/// A tab that follows a room holds what a fresh one gets, and is out if that is turned away.
fn is_fresh(world: &mut World, who: Who) -> Option<()> {
    let code = world.people[who].tabs.first()?.room.clone()?;
    let shown = |screen: &crate::support::Screen| {
        let (room, seat) = (screen.last("room"), screen.last("seat"));
        let fields = ["name", "points", "host", "plays", "team", "knocked_out", "own_hand"]
            .map(|field| seat[field].clone());
        json!([
            timeless(room["stage"].clone()),
            room["locked"],
            room["earlier"],
            room["teams"],
            room["field"],
            fields
        ])
    };
    let fresh = world.open(who);
    let answer = fresh.screen.reply_as(&new_id(), json!({ "type": "join", "code": code }))?;
    let (name, tab) = (world.people[who].name.clone(), &world.people[who].tabs[0]);
    tab.screen.get("games", "games");
    let is_about_it = |frame: &&Value| frame["type"] == "room" || frame["type"] == "left_room";
    let is_out = tab.screen.frames_read().iter().rfind(is_about_it)?["type"] == "left_room";
    if answer["type"] == "notice" && answer["key"] != "slow-down" {
        assert!(is_out, "{name} is still in the room {code}, where a fresh screen gets {answer}");
    } else if answer["type"] != "notice" && !is_out {
        // Someone's time to come back may have run out just now.
        let agree = || {
            [&tab.screen, &fresh.screen].iter().for_each(|screen| _ = screen.drain());
            shown(&tab.screen) == shown(&fresh.screen)
        };
        let is_same = (0..200).any(|_| {
            agree() || {
                std::thread::sleep(std::time::Duration::from_millis(25));
                false
            }
        });
        assert!(
            is_same,
            "{name}'s room is\n{}\nand not\n{}",
            shown(&tab.screen),
            shown(&fresh.screen)
        );
        world.count("rooms watched");
    }
    if is_out {
        world.people[who].tabs[0].room = None;
    }
    world.close(who, fresh);
    Some(())
}
