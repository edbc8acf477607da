//! What a reader may see of a duel. No front shows anything of it but this.

use std::cmp::Ordering;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::records::{Duel, DuelKind, Progress, Side, Stage};
use super::{HANDS, NO_SUCH_DUEL, ShownRating, settling};
use crate::features::scores::held_notice;
use crate::features::scores::named;
use crate::features::sets::Attempt;
use crate::host::{Look, Review, Served, Square, may_meet_strangers};
use crate::ids::{DuelId, Player, PlayerId};
use crate::store::{Due, Record, Result, Txn};
use crate::text::Worded;
use crate::time::{DAY, Millis, Moment};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Duel")]
pub struct DuelView {
    pub id: DuelId,
    pub rated: bool,
    pub status: DuelStatus,
    /// The reader's, or for one with no seat the inviter's.
    pub first: Duellist,
    pub second: Option<Duellist>,
    /// `first` is the reader.
    pub is_own: bool,
    /// Until it expires, while it waits for someone to begin.
    pub hours_left: Option<u32>,
    /// Says why the reader's attempt is held off the rating.
    pub held: Option<Worded>,
    /// What the reader can ask for.
    pub may_play: bool,
    pub may_decline: bool,
    pub may_withdraw: bool,
    pub may_rematch: bool,
    /// The reader's own hands, once they have had their go. Empty in a list of duels.
    pub review: Review,
    #[serde(skip)]
    pub stage: Stage,
    /// The reader has the second seat.
    #[serde(skip)]
    pub is_invitee: bool,
    /// Of the one who is challenged by it.
    #[serde(skip)]
    pub username: Option<String>,
}

/// How a duel stands for its reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum DuelStatus {
    /// Nobody has taken up the reader's link.
    Inviting,
    /// The reader's rated attempt waits for the next player.
    Queued,
    /// The reader can accept it.
    Invited,
    YourTurn,
    /// The reader's attempt is under way.
    Playing,
    TheirTurn,
    TheyPlay,
    /// The reader can have no seat in it.
    Taken,
    /// These three are said of `first`.
    Won,
    Lost,
    Drawn,
    Declined,
    Withdrawn,
    /// A rated attempt that does not wait for an opponent.
    NotCounted,
    Expired,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Duellist {
    pub name: Worded,
    /// Hidden from all who could still gain by it or pass it on: before the result, only a player
    /// who has finished sees any. A finished attempt has all its hands.
    pub hands: Option<Vec<Pace>>,
    /// With the time that hints cost.
    pub ms: Millis,
    /// In a rated duel: before it, and what it changed.
    pub rating: Option<ShownRating>,
    pub change: Option<i32>,
    /// In the running score of the two, once a duel that is not rated is settled.
    pub wins: Option<u32>,
    #[serde(skip)]
    pub progress: Progress,
    #[serde(skip)]
    pub is_erased: bool,
}

/// How one hand went, without its cards or its answer.
#[derive(Clone, Debug, Serialize, Copy)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pace {
    pub end: Square,
    /// Without the time that hints cost.
    pub ms: Millis,
}

/// A duel's field of a result.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelPart {
    pub duel: DuelView,
}

/// `None` where anyone may be reading.
fn reader(look: &Look) -> Option<PlayerId> {
    Some(look.reader()).filter(|reader| !look.asker.in_group() && *reader != Player::NOBODY)
}

impl DuelView {
    pub fn find(look: &Look, id: DuelId) -> Served<Self> {
        let mut duel = known_to(look.txn, id, reader(look), look.now)?;
        if let Some(due) = duel.due().filter(|_| !duel.stage.is_over()) {
            look.txn.changes_at(due.time().max(look.now + DAY / 24));
            duel.stage =
                if look.txn.is_due(&duel, look.now)? { Stage::Expired } else { duel.stage };
        }
        Ok(Self::of(look, &duel)?)
    }

    pub fn of(look: &Look, duel: &Duel) -> Result<Self> {
        Self::for_reader(look, duel, reader(look), duel.terms != DuelKind::Friends)
    }

