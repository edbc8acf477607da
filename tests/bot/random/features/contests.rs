//! Contests: an organiser, another teacher, a heat of each, and a final.

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::Who;
use super::super::world::World;
use super::{Feature, HIGHEST_IN_ROOMS, NOTHING, items, rooms, text};
use crate::support::date_at;

pub const FEATURE: Feature = Feature {
    actions: &[
        (3, "someone makes a contest", make),
        (5, "a contest goes on", |world| in_a_contest(world, go_on)),
        (4, "an organiser steps in", |world| (0..2).try_for_each(|_| in_a_contest(world, step_in))),
    ],
    reads: |world, _| {
        let open = world.known.contests.last().map(|one| one.about(json!({ "type": "open" })));
        open.into_iter().chain([json!({ "type": "contests" })]).collect()
    },
    withholds,
    compare,
    ..NOTHING
};

/// The name of each teacher's heat.
const HEATS: [&str; 2] = ["One", "Two"];

#[derive(Clone, Default)]
pub struct Contest {
    id: String,
    /// The organiser first.
    teachers: [Who; 2],
    /// The number of each heat that has had a room, and that room's place.
    heats: Vec<(Value, usize)>,
    /// How many of those came before the heats last closed.
    closed: usize,
    /// The place of its room.
    last_final: Option<usize>,
    is_deleted: bool,
}

impl Contest {
    fn about(&self, request: Value) -> Value {
        json!({ "type": "contest", "id": self.id, "request": request })
    }

    fn page(&self, world: &mut World) -> Option<Value> {
        let organiser = world.one_of(&self.teachers[..1])?;
        world.read(organiser, self.about(json!({ "type": "open" })))
    }

    fn organise(&self, world: &mut World, request: Value) -> Option<Value> {
        world.command(self.teachers[0], self.about(request))
    }

    /// Of its first so many heats.
    fn players(&self, world: &World, heats: usize) -> Vec<Who> {
        let rooms = self.heats[..heats].iter().map(|(_, place)| &world.known.rooms[*place]);
        rooms.flat_map(|room| room.players.clone()).collect()
    }
}

/// Acts on a copy of the last, which is kept however far the action gets.
fn in_a_contest(world: &mut World, act: fn(&mut World, &mut Contest) -> Option<()>) -> Option<()> {
    let mut contest = world.known.contests.last().filter(|one| !one.is_deleted)?.clone();
    act(world, &mut contest);
    *world.known.contests.last_mut()? = contest;
    Some(())
}

fn terms(world: &World) -> Value {
    json!({ "through": 2, "closes": date_at(world.now() as i64 + 300 * 24 * 60 * 60) })
}

fn make(world: &mut World) -> Option<()> {
    // One that has got somewhere seldom gives way.
    let last = world.known.contests.last().cloned();
    (last.and_then(|last| last.page(world)).is_none() || world.one_in(12)).then_some(())?;
    let teachers = [(); 2].map(|()| world.anyone());
    let choice = json!({ "hands": 2, "highest_card": HIGHEST_IN_ROOMS });
    let new = json!({ "title": "Cup", "choice": choice, "seconds": 600, "terms": terms(world), "zone": "UTC" });
    let id = text(
        &world.command(teachers[0], json!({ "type": "make_contest", "contest": new }))?["made"],
    );
    let contest = Contest { id, teachers, ..Contest::default() };
    let code = contest.page(world)?["code"].take();
    for (teacher, name) in teachers.into_iter().zip(HEATS) {
        world.command(teacher, json!({ "type": "enter_contest", "code": code, "name": name }))?;
    }
    world.known.contests.push(contest);
    (0..world.pick(&[1, 3, 3])?).try_for_each(|_| in_a_contest(world, go_on))
}

/// Plays a heat, or else closes them, and opens the final or plays on in it.
fn go_on(world: &mut World, contest: &mut Contest) -> Option<()> {
    let page = contest.page(world)?;
    let is_new = |heat: &&Value| contest.heats.iter().all(|one| one.0 != heat["number"]);
    let next = items(&page["heats"]).iter().filter(is_new).find_map(|heat| {
        let teacher = contest.teachers[HEATS.iter().position(|name| heat["name"] == *name)?];
        Some((heat["number"].clone(), world.one_of(&[teacher])?))
    });
    if let Some((heat, teacher)) = next.filter(|_| page["contest"]["is_open"] == true) {
        let holders = [teacher, world.anyone(), world.anyone()];
        let made =
            world.command(teacher, contest.about(json!({ "type": "play_heat", "heat": heat })))?;
        world.introduce(&holders);
        let place = rooms::add(world, text(&made["made"]), &holders);
        contest.heats.push((heat, place));
        return rooms::begin(world, place);
    }
    contest.organise(world, json!({ "type": "close_heats" }))?;
    contest.closed = contest.heats.len();
    world.settle();
    let page = contest.page(world)?;
    if let Some(place) = contest.last_final.filter(|_| page["final_room"].is_string()) {
        return rooms::play(world, place);
    }
    let made =
        contest.organise(world, json!({ "type": "open_final", "finalists": finalists(&page) }))?;
    let holders = [&contest.teachers[..1], &contest.players(world, contest.closed)].concat();
    world.introduce(&holders);
    let place = rooms::add(world, text(&made["made"]), &holders);
    contest.last_final = Some(place);
    rooms::begin(world, place)
}

