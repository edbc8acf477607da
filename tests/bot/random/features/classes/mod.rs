//! Classes, and "Who sees what" of `docs/teaching.md`.

mod roster;

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::{Values, Who};
use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, HANDS, NOTHING, items, rooms, text, two_of, typed};
use crate::support::date_at;
use roster::{Row, enrol, outsider};

pub const FEATURE: Feature = Feature {
    actions: &[
        (40, "someone makes a class", make),
        (3, "a pupil joins", |world| in_a_class(world, enrol)),
        (2, "another teacher joins", |world| in_a_class(world, add_teacher)),
        (3, "work is set", |world| in_a_class(world, set_work)),
        (3, "a teacher changes something", |world| in_a_class(world, change)),
        (8, "a pupil works", |world| in_a_class(world, work)),
        (5, "a class plays live", |world| in_a_class(world, play_live)),
        (3, "someone asks the chat for a teacher's pages", |world| in_a_class(world, look_in_chat)),
        (1, "a roster is pasted", |world| in_a_class(world, roster::paste)),
        (1, "two pupils are merged", |world| in_a_class(world, roster::merge)),
        (2, "a pupil leaves, or comes back", |world| in_a_class(world, roster::leave)),
        (1, "a pupil's code is reset", |world| in_a_class(world, roster::reset_code)),
        (1, "a pupil is removed", |world| in_a_class(world, roster::remove)),
        (3, "a teacher is removed", |world| in_a_class(world, remove_teacher)),
        (1, "a class is archived", |world| in_a_class(world, archive)),
        (1, "a class is deleted", |world| in_a_class(world, delete)),
    ],
    reads,
    avoids,
    withholds,
    compare,
    ..NOTHING
};

const TEACHERS_VIEWS: [&str; 6] =
    ["class", "pupils", "work", "answers", "pupil_progress", "gradebook"];
const PUPILS_VIEWS: [&str; 2] = ["desk", "own_work"];

#[derive(Clone, Default)]
pub struct Class {
    id: String,
    /// Its owner first.
    teachers: Vec<Who>,
    rows: Vec<Row>,
    work: Vec<Work>,
    /// Its half of [`HANDS`]. A class's room follows no other class's holds.
    hands: &'static [Values],
    /// Of its rows, removed ones too.
    names: Vec<String>,
    has_board: bool,
    is_archived: bool,
    /// A live game has shown its leaders.
    was_ranked: bool,
    has_changed: bool,
}

#[derive(Clone)]
struct Work {
    id: Value,
    hands: Vec<Values>,
    /// In seconds since 1970.
    held_until: u64,
}

impl Class {
    fn about(&self, request: Value) -> Value {
        json!({ "type": "class", "id": self.id, "request": request })
    }

    fn members(&self) -> Vec<Who> {
        [self.teachers.clone(), self.pupils()].concat()
    }

    fn pupils(&self) -> Vec<Who> {
        self.rows.iter().flat_map(Row::pupils).collect()
    }

    /// It is deleted when its last teacher erases their data.
    fn teacher(&self, world: &World) -> Option<Who> {
        self.teachers.iter().copied().find(|who| !world.people[*who].is_gone)
    }
}

/// The places of those that are not deleted.
fn taught(world: &World) -> Vec<usize> {
    let classes = &world.known.classes;
    (0..classes.len()).filter(|place| classes[*place].teacher(world).is_some()).collect()
}

/// Acts on a copy, which is kept however far the action gets.
fn in_a_class(world: &mut World, act: fn(&mut World, &mut Class, Who) -> Option<()>) -> Option<()> {
    let place = world.pick(&taught(world))?;
    let mut class = world.known.classes[place].clone();
    let teacher = class.teacher(world)?;
    if class.is_archived && world.one_in(2) {
        let request = class.about(json!({ "type": "archive", "on": false }));
        class.is_archived = world.command(teacher, request).is_none();
    }
    act(world, &mut class, teacher);
    for member in class.members() {
        world.people[member].knows.extend(&class.teachers);
    }
    world.known.classes[place] = Class { has_changed: true, ..class };
    Some(())
}

