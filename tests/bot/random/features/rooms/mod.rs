//! Rooms of each format, a class's and a contest's too.

mod hosting;
mod screens;

use std::collections::HashSet;
use std::time::Instant;

use serde_json::{Value, json};

use super::super::checks::{self, Withheld};
use super::super::person::Who;
use super::super::sums::{as_hand, standard};
use super::super::world::World;
use super::{Feature, HIGHEST_IN_ROOMS, NOTHING, play, text};
use crate::support::room_settings;

pub const FEATURE: Feature = Feature {
    actions: &[
        (3, "someone opens a room", |world| {
            let all = [(); 3].map(|()| world.anyone());
            let place = make(world, &all, Value::Null, None)?;
            begin(world, place)
        }),
        (7, "a room plays on", |world| in_a_room(world, play)),
        (1, "a host removes someone, or lets them back", |world| in_a_room(world, hosting::remove)),
        (4, "a host changes something", |world| in_a_room(world, hosting::change)),
        (2, "a seat goes to another device", |world| in_a_room(world, hosting::hand_over)),
        (1, "a host comes on another device", |world| in_a_room(world, hosting::take_room)),
        (1, "only a host is back after a restart", |world| in_a_room(world, hosting::return_alone)),
    ],
    withholds,
    compare,
    ..NOTHING
};

pub struct Room {
    pub code: String,
    /// Its code, and the id of any class.
    place: String,
    is_ordinary: bool,
    /// Those who have its code, its maker first.
    holders: Vec<Who>,
    /// Those who are or were its host. A class's teachers are too.
    hosts: Vec<Who>,
    /// Those who have had a seat to play in.
    pub players: Vec<Who>,
    /// Those that a host has typed.
    names: Vec<String>,
    /// The hands that a player's screen has had, each with how many restarts came before.
    shown: HashSet<(u32, String)>,
    /// When a player's screen last followed it.
    attended: Instant,
    /// A host has moved it on with no player there.
    runs_empty: bool,
    has_changed: bool,
}

/// All who could come in.
struct Gathering {
    code: String,
    /// Each with their seat.
    seated: Vec<(Who, Value)>,
    host: Who,
    stage: Value,
}

fn in_a_room(world: &mut World, act: fn(&mut World, usize) -> Option<()>) -> Option<()> {
    let place = world.pick_recent(world.known.rooms.len())?;
    act(world, place)
}

/// The first of `holders` makes it. Returns its place among the rooms.
pub fn make(
    world: &mut World,
    holders: &[Who],
    class: Value,
    list: Option<String>,
) -> Option<usize> {
    let is_ordinary = class.is_null();
    let format =
        if is_ordinary { world.pick(&["together", "rush", "knockout"])? } else { "together" };
    let settings = room_settings(json!({
        "hands": 2, "host_plays": is_ordinary && !world.one_in(4), "format": format, "list": list,
        "highest_card": if list.is_some() { 13 } else { HIGHEST_IN_ROOMS },
    }));
    let request = json!({ "type": "make_room", "settings": settings, "class": class });
    let code = text(&world.command(holders[0], request)?["made"]);
    let place = add(world, code, holders);
    let room = &mut world.known.rooms[place];
    room.is_ordinary = is_ordinary;
    if let Some(class) = class["id"].as_str() {
        room.place += class;
        room.hosts.clear();
    } else {
        world.introduce(holders);
        world.known.sociable.extend(holders);
    }
    Some(place)
}

/// The same for a room that has been made.
pub fn add(world: &mut World, code: String, holders: &[Who]) -> usize {
    world.known.rooms.push(Room {
        place: code.clone(),
        code,
        is_ordinary: false,
        holders: holders.into(),
        hosts: vec![holders[0]],
        players: Vec::new(),
        names: Vec::new(),
        shown: HashSet::new(),
        attended: Instant::now(),
        runs_empty: false,
        has_changed: true,
    });
    world.known.rooms.len() - 1
}

/// All come in, and play a hand or two.
pub fn begin(world: &mut World, place: usize) -> Option<()> {
    let rounds = if world.one_in(2) { 1 } else { 2 };
    (0..rounds).try_for_each(|_| play(world, place))
}

/// Gives them the code.
pub fn invite(world: &mut World, place: usize, who: Who) {
    let room = &mut world.known.rooms[place];
    room.holders.extend((!room.holders.contains(&who)).then_some(who));
    world.known.sociable.extend(room.is_ordinary.then_some(who));
    let holders = room.holders.clone();
    world.introduce(&holders);
}

/// On their first tab. Returns the room and their seat.
pub fn join(world: &mut World, who: Who, place: usize) -> Option<(Value, Value)> {
    world.one_of(&[who])?;
    world.tab(who);
    let code = world.known.rooms[place].code.clone();
    world.note(format_args!("{} joins {code}", world.people[who].name.clone()));
    world.disturb_rooms();
    let tab = &mut world.people[who].tabs[0];
    let answer = tab.screen.reply_to(json!({ "type": "join", "code": code }));
    tab.room = (answer["type"] != "notice").then_some(code);
    let (room, seat) =
        tab.room.as_ref().map(|_| (tab.screen.last("room"), tab.screen.last("seat")))?;
    screens::note_shown(world, place, who, &room["stage"], &seat);
    Some((room, seat))
}

pub fn tell(world: &mut World, who: Who, code: &str, request: Value) -> Option<Value> {
    world.command(who, json!({ "type": "room", "code": code, "request": request }))
}

