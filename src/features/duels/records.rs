//! Duels: who plays the two attempts at a set, and how far that has come.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::player_records::StoredRating;
use crate::features::sets::{Attempt, Set};
use crate::game::SetId;
use crate::ids::{DuelId, Player, PlayerId};
use crate::json::is_default;
use crate::store::{Due, Index, IndexEntry, Key, Post, Posted, Record, Result, Txn, pack, unpack};
use crate::time::Moment;

const HOUR: Duration = Duration::from_secs(60 * 60);
/// Player, whether it is over, inverted time, duel.
const DUELS_BY_PLAYER: Index = Index(b'A');
/// Direction, rating, time, duel. Its value is the player and their rating.
const WAITING_DUELS: Index = Index(b'W');
const WEEK: Duration = HOUR.saturating_mul(7 * 24);

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub id: DuelId,
    pub terms: DuelKind,
    pub stage: Stage,
    /// When it came to its stage.
    pub since: Moment,
    /// Whoever invited, or was the first to look for an opponent.
    pub first: Side,
    /// While the duel is open, the only one who may accept it.
    pub second: Option<Side>,
    /// It was to be rated, but one of the attempts may not count.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unrated: bool,
    pub rematch: Option<DuelId>,
    /// The invitations that are edited as it goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub posts: Vec<Post>,
    /// The username of the only one who may answer it, until they have.
    pub username: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DuelKind {
    Rated,
    /// By invitation.
    Friends,
    /// A rematch between two who met in a rated duel. Hidden names stay hidden.
    Strangers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Open,
    Accepted,
    Settled,
    Declined,
    Withdrawn,
    Expired,
}

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// [`Player::NOBODY`] once they have erased their data.
    pub player: PlayerId,
    /// Of one who has not begun, and may have no record.
    pub name: Option<Arc<str>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
    /// In a rated duel: as it was when they began, and once that is settled, just before then.
    pub rating: Option<StoredRating>,
    /// The rating points that they won or lost.
    pub change: Option<i32>,
    /// They are to have a message when the duel is next announced.
    #[serde(default, skip_serializing_if = "is_default")]
    pub untold: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    #[default]
    NotStarted,
    Playing,
    Finished,
}

/// A rated duel that waits for its second player.
#[derive(Clone, Copy, Debug)]
pub struct Waiting {
    pub duel: DuelId,
    pub player: PlayerId,
    pub points: u32,
    pub since: Moment,
}

impl Stage {
    pub fn is_over(self) -> bool {
        !matches!(self, Self::Open | Self::Accepted)
    }
}

impl Side {
    pub fn new(player: PlayerId) -> Self {
        let (name, progress, rating, change, untold) = Default::default();
        Self { player, name, progress, rating, change, untold }
    }

    pub fn is_erased(&self) -> bool {
        self.player == Player::NOBODY
    }
}

impl Duel {
    /// How long an invitation stands, and then how long its two players have to begin.
    pub const INVITATION_LASTS: Duration = HOUR.saturating_mul(24);

    pub fn new(id: DuelId, terms: DuelKind, first: Side, since: Moment) -> Self {
        let (second, unrated, rematch, posts, username) = Default::default();
        Self {
            id,
            terms,
            stage: Stage::Open,
            since,
            first,
            second,
            unrated,
            rematch,
            posts,
            username,
        }
    }

    pub fn set(&self) -> SetId {
        SetId::Duel(self.id)
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        [&self.first].into_iter().chain(&self.second)
    }

    pub fn sides_mut(&mut self) -> impl Iterator<Item = &mut Side> {
        [&mut self.first].into_iter().chain(&mut self.second)
    }

    pub fn side_of(&self, player: PlayerId) -> Option<&Side> {
        self.sides().find(|side| side.player == player)
    }

    pub fn side_of_mut(&mut self, player: PlayerId) -> Option<&mut Side> {
        self.sides_mut().find(|side| side.player == player)
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<&Side> {
        self.sides().find(|side| side.player != player)
    }
}

fn by_player(player: PlayerId, is_over: bool) -> Key {
    DUELS_BY_PLAYER.key().id(player.0).bytes([u8::from(is_over)])
}

fn waiting(upwards: bool) -> Key {
    WAITING_DUELS.key().bytes([u8::from(upwards)])
}

fn waiting_from(points: u32, upwards: bool) -> Key {
    waiting(upwards).number(if upwards { points } else { !points }.into())
}

impl Record for Duel {
    const NAME: &str = "duel";
    const LETTER: u8 = b'd';
    type Id = DuelId;

