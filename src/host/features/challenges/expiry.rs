//! Deleting the challenges that nobody uses, with their results.

use crate::game::SetId;
use crate::host::job::Job;
use crate::store::{Attempt, Board, Result, Set, Txn};
use crate::time::{DAY, Moment};

/// Since it was last opened, by a player or by its maker.
const DAYS_IF_NEVER_BEGUN: u32 = 90;
const DAYS: u32 = 400;

/// Keeps a challenge from expiring.
pub fn note_use(txn: &mut Txn, set: &mut Set, now: Moment) -> Result<()> {
    if set.used.unwrap_or(set.made).day() == now.day() {
        return Ok(());
    }
    set.used = Some(now);
    txn.put(set)
}

/// The set goes last, so the next sweep finishes what a stop has cut short.
pub fn expire(job: &mut Job, set: Set, now: Moment) -> Result<()> {
    let (id @ SetId::Challenge(_), txn) = (set.id, &mut *job.txn) else { return Ok(()) };
    let days = if set.swappable { DAYS_IF_NEVER_BEGUN } else { DAYS };
    if !txn.has_expired(set.used.unwrap_or(set.made), DAY * days, now)? {
        return Ok(());
    }
    while !txn.has_written_enough() {
        let Some(row) = txn.rows(Board::Set(id)).next().transpose()? else {
            txn.delete_challenge(&set);
            return Ok(());
        };
        txn.unplace(row.board, row.player)?;
        txn.delete::<Attempt>((row.player, id));
    }
    job.later(move |job| job.txn.get(id)?.map_or(Ok(()), |set| expire(job, set, now)))
}
