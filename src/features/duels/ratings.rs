//! Players' ratings, their board, and a player's record in duels.

use std::cmp::Ordering;

use serde::Serialize;

use super::ShownRating;
use super::glicko::Rating;
use super::player_records::RatingRecord;
use super::records::{Duel, DuelKind, Side, Stage};
use super::views::DuelView;
use crate::features::scores::{Ban, Ranking};
use crate::host::{Look, Review};
use crate::ids::PlayerId;
use crate::store::{Board, Result, Row, Txn};
use crate::time::Moment;

const RECENT: usize = 5;
/// Of those that are not over.
const LISTED: usize = 10;
/// So many duels that came to nothing are looked past, for the recent results.
const LOOKED_AT: usize = 100;

/// Established players who have had a rated duel lately.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type")]
pub struct RatingBoard {
    #[serde(flatten)]
    pub ranking: Ranking,
    /// The reader's, in private, whether they are on the board or not.
    pub rating: Option<ShownRating>,
}

/// Newest first.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Duels")]
pub struct DuelRecord {
    /// `null` before their first rated result.
    pub rating: Option<OwnRating>,
    /// Not over. Empty where others will read it.
    pub open: Vec<DuelView>,
    pub recent: Vec<DuelView>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnRating {
    pub now: ShownRating,
    pub peak: ShownRating,
    pub duels: u32,
    pub rank: Option<u64>,
}

/// With when their last rated duel was.
pub fn rating_of(
    txn: &Txn,
    player: PlayerId,
    now: Moment,
) -> Result<Option<(ShownRating, Moment)>> {
    Ok(txn.get::<RatingRecord>(player)?.map(|record| (record.shown(now), record.last)))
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

impl RatingBoard {
    pub fn of(look: &Look, page: u16) -> Result<Self> {
        let rating =
            rating_of(look.txn, look.reader(), look.now)?.filter(|_| !look.asker.in_group());
        Ok(Self {
            ranking: Ranking::of(look, Board::Rating, &[], page)?,
            rating: rating.map(|(rating, _)| rating),
        })
    }
}

impl DuelRecord {
    pub fn of(look: &Look) -> Result<Self> {
        let (txn, player, in_group) = (look.txn, look.reader(), look.asker.in_group());
        let own = |record: RatingRecord| {
            let rank = txn.place_on(Board::Rating, player)?;
            Result::Ok(OwnRating {
                now: record.shown(look.now),
                peak: record.peak(),
                duels: record.duels,
                rank,
            })
        };
        let ended = txn.ended_duels_of(player).take(LOOKED_AT);
        let settled =
            ended.filter(|duel| !duel.as_ref().is_ok_and(|duel| duel.stage != Stage::Settled));
        let listed = |duel: Result<Duel>| {
            let duel = duel?;
            let view = DuelView::for_reader(
                look,
                &duel,
                Some(player),
                in_group || duel.terms != DuelKind::Friends,
            )?;
            Ok(DuelView { review: Review::default(), ..view })
        };
        Ok(Self {
            rating: txn.get(player)?.map(own).transpose()?,
            open: txn
                .open_duels_of(player)
                .take(if in_group { 0 } else { LISTED })
                .map(listed)
                .collect::<Result<_>>()?,
            recent: settled.take(RECENT).map(listed).collect::<Result<_>>()?,
        })
    }
}
