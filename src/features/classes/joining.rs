//! Coming into a class by a code: as a new pupil, as one of the roster, or as a teacher.

use super::access::{Role, may_take_a_role, role_in};
use super::chat::Say;
use super::pupil_records::{Entered, Pupil};
use super::records::{Class, Teacher};
use super::reports::Page;
use super::requests::{PagePart, Question};
use super::views::{Invitation, PupilSession};
use super::{
    ARCHIVED, MOST_AS_PUPIL, MOST_PUPILS, MOST_TEACHERS, NO_SUCH_CODE, holding, reports, roster,
    take_effect,
};
use crate::host::{Change, Look, Served, View, at_most, guests};
use crate::ids::{ClassId, Code, CodeKind, Player, PlayerId, PupilId, TeacherId};
use crate::pasted;
use crate::store::{Result, Txn};
use crate::text::{Argument, Notice};
use crate::time::Moment;

/// Players who are one pupil.
pub const MOST_ACCOUNTS: usize = 10;

pub(super) fn look(look: &Look, code: Code) -> Served<View> {
    let (class, row) = find(look.txn, &code)?.ok_or(NO_SUCH_CODE)?;
    if role_in(look.txn, class.id, look.reader())?
        .is_some_and(|role| gains_nothing(&role, look.reader(), &code, row.as_ref()))
    {
        return reports::read(look, class.id, &Page::Home, PagePart::Whole);
    }
    is_open(&class, &code)?;
    let teachers = reports::teachers(look, &class)?
        .into_iter()
        .filter(|one| !one.is_other_device)
        .map(|one| one.name);
    let invitation = Invitation {
        as_teacher: code.kind() == CodeKind::Teacher,
        is_key: class.key == Some(code.hash()),
        code,
        class_name: class.name,
        teachers: teachers.filter(|name| !name.is_empty()).collect(),
        pupil: row.map(|pupil| pupil.name),
    };
    Ok(Say::view(invitation, PagePart::Whole, |say, invitation| say.class_invitation(invitation)))
}

pub(super) fn join(
    change: &mut Change,
    player: &Player,
    code: &Code,
    name: Option<String>,
    ends_when_idle: bool,
) -> Served<(ClassId, Page)> {
    let (txn, in_chat) = (&mut *change.txn, !change.out.place.is_direct());
    let (mut class, mut row) = find(txn, code)?.ok_or(NO_SUCH_CODE)?;
    change.out.made(class.id);
    if let Some(pupil) = row.take_if(|_| player.id.is_guest()) {
        let token = sign_in(txn, player.id, pupil, ends_when_idle, change.now)?;
        return Ok((class.id, Page::Ready(View::on_page(PupilSession { token, class: class.id }))));
    }
    match role_in(txn, class.id, player.id)? {
        Some(role) if gains_nothing(&role, player.id, code, row.as_ref()) => {
            return Ok((class.id, Page::Home));
        }
        Some(Role::Teacher(_)) if row.is_some() => {
            return Err(Notice::new("class-pupils-only").into());
        }
        Some(Role::Pupil(_, pupil)) if row.is_some() => {
            let name = Argument::Quote(pupil.name.to_string());
            return Err(Notice::new("class-already-pupil").with("name", name).into());
        }
        _ => may_take_a_role(txn, player.id)?,
    }
    is_open(&class, code)?;
    if code.kind() != CodeKind::Teacher {
        let others = txn.classes_of(player.id)?.into_iter();
        let others = others.filter(|(other, row)| row.is_some() && *other != class.id);
        at_most(MOST_AS_PUPIL, others.count() + 1, "too-many-classes")?;
    }
    match (code.kind(), row) {
        (CodeKind::Teacher, _) => {
            let replaced = add_teacher(&mut class, player.id, code)?;
            txn.enrol(player)?;
            txn.put(&class)?;
            take_effect(change, class.id, replaced.into_iter().collect());
        }
        (_, row) => {
            let (mut pupil, entered) = match row {
                Some(pupil) => (pupil, Entered::ByPersonalCode),
                None => match new_row(txn, &mut class, player.id, name)? {
                    Some(new) => new,
                    // A name on Telegram is seldom the one that a teacher knows.
                    None if in_chat => {
                        return Ok((class.id, Page::Asks(Question::OwnName(code.clone()))));
                    }
                    None => return Err(Notice::new("class-name-wanted").into()),
                },
            };
            at_most(MOST_ACCOUNTS, pupil.players().count() + 1, "too-many-accounts")?;
            pupil.admit(player.id, entered);
            txn.enrol(player)?;
            txn.put(&pupil)?;
        }
    }
    Ok((class.id, Page::Home))
}

