//! Players' ratings.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::ShownRating;
use super::glicko::Rating;
use crate::ids::PlayerId;
use crate::puzzle::Puzzle;
use crate::store::{Due, Hands, Key, Record, Result, Txn};
use crate::time::{DAY, Day, Moment};

/// The board is of those who have had a rated duel within so many days.
const ACTIVE_DAYS: u32 = 30;
/// After so many, an active player's rating is established up to this deviation. Among a few players
/// whose results are one-sided, no number of duels brings it down to the usual bound.
const ENOUGH_DUELS: u32 = 12;
const ESTABLISHED_BY_DUELS: f64 = 220.0;

fn is_established(rating: Rating, duels: u32) -> bool {
    !rating.shown().provisional
        || (duels >= ENOUGH_DUELS && rating.deviation() <= ESTABLISHED_BY_DUELS)
}

/// In whole numbers, which JSON carries exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredRating {
    millipoints: u32,
    millideviation: u32,
    nanovolatility: u32,
}

impl StoredRating {
    pub fn rating(self) -> Rating {
        Rating::new(
            f64::from(self.millipoints) / 1e3,
            f64::from(self.millideviation) / 1e3,
            f64::from(self.nanovolatility) / 1e9,
        )
    }
}

impl From<Rating> for StoredRating {
    fn from(rating: Rating) -> Self {
        Self {
            millipoints: (rating.points() * 1e3).round() as u32,
            millideviation: (rating.deviation() * 1e3).round() as u32,
            nanovolatility: (rating.volatility() * 1e9).round() as u32,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatingRecord {
    pub player: PlayerId,
    /// As their last rated duel left it.
    pub rating: StoredRating,
    pub last: Moment,
    pub duels: u32,
    peak: u32,
    peak_provisional: bool,
}

impl RatingRecord {
    /// The record that follows `old` with one more duel.
    pub fn after_duel(old: Option<Self>, player: PlayerId, rating: Rating, at: Moment) -> Self {
        let rating = StoredRating::from(rating);
        let (duels, mut shown) =
            (old.map_or(0, |old| old.duels).saturating_add(1), rating.rating().shown());
        shown.provisional = !is_established(rating.rating(), duels);
        let ShownRating { points: peak, provisional: peak_provisional } =
            old.map_or(shown, |old| old.peak().or_higher(shown));
        Self { player, rating, last: at, duels, peak, peak_provisional }
    }

    /// With points given back.
    pub fn raised_by(self, points: u32) -> Self {
        let old = self.rating.rating();
        let new = Rating::new(old.points() + f64::from(points), old.deviation(), old.volatility());
        Self { duels: self.duels, ..Self::after_duel(Some(self), self.player, new, self.last) }
    }

    /// Less certain with each day of absence.
    pub fn as_of(&self, now: Moment) -> Rating {
        self.rating.rating().after_absence(now.since(self.last).as_secs() / DAY.as_secs())
    }

    pub fn shown(&self, now: Moment) -> ShownRating {
        let shown = self.as_of(now).shown();
        ShownRating { provisional: shown.provisional && now >= self.on_board_until(), ..shown }
    }

    pub fn peak(&self) -> ShownRating {
        ShownRating { points: self.peak, provisional: self.peak_provisional }
    }

    /// Until when the player is both established and active, if they play no more.
    pub fn on_board_until(&self) -> Moment {
        let each_day = std::iter::successors(Some(self.rating.rating()), |rating| {
            Some(rating.after_absence(1))
        });
        let established = each_day.take_while(|rating| is_established(*rating, self.duels));
        self.last + DAY * established.take(ACTIVE_DAYS as usize).count() as u32
    }
}

impl Record for RatingRecord {
    const NAME: &str = "rating";
    const LETTER: u8 = b't';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::key(player))
    }

    fn due(&self) -> Option<Due> {
        Some(self.on_board_until().since(self.last))
            .filter(|time| !time.is_zero())
            .map(|time| Due::After(self.last, time))
    }
}

impl Txn<'_> {
    /// With its week in the player's history.
    pub(super) fn save_rating(&mut self, record: &RatingRecord) -> Result<()> {
        let (monday, points) = (record.last.day().monday(), record.rating.rating().shown().points);
        self.update_history(record.player, monday, |history| {
            history.ratings.insert(monday, points);
        })?;
        self.put(record)
    }
}

