//! Deleting classes. One is shut at once, and its records go a step at a time.

use crate::game::SetId;
use crate::host::features::guests;
use crate::host::games::Games;
use crate::host::job::Job;
use crate::ids::ClassId;
use crate::store::{Class, Result, Set, Txn, Work};
use crate::time::{DAY, Day};

/// A class that no teacher has opened for this long is deleted.
const IDLE_DAYS: u32 = 2 * 365;
/// A step ends once it has left so many answers to be deleted.
const ANSWERS_AT_ONCE: usize = 100;
const WORK_AT_ONCE: usize = 10;

pub(super) fn delete(games: &mut Games, mut class: Class) -> Result<()> {
    class.teachers.clear();
    games.txn.replace(&class)?;
    games.out.then(move |job| keep_clearing(job, class.id));
    Ok(())
}

/// Also finishes a deletion that a stop has cut short.
pub fn tidy(job: &mut Job, today: Day) -> Result<()> {
    while let Some((id, seen)) = job.txn.stalest_class()?
        && seen.map_or(Ok(true), |seen| is_abandoned(job.txn, seen, today))?
        && let Some(mut class) = job.txn.get::<Class>(id)?
    {
        if !class.is_deleted() {
            class.teachers.clear();
            job.txn.replace(&class)?;
        }
        if !clear(job.txn, id)? {
            return job.later(move |job| tidy(job, today));
        }
    }
    Ok(())
}

fn is_abandoned(txn: &Txn, seen: Day, today: Day) -> Result<bool> {
    txn.has_expired(seen.start(), DAY * (IDLE_DAYS + 1), today.start())
}

fn keep_clearing(job: &mut Job, class: ClassId) -> Result<()> {
    if clear(job.txn, class)? { Ok(()) } else { job.later(move |job| keep_clearing(job, class)) }
}

/// Deletes some or all of what is left, and says whether that was all.
fn clear(txn: &mut Txn, id: ClassId) -> Result<bool> {
    let mut answers = 0;
    loop {
        if answers >= ANSWERS_AT_ONCE || txn.has_written_enough() || txn.has_chores(id)? {
            return Ok(false);
        }
        let Some(pupil) = txn.pupils(id).next().transpose()? else { break };
        // Else that browser would stay signed in under the roster's name, as an ordinary guest.
        pupil.own_guest().map(|guest| guests::sign_out(txn, guest)).transpose()?;
        txn.remove_pupil(&pupil);
        answers += pupil.marks().len();
    }
    let Some(mut class) = txn.get::<Class>(id)? else { return Ok(true) };
    let last = class.work.split_off(class.work.len().saturating_sub(WORK_AT_ONCE));
    for work in last.into_iter().chain(class.draft.take()) {
        txn.follow_hold(id, &Work::new(work.id, work.made))?;
        txn.delete::<Set>(SetId::Work(id, work.id));
    }
    if !class.work.is_empty() {
        return txn.put(&class).map(|()| false);
    }
    txn.release_held_hands(id)?;
    txn.remove(&class);
    Ok(true)
}
