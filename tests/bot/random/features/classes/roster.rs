//! Who is on a class's roster, and through which accounts.

use serde_json::{Value, json};

use super::super::super::person::{Person, Who};
use super::super::super::world::World;
use super::super::{items, text};
use super::Class;

#[derive(Clone)]
pub struct Row {
    pub id: Value,
    pub name: String,
    /// Its own, those of rows that were merged into it, and of those who have shared its device.
    pub names: Vec<String>,
    pub accounts: Vec<(Who, Entry)>,
    /// Those who have left, and would come back to it.
    left: Vec<(Who, Entry)>,
    /// Those whose answers may count as this pupil's.
    pub authors: Vec<Who>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    ClassCode,
    PersonalCode,
    /// The guest as whom the personal code signs a browser in.
    OwnGuest,
}

impl Row {
    pub fn pupils(&self) -> impl Iterator<Item = Who> {
        self.accounts.iter().map(|(who, _)| *who)
    }

    pub fn own_guest(&self, world: &World) -> Option<Who> {
        let is_it = |(who, entry): &&(Who, Entry)| {
            *entry == Entry::OwnGuest && !world.people[*who].is_erased
        };
        self.accounts.iter().find(is_it).map(|(who, _)| *who)
    }

    pub fn sign_out(&self, world: &mut World) {
        if let Some(guest) = self.own_guest(world).filter(|who| !world.people[*who].is_gone) {
            world.see_off(guest);
        }
    }

    fn admit(&mut self, who: Who, entry: Entry) {
        self.accounts.push((who, entry));
        self.authors.push(who);
    }
}

pub fn read(world: &mut World, class: &Class, teacher: Who) -> Option<Vec<Value>> {
    Some(items(&world.read(teacher, class.about(json!({ "type": "pupils" })))?["pupils"]).to_vec())
}

/// Notes the new row of this name, and returns its personal code.
fn note_row(world: &mut World, class: &mut Class, teacher: Who, name: &str) -> Value {
    let roster = read(world, class, teacher).expect("a roster");
    let row = roster.iter().find(|row| row["pupil"]["name"] == name).expect("the new row");
    class.names.push(name.to_owned());
    let (accounts, left, authors) = Default::default();
    let (id, name) = (row["pupil"]["id"].clone(), name.to_owned());
    class.rows.push(Row { id, names: vec![name.clone()], name, accounts, left, authors });
    row["code"].clone()
}

pub fn outsider(world: &mut World, class: &Class) -> Option<Who> {
    let mut all = world.everyone();
    let has_left = |who: &Who| class.rows.iter().flat_map(|row| &row.left).any(|one| one.0 == *who);
    all.retain(|who| !class.members().contains(who) && !has_left(who));
    let who = world.pick(&all)?;
    // Anyone with a code is told who teaches.
    world.people[who].knows.extend(&class.teachers);
    Some(who)
}

fn class_code(world: &mut World, class: &Class, teacher: Who) -> Option<Value> {
    Some(world.read(teacher, class.about(json!({ "type": "open" })))?["code"].take())
}

/// A guest comes by the class's code. One in Telegram, and one at a shared computer, by their own.
pub fn enrol(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let (pupil, name) = (outsider(world, class)?, world.new_name("Pupil"));
    let is_shared = world.everyone().len() < 10 && world.one_in(4);
    if !is_shared && !world.people[pupil].in_telegram() {
        let code = class_code(world, class, teacher)?;
        world.command(pupil, json!({ "type": "join_class", "code": code, "name": name }))?;
        note_row(world, class, teacher, &name);
        class.rows.last_mut()?.admit(pupil, Entry::ClassCode);
        return Some(());
    }
    world.command(teacher, class.about(json!({ "type": "add_pupils", "names": name })))?;
    let code = note_row(world, class, teacher, &name);
    let join = json!({ "type": "join_class", "code": code });
    if is_shared {
        sign_in(world, class.rows.last_mut()?, join);
        return Some(());
    } else if world.one_in(2) {
        world.command(pupil, join)?;
    } else {
        let question = world.ask(pupil, &format!("/class {}", text(&code)));
        world.tap(pupil, &question, "Join")?.says(&format!("as {name}"));
    }
    class.rows.last_mut()?.admit(pupil, Entry::PersonalCode);
    Some(())
}

