//! Contests: an organiser, another teacher, a heat of each, and a final.

use serde_json::{Value, json};

use super::super::person::Who;
use super::super::world::World;
use super::{Feature, NOTHING, items, rooms, text};
use crate::support::date_at;

pub const FEATURE: Feature = Feature {
    actions: &[(1, "someone makes a contest", make), (3, "a contest goes on", go_on)],
    reads: |world, _| {
        world
            .known
            .contests
            .last()
            .map(|one| one.about(json!({ "type": "open" })))
            .into_iter()
            .collect()
    },
    compare,
    ..NOTHING
};

#[derive(Clone)]
pub struct Contest {
    id: String,
    /// The organiser first. Each has the heat of their place here, from 1.
    teachers: [Who; 2],
    players: Vec<Who>,
    steps: usize,
}

impl Contest {
    fn about(&self, request: Value) -> Value {
        json!({ "type": "contest", "id": self.id, "request": request })
    }
}

fn make(world: &mut World) -> Option<()> {
    let teachers = [(); 2].map(|()| world.anyone());
    let terms = json!({ "through": 2, "closes": date_at(world.now() as i64 + 300 * 24 * 60 * 60) });
    let new = json!({ "title": "Cup", "choice": { "hands": 2 }, "seconds": 600, "terms": terms, "zone": "UTC" });
    let id = text(
        &world.command(teachers[0], json!({ "type": "make_contest", "contest": new }))?["made"],
    );
    let contest = Contest { id, teachers, players: Vec::new(), steps: 0 };
    let code = world.read(teachers[0], contest.about(json!({ "type": "open" })))?["code"].take();
    for (teacher, name) in teachers.into_iter().zip(["One", "Two"]) {
        world.command(teacher, json!({ "type": "enter_contest", "code": code, "name": name }))?;
    }
    world.known.contests.push(contest);
    go_on(world)
}

fn go_on(world: &mut World) -> Option<()> {
    let contest = world.known.contests.last_mut()?;
    contest.steps += 1;
    let contest = contest.clone();
    let organiser = world.one_of(&contest.teachers[..1])?;
    match contest.steps {
        heat @ (1 | 2) => {
            let holders =
                [world.one_of(&[contest.teachers[heat - 1]])?, world.anyone(), world.anyone()];
            let made = world
                .command(holders[0], contest.about(json!({ "type": "play_heat", "heat": heat })))?;
            world.introduce(&holders);
            world.people[organiser].knows.extend(holders);
            world.known.contests.last_mut()?.players.extend(&holders[1..]);
            rooms::follow(world, text(&made["made"]), &holders)
        }
        3 => {
            world.people[contest.teachers[1]].knows.extend(&contest.players);
            world.command(organiser, contest.about(json!({ "type": "close_heats" }))).map(drop)
        }
        4 => {
            let page = world.read(organiser, contest.about(json!({ "type": "open" })))?;
            let finalists = Vec::from_iter(
                items(&page["pupils"]).iter().filter(|one| one["is_finalist"] == true),
            );
            let made = world.command(
                organiser,
                contest.about(json!({ "type": "open_final", "finalists": finalists })),
            )?;
            let holders = Vec::from_iter([organiser].into_iter().chain(contest.players));
            world.introduce(&holders);
            rooms::follow(world, text(&made["made"]), &holders)
        }
        _ => {
            let (heat, on) = (world.pick(&[1, 2])?, world.one_in(2));
            world
                .command(
                    organiser,
                    contest.about(json!({ "type": "void", "heat": heat, "on": on })),
                )
                .map(drop)
        }
    }
}

fn compare(world: &mut World) -> Option<()> {
    let contest = world.known.contests.last()?.clone();
    (contest.steps >= 3 && world.one_in(8)).then_some(())?;
    let teacher = world.one_of(&contest.teachers)?;
    let page = world.read(teacher, contest.about(json!({ "type": "open" })))?;
    let file = world.download(teacher, contest.about(json!({ "type": "file", "kind": "csv" })))?;
    for pupil in items(&page["pupils"]) {
        let shown = [pupil["place"].to_string(), text(&pupil["name"]), pupil["solved"].to_string()];
        assert!(
            file.iter().any(|row| [0, 1, 3].map(|at| row[at].clone()) == shown),
            "{pupil} in {file:?}"
        );
    }
    Some(())
}
