//! Who a player is to a class. Every right follows from this.

use super::pupil_records::Pupil;
use super::records::Class;
use super::{MOST_CLASSES, NO_SUCH_CLASS};
use crate::host::{Change, Served, at_most};
use crate::ids::{ClassId, PlayerId};
use crate::store::{Result, Txn};
use crate::text::Notice;

pub(super) enum Role {
    Teacher(Class),
    Pupil(Class, Box<Pupil>),
}

/// A teacher's visit keeps the class from expiring.
pub(super) fn role(change: &mut Change, class: ClassId, player: PlayerId) -> Served<Role> {
    let mut role = role_in(change.txn, class, player)?.ok_or(NO_SUCH_CLASS)?;
    if let Role::Teacher(class) = &mut role
        && std::mem::replace(&mut class.seen, change.now.day()) != class.seen
    {
        change.txn.put(class)?;
    }
    Ok(role)
}

pub(super) fn taught(change: &mut Change, class: ClassId, player: PlayerId) -> Served<Class> {
    match role(change, class, player)? {
        Role::Teacher(class) => Ok(class),
        Role::Pupil(..) => Err(Notice::new("class-teachers-only").into()),
    }
}

pub(super) fn role_in(txn: &Txn, id: ClassId, player: PlayerId) -> Result<Option<Role>> {
    let Some(class) = txn.class(id)? else { return Ok(None) };
    if class.teacher(player).is_some() {
        return Ok(Some(Role::Teacher(class)));
    }
    Ok(row_of(txn, id, player)?.map(|pupil| Role::Pupil(class, pupil.into())))
}

pub(super) fn row_of(txn: &Txn, class: ClassId, player: PlayerId) -> Result<Option<Pupil>> {
    let rows = txn.classes_of(player)?.into_iter();
    for row in rows.filter_map(|(id, row)| row.filter(|_| id == class)) {
        let pupil = txn.get::<Pupil>((class, row))?;
        if pupil.as_ref().is_some_and(|pupil| pupil.players().any(|known| known == player)) {
            return Ok(pupil);
        }
    }
    Ok(None)
}

pub fn belongs_to(txn: &Txn, class: ClassId, player: PlayerId) -> Result<bool> {
    Ok(txn.classes_of(player)?.contains(&(class, None)) || row_of(txn, class, player)?.is_some())
}

/// A personal code, which the class's teachers know, must lead to nothing beyond its pupil.
pub(super) fn may_take_a_role(txn: &Txn, player: PlayerId) -> Served {
    let classes = txn.classes_of(player)?;
    if let [(class, Some(row))] = classes[..]
        && txn.get::<Pupil>((class, row))?.is_some_and(|pupil| pupil.own_guest() == Some(player))
    {
        return Err(Notice::new("class-one-per-code").into());
    }
    at_most(MOST_CLASSES, classes.len() + 1, "too-many-classes")
}
