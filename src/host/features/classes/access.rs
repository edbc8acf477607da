//! Who a player is to a class. Every right follows from this.

use super::{MOST_CLASSES, NO_SUCH_CLASS, Named, Served, at_most};
use crate::host::announcement::Notice;
use crate::host::games::Games;
use crate::ids::{ClassId, PlayerId};
use crate::store::{Class, Pupil, Result, Txn};

pub(super) enum Role {
    Teacher(Class),
    Pupil(Class, Pupil),
}

/// A teacher's visit keeps the class from expiring.
pub(super) fn role(games: &mut Games, class: ClassId, player: PlayerId) -> Served<Role> {
    let mut role = role_in(games.txn, class, player)?.ok_or(NO_SUCH_CLASS)?;
    if let Role::Teacher(class) = &mut role
        && std::mem::replace(&mut class.seen, games.now.day()) != class.seen
    {
        games.txn.replace(class)?;
    }
    Ok(role)
}

pub(super) fn taught(games: &mut Games, class: ClassId, player: PlayerId) -> Served<Class> {
    match role(games, class, player)? {
        Role::Teacher(class) => Ok(class),
        Role::Pupil(..) => Err(Notice::new("class-teachers-only").into()),
    }
}

pub(super) fn role_in(txn: &Txn, id: ClassId, player: PlayerId) -> Result<Option<Role>> {
    let Some(class) = txn.class(id)? else { return Ok(None) };
    if class.teacher(player).is_some() {
        return Ok(Some(Role::Teacher(class)));
    }
    Ok(row_of(txn, id, player)?.map(|pupil| Role::Pupil(class, pupil)))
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

/// Whether the player may run a room for the class.
pub fn teaches(txn: &Txn, class: ClassId, player: PlayerId) -> Result<bool> {
    Ok(matches!(role_in(txn, class, player)?, Some(Role::Teacher(class)) if !class.archived))
}

pub fn belongs_to(txn: &Txn, class: ClassId, player: PlayerId) -> Result<bool> {
    Ok(txn.classes_of(player)?.contains(&(class, None)) || row_of(txn, class, player)?.is_some())
}

/// Whether this is a guest who is a pupil, and teaches nothing. They are kept from strangers.
pub fn is_pupils_browser(txn: &Txn, player: PlayerId) -> Result<bool> {
    let roles = if player.is_guest() { txn.classes_of(player)? } else { Vec::new() };
    if roles.iter().all(|(_, row)| row.is_some()) {
        for (class, _) in roles {
            if row_of(txn, class, player)?.is_some() {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

pub fn pupil_of(txn: &Txn, class: ClassId, player: PlayerId) -> Result<Option<Named>> {
    Ok(match role_in(txn, class, player)? {
        Some(Role::Pupil(_, pupil)) => Some(Named::from(&pupil)),
        _ => None,
    })
}

/// A personal code, which the class's teachers know, must lead to nothing beyond its pupil.
pub(super) fn may_take_a_role(txn: &Txn, player: PlayerId) -> Served<()> {
    let classes = txn.classes_of(player)?;
    if let [(class, Some(row))] = classes[..]
        && txn.get::<Pupil>((class, row))?.is_some_and(|pupil| pupil.own_guest() == Some(player))
    {
        return Err(Notice::new("class-one-per-code").into());
    }
    at_most(MOST_CLASSES, classes.len() + 1, "too-many-classes")
}