/// At a shared computer, as a new person.
fn sign_in(world: &mut World, row: &mut Row, join: Value) {
    let token = text(&world.bot.site().guest().ask(join, "pupil_session")["token"]);
    row.admit(world.people.len(), Entry::OwnGuest);
    world.people.push(Person { name: row.name.clone(), token, ..Person::default() });
}

/// One known name and two new ones. An undoing spares the one who has come in meanwhile.
pub fn paste(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let (known, new) = (world.pick(&class.rows)?.name, [(); 2].map(|()| world.new_name("Pupil")));
    let list = format!("{known}\n{}", new.join("\n"));
    class.names.extend(new.clone());
    let table = world.read(teacher, class.about(json!({ "type": "read_paste", "text": list })))?;
    let asides = Vec::from_iter(items(&table["rows"]).iter().map(|row| row["aside"].as_str()));
    assert_eq!(asides, [Some("known"), None, None], "{table}");
    world.command(teacher, class.about(json!({ "type": "add_pupils", "names": list })))?;
    let [_, code] = new.each_ref().map(|name| note_row(world, class, teacher, name));
    if world.everyone().len() < 10 && world.one_in(2) {
        sign_in(world, class.rows.last_mut()?, json!({ "type": "join_class", "code": code }));
    }
    (!world.one_in(3)).then_some(())?;
    world.command(teacher, class.about(json!({ "type": "undo_paste" })))?;
    class.rows.retain(|row| !new.contains(&row.name) || !row.accounts.is_empty());
    Some(())
}

pub fn merge(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let places = Vec::from_iter(0..class.rows.len());
    let (from, into) = (world.pick(&places)?, world.pick(&places)?);
    let (old, into) = (class.rows[from].clone(), &class.rows[into].id.clone());
    world
        .command(teacher, class.about(json!({ "type": "merge", "from": old.id, "into": into })))?;
    class.rows.remove(from);
    let row = class.rows.iter_mut().find(|row| row.id == *into).expect("another row");
    // A row has one such guest.
    let has_one = row.own_guest(world).is_some();
    row.accounts.extend(old.accounts.into_iter().map(|(who, entry)| match entry {
        Entry::OwnGuest if has_one => (who, Entry::PersonalCode),
        _ => (who, entry),
    }));
    row.names.extend(old.names);
    row.left.extend(old.left);
    row.authors.extend(old.authors);
    Some(())
}

/// Or one who has left comes back.
pub fn leave(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let is_there = |(who, _): &(Who, Entry)| !world.people[*who].is_gone;
    if let Some(place) = class.rows.iter().position(|row| row.left.iter().any(is_there)) {
        let at = class.rows[place].left.iter().position(is_there)?;
        let ((pupil, entry), code) =
            (class.rows[place].left[at], class_code(world, class, teacher)?);
        world.command(pupil, json!({ "type": "join_class", "code": code }))?;
        class.rows[place].left.remove(at);
        class.rows[place].admit(pupil, entry);
        return Some(());
    }
    let pupil = world.one_of(&class.pupils())?;
    world.command(pupil, class.about(json!({ "type": "leave" })))?;
    for row in &mut class.rows {
        row.left.extend(row.accounts.extract_if(.., |(who, _)| *who == pupil));
    }
    Some(())
}

pub fn reset_code(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let place = world.pick(&Vec::from_iter(0..class.rows.len()))?;
    let request = json!({ "type": "reset_code", "pupil": class.rows[place].id });
    world.command(teacher, class.about(request))?;
    let row = &mut class.rows[place];
    row.sign_out(world);
    row.accounts.retain(|(_, entry)| *entry != Entry::PersonalCode);
    row.left.retain(|(_, entry)| *entry == Entry::ClassCode);
    Some(())
}

pub fn remove(world: &mut World, class: &mut Class, teacher: Who) -> Option<()> {
    let place = world.pick_recent(class.rows.len())?;
    let request = json!({ "type": "remove_pupil", "pupil": class.rows[place].id });
    world.command(teacher, class.about(request))?;
    class.rows.remove(place).sign_out(world);
    Some(())
}