/// One player's half. The other has one too.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    player: PlayerId,
    other: PlayerId,
    pub wins: u32,
}

impl Record for Rivalry {
    const NAME: &str = "rivalry";
    const LETTER: u8 = b'f';
    type Id = (PlayerId, PlayerId);

    fn id(&self) -> Self::Id {
        (self.player, self.other)
    }

    fn key((player, other): Self::Id) -> Key {
        Self::keys().id(player.0).id(other.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let own = Self::keys().id(player.0);
        for rivalry in txn.all::<Self>(&own)? {
            txn.erase_all(&Self::key((rivalry.other, player)))?;
        }
        txn.erase_all(&own)
    }
}

impl Txn<'_> {
    /// A blank one if they have never met.
    pub(super) fn rivalry(&self, player: PlayerId, other: PlayerId) -> Result<Rivalry> {
        Ok(self.get((player, other))?.unwrap_or(Rivalry { player, other, wins: 0 }))
    }
}

/// It holds no id, and is deleted when its week is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meetings {
    week: Day,
    /// Short enough that a great many pairs of ids share each value.
    fingerprint: u32,
    /// The day of each meeting.
    pub days: Vec<Day>,
}

impl Record for Meetings {
    const NAME: &str = "meetings";
    const LETTER: u8 = b'k';
    type Id = (Day, u32);

    fn id(&self) -> Self::Id {
        (self.week, self.fingerprint)
    }

    fn key((week, fingerprint): Self::Id) -> Key {
        Self::keys().name(week).number(fingerprint.into())
    }

    /// Or else a second account could erase itself between the duels that it throws.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn due(&self) -> Option<Due> {
        Some(Due::At(self.week.start() + DAY * 7))
    }
}

impl Txn<'_> {
    pub(super) fn meetings(&self, one: PlayerId, other: PlayerId, today: Day) -> Result<Meetings> {
        let week = today.monday();
        let hash = Sha256::digest(format!("{week} {} {}", one.min(other).0, one.max(other).0));
        let fingerprint = u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]);
        let none = Meetings { week, fingerprint, days: Vec::new() };
        Ok(self.get((week, fingerprint))?.unwrap_or(none))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenHands {
    /// Nobody's are those that were dealt last, to whomever.
    player: PlayerId,
    /// The newest first.
    hands: Hands,
}

impl SeenHands {
    pub fn hands(&self) -> &[Puzzle] {
        &self.hands.0
    }

    /// Keeps the newest `most`.
    pub fn add(&mut self, hands: impl IntoIterator<Item = Puzzle>, most: usize) {
        self.hands.0.splice(..0, hands);
        self.hands.0.truncate(most);
    }
}

impl Record for SeenHands {
    const NAME: &str = "seen_hands";
    const LETTER: u8 = b'w';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::key(player))
    }
}

impl Txn<'_> {
    pub(super) fn seen_hands(&self, player: PlayerId) -> Result<SeenHands> {
        Ok(self.get(player)?.unwrap_or(SeenHands { player, hands: Hands::default() }))
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use super::*;

    #[test]
    fn three_players_are_on_the_board_after_a_dozen_duels_each_though_the_better_always_wins() {
        let (mut records, mut now) = ([None::<RatingRecord>; 3], Moment(0));
        for round in 1..=100 {
            now = now + DAY;
            for (better, worse) in [(0, 1), (1, 2), (0, 2)] {
                let [one, other] = [better, worse]
                    .map(|at| records[at].map(|own| own.as_of(now)).unwrap_or_default());
                for (at, new) in [
                    (better, one.after(&[(other, Ordering::Greater)])),
                    (worse, other.after(&[(one, Ordering::Less)])),
                ] {
                    records[at] =
                        Some(RatingRecord::after_duel(records[at], PlayerId(at as i64), new, now));
                }
            }
            for record in records.iter().flatten() {
                assert_eq!(record.on_board_until() > now, round >= 6, "{round}: {record:?}");
                assert_eq!(record.shown(now).provisional, round < 6);
            }
        }
    }
}
