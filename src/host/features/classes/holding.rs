//! The solutions that classes hold back until their work is due.

use super::{Served, at_most};
use crate::ids::{ClassId, PlayerId};
use crate::puzzle::Hand;
use crate::store::{Class, Guest, Result, Txn, Work};
use crate::time::Moment;

/// Pieces of work that one class holds back at a time. Each is read when a pupil's hand closes.
const MOST_HELD: usize = 50;
/// The classes whose holds one shared computer follows.
const MOST_FOLLOWED: usize = 10;

pub fn holds_back(txn: &Txn, player: PlayerId, hand: Hand, now: Moment) -> Result<bool> {
    Ok(held_hands(txn, player, now)?.contains(&hand))
}

/// Those of the classes that the player is in or has left, or that a pupil has signed in to from
/// their browser.
pub fn held_hands(txn: &Txn, player: PlayerId, now: Moment) -> Result<Vec<Hand>> {
    let roles = txn.classes_of(player)?;
    let mut classes: Vec<_> = roles.iter().map(|(class, _)| *class).collect();
    if player.is_guest() {
        classes.extend(txn.get::<Guest>(player)?.into_iter().flat_map(|guest| guest.shares_with));
    }
    let mut hands = Vec::new();
    for class in classes.into_iter().filter(|class| !roles.contains(&(*class, None))) {
        hands.extend(txn.held_hands(class, now)?);
    }
    Ok(hands)
}

/// A personal code signs one tab in. The browser's other tabs stay its own guest, who is the same
/// child, so the class's holds go for that guest too.
pub(super) fn note_browser(txn: &mut Txn, guest: PlayerId, class: ClassId) -> Result<()> {
    let Some(mut guest) = txn.get::<Guest>(guest)? else { return Ok(()) };
    guest.shares_with.retain(|known| *known != class);
    guest.shares_with.insert(0, class);
    guest.shares_with.truncate(MOST_FOLLOWED);
    txn.put(&guest)
}

/// For work that is to be set, or whose terms have changed.
pub(super) fn check(class: &Class, work: &Work, now: Moment) -> Served<()> {
    let others = class.work.iter().filter(|other| other.id != work.id && other.is_held(now));
    let count = if work.is_held(now) { others.count() + 1 } else { 0 };
    at_most(MOST_HELD, count, "too-much-held")
}
