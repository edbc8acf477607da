//! Players' ratings, their board, and a player's record in duels.

use std::cmp::Ordering;

use super::view::{DuelView, view, view_in_public};
use crate::host::features::boards::{OwnRank, ROWS, TopLine, named};
use crate::ids::PlayerId;
use crate::rating::{Rating, ShownRating};
use crate::store::{Ban, Board, RatingRecord, Result, Row, Side, Stage, Txn};
use crate::time::Moment;

const RECENT: usize = 5;
/// Of those that are not over.
const LISTED: usize = 10;
/// So many duels that came to nothing are looked past, for the recent results.
const LOOKED_AT: usize = 100;

/// Established players who have had a rated duel lately. A line's score is a rating.
#[derive(Clone, Debug)]
pub struct RatingBoard {
    pub lines: Vec<TopLine>,
    pub own: Option<OwnRank>,
    /// The asker's, in private, whether they are on the board or not.
    pub rating: Option<ShownRating>,
}

#[derive(Clone, Debug)]
pub struct DuelStats {
    /// `None` before their first rated result.
    pub rating: Option<OwnRating>,
    /// Not over, newest first. Empty where others will read it.
    pub open: Vec<DuelView>,
    /// Settled, newest first.
    pub recent: Vec<DuelView>,
}

#[derive(Clone, Copy, Debug)]
pub struct OwnRating {
    pub now: ShownRating,
    pub peak: ShownRating,
    pub duels: u32,
    pub rank: Option<u64>,
}

pub fn of(txn: &Txn, player: PlayerId, now: Moment) -> Result<Rating> {
    Ok(txn.get::<RatingRecord>(player)?.map(|record| record.as_of(now)).unwrap_or_default())
}

/// Rates a duel from both players' present ratings. One who is erased counts as they began it.
pub(super) fn rate(
    txn: &mut Txn,
    first: &mut Side,
    second: &mut Side,
    result: Ordering,
    now: Moment,
) -> Result<()> {
    let present = |side: &Side| -> Result<_> {
        let record = txn.get::<RatingRecord>(side.player)?;
        let began_with = side.rating.map(|stored| stored.rating()).unwrap_or_default();
        Ok((record, record.map_or(began_with, |record| record.as_of(now))))
    };
    let (one, other) = (present(first)?, present(second)?);
    for (side, (old, before), against) in
        [(first, one, (other.1, result)), (second, other, (one.1, result.reverse()))]
    {
        let record = RatingRecord::after_duel(old, side.player, before.after(&[against]), now);
        let points = |rating: Rating| rating.shown().points.cast_signed();
        side.rating = Some(before.into());
        if !side.is_erased() {
            side.change = Some(points(record.rating.rating()) - points(before));
            txn.save_rating(&record)?;
            review_standing(txn, side.player, now)?;
        }
    }
    Ok(())
}

/// Puts a player on the rating board, moves them or takes them off it, as they now deserve.
pub fn review_standing(txn: &mut Txn, player: PlayerId, now: Moment) -> Result<()> {
    let is_banned = txn.get::<Ban>(player)?.is_some();
    match txn.get::<RatingRecord>(player)? {
        Some(record) if !is_banned && now < record.on_board_until() => {
            let score = record.rating.rating().shown().points.into();
            txn.place(Row { board: Board::Rating, player, score, at: record.last })
        }
        _ => txn.unplace(Board::Rating, player),
    }
}

/// An `operator` sees players' ids.
pub fn board(
    txn: &Txn,
    asker: PlayerId,
    in_group: bool,
    operator: bool,
    now: Moment,
) -> Result<RatingBoard> {
    let lines = txn.rows(Board::Rating).take(ROWS).map(|row| {
        let Row { player, score, at, .. } = row?;
        let (player, id) = (named(txn, player, true)?, operator.then_some(player));
        Ok(TopLine { player, id, score, day: at.day() })
    });
    let player = if in_group { named(txn, asker, true)? } else { None };
    let own = txn.rank_on(Board::Rating, asker)?.zip(txn.score_on(Board::Rating, asker)?);
    let record = txn.get::<RatingRecord>(asker)?.filter(|_| !in_group);
    Ok(RatingBoard {
        lines: lines.collect::<Result<_>>()?,
        own: own.map(|(rank, score)| OwnRank { player, rank, score }),
        rating: record.map(|record| record.as_of(now).shown()),
    })
}

pub fn stats(txn: &Txn, player: PlayerId, in_group: bool, now: Moment) -> Result<DuelStats> {
    let rank = txn.rank_on(Board::Rating, player)?;
    let rating = txn.get::<RatingRecord>(player)?.map(|record| OwnRating {
        now: record.as_of(now).shown(),
        peak: record.peak(),
        duels: record.duels,
        rank,
    });
    let open = txn.open_duels_of(player).take(if in_group { 0 } else { LISTED });
    let ended = txn.ended_duels_of(player).take(LOOKED_AT);
    let settled =
        ended.filter(|duel| !duel.as_ref().is_ok_and(|duel| duel.stage != Stage::Settled));
    let seen = if in_group { view_in_public } else { view };
    let seen = |duel: Result<_>| seen(txn, &duel?, Some(player), now);
    Ok(DuelStats {
        rating,
        open: open.map(seen).collect::<Result<_>>()?,
        recent: settled.take(RECENT).map(seen).collect::<Result<_>>()?,
    })
}
