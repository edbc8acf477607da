//! Doing the [chores](Chore) that jobs leave: a short one at once, and any other in later steps.

use super::closed_hand;
use super::features::{classes, rooms};
use super::job::Job;
use crate::ids::PupilId;
use crate::store::{Ban, Board, Chore, ChoreQueue, Item, PlayerRecord, Result, Row, Task};

/// A job does so many items itself.
const FEW: usize = 6;
/// A step ends after so many, even if none has written anything.
const MOST_IN_A_STEP: usize = 50;

/// As a job ends.
pub fn see_to_those_left(job: &mut Job) -> Result<()> {
    for mut chore in job.txn.take_left_chores() {
        match job.txn.last_chore(chore.queue)? {
            None if chore.items.len() <= FEW => {
                chore.items.iter().rev().try_for_each(|item| perform(job, &chore.task, *item))?;
                see_to_those_left(job)?;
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
    job.txn.chore_queues()?.into_iter().try_for_each(|queue| job.later(move |job| step(job, queue)))
}

fn step(job: &mut Job, queue: ChoreQueue) -> Result<()> {
    let Some(mut chore) = job.txn.first_chore(queue)? else { return Ok(()) };
    for _ in 0..MOST_IN_A_STEP {
        let Some(item) = chore.items.pop_if(|_| !job.txn.has_written_enough()) else { break };
        perform(job, &chore.task, item)?;
    }
    if chore.items.is_empty() {
        job.txn.delete::<Chore>((queue, chore.number));
    } else {
        job.txn.put(&chore)?;
    }
    match job.txn.first_chore(queue)? {
        Some(_) => job.later(move |job| step(job, queue)),
        None => Ok(()),
    }
}

fn perform(job: &mut Job, task: &Task, item @ (player, number): Item) -> Result<()> {
    let txn = &mut *job.txn;
    match *task {
        Task::CountMiss { hand, at } => txn.update_if_known(player, |record| {
            closed_hand::count_miss(record, hand.0, at.day());
        }),
        Task::CountRace { group } => {
            txn.update_if_known(player, |record| record.count_race(group, number == 1))
        }
        Task::AddPoints { .. } | Task::JoinCircle if txn.get::<PlayerRecord>(player)?.is_none() => {
            Ok(())
        }
        Task::AddPoints { group, at } => txn.add_group_points(group, player, number as u32, at),
        Task::JoinCircle => txn.join_circle(player, number),
        Task::TakePoints { group } => match txn.row_of(Board::Group(group, None), player)? {
            Some(row) if row.score > number => txn.place(Row { score: row.score - number, ..row }),
            _ => txn.unplace(Board::Group(group, None), player),
        },
        Task::TakeOffBoard if txn.get::<Ban>(player)?.is_none() => Ok(()),
        Task::TakeOffBoard => {
            let board = txn.first_board_of(player, Board::is_worldwide)?;
            board.map_or(Ok(()), |board| txn.unplace(board, player))
        }
        Task::NoteAttendance { room } => rooms::note_attendance(job, room, player),
        Task::MarkLive { class, work, room, at } => {
            classes::mark_live(txn, class, work, room, player, at)
        }
        Task::RenewCode { class } => classes::renew_code_of(job, class, PupilId(number as u32)),
        Task::DeleteAnswers { .. }
        | Task::DeletePart { .. }
        | Task::DeleteEarlierSolves { .. }
        | Task::DeleteSeat { .. } => {
            txn.delete_for(task, item);
            Ok(())
        }
    }
}
