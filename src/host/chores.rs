//! Doing the [chores](Chore) that jobs leave: a short one at once, and any other in later steps.

use serde::Deserialize;
use serde_json::Value as Json;

use super::{Job, closed_hand};
use crate::features::ALL;
use crate::store::{
    Chore, ChoreQueue, CoreTask, Item, ParticipantRecord, Record, Result, StoreError,
};

/// A job does so many items itself.
const FEW: usize = 6;
/// A step ends after so many, even if none has written anything.
const MOST_IN_A_STEP: usize = 50;
/// A chore may leave others. Past this depth they go round in a circle, and their job fails.
const DEEPEST: usize = 16;

/// As a job ends.
pub fn see_to_those_left(job: &mut Job) -> Result<()> {
    see_to_those_at(job, 0)
}

fn see_to_those_at(job: &mut Job, depth: usize) -> Result<()> {
    if depth > DEEPEST {
        return Err(StoreError::Fault("chores leave one another without end".into()));
    }
    for mut chore in job.txn.take_left_chores() {
        match job.txn.chores(chore.queue).last().transpose()? {
            None if chore.items.len() <= FEW => {
                chore.items.iter().rev().try_for_each(|item| perform(job, &chore.task, *item))?;
                see_to_those_at(job, depth + 1)?;
                continue;
            }
            None => job.later(move |job| step(job, chore.queue))?,
            Some(last) => chore.number = last.number + 1,
        }
        job.txn.put(&chore)?;
    }
    Ok(())
}

/// Takes up those that the last stop left undone.
pub fn recover(job: &mut Job) -> Result<()> {
    let mut queues =
        Vec::from_iter(job.txn.all::<Chore>(&Chore::keys())?.iter().map(|chore| chore.queue));
    queues.dedup();
    queues.into_iter().try_for_each(|queue| job.later(move |job| step(job, queue)))
}

fn step(job: &mut Job, queue: ChoreQueue) -> Result<()> {
    let Some(mut chore) = job.txn.chores(queue).next().transpose()? else { return Ok(()) };
    for _ in 0..MOST_IN_A_STEP {
        let Some(item) = chore.items.pop_if(|_| !job.txn.has_written_enough()) else { break };
        // Else the item would hold up its queue for ever.
        match perform(job, &chore.task, item) {
            Err(StoreError::Fault(fault)) => {
                tracing::error!("a part of a chore has failed: {fault}")
            }
            result => result?,
        }
    }
    if chore.items.is_empty() {
        job.txn.delete::<Chore>((queue, chore.number))?;
    } else {
        job.txn.rewrite(&chore)?;
    }
    if job.txn.has_chores(queue)? { job.later(move |job| step(job, queue)) } else { Ok(()) }
}

fn perform(job: &mut Job, task: &Json, item @ (player, _): Item) -> Result<()> {
    match CoreTask::deserialize(task) {
        Ok(CoreTask::CountMiss { hand, at }) => job.txn.update_if_known(player, |record| {
            closed_hand::count_miss(record, hand.0, at.day());
        }),
        Ok(CoreTask::DeletePart { venue, game }) => {
            job.txn.delete::<ParticipantRecord>((venue, game, player))
        }
        Err(_) => ALL.iter().try_for_each(|feature| feature.do_chore(job, task, item)),
    }
}