    fn id(&self) -> DuelId {
        self.id
    }

    fn key(id: DuelId) -> Key {
        Self::keys().number(id.0)
    }

    /// The opponent keeps the duel, in which the player's side and attempt become nobody's.
    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let duels = txn.open_duels_of(player).chain(txn.ended_duels_of(player));
        for mut duel in duels.collect::<Result<Vec<_>>>()? {
            if let Some(attempt) = txn.get::<Attempt>((player, duel.set()))? {
                txn.put(&attempt.anonymous())?;
            }
            if let Some(side) = duel.side_of_mut(player) {
                (side.player, side.name, side.untold) = (Player::NOBODY, None, false);
            }
            let chat = player.private_chat();
            duel.posts.retain(|post| !matches!(post.at, Posted::Message(at, _) if at.chat == chat));
            txn.put(&duel)?;
            // The edits that are owed to its invitations need it for a while yet.
            if duel.sides().all(Side::is_erased) && duel.posts.is_empty() {
                txn.delete_duel(&duel)?;
            }
        }
        Ok(())
    }

    fn entries(&self) -> Vec<IndexEntry> {
        let (id, since) = (self.id.0, self.since.0);
        let of_player = |side: &Side| {
            by_player(side.player, self.stage.is_over()).number(!since).number(id).entry()
        };
        let mut entries =
            Vec::from_iter(self.sides().filter(|side| !side.is_erased()).map(of_player));
        if let (Stage::Open, Some(rating)) = (self.stage, self.first.rating) {
            let points = rating.rating().shown().points;
            let value = pack([self.first.player.0.cast_unsigned(), points.into()]);
            let key = |upwards| waiting_from(points, upwards).number(since).number(id);
            entries.extend([true, false].map(|upwards| (key(upwards), value.clone())));
        }
        entries
    }

    /// When it expires, or once it is over with no result, when it is deleted.
    fn due(&self) -> Option<Due> {
        let have_begun = self.sides().all(|side| side.progress != Progress::NotStarted);
        let lasts = match self.stage {
            Stage::Open if self.terms == DuelKind::Rated => WEEK,
            // Their games' own clocks end it long before.
            Stage::Accepted if have_begun => WEEK,
            Stage::Open | Stage::Accepted => Self::INVITATION_LASTS,
            Stage::Settled => return None,
            Stage::Declined | Stage::Withdrawn | Stage::Expired => WEEK,
        };
        Some(Due::After(self.since, lasts))
    }
}

impl Txn<'_> {
    /// Whether it is past the time at which it is [due](Duel::due).
    pub(super) fn is_due(&self, duel: &Duel, now: Moment) -> Result<bool> {
        let Some(due) = duel.due() else { return Ok(false) };
        self.has_expired(duel.since, due.time().since(duel.since), now)
    }

    /// With its set and its attempts.
    pub(super) fn delete_duel(&mut self, duel: &Duel) -> Result<()> {
        duel.sides().try_for_each(|side| self.delete::<Attempt>((side.player, duel.set())))?;
        self.delete::<Set>(duel.set())?;
        self.delete::<Duel>(duel.id)
    }

    /// Those that are not over, newest first.
    pub(super) fn open_duels_of(&self, player: PlayerId) -> impl Iterator<Item = Result<Duel>> {
        self.duels_under(by_player(player, false))
    }

    /// The last to end first.
    pub(super) fn ended_duels_of(&self, player: PlayerId) -> impl Iterator<Item = Result<Duel>> {
        self.duels_under(by_player(player, true))
    }

    /// The rated duels that wait, from a rating up or from it down; among equals the oldest first.
    pub(super) fn waiting_duels(
        &self,
        points: u32,
        upwards: bool,
    ) -> impl Iterator<Item = Result<Waiting>> {
        self.scan_from(&waiting(upwards), &waiting_from(points, upwards)).map(|entry| {
            let (key, value) = entry?;
            let ([since, id], [player, points]) = (unpack(&key)?, unpack(&value)?);
            let (duel, player) = (DuelId(id), PlayerId(player.cast_signed()));
            Ok(Waiting { duel, player, points: points as u32, since: Moment(since) })
        })
    }

    fn duels_under(&self, prefix: Key) -> impl Iterator<Item = Result<Duel>> {
        let duels = self.scan(&prefix).map(|entry| {
            let [id] = unpack(&entry?.0)?;
            self.get(DuelId(id))
        });
        duels.filter_map(Result::transpose)
    }
}