fn make(world: &mut World) -> Option<()> {
    let taught = taught(world);
    // The first comes early, and others seldom.
    (taught.is_empty() || world.one_in(40)).then_some(())?;
    let is_free =
        |hands: &&[Values]| taught.iter().all(|at| world.known.classes[*at].hands != *hands);
    let hands = HANDS.chunks(HANDS.len() / 2).find(is_free)?;
    let owner = world.anyone();
    let made =
        world.command(owner, json!({ "type": "make_class", "name": "7B", "zone": "UTC" }))?;
    let mut class =
        Class { id: text(&made["made"]), teachers: vec![owner], hands, ..Class::default() };
    for act in [enrol, enrol, enrol, add_teacher, set_work] {
        act(world, &mut class, owner);
    }
    for member in class.members() {
        world.people[member].knows.extend(&class.teachers);
    }
    world.known.classes.push(Class { has_changed: true, ..class });
    Some(())
}

fn add_teacher(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let other = outsider(world, class).filter(|_| class.teachers.len() < 3)?;
    let invitation =
        world.command_once(teacher, class.about(json!({ "type": "invite_teacher" })))?;
    world.command(other, json!({ "type": "join_class", "code": invitation["key"] }))?;
    class.teachers.push(other);
    Some(())
}

/// Returns them, and until when they hold solutions back.
fn terms(world: &mut World) -> (Value, u64) {
    let days = world.pick(&[0, 1, 1, 2]).unwrap_or_default();
    let (due, holds) =
        ((world.now() / 86_400 + days) * 86_400 + 9 * 3600, days > 0 && world.one_in(2));
    let typed = if days > 0 { format!("{} 09:00", date_at(due as i64)) } else { String::new() };
    let terms = json!({ "title": "Sums", "due": typed, "timed": world.one_in(3), "holds_solutions": holds });
    (terms, if holds { due } else { 0 })
}

fn set_work(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let (hands, (terms, held_until)) = (two_of(world, class.hands), terms(world));
    let choice = json!({ "hands": 2, "list": typed(&hands) });
    world.command(
        teacher,
        class.about(json!({ "type": "set_work", "terms": terms, "choice": choice })),
    )?;
    let page = world.read(teacher, class.about(json!({ "type": "open" })))?;
    class.work.push(Work { id: page["work"][0][0]["id"].clone(), hands, held_until });
    Some(())
}

fn change(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let (place, row) = (world.pick_recent(class.work.len())?, world.pick(&class.rows)?);
    let (work, (terms, held_until)) = (class.work[place].id.clone(), terms(world));
    let kind = world.pick(&["edit_work", "edit_work", "remind", "reopen", "board", "board"])?;
    let request = json!({ "type": kind, "work": work, "pupil": row.id, "terms": terms, "on": !class.has_board });
    world.command(teacher, class.about(request))?;
    match kind {
        "edit_work" => class.work[place].held_until = held_until,
        "board" => class.has_board ^= true,
        _ => {}
    }
    Some(())
}

fn work(world: &mut World, class: &mut Class, _: Who) -> Option<()> {
    let pupil = world.one_of(&class.pupils())?;
    let work = &class.work[world.pick_recent(class.work.len())?].id;
    make_way(world, pupil);
    world.command(pupil, class.about(json!({ "type": "play", "work": work })))?;
    play_on(world, pupil, 3)
}

/// The newest teacher opens the room, and someone from outside tries its code too.
fn play_live(world: &mut World, class: &mut Class, _: Who) -> Option<()> {
    let mut holders = class.members();
    holders[..class.teachers.len()].reverse();
    holders.retain(|who| !world.people[*who].is_gone);
    holders.push(world.anyone());
    let ranked = world.one_in(5);
    class.was_ranked |= ranked;
    let list = world.one_in(2).then(|| typed(&two_of(world, class.hands)));
    let place = rooms::make(world, &holders, json!({ "id": class.id, "ranked": ranked }), list)?;
    if world.one_in(3) {
        share_device(world, class, place, holders[0]);
    }
    rooms::begin(world, place)
}

/// One pupil's answers are then another's too.
fn share_device(world: &mut World, class: &mut Class, room: usize, host: Who) -> Option<()> {
    let (pupil, sharer) = (world.one_of(&class.pupils())?, world.pick(&class.rows)?);
    rooms::join(world, host, room)?;
    let seat = rooms::join(world, pupil, room)?.1["seat"].take();
    let with = json!([{ "name": sharer.name, "pupil": sharer.id }]);
    let code = world.known.rooms[room].code.clone();
    rooms::tell(world, host, &code, json!({ "type": "share_device", "seat": seat, "with": with }))?;
    class.rows.iter_mut().find(|row| row.pupils().any(|who| who == pupil))?.names.push(sharer.name);
    class.rows.iter_mut().find(|row| row.id == sharer.id)?.authors.push(pupil);
    Some(())
}

