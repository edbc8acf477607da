//! What happens to duels with no move of their players: expiry, a restart, a ban, an erasure.


/// So that a busy day's expiry holds up no game.
const AT_ONCE: usize = 100;

pub fn tidy(job: &mut Job, now: Moment) -> Result<()> {
    let is_due = |duel: &Result<Duel>| !duel.as_ref().is_ok_and(|duel| duel.due() > Some(now));
    let due = job.txn.duels_by_deadline().take_while(is_due).take(AT_ONCE);
    for mut duel in due.collect::<Result<Vec<_>>>()? {
        if !job.txn.is_due(&duel, now)? {
            continue;
        } else if job.txn.has_written_enough() {
            return job.later(move |job| tidy(job, now));
        }
        if !duel.stage.is_over() {
            settling::call_off(job.txn, &mut duel, Stage::Expired, None, now)?;
            news::announce(job, duel.id, None, true)?;
        } else if duel.is_unannounced() {
            duel.posts.clear();
            duel.sides_mut().for_each(|side| side.untold = false);
            job.txn.put(&duel)?;
        } else {
            job.txn.delete_duel(&duel);
        }
    }
    for player in job.txn.take_lapsed_ratings(now, AT_ONCE)? {
        ratings::review_standing(job.txn, player, now)?;
    }
    job.txn.expire_meetings(now.day())
}

/// Announces again what may not have got out before the last stop.
pub fn recover(job: &mut Job) -> Result<()> {
    for mut duel in job.txn.unannounced_duels().collect::<Result<Vec<_>>>()? {
        let owed: Vec<_> =
            duel.sides().filter(|side| side.untold).map(|side| side.player).collect();
        news::owe(job.txn, &mut duel, |side| owed.contains(&side.player))?;
        job.txn.put(&duel)?;
        news::announce(job, duel.id, None, duel.stage != Stage::Open)?;
    }
    Ok(())
}

/// Takes a player's waiting attempts out of matchmaking.
pub fn leave_queue(txn: &mut Txn, player: PlayerId, now: Moment) -> Result<()> {
    matchmaking::waiting_of(txn, player)?
        .iter_mut()
        .try_for_each(|duel| settling::call_off(txn, duel, Stage::Withdrawn, Some(player), now))
}

/// Has `erase` erase a player, who first leaves all their duels: an attempt that they have begun
/// stands as it is, so erasing escapes no loss.
pub fn forget(
    job: &mut Job,
    player: PlayerId,
    erase: impl FnOnce(&mut Txn) -> Result<()>,
) -> Result<()> {
    let (txn, now) = (&mut *job.txn, job.now);
    let mut duels = txn.open_duels_of(player).collect::<Result<Vec<_>>>()?;
    for duel in &mut duels {
        match (duel.stage, duel.side_of(player).map(|side| side.progress)) {
            (Stage::Accepted, Some(Progress::Finished)) => {}
            (Stage::Accepted, Some(Progress::Playing)) => settling::finish(txn, duel, player, now)?,
            _ if duel.first.player == player => {
                settling::call_off(txn, duel, Stage::Withdrawn, Some(player), now)?
            }
            _ => settling::call_off(txn, duel, Stage::Declined, Some(player), now)?,
        }
    }
    erase(txn)?;
    duels.iter().try_for_each(|duel| news::announce(job, duel.id, None, true))
}

