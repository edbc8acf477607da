//! Rated duels and cheating: holding an attempt that was too fast, releasing it, and giving back
//! what a banned player took.

use std::collections::BTreeMap;
use std::time::Duration;

use super::matchmaking::{MOST_WAITING, waiting_of};
use super::player_records::RatingRecord;
use super::records::{Duel, DuelKind, Stage};
use super::{news, ratings, settling};
use crate::features::scores::{Played, open_case};
use crate::features::sets::Attempt;
use crate::game::HandResults;
use crate::host::Replies;
use crate::ids::{DuelId, PlayerId, VenueId};
use crate::store::{Result, Txn};
use crate::time::Moment;

/// A ban gives back what was lost to its player in this time.
const REFUNDED: Duration = Duration::from_secs(14 * 24 * 60 * 60);
/// So many duels are looked through for the latest rated ones.
const LOOKED_AT: usize = 100;

/// Keeps the player's finished attempt from being rated, and puts it before the operator.
pub(super) fn hold(
    txn: &mut Txn,
    out: &mut Replies,
    duel: &Duel,
    player: PlayerId,
    now: Moment,
) -> Result<()> {
    let Some(mut attempt) = txn.get::<Attempt>((player, duel.set()))? else { return Ok(()) };
    attempt.held = true;
    txn.put(&attempt)?;
    open_case(txn, out, player, Some(Played::Rating), now)
}

/// An attempt at the duel is no longer held. Unless something else is in the way, the duel goes on
/// as if it had never been: it waits for an opponent, or is rated, and the opponent told.
pub fn release(
    txn: &mut Txn,
    out: &mut Replies,
    id: DuelId,
    player: PlayerId,
    now: Moment,
) -> Result<()> {
    let Some(mut duel) = txn.get::<Duel>(id)?.filter(|duel| duel.unrated) else { return Ok(()) };
    for side in duel.sides() {
        match txn.get::<Attempt>((side.player, duel.set()))? {
            Some(attempt) if settling::may_be_rated(txn, &attempt)? => {}
            _ => return Ok(()),
        }
    }
    duel.unrated = false;
    let result = settling::comparison(txn, &duel)?;
    match (duel.stage, &mut duel.second) {
        (Stage::Withdrawn, None) if waiting_of(txn, player)?.len() < MOST_WAITING => {
            (duel.stage, duel.since) = (Stage::Open, now)
        }
        (Stage::Settled, Some(second)) => {
            ratings::rate(txn, &mut duel.first, second, result, now)?;
            duel.since = now;
            news::owe(txn, &mut duel, |side| side.player != player)?;
            news::spread(out, &duel, false);
        }
        _ => {}
    }
    txn.put(&duel)
}

/// Gives back the points that were lately lost to a player, and says to how many. For those who
/// lost them, each such duel then changed no rating, so it is given back once.
pub fn refund(txn: &mut Txn, out: &mut Replies, banned: PlayerId, now: Moment) -> Result<usize> {
    let is_old =
        |duel: &Result<Duel>| duel.as_ref().is_ok_and(|duel| now.since(duel.since) > REFUNDED);
    let lately = txn.ended_duels_of(banned).take_while(|duel| !is_old(duel));
    let mut owed = BTreeMap::<PlayerId, u32>::new();
    for mut duel in lately.collect::<Result<Vec<_>>>()? {
        let victim = duel.sides_mut().find(|side| side.player != banned && !side.is_erased());
        let Some(victim) = victim else { continue };
        let Some(lost) = victim.change.take_if(|change| *change < 0) else { continue };
        *owed.entry(victim.player).or_default() += lost.unsigned_abs();
        txn.put(&duel)?;
    }
    for (&victim, &points) in &owed {
        let Some(record) = txn.get::<RatingRecord>(victim)? else { continue };
        txn.save_rating(&record.raised_by(points))?;
        ratings::review_standing(txn, victim, now)?;
        if news::is_wanted(txn, victim)? {
            out.then(move |job| {
                job.owe(VenueId::Player(victim), format!("duel:refunded:{points}:{}", now.0))
            });
        }
    }
    Ok(owed.len())
}

/// The player's hands in their latest rated duels.
pub fn latest_rated(txn: &Txn, player: PlayerId, most: usize) -> Result<Vec<HandResults>> {
    let duels = txn.open_duels_of(player).chain(txn.ended_duels_of(player)).take(LOOKED_AT);
    let mut attempts = Vec::new();
    for duel in duels {
        let duel = duel?;
        if duel.terms == DuelKind::Rated {
            attempts.extend(txn.get::<Attempt>((player, duel.set()))?);
        }
    }
    attempts.sort_by_key(|attempt| std::cmp::Reverse((attempt.held, attempt.at)));
    Ok(attempts.iter().take(most).map(Attempt::hands).collect())
}
