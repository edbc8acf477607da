//! Finding the waiting attempt that fits a player: the nearest in rating, through an ordered index.

use super::glicko::Rating;
use super::records::{Duel, DuelKind, Side, Stage, Waiting};
use super::{dealing, ratings};
use crate::features::scores::Ban;
use crate::features::sets::Set;
use crate::ids::{DuelId, PlayerId};
use crate::puzzle::Puzzle;
use crate::store::{Record, Result, Txn};
use crate::time::Moment;

/// A player's attempts that may wait at once.
pub const MOST_WAITING: usize = 10;
/// The attempts that are looked at above a player's rating, and as many below. It bounds the cost,
/// and is more than the player and two whom they may not meet can have waiting.
const LOOKED_AT: usize = 32;
/// How far apart two ratings may be, beyond the newcomer's own deviation.
const NEAR: f64 = 300.0;
/// An attempt that has waited long takes opponents from further off.
const FURTHER_EACH_HOUR: f64 = 25.0;
/// How often a pair may meet.
const MOST_PER_DAY: usize = 3;
const MOST_PER_WEEK: usize = 6;

/// Seats the player against a waiting attempt, or else in a new duel with the id `new`, which is
/// to wait. `None` if enough of theirs wait already. The caller saves the duel.
pub fn seat(txn: &mut Txn, player: PlayerId, new: DuelId, now: Moment) -> Result<Option<Duel>> {
    let rating = ratings::of(txn, player, now)?;
    let side = Side { rating: Some(rating.into()), ..Side::new(player) };
    let Some(duel) = nearest(txn, player, rating, now)? else {
        let has_room = waiting_of(txn, player)?.len() < MOST_WAITING;
        return Ok(has_room.then(|| Duel::new(new, DuelKind::Rated, side, now)));
    };
    let mut meetings = txn.meetings(player, duel.first.player, now.day())?;
    meetings.days.push(now.day());
    txn.put(&meetings)?;
    Ok(Some(Duel { second: Some(side), stage: Stage::Accepted, since: now, ..duel }))
}

pub fn waiting_of(txn: &Txn, player: PlayerId) -> Result<Vec<Duel>> {
    let mut duels = txn.open_duels_of(player).collect::<Result<Vec<_>>>()?;
    duels.retain(|duel| duel.terms == DuelKind::Rated && duel.stage == Stage::Open);
    Ok(duels)
}

fn nearest(txn: &Txn, player: PlayerId, rating: Rating, now: Moment) -> Result<Option<Duel>> {
    let points = rating.shown().points;
    let mut above = txn.waiting_duels(points, true).take(LOOKED_AT);
    let mut below = txn.waiting_duels(points - 1, false).take(LOOKED_AT);
    let (mut higher, mut lower) = (above.next().transpose()?, below.next().transpose()?);
    let (seen, gap) =
        (dealing::seen_by(txn, player, now)?, |one: Waiting| one.points.abs_diff(points));
    loop {
        let goes_down = lower.is_some_and(|lower| higher.is_none_or(|up| gap(lower) < gap(up)));
        let candidate = if goes_down {
            std::mem::replace(&mut lower, below.next().transpose()?)
        } else {
            std::mem::replace(&mut higher, above.next().transpose()?)
        };
        let Some(candidate) = candidate else { return Ok(None) };
        let hours = now.since(candidate.since).as_secs_f64() / 3600.0;
        let is_near =
            f64::from(gap(candidate)) <= NEAR + rating.deviation() + FURTHER_EACH_HOUR * hours;
        if is_near
            && may_meet(txn, player, candidate.player, now)?
            && let Some(duel) = unseen(txn, candidate.duel, &seen, now)?
        {
            return Ok(Some(duel));
        }
    }
}

fn may_meet(txn: &Txn, player: PlayerId, other: PlayerId, now: Moment) -> Result<bool> {
    if other == player || txn.get::<Ban>(other)?.is_some() {
        return Ok(false);
    }
    let days = txn.meetings(player, other, now.day())?.days;
    let today = days.iter().filter(|day| **day == now.day()).count();
    Ok(today < MOST_PER_DAY && days.len() < MOST_PER_WEEK)
}

/// The duel, if it has not expired and has none of the `seen` hands.
fn unseen(txn: &Txn, id: DuelId, seen: &[Puzzle], now: Moment) -> Result<Option<Duel>> {
    let Some(duel) =
        txn.get::<Duel>(id)?.filter(|duel| duel.due().is_some_and(|due| due.time() > now))
    else {
        return Ok(None);
    };
    let is_new = |set: Set| set.hands().all(|hand| !seen.contains(&hand));
    Ok(txn.get(duel.set())?.is_some_and(is_new).then_some(duel))
}