/// For what may start a clock.
fn control(world: &mut World, host: Who, place: usize, request: Value) -> Option<Value> {
    let code = world.known.rooms[place].code.clone();
    let answer = tell(world, host, &code, request);
    world.known.rooms[place].runs_empty = !screens::has_a_player(world, place);
    answer
}

fn join_all(world: &mut World, place: usize) -> Vec<(Who, (Value, Value))> {
    let holders = world.known.rooms[place].holders.clone();
    holders.iter().filter_map(|who| Some((*who, join(world, *who, place)?))).collect()
}

fn gather(world: &mut World, place: usize) -> Option<Gathering> {
    world.known.rooms[place].has_changed = true;
    let (code, all) = (world.known.rooms[place].code.clone(), join_all(world, place));
    let host = all.iter().find(|(_, (_, seat))| seat["host"] == true)?.0;
    let stage = all.last()?.1.0["stage"].clone();
    let seated = all.into_iter().map(|(who, (_, seat))| (who, seat)).collect();
    Some(Gathering { code, seated, host, stage })
}

/// Returns them with the stage that follows, which has a hand unless the host was refused.
fn deal(world: &mut World, place: usize) -> Option<Gathering> {
    let gathering @ Gathering { host, .. } = gather(world, place)?;
    match gathering.stage["type"].as_str()? {
        "hand" | "rush" => {}
        "lobby" | "end" => _ = control(world, host, place, json!({ "type": "start" }))?,
        _ => {
            let hand = gathering.stage.get("next").unwrap_or(&gathering.stage["hand"]);
            control(world, host, place, json!({ "type": "next", "hand": hand }))?;
        }
    }
    let stage = join(world, host, place)?.0["stage"].take();
    stage["game"].as_u64().map(|_| Gathering { stage, ..gathering })
}

pub fn play(world: &mut World, place: usize) -> Option<()> {
    let Gathering { code, seated, host, stage } = deal(world, place)?;
    let (at, has_hints) = (world.known.rooms[place].place.clone(), world.one_in(3));
    if has_hints {
        tell(world, host, &code, json!({ "type": "allow_hints", "on": true }));
    }
    for (who, _) in seated {
        let (number, shown) = match stage["type"] == "rush" {
            true => join(world, who, place)
                .map(|(_, mut seat)| (seat["hand"].take(), seat["own_hand"].take()))?,
            false => (stage["hand"].clone(), stage.clone()),
        };
        shown["cards"].as_array()?;
        let hand = standard(&shown).expect("a standard hand").sorted();
        let send = |world: &mut World, kind: &str, sum: &str| {
            let request =
                json!({ "type": kind, "game": stage["game"], "hand": number, "sum": sum });
            tell(world, who, &code, request)
        };
        if has_hints && world.one_in(2) && send(world, "hint", "").is_some() {
            let is_held = checks::all_withheld(world)[who].solutions.contains(&hand);
            assert!(!is_held, "{} got a hint to a hand that is held", world.people[who].name);
        }
        let kind = if stage["type"] == "rush" && world.one_in(4) { "skip" } else { "answer" };
        let write = if world.one_in(6) { play::miss } else { play::solve };
        let sum = write(world, who, &shown, &at);
        send(world, kind, &sum);
        if world.one_in(4) {
            let way = make24::solve(as_hand(hand)?).pop()?.to_string();
            world.note_answer(who, &way, &at);
            send(world, "another_way", &way);
        }
        // As the page does after a cut or a restart.
        if !screens::follows(world, who, place) {
            join(world, who, place);
        }
    }
    // After the last, the hand stays open.
    let kind = world.pick(&["end_hand", "end_hand", "end_hand", "finish", "pause", "extend"])?;
    let request = json!({ "type": kind, "hand": stage["hand"].as_u64().unwrap_or(1) });
    control(world, host, place, request).map(drop)
}

/// A host's file has everyone's answers.
fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    for room in world.known.rooms.iter().filter(|room| room.holders.contains(&who)) {
        room.names.iter().for_each(|name| _ = withheld.names.remove(name));
        if room.hosts.contains(&who) {
            withheld.allow_answers(world, |_, place| place == room.place);
        }
    }
}

fn file_of(code: &str) -> Value {
    json!({ "type": "room", "code": code, "request": { "type": "csv" } })
}

fn compare(world: &mut World) -> Option<()> {
    for who in world.everyone() {
        screens::check(world, who);
    }
    let place = world.known.rooms.iter().position(|room| room.has_changed)?;
    world.known.rooms[place].has_changed = false;
    let (code, seats) = (world.known.rooms[place].code.clone(), join_all(world, place));
    let (host, (room, _)) = seats.iter().find(|(_, (_, seat))| seat["host"] == true)?;
    (room["stage"]["type"] == "end").then_some(())?;
    if let Some((player, _)) = seats.iter().find(|(_, (_, seat))| seat["host"] == false) {
        assert_eq!(world.download(*player, file_of(&code)), None, "a player has the room's file");
    }
    let file = world.download(*host, file_of(&code))?;
    for (_, (_, seat)) in seats.iter().filter(|(_, (_, seat))| seat["points"] != 0) {
        // One who also shares another's device has a row for each.
        let mut rows = file.iter().filter(|row| seat["name"] == row[1]);
        let has_it = rows.any(|row| row[2].parse().ok() == seat["points"].as_u64());
        assert!(has_it, "{seat} is not in the room's file: {file:?}");
        world.count("seats compared");
    }
    Some(())
}
