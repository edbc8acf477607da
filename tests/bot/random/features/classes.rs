//! Classes, and "Who sees what" of `docs/teaching.md`.

use serde_json::{Value, json};

use super::super::checks::Withheld;
use super::super::person::{Person, Values, Who};
use super::super::world::World;
use super::play::{make_way, play_on};
use super::{Feature, items, rooms, some_hands, text, typed};
use crate::support::date_at;

pub const FEATURE: Feature = Feature {
    actions: &[
        (30, "someone makes a class", make),
        (2, "a pupil joins", |world| in_a_class(world, enrol)),
        (2, "another teacher joins", |world| in_a_class(world, add_teacher)),
        (3, "work is set", |world| in_a_class(world, set_work)),
        (3, "a teacher changes something", |world| in_a_class(world, change)),
        (7, "a pupil works", |world| in_a_class(world, work)),
        (4, "a class plays live", |world| in_a_class(world, play_live)),
        (1, "a pupil is removed", |world| in_a_class(world, remove_pupil)),
        (3, "a teacher is removed", |world| in_a_class(world, remove_teacher)),
    ],
    reads,
    withholds,
    compare,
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
    /// Of its rows, removed ones too.
    names: Vec<String>,
    has_board: bool,
    /// A live game has shown its leaders.
    was_ranked: bool,
    has_changed: bool,
}

#[derive(Clone)]
struct Row {
    id: Value,
    name: String,
    pupil: Who,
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
        self.teachers.iter().copied().chain(self.rows.iter().map(|row| row.pupil)).collect()
    }

    /// It is deleted when its last teacher erases their data.
    fn teacher(&self, world: &World) -> Option<Who> {
        self.teachers.iter().copied().find(|who| !world.people[*who].is_gone)
    }
}

/// Acts on a copy, which is kept however far the action gets.
fn in_a_class(world: &mut World, act: fn(&mut World, &mut Class, Who) -> Option<()>) -> Option<()> {
    let place = world.pick_recent(world.known.classes.len())?;
    let mut class = world.known.classes[place].clone();
    let teacher = class.teacher(world)?;
    act(world, &mut class, teacher);
    for member in class.members() {
        world.people[member].knows.extend(&class.teachers);
    }
    world.known.classes[place] = Class { has_changed: true, ..class };
    Some(())
}

fn make(world: &mut World) -> Option<()> {
    let taught = world.known.classes.iter().filter(|class| class.teacher(world).is_some()).count();
    // The first comes early, and others seldom.
    (taught == 0 || world.one_in(40)).then_some(())?;
    let owner = world.anyone();
    let made =
        world.command(owner, json!({ "type": "make_class", "name": "7B", "zone": "UTC" }))?;
    let mut class = Class { id: text(&made["made"]), teachers: vec![owner], ..Class::default() };
    for act in [enrol, enrol, enrol, add_teacher, set_work] {
        act(world, &mut class, owner);
    }
    for member in class.members() {
        world.people[member].knows.extend(&class.teachers);
    }
    world.known.classes.push(class);
    Some(())
}

fn outsider(world: &mut World, class: &Class) -> Option<Who> {
    let all = world.everyone().into_iter().filter(|who| !class.members().contains(who));
    let who = world.pick(&Vec::from_iter(all))?;
    // Anyone with a code is told who teaches.
    world.people[who].knows.extend(&class.teachers);
    Some(who)
}

/// A guest comes by the class's code. One in Telegram, and one at a shared computer, by their own.
fn enrol(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let (mut pupil, name) = (outsider(world, class)?, world.new_name("Pupil"));
    let row_of = |world: &mut World| {
        let roster = world.read(teacher, class.about(json!({ "type": "pupils" })))?;
        items(&roster["pupils"]).iter().find(|row| row["pupil"]["name"] == name).cloned()
    };
    let is_shared = world.everyone().len() < 10 && world.one_in(4);
    let mut enter = |world: &mut World| {
        if !is_shared && !world.people[pupil].in_telegram() {
            let code = &world.read(teacher, class.about(json!({ "type": "open" })))?["code"];
            world.command(pupil, json!({ "type": "join_class", "code": code, "name": name }))?;
            return row_of(world);
        }
        world.command(teacher, class.about(json!({ "type": "add_pupils", "names": name })))?;
        let row = row_of(world)?;
        let join = json!({ "type": "join_class", "code": row["code"] });
        if is_shared {
            let token = text(&world.bot.site().guest().ask(join, "pupil_session")["token"]);
            pupil = world.people.len();
            world.people.push(Person { name: name.clone(), token, ..Person::default() });
        } else if world.one_in(2) {
            world.command(pupil, join)?;
        } else {
            let question = world.say(pupil, &format!("/class {}", text(&row["code"]))).pop()?;
            world.tap(pupil, &question, "Join")?.contains(&format!("as {name}")).then_some(())?;
        }
        Some(row)
    };
    let row = enter(world);
    class.names.push(name.clone());
    class.rows.push(Row { id: row?["pupil"]["id"].clone(), name, pupil });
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
    let (hands, (terms, held_until)) = (some_hands(world), terms(world));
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
    let kind = world.pick(&["edit_work", "edit_work", "remind", "reopen", "board"])?;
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
    let pupil = world.one_of(&Vec::from_iter(class.rows.iter().map(|row| row.pupil)))?;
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
    rooms::open(world, &holders, json!({ "id": class.id, "ranked": ranked }))
}

fn remove_pupil(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let place = world.pick_recent(class.rows.len())?;
    let request = json!({ "type": "remove_pupil", "pupil": class.rows[place].id });
    world.command(teacher, class.about(request))?;
    let Row { name, pupil, .. } = class.rows.remove(place);
    // One who came by their personal code is signed out.
    if world.people[pupil].name == name && !world.people[pupil].is_gone {
        world.see_off(pupil);
    }
    Some(())
}

/// A class goes with its last teacher, and those who came by a personal code are signed out.
pub fn see_off_the_untaught(world: &mut World) {
    let gone = world.known.classes.iter().filter(|class| class.teacher(world).is_none());
    for Row { name, pupil, .. } in Vec::from_iter(gone.flat_map(|class| class.rows.clone())) {
        if world.people[pupil].name == name && !world.people[pupil].is_gone {
            world.see_off(pupil);
        }
    }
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
        let row = class.rows.iter().find(|row| is_there && row.pupil == who);
        let sees_all = teaches || (row.is_some() && (class.has_board || class.was_ranked));
        let names = class.names.iter().filter(|_| sees_all).chain(row.map(|row| &row.name));
        names.for_each(|name| _ = withheld.names.remove(name));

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