pub(super) fn leave(change: &mut Change, player: PlayerId, mut pupil: Pupil) -> Served<Page> {
    if pupil.own_guest() == Some(player) {
        return Err(Notice::new("class-one-per-code").into());
    }
    pupil.let_go(player);
    change.txn.put(&pupil)?;
    take_effect(change, pupil.class, vec![player]);
    Ok(Page::List)
}

/// Never as any other account of the pupil's, since the teacher knows the code.
fn sign_in(
    txn: &mut Txn,
    browser: PlayerId,
    mut pupil: Pupil,
    ends_when_idle: bool,
    now: Moment,
) -> Result<String> {
    let id = pupil.own_guest().unwrap_or_else(PlayerId::new_guest);
    if pupil.own_guest().is_none() {
        // The name is the teacher's choice, and no public board is to show it.
        txn.update_player(&Player { id, name: pupil.name.clone() }, |own| own.nameless = true)?;
        pupil.admit(id, Entered::AsOwnGuest);
        txn.put(&pupil)?;
    }
    let token = guests::new_token(txn, id, ends_when_idle, now)?;
    holding::note_sign_in(txn, browser, pupil.class, id).map(|()| token)
}

fn find(txn: &Txn, code: &Code) -> Result<Option<(Class, Option<Pupil>)>> {
    let Some((id, row)) = txn.class_by_code(code)? else { return Ok(None) };
    let pupil = row.map(|row| txn.get::<Pupil>((id, row))).transpose()?.flatten();
    let is_whole = pupil.is_some() == (code.kind() == CodeKind::Personal);
    Ok(txn.class(id)?.filter(|_| is_whole).map(|class| (class, pupil)))
}

/// Whether the player already is what the code would make them.
fn gains_nothing(role: &Role, player: PlayerId, code: &Code, row: Option<&Pupil>) -> bool {
    match (role, code.kind()) {
        (_, CodeKind::Class) => true,
        (Role::Pupil(_, pupil), CodeKind::Personal) => row.is_some_and(|row| row.id == pupil.id),
        (Role::Teacher(class), CodeKind::Teacher) => {
            class.key != Some(code.hash()) || class.teacher(player).is_some_and(|own| own.is_owner)
        }
        _ => false,
    }
}

fn is_open(class: &Class, code: &Code) -> Served {
    match code.kind() {
        CodeKind::Class if class.archived => Err(ARCHIVED.into()),
        CodeKind::Class if class.locked => Err(Notice::new("class-is-locked").into()),
        _ => Ok(()),
    }
}

/// Returns the teacher who has had to make room, if any.
fn add_teacher(class: &mut Class, player: PlayerId, code: &Code) -> Served<Option<PlayerId>> {
    let came_by_key = class.key == Some(code.hash());
    class.teachers.retain(|teacher| teacher.player != player);
    // Each browser that the key is typed into is a new guest, so the oldest of them makes room.
    let oldest = class.teachers.iter().position(|one| one.came_by_key && one.player.is_guest());
    let oldest = oldest.filter(|_| came_by_key && class.teachers.len() >= MOST_TEACHERS);
    let replaced = oldest.map(|oldest| class.teachers.remove(oldest).player);
    at_most(MOST_TEACHERS, class.teachers.len() + 1, "too-many-teachers")?;
    let id = TeacherId(class.next_number());
    class.teachers.push(Teacher { id, player, is_owner: came_by_key, came_by_key });
    class.invitation = class.invitation.filter(|_| came_by_key);
    Ok(replaced)
}

/// One who has left or erased their data comes back to the row that they had. Anyone else needs a name.
fn new_row(
    txn: &mut Txn,
    class: &mut Class,
    player: PlayerId,
    typed: Option<String>,
) -> Served<Option<(Pupil, Entered)>> {
    let entries = txn.roster(class.id)?;
    if let Some((row, entered)) =
        entries.iter().find_map(|entry| Some((entry.id, entry.left_by(player)?)))
    {
        return Ok(Some((roster::find(txn, class, row)?, entered)));
    }
    at_most(MOST_PUPILS, entries.len() + 1, "too-many-pupils")?;
    let Some(name) = typed.as_deref().map(pasted::title).transpose()? else { return Ok(None) };
    let namesakes = entries.iter().filter(|entry| entry.is_named(name.as_str()));
    let mut pupil = Pupil::new(class.id, PupilId(class.next_number()), name.as_str().into());
    pupil.may_be = namesakes.min_by_key(|entry| !entry.is_unused()).map(|entry| entry.id);
    txn.put(class)?;
    Ok(Some((pupil, Entered::ByClassCode)))
}