/// Most often a member does. A teacher gets the marks that the table shows.
fn look_in_chat(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let mut all = [class.members(), vec![world.anyone()]].concat();
    all.retain(|who| world.people[*who].in_telegram());
    let (who, row) = (world.one_of(&all)?, world.pick(&class.rows)?);
    let (id, work, pupil) = (&class.id, world.pick(&class.work)?.id, &row.id);
    let page = world.ask(who, "/class");
    for data in [
        format!("open:{id}"),
        format!("csv:{id}"),
        format!("pupil:{id}:{pupil}"),
        format!("answers:{id}:{work}:{pupil}"),
        format!("work:{id}:{work}"),
    ] {
        world.press(who, &page, &format!("1:class::{data}"));
    }
    class.teachers.contains(&who).then_some(())?;
    let at_table = world.read(teacher, class.about(json!({ "type": "work", "work": work })))?;
    let in_chat = world.people[who].chat.as_ref()?.current(&page);
    for row in items(&at_table["pupils"]).iter().filter(|row| row[1]["solved"].is_number()) {
        let (name, score) = (text(&row[0]["name"]), format!("{}/2", row[1]["solved"]));
        let has_it = in_chat.text.lines().any(|line| line.contains(&name) && line.contains(&score));
        assert!(has_it, "{row} is not in:\n{in_chat}");
        world.count("marks compared");
    }
    Some(())
}

/// Only what reads, and playing.
fn avoids(data: &str) -> bool {
    let safe =
        ["list", "open", "roster", "pupil", "work", "answers", "csv", "xlsx", "play", "remind"];
    matches!(Vec::from_iter(data.split(':'))[..], ["class", _, verb, ..] if !safe.contains(&verb))
}

/// A pupil is in the middle of some work, and plays on.
fn archive(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let pupil = world.one_of(&class.pupils())?;
    let work = class.work[world.pick_recent(class.work.len())?].id.clone();
    make_way(world, pupil);
    world.command(pupil, class.about(json!({ "type": "play", "work": work })));
    world.command(teacher, class.about(json!({ "type": "archive", "on": true })))?;
    class.is_archived = true;
    let marks = |world: &mut World| {
        world.settle();
        Some(
            world.read(teacher, class.about(json!({ "type": "work", "work": work })))?["pupils"]
                .take(),
        )
    };
    let before = marks(world)?;
    play_on(world, pupil, 4);
    assert_eq!(marks(world)?, before, "the marks of a class that is archived");
    Some(())
}

fn delete(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    world.one_in(2).then_some(())?;
    world.command(teacher, class.about(json!({ "type": "delete" })))?;
    class.teachers.clear();
    class.rows.iter().for_each(|row| row.sign_out(world));
    Some(())
}

/// A class goes with its last teacher, and those who came by a personal code are signed out.
pub fn see_off_the_untaught(world: &mut World) {
    let gone = world.known.classes.iter().filter(|class| class.teacher(world).is_none());
    Vec::from_iter(gone.flat_map(|class| class.rows.clone()))
        .iter()
        .for_each(|row| row.sign_out(world));
}

fn remove_teacher(world: &mut World, class: &mut Class, owner: Who) -> Option<()> {
    let other = class.teachers.last().copied().filter(|last| *last != owner)?;
    let page = world.read(owner, class.about(json!({ "type": "open" })))?;
    let listed =
        items(&page["teachers"]).iter().find(|one| one["name"] == world.people[other].name)?;
    world.command(
        owner,
        class.about(json!({ "type": "remove_teacher", "teacher": listed["id"] })),
    )?;
    class.teachers.pop().map(drop)
}

