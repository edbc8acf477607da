//! What a reader may see of a duel. No front shows anything of it but this.

use std::cmp::Ordering;
use std::time::Duration;

use super::{DuelPage, HANDS, settling};
use crate::game::{HandResults, Pace};
use crate::host::features::boards::named;
use crate::host::features::{Page, classes};
use crate::host::games::Games;
use crate::ids::{DuelId, Player, PlayerId};
use crate::rating::ShownRating;
use crate::store::{Attempt, Duel, DuelKind, Progress, Result, Side, Stage, Txn};
use crate::time::Moment;

#[derive(Clone, Debug)]
pub struct DuelView {
    pub id: DuelId,
    pub kind: DuelKind,
    pub stage: Stage,
    /// The inviter, or the first to look for an opponent; then the other, if there is one or the
    /// invitation names one.
    pub sides: Vec<SideView>,
    /// Which side is the reader's.
    pub own: Option<usize>,
    /// Of a settled duel that is no draw.
    pub winner: Option<usize>,
    /// Until it expires, while it waits for someone to begin.
    pub time_left: Option<Duration>,
    /// The reader's own hands with their cards and answers, once their attempt is over.
    pub review: HandResults,
    /// The reader's attempt was too fast for a person, and is not rated.
    pub held: bool,
}

#[derive(Clone, Debug)]
pub struct SideView {
    /// `None` for one who goes nameless, or has erased their data.
    pub player: Option<Player>,
    pub is_erased: bool,
    pub progress: Progress,
    /// Hidden from all who could still gain by it or pass it on: before the result, only a player
    /// who has finished sees any. A finished attempt has all its hands.
    pub hands: Option<Vec<Pace>>,
    /// Of those hands: the time on the solved ones, and the hints' penalty.
    pub time: Duration,
    /// In a rated duel, before it.
    pub rating: Option<ShownRating>,
    /// `None` in a settled duel that changed no rating.
    pub change: Option<i32>,
    /// In the running score of the two, once a duel that is not rated is settled.
    pub wins: Option<u32>,
}

impl DuelView {
    pub fn own_side(&self) -> Option<&SideView> {
        self.sides.get(self.own?)
    }

    pub fn other_side(&self) -> Option<&SideView> {
        self.sides.get(1 - self.own?)
    }

    /// Whether the reader has a seat, or is the one invited, and has yet to begin.
    pub fn may_play(&self) -> bool {
        let has_not_begun = |side: &SideView| side.progress == Progress::NotStarted;
        !self.stage.is_over() && self.own_side().is_some_and(has_not_begun)
    }

    pub fn may_rematch(&self) -> bool {
        self.stage == Stage::Settled && self.sides.iter().all(|side| !side.is_erased)
    }
}

/// With no `reader`, for a chat in which anyone may be.
pub fn view(txn: &Txn, duel: &Duel, reader: Option<PlayerId>, now: Moment) -> Result<DuelView> {
    view_naming(txn, duel, reader, duel.terms != DuelKind::Friends, now)
}

/// A player's view that strangers read too.
pub fn view_in_public(
    txn: &Txn,
    duel: &Duel,
    reader: Option<PlayerId>,
    now: Moment,
) -> Result<DuelView> {
    view_naming(txn, duel, reader, true, now)
}

/// For the end of the player's game. A screen may ask for that after the duel has been deleted.
pub fn result(txn: &Txn, id: DuelId, player: PlayerId, now: Moment) -> Result<DuelView> {
    let deleted = || Duel {
        stage: Stage::Expired,
        ..Duel::new(id, DuelKind::Friends, Side::new(player), now)
    };
    view(txn, &txn.get(id)?.unwrap_or_else(deleted), Some(player), now)
}

/// Answers a request with the duel.
pub fn post(games: &mut Games, duel: &Duel, reader: PlayerId) -> Result<()> {
    let reader = (!games.venue.id.is_group()).then_some(reader);
    games.out.post(Page::Duels(DuelPage::Duel(view(games.txn, duel, reader, games.now)?)));
    Ok(())
}

pub fn name(txn: &Txn, side: &Side, to_strangers: bool) -> Result<Option<Player>> {
    match &side.name {
        Some(name) => Ok(Some(Player { id: side.player, name: name.clone() })),
        None => named(txn, side.player, to_strangers),
    }
}

/// The hands that a side has behind it. Those that it left count as missed.
pub fn paces(txn: &Txn, duel: &Duel, side: &Side) -> Result<Vec<Pace>> {
    Ok(paces_of(&hands(txn, duel, side)?, side))
}

fn paces_of(hands: &HandResults, side: &Side) -> Vec<Pace> {
    let mut paces: Vec<_> = hands.0.iter().map(Pace::from).collect();
    if side.progress == Progress::Finished {
        paces.resize(HANDS as usize, Pace::MISSED);
    }
    paces
}

fn hands(txn: &Txn, duel: &Duel, side: &Side) -> Result<HandResults> {
    let attempt = txn.get::<Attempt>((side.player, duel.set()))?;
    Ok(attempt.map(|attempt| attempt.hands()).unwrap_or_default())
}

fn view_naming(
    txn: &Txn,
    duel: &Duel,
    reader: Option<PlayerId>,
    to_strangers: bool,
    now: Moment,
) -> Result<DuelView> {
    let own = duel.sides().position(|side| Some(side.player) == reader);
    let finished = reader.and_then(|reader| duel.side_of(reader));
    let finished = finished.filter(|side| side.progress == Progress::Finished);
    let is_settled = duel.stage == Stage::Settled;
    let has_score =
        is_settled && duel.terms != DuelKind::Rated && !duel.sides().any(Side::is_erased);
    let side_view = |side: &Side| {
        let is_shown = (is_settled || finished.is_some()) && side.progress != Progress::NotStarted;
        let hands = is_shown.then(|| hands(txn, duel, side)).transpose()?;
        let other = duel.opponent_of(side.player).filter(|_| has_score);
        let rivalry = other.map(|other| txn.rivalry(side.player, other.player)).transpose()?;
        Ok(SideView {
            player: name(txn, side, to_strangers && Some(side.player) != reader)?,
            is_erased: side.is_erased(),
            progress: side.progress,
            time: hands.as_ref().map(HandResults::time).unwrap_or_default(),
            hands: hands.map(|hands| paces_of(&hands, side)),
            rating: side.rating.map(|stored| stored.rating().shown()),
            change: side.change,
            wins: rivalry.map(|rivalry| rivalry.wins),
        })
    };
    let waits = duel.stage == Stage::Open
        || (duel.stage == Stage::Accepted
            && duel.sides().any(|side| side.progress == Progress::NotStarted));
    let attempt = finished.map(|side| txn.get::<Attempt>((side.player, duel.set())));
    let attempt = attempt.transpose()?.flatten();
    let review = match &attempt {
        Some(own) => own.hands().holding_back(&classes::held_hands(txn, own.player, now)?),
        None => HandResults::default(),
    };
    Ok(DuelView {
        id: duel.id,
        kind: duel.terms,
        stage: duel.stage,
        sides: duel.sides().map(side_view).collect::<Result<_>>()?,
        own,
        winner: match is_settled.then(|| settling::comparison(txn, duel)).transpose()? {
            Some(Ordering::Greater) => Some(0),
            Some(Ordering::Less) => Some(1),
            Some(Ordering::Equal) | None => None,
        },
        time_left: duel.due().filter(|_| waits).map(|due| due.since(now)),
        review,
        held: attempt.is_some_and(|attempt| attempt.held),
    })
}