fn finalists(page: &Value) -> Vec<&Value> {
    items(&page["pupils"]).iter().filter(|one| one["is_finalist"] == true).collect()
}

fn step_in(world: &mut World, contest: &mut Contest) -> Option<()> {
    let page = contest.page(world)?;
    let mut kinds = vec!["void", "void", "rerun", "rerun", "remove_heat", "delete"];
    if page["final_room"].is_string() {
        kinds.extend([["set_finalists"; 4], ["move_finalist"; 4]].concat());
    }
    let (kind, heat) = (world.pick(&kinds)?, world.pick(items(&page["heats"]))?["number"].take());
    let request = json!({ "type": kind, "heat": heat, "on": world.one_in(2) });
    match kind {
        "set_finalists" => return set_finalists(world, contest, &page),
        "move_finalist" => return move_finalist(world, contest, &page),
        "rerun" => {
            // It opens the heats again.
            let terms = terms(world);
            contest.organise(world, json!({ "type": "set_terms", "terms": terms }))?;
        }
        _ => {}
    }
    if contest.teachers[1] != contest.teachers[0] && !world.people[contest.teachers[1]].is_gone {
        let answer = world.command(contest.teachers[1], contest.about(request.clone()));
        assert_eq!(answer, None, "another teacher did {request}");
    }
    contest.organise(world, request.clone())?;
    world.count(kind);
    contest.is_deleted = kind == "delete";
    let page = contest.page(world);
    assert_eq!(page.is_none(), contest.is_deleted, "after {request}: {page:?}");
    let has_results = items(&page?["pupils"]).iter().any(|pupil| pupil["heat"] == heat);
    assert!(!has_results || kind == "void" && request["on"] == false, "results outlast {request}");
    Some(())
}

fn set_finalists(world: &mut World, contest: &mut Contest, page: &Value) -> Option<()> {
    let mut chosen = items(&page["pupils"]).to_vec();
    while chosen.len() > 2 {
        chosen.remove(world.pick(&Vec::from_iter(0..chosen.len()))?);
    }
    // Some may have played in a heat that came after the final was opened.
    for who in contest.players(world, contest.closed) {
        contest.last_final.inspect(|place| rooms::invite(world, *place, who));
    }
    contest.organise(world, json!({ "type": "set_finalists", "finalists": chosen }))?;
    let seat = |one: &Value| json!([one["heat"], one["seat"]]);
    let listed = Vec::from_iter(finalists(&contest.page(world)?).into_iter().map(seat));
    assert_eq!(listed, Vec::from_iter(chosen.iter().map(seat)), "the finalists");
    world.count("finalists set");
    Some(())
}

fn move_finalist(world: &mut World, contest: &mut Contest, page: &Value) -> Option<()> {
    let place = contest.last_final.filter(|_| page["final_room"].is_string())?;
    let finalist = world.pick(&finalists(page))?;
    contest.organise(world, json!({ "type": "move_finalist", "from": finalist }))?;
    world.move_name(&finalist["name"]);
    let heir = world.anyone();
    rooms::invite(world, place, heir);
    rooms::join(world, heir, place)?;
    world.count("finalists moved");
    Some(())
}

/// The organiser sees each entrant's name, and the other teacher does once the heats have closed.
fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    for contest in &world.known.contests {
        let heats = match contest.teachers.iter().position(|teacher| *teacher == who) {
            Some(0) => contest.heats.len(),
            Some(_) => contest.closed,
            None => 0,
        };
        contest
            .players(world, heats)
            .iter()
            .for_each(|one| withheld.allow_name(&world.people[*one]));
    }
}

fn compare(world: &mut World) -> Option<()> {
    let contest = world.known.contests.last()?.clone();
    (!contest.heats.is_empty() && world.one_in(8)).then_some(())?;
    let teacher = world.one_of(&contest.teachers)?;
    let page = world.read(teacher, contest.about(json!({ "type": "open" })))?;
    let file = world.download(teacher, contest.about(json!({ "type": "file", "kind": "csv" })))?;
    for pupil in items(&page["pupils"]) {
        // Another teacher is told no place while the heats are open.
        let place = if pupil["place"] == 0 { String::new() } else { pupil["place"].to_string() };
        let shown = [place, text(&pupil["name"]), pupil["solved"].to_string()];
        assert!(
            file.iter().any(|row| [0, 1, 3].map(|at| row[at].clone()) == shown),
            "{pupil} in {file:?}"
        );
    }
    Some(())
}
