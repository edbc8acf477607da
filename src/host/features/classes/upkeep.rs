//! Deleting classes. One is shut at once, and its records go a few at a time.

use crate::game::SetId;
use crate::host::features::guests;
use crate::store::{Class, Result, Set, Txn};
use crate::time::{DAY, Day};

/// A class that no teacher has opened for this long is deleted.
const IDLE_DAYS: u32 = 2 * 365;
/// About as many records as one job deletes, so that no game waits for it.
const AT_ONCE: usize = 1000;

pub(super) fn delete(txn: &mut Txn, mut class: Class) -> Result<()> {
    class.teachers.clear();
    txn.replace(&class)?;
    clear(txn, &class).map(drop)
}

pub fn tidy(txn: &mut Txn, today: Day) -> Result<()> {
    let mut deleted = 0;
    while deleted < AT_ONCE
        && let Some((id, seen)) = txn.stalest_class()?
        && seen.map_or(Ok(true), |seen| is_abandoned(txn, seen, today))?
        && let Some(mut class) = txn.get::<Class>(id)?
    {
        class.teachers.clear();
        txn.replace(&class)?;
        deleted += clear(txn, &class)?;
    }
    Ok(())
}

fn is_abandoned(txn: &Txn, seen: Day, today: Day) -> Result<bool> {
    txn.has_expired(seen.start(), DAY * (IDLE_DAYS + 1), today.start())
}

/// Deletes some or all of what is left, and says how many records that was.
fn clear(txn: &mut Txn, class: &Class) -> Result<usize> {
    let mut deleted = 0;
    loop {
        let Some(pupil) = txn.pupils(class.id).next().transpose()? else { break };
        if deleted >= AT_ONCE {
            return Ok(deleted);
        }
        // Else that browser would stay signed in under the roster's name, as an ordinary guest.
        pupil.own_guest().map(|guest| guests::sign_out(txn, guest)).transpose()?;
        txn.remove_pupil(&pupil);
        deleted += 1 + pupil.marks().len();
    }
    for work in class.work.iter().chain(&class.draft) {
        txn.delete::<Set>(SetId::Work(class.id, work.id));
    }
    txn.release_held_hands(class.id)?;
    txn.remove(class);
    Ok(deleted + class.work.len() + 1)
}