/// Everyone tries every page.
fn reads(world: &World, _: Who) -> Vec<Value> {
    let mut reads = vec![json!({ "type": "classes" })];
    for class in world.known.classes.iter().rev().take(2) {
        let work = class.work.last().map_or(json!(0), |work| work.id.clone());
        let pupil = class.rows.first().map_or(json!(0), |row| row.id.clone());
        let kinds = [
            "open",
            "open",
            "open",
            "review",
            "pupils",
            "work",
            "answers",
            "progress",
            "gradebook",
        ];
        reads.extend(
            kinds.map(|kind| class.about(json!({ "type": kind, "work": work, "pupil": pupil }))),
        );
    }
    reads
}

fn withholds(world: &World, who: Who, withheld: &mut Withheld) {
    for class in &world.known.classes {
        let is_there = class.teacher(world).is_some();
        let teaches = is_there && class.teachers.contains(&who);
        let row = class.rows.iter().find(|row| is_there && row.pupils().any(|pupil| pupil == who));
        let own = row.map_or(&[][..], |row| &row.names);
        let sees_all = teaches || (row.is_some() && (class.has_board || class.was_ranked));
        let names = class.names.iter().filter(|_| sees_all).chain(own);
        names.for_each(|name| _ = withheld.names.remove(name));

        // One who came by a personal code has that name in their other games too.
        let is_known = |name: &String| {
            world.people[who].knows.iter().any(|one| world.people[*one].name == *name)
        };
        let others =
            class.names.iter().filter(|name| !teaches && !own.contains(name) && !is_known(name));
        withheld.marks.extend(others.filter(|name| **name != world.people[who].name).cloned());
        withheld.allow_answers(world, |by, place| {
            place.contains(&class.id)
                && (teaches || row.is_some_and(|row| row.authors.contains(&by)))
        });

        let held = class.work.iter().filter(|work| row.is_some() && world.now() < work.held_until);
        withheld.solutions.extend(held.flat_map(|work| work.hands.clone()));
        let views = (TEACHERS_VIEWS.iter().filter(|_| !teaches))
            .chain(PUPILS_VIEWS.iter().filter(|_| row.is_none()))
            .chain(["room"].iter().filter(|_| !teaches && row.is_none()));
        withheld.views.extend(views.map(|kind| (class.id.clone(), *kind)));
    }
}

/// The gradebook, each pupil's own page, and the files of the table and of the chat.
fn compare(world: &mut World) -> Option<()> {
    let class = world.known.classes.iter_mut().find(|class| class.has_changed)?;
    class.has_changed = false;
    let class = class.clone();
    let teacher = world.one_of(&class.teachers)?;
    let roster = roster::read(world, &class, teacher)?;
    let mut names = Vec::from_iter(roster.iter().map(|row| text(&row["pupil"]["name"])));
    let mut known = Vec::from_iter(class.rows.iter().map(|row| row.name.clone()));
    [&mut names, &mut known].into_iter().for_each(|list| list.sort());
    assert_eq!(names, known, "the roster");
    if let Some(pupil) = world.one_of(&class.pupils()) {
        world.download(pupil, class.about(json!({ "type": "csv" })));
    }
    let book = world.read(teacher, class.about(json!({ "type": "gradebook" })))?;
    let mut on_page = Vec::new();
    for row in items(&book["pupils"]) {
        let (pupil, cells, total) = (&row[0], text(&row[1]), &row[2]);
        let own = world
            .read(teacher, class.about(json!({ "type": "progress", "pupil": pupil["id"] })))?;
        assert_eq!(own["total"], *total, "{pupil} in the gradebook and on their own page");
        let missing = cells.chars().step_by(2).filter(|status| *status == 'm').count();
        on_page.push(format!(
            "{} {}/{}, {missing} missing",
            text(&pupil["name"]),
            total["solved"],
            total["out_of"]
        ));
    }
    let file = match world.people[teacher].chat.clone() {
        Some(chat) if world.one_in(2) => {
            let page = chat.bot_messages().pop()?;
            world.new_messages(teacher);
            chat.press(&page, &format!("1:class::csv:{}", class.id));
            world.open_file(teacher, String::from_utf8(chat.next_document().bytes).ok()?)
        }
        _ => world.download(teacher, class.about(json!({ "type": "csv" })))?,
    };
    let in_file =
        file[1..].iter().map(|row| format!("{} {}/{}, {} missing", row[0], row[1], row[2], row[5]));
    assert_eq!(on_page, Vec::from_iter(in_file), "the gradebook on the page and in its file");
    world.count("gradebooks compared");
    Some(())
}
