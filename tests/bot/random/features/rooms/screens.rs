//! What the screens that follow a room hold, and whether its clock should be running.

use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::super::super::checks::LAG;
use super::super::super::person::Who;
use super::super::super::world::World;
use crate::support::{new_id, timeless};

/// What the page makes of a room's frames.
fn shown<'a>(frames: impl Iterator<Item = &'a Value>) -> Value {
    let (mut room, mut seat, mut progress) = (&Value::Null, &Value::Null, &Value::Null);
    let mut roster = BTreeMap::new();
    let entry = |member: &Value| {
        let fields = ["name", "present", "removed", "team", "shared_with"];
        (member["seat"].to_string(), fields.map(|field| member[field].clone()))
    };
    for frame in frames {
        match frame["type"].as_str() {
            Some("room") => (room, progress) = (frame, frame),
            Some("progress") => progress = frame,
            Some("seat") => seat = frame,
            Some("roster") => {
                roster = super::super::items(&frame["members"]).iter().map(entry).collect()
            }
            Some("member") => roster.extend([entry(frame)]),
            Some("member_removed") => _ = roster.remove(&frame["seat"].to_string()),
            _ => {}
        }
    }
    let roster = (seat["host"] == true).then_some(roster);
    let mut shown = json!({ "room": room, "seat": seat, "roster": roster });
    ["have", "present"].iter().for_each(|field| shown["room"][field] = progress[field].clone());
    // No seat comes with a new hand, and no place is shown while it is open.
    if room["stage"]["type"] == "hand" || room["stage"]["type"] == "paused" {
        let hand = &room["stage"]["hand"];
        if seat["hand"] != *hand {
            let anew = json!({
                "hand": hand, "solved": false, "gained": 0, "out": false, "timed_out": false, "ways": null,
            });
            anew.as_object()
                .unwrap()
                .iter()
                .for_each(|(key, new)| shown["seat"][key] = new.clone());
        }
        shown["seat"]["place"] = Value::Null;
    }
    // A clock that is paused reads the same on all.
    if room["stage"]["type"] != "paused" {
        shown["room"]["stage"] = timeless(room["stage"].clone());
    }
    shown
}

/// Each field in which they differ, with both its values.
fn differences(at: &str, held: &Value, wanted: &Value) -> Vec<String> {
    match held.as_object().zip(wanted.as_object()) {
        Some((one, other)) => BTreeSet::from_iter(one.keys().chain(other.keys()))
            .into_iter()
            .flat_map(|key| differences(&format!("{at}/{key}"), &held[key], &wanted[key]))
            .collect(),
        None if held == wanted => Vec::new(),
        None => vec![format!("{at} is {held} and not {wanted}")],
    }
}

/// Whether their first tab has been let into this room, and not turned away since.
pub fn follows(world: &World, who: Who, place: usize) -> bool {
    let tab = world.people[who].tabs.first();
    tab.filter(|tab| tab.room.as_ref() == Some(&world.known.rooms[place].code)).is_some_and(|tab| {
        tab.screen.drain();
        let is_about_it = |frame: &&Value| frame["type"] == "room" || frame["type"] == "left_room";
        tab.screen
            .frames_read()
            .iter()
            .rfind(is_about_it)
            .is_some_and(|last| last["type"] == "room")
    })
}

/// The stage and the seat of each player whose screen follows it.
fn of_players(world: &World, place: usize) -> Vec<(Who, Value, Value)> {
    let there = world.everyone().into_iter().filter(|who| follows(world, *who, place));
    let view = |who: Who| {
        let screen = &world.people[who].tabs[0].screen;
        (who, screen.last("room")["stage"].take(), screen.last("seat"))
    };
    there.map(view).filter(|(.., seat)| seat["plays"] == true).collect()
}

pub fn has_a_player(world: &World, place: usize) -> bool {
    !of_players(world, place).is_empty()
}

/// The hand whose clock runs, if any. In a rush each seat has its own cards.
fn running(world: &World, stage: &Value) -> Option<(u32, String)> {
    let restarts = world.counts.get("restarts").copied().unwrap_or_default();
    stage["game"].as_u64().map(|game| (restarts, format!("{game} {}", stage["cards"])))
}

pub fn note_shown(world: &mut World, place: usize, who: Who, stage: &Value, seat: &Value) {
    let hand = running(world, stage);
    let room = &mut world.known.rooms[place];
    if seat["plays"] == true {
        room.players.extend((!room.players.contains(&who)).then_some(who));
        room.shown.extend(hand);
        (room.attended, room.runs_empty) = (Instant::now(), false);
    }
}

pub fn check(world: &mut World, who: Who) -> Option<()> {
    let code = world.people[who].tabs.first()?.room.clone()?;
    let place = world.known.rooms.iter().rposition(|room| room.code == code)?;
    is_fresh(world, who, place)?;
    its_clock_runs_only_on_a_shown_hand(world, who, place);
    Some(())
}

/// A room takes a moment to find that its players have gone, and may deal meanwhile.
fn its_clock_runs_only_on_a_shown_hand(world: &mut World, who: Who, place: usize) {
    let deadline = Instant::now() + LAG;
    while follows(world, who, place) {
        let stage = world.people[who].tabs[0].screen.last("room")["stage"].take();
        let Some(hand) = running(world, &stage) else { return };
        for (player, stage, seat) in of_players(world, place) {
            note_shown(world, place, player, &stage, &seat);
        }
        let room = &world.known.rooms[place];
        if room.runs_empty || room.shown.contains(&hand) && room.attended.elapsed() < LAG {
            return world.count("rooms' clocks");
        }
        let code = &room.code;
        assert!(Instant::now() < deadline, "a clock runs in {code}, and no player sees {stage}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// A tab that follows a room holds what a fresh one gets, and is out if that is turned away. Gives up
/// if it is out.
fn is_fresh(world: &mut World, who: Who, place: usize) -> Option<()> {
    let (name, code) = (world.people[who].name.clone(), world.known.rooms[place].code.clone());
    let screen = &world.people[who].tabs[0].screen;
    screen.get("games", "games");
    screen.drain();
    let (before, fresh) = (screen.frames_read().len(), world.open(who));
    let answer = fresh.screen.reply_as(&new_id(), json!({ "type": "join", "code": code }))?;
    screen.get("games", "games");
    let is_in = follows(world, who, place);
    if answer["type"] == "notice" && answer["key"] != "slow-down" {
        assert!(!is_in, "{name} is still in the room {code}, where a fresh screen gets {answer}");
    } else if answer["type"] != "notice" && is_in {
        // Someone's time to come back may have run out just now, and progress comes once a second.
        let deadline = Instant::now() + LAG;
        loop {
            [screen, &fresh.screen].iter().for_each(|screen| _ = screen.drain());
            // What a join brings goes to each screen of the player's, and would hide what this one lacked.
            let (frames, mut brought) = (screen.frames_read(), vec!["room", "seat", "roster"]);
            let is_its_own =
                |frame: &&Value| brought.extract_if(.., |kind| frame["type"] == *kind).count() == 0;
            let held =
                shown(frames[..before].iter().chain(frames[before..].iter().filter(is_its_own)));
            let wanted = shown(fresh.screen.frames_read().iter());
            let stale = differences("", &held, &wanted).join("\n");
            if stale.is_empty() {
                break;
            }
            assert!(Instant::now() < deadline, "on {name}'s screen\n{stale}\nin {held}");
            std::thread::sleep(Duration::from_millis(20));
        }
        world.count("rooms watched");
    }
    if !is_in {
        world.people[who].tabs[0].room = None;
    }
    world.close(who, fresh);
    is_in.then_some(())
}
