//! Deleting a class. It is shut at once, and its records go a step at a time.

use super::holding::HeldWork;
use super::planning::Plan;
use super::records::Class;
use super::{live, queue};
use crate::features::rooms;
use crate::features::sets::Set;
use crate::game::SetId;
use crate::host::{Job, guests};
use crate::ids::ClassId;
use crate::store::{Record, Result};

/// A step ends once it has left so many answers to be deleted.
const ANSWERS_AT_ONCE: usize = 100;
const WORK_AT_ONCE: usize = 10;

/// Also takes up a deletion that a stop has cut short.
pub(super) fn delete(job: &mut Job, mut class: Class) -> Result<()> {
    class.teachers.clear();
    job.txn.put(&class)?;
    job.txn.delete_all::<HeldWork>(&HeldWork::keys().number(class.id.0))?;
    job.txn.delete_all::<Plan>(&Plan::keys().number(class.id.0))?;
    live::follow_class(job, class.id, &[])?;
    clear(job, class.id)
}

fn clear(job: &mut Job, id: ClassId) -> Result<()> {
    let mut answers = 0;
    loop {
        let txn = &mut *job.txn;
        if answers >= ANSWERS_AT_ONCE || txn.has_written_enough() || txn.has_chores(queue(id))? {
            return job.later(move |job| clear(job, id));
        }
        let Some(pupil) = txn.pupils(id).next().transpose()? else { break };
        // Else that browser would stay signed in under the roster's name, as an ordinary guest.
        pupil.own_guest().map(|guest| guests::sign_out(txn, guest)).transpose()?;
        txn.remove_pupil(&pupil)?;
        answers += pupil.marks().len();
        pupil.accounts.iter().try_for_each(|account| rooms::check_seats(job, account.player))?;
    }
    let txn = &mut *job.txn;
    let Some(mut class) = txn.get::<Class>(id)? else { return Ok(()) };
    let last = class.work.split_off(class.work.len().saturating_sub(WORK_AT_ONCE));
    last.into_iter()
        .chain(class.draft.take())
        .try_for_each(|work| txn.delete::<Set>(SetId::Work(id, work.id)))?;
    if class.work.is_empty() {
        return txn.delete::<Class>(id);
    }
    txn.put(&class)?;
    job.later(move |job| clear(job, id))
}