    /// Names that are hidden `to_strangers` stay so.
    pub fn for_reader(
        look: &Look,
        duel: &Duel,
        reader: Option<PlayerId>,
        to_strangers: bool,
    ) -> Result<Self> {
        let (txn, stage, rated) = (look.txn, duel.stage, duel.terms == DuelKind::Rated);
        let own = reader.and_then(|reader| duel.side_of(reader));
        let is_invitee = own.is_some_and(|own| own.player != duel.first.player);
        let mut sides = Vec::from_iter(duel.sides());
        sides.rotate_left(is_invitee.into());
        let finished = own.filter(|side| side.progress == Progress::Finished);
        let has_both = stage == Stage::Settled && !duel.sides().any(Side::is_erased);
        let players =
            sides.iter().map(|side| name(txn, side, to_strangers && Some(side.player) != reader));
        let players = players.collect::<Result<Vec<_>>>()?;
        let duellist = |(side, name): (&&Side, _)| {
            let is_shown = (stage == Stage::Settled || finished.is_some())
                && side.progress != Progress::NotStarted;
            let played = is_shown.then(|| paces(txn, duel, side)).transpose()?;
            let other = duel.opponent_of(side.player).filter(|_| has_both && !rated);
            Ok(Duellist {
                name,
                ms: played.as_ref().map_or(Millis(Duration::ZERO), |played| played.1),
                hands: played.map(|played| played.0),
                rating: side.rating.map(|stored| stored.rating().shown()),
                change: side.change,
                wins: other
                    .map(|other| txn.rivalry(side.player, other.player))
                    .transpose()?
                    .map(|own| own.wins),
                progress: side.progress,
                is_erased: side.is_erased(),
            })
        };
        let names = look.words().names(players.iter().map(Option::as_ref));
        let mut shown = sides.iter().zip(names).map(duellist).collect::<Result<Vec<_>>>()?;
        let result =
            (stage == Stage::Settled).then(|| settling::comparison(txn, duel)).transpose()?;
        let status = status(
            duel,
            own,
            result.map(|result| if is_invitee { result.reverse() } else { result }),
        );
        let has_not_begun = |side: &Side| side.progress == Progress::NotStarted;
        let waits =
            stage == Stage::Open || (stage == Stage::Accepted && duel.sides().any(has_not_begun));
        let attempt = finished
            .map(|side| txn.get::<Attempt>((side.player, duel.set())))
            .transpose()?
            .flatten();
        let review =
            attempt.as_ref().map(|own| Result::Ok(own.hands().holding_back(&look.held_hands()?)));
        let hours = |due: Due| {
            let hours = due.time().since(look.now).as_millis().div_ceil(3_600_000) as u32;
            let fewer = hours.checked_sub(1).map(|fewer| Duration::from_secs(3600) * fewer);
            fewer.inspect(|left| look.txn.changes_at(due.time() - *left));
            hours
        };
        Ok(Self {
            id: duel.id,
            rated,
            status,
            first: shown.remove(0),
            second: shown.pop(),
            is_own: own.is_some(),
            username: duel.username.clone(),
            hours_left: duel.due().filter(|_| waits).map(hours),
            held: attempt.as_ref().filter(|own| own.held).map(|_| held_notice(look, "held-duel")),
            may_play: (!stage.is_over() && own.is_some_and(has_not_begun))
                || matches!(status, DuelStatus::Invited | DuelStatus::Playing),
            may_decline: stage == Stage::Open && !rated && is_invitee,
            may_withdraw: stage == Stage::Open && !rated && own.is_some() && !is_invitee,
            may_rematch: own.is_some() && has_both,
            review: Review(review.transpose()?.unwrap_or_default()),
            stage,
            is_invitee,
        })
    }
}

/// The duel, if it is one for this player to know of. One that they are not in leads to a stranger.
pub fn known_to(txn: &Txn, id: DuelId, player: Option<PlayerId>, now: Moment) -> Served<Duel> {
    let duel = txn.get::<Duel>(id)?.ok_or(NO_SUCH_DUEL)?;
    match player {
        Some(player) if duel.side_of(player).is_some() => Ok(duel),
        _ if duel.terms != DuelKind::Friends => Err(NO_SUCH_DUEL.into()),
        Some(player) => may_meet_strangers(txn, player, now).map(|()| duel),
        None => Ok(duel),
    }
}

/// `result` is for the reader, or else for the inviter.
fn status(duel: &Duel, own: Option<&Side>, result: Option<Ordering>) -> DuelStatus {
    let other = own.and_then(|own| duel.opponent_of(own.player));
    let is = |side: Option<&Side>, progress| side.is_some_and(|side| side.progress == progress);
    let is_rated = duel.terms == DuelKind::Rated;
    match duel.stage {
        Stage::Settled => match result {
            Some(Ordering::Greater) => DuelStatus::Won,
            Some(Ordering::Less) => DuelStatus::Lost,
            _ => DuelStatus::Drawn,
        },
        Stage::Declined => DuelStatus::Declined,
        Stage::Withdrawn if is_rated => DuelStatus::NotCounted,
        Stage::Withdrawn => DuelStatus::Withdrawn,
        Stage::Expired => DuelStatus::Expired,
        Stage::Open if own.is_none() && duel.second.is_none() => DuelStatus::Invited,
        _ if own.is_none() => DuelStatus::Taken,
        _ if is(own, Progress::Playing) => DuelStatus::Playing,
        Stage::Open if is_rated => DuelStatus::Queued,
        Stage::Open if own == duel.second.as_ref() => DuelStatus::Invited,
        Stage::Open if other.is_none() => DuelStatus::Inviting,
        _ if is(own, Progress::NotStarted) => DuelStatus::YourTurn,
        _ if is(other, Progress::Playing) => DuelStatus::TheyPlay,
        Stage::Open | Stage::Accepted => DuelStatus::TheirTurn,
    }
}

pub fn name(txn: &Txn, side: &Side, to_strangers: bool) -> Result<Option<Player>> {
    match &side.name {
        Some(name) => Ok(Some(Player { id: side.player, name: name.clone() })),
        None => named(txn, side.player, to_strangers),
    }
}

/// The hands that a side has behind it, and their time. Those that it left count as missed.
pub fn paces(txn: &Txn, duel: &Duel, side: &Side) -> Result<(Vec<Pace>, Millis)> {
    let hands = txn
        .get::<Attempt>((side.player, duel.set()))?
        .map(|attempt| attempt.hands())
        .unwrap_or_default();
    let mut paces = Vec::from_iter(
        hands.0.iter().map(|hand| Pace { end: Square::of(hand), ms: Millis(hand.time) }),
    );
    if side.progress == Progress::Finished {
        paces.resize(HANDS as usize, Pace { end: Square::Missed, ms: Millis(Duration::ZERO) });
    }
    Ok((paces, Millis(hands.time())))
}
