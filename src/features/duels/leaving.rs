//! A player leaves their duels: by a ban, or by erasing their data.

use super::records::{Progress, Stage};
use super::{matchmaking, news, settling};
use crate::host::Job;
use crate::ids::PlayerId;
use crate::store::{Result, Txn};
use crate::time::Moment;

/// Takes a player's waiting attempts out of matchmaking.
pub fn leave_queue(txn: &mut Txn, player: PlayerId, now: Moment) -> Result<()> {
    let mut waiting = matchmaking::waiting_of(txn, player)?;
    waiting
        .iter_mut()
        .try_for_each(|duel| settling::call_off(txn, duel, Stage::Withdrawn, Some(player), now))
}

/// An attempt that they have begun stands as it is, so erasing escapes no loss.
pub fn leave_all(job: &mut Job, player: PlayerId) -> Result<()> {
    for mut duel in job.txn.open_duels_of(player).collect::<Result<Vec<_>>>()? {
        let stage = if duel.first.player == player { Stage::Withdrawn } else { Stage::Declined };
        match (duel.stage, duel.side_of(player).map(|side| side.progress)) {
            (Stage::Accepted, Some(Progress::Finished)) => {}
            (Stage::Accepted, Some(Progress::Playing)) => {
                settling::finish(job.txn, &mut duel, player, job.now)?
            }
            _ => settling::call_off(job.txn, &mut duel, stage, Some(player), job.now)?,
        }
        news::announce(job, duel.id, true)?;
    }
    Ok(())
}
