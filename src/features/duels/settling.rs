//! How a duel ends. Each end is written in the transaction that causes it, and only from a stage
//! that is not over, so it happens once.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::records::{Duel, DuelKind, Progress, Side, Stage};
use super::{news, ratings};
use crate::features::friends::befriend;
use crate::features::scores::Ban;
use crate::features::sets::Attempt;
use crate::ids::PlayerId;
use crate::store::{Result, Txn};
use crate::time::Moment;

/// The player's attempt has ended, with whatever hands it left out missed.
pub fn finish(txn: &mut Txn, duel: &mut Duel, player: PlayerId, now: Moment) -> Result<()> {
    duel.side_of_mut(player).into_iter().for_each(|side| side.progress = Progress::Finished);
    if duel.terms == DuelKind::Rated && !duel.stage.is_over() {
        let attempt = txn.get::<Attempt>((player, duel.set()))?;
        duel.unrated |= !attempt.map_or(Ok(false), |attempt| may_be_rated(txn, &attempt))?;
    }
    let have_finished = duel.sides().all(|side| side.progress == Progress::Finished);
    match duel.stage {
        Stage::Open if duel.unrated => return call_off(txn, duel, Stage::Withdrawn, None, now),
        Stage::Accepted if have_finished => {
            settle(txn, duel, now)?;
            news::owe(txn, duel, |side| side.player != player)?;
        }
        // It is the other's turn.
        Stage::Accepted => {
            news::owe(txn, duel, |side| side.progress == Progress::NotStarted)?;
        }
        _ => {}
    }
    txn.put(duel)
}

/// Ends a duel with no result. Whoever has played in vain is told, unless it was done `by` them.
pub fn call_off(
    txn: &mut Txn,
    duel: &mut Duel,
    stage: Stage,
    by: Option<PlayerId>,
    now: Moment,
) -> Result<()> {
    (duel.stage, duel.since) = (stage, now);
    duel.sides_mut().for_each(|side| side.untold = false);
    if duel.terms != DuelKind::Rated {
        news::owe(txn, duel, |side| {
            side.progress == Progress::Finished && Some(side.player) != by
        })?;
    }
    txn.put(duel)
}

/// How the first side's attempt compares with the second's, as on a set's board.
pub fn comparison(txn: &Txn, duel: &Duel) -> Result<Ordering> {
    let score = |side: Option<&Side>| -> Result<_> {
        let attempt = side.map(|side| txn.get::<Attempt>((side.player, duel.set())));
        Ok(attempt.transpose()?.flatten().map(|attempt| attempt.score()))
    };
    Ok(score(Some(&duel.first))?.cmp(&score(duel.second.as_ref())?))
}

/// Every finished attempt at a rated duel is judged here. One that fails does not wait for an
/// opponent; if it has one, the duel changes no rating.
pub(super) fn may_be_rated(txn: &Txn, attempt: &Attempt) -> Result<bool> {
    Ok(!attempt.held && txn.get::<Ban>(attempt.player)?.is_none())
}

fn settle(txn: &mut Txn, duel: &mut Duel, now: Moment) -> Result<()> {
    let result = comparison(txn, duel)?;
    (duel.stage, duel.since) = (Stage::Settled, now);
    let Duel { first, second: Some(second), terms, unrated, .. } = duel else { return Ok(()) };
    if *terms == DuelKind::Rated {
        // The first may have been banned since their attempt was judged.
        for player in [first.player, second.player] {
            *unrated |= txn.get::<Ban>(player)?.is_some();
        }
        return if *unrated { Ok(()) } else { ratings::rate(txn, first, second, result, now) };
    }
    if first.is_erased() || second.is_erased() {
        return Ok(());
    }
    if *terms == DuelKind::Friends {
        befriend(txn, &[first.player, second.player])?;
    }
    for (own, other, won) in [(&*first, &*second, result.is_gt()), (second, first, result.is_lt())]
    {
        let mut rivalry = txn.rivalry(own.player, other.player)?;
        rivalry.wins = rivalry.wins.saturating_add(won.into());
        txn.put(&rivalry)?;
    }
    Ok(())
}

/// The pairs of these players whom a duel has made friends.
pub fn friends_among(txn: &Txn, players: &BTreeSet<PlayerId>) -> Result<BTreeSet<[PlayerId; 2]>> {
    let mut pairs = BTreeSet::new();
    for duel in players.iter().flat_map(|player| txn.ended_duels_of(*player)) {
        let duel = duel?;
        let pair = duel.second.as_ref().map(|second| [duel.first.player, second.player]);
        let made_friends = (duel.terms, duel.stage) == (DuelKind::Friends, Stage::Settled);
        pairs.extend(
            pair.filter(|pair| made_friends && pair.iter().all(|one| players.contains(one))),
        );
    }
    Ok(pairs)
}
