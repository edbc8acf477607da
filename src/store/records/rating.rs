//! Players' ratings.

use serde::{Deserialize, Serialize};

use super::record::{Listed, Record};
use crate::ids::PlayerId;
use crate::rating::{Rating, ShownRating};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, unpack};
use crate::time::{DAY, Moment};

/// The board is of those who have had a rated duel within so many days.
const ACTIVE_DAYS: u32 = 30;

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
        let shown = rating.rating().shown();
        let ShownRating { points: peak, provisional: peak_provisional } =
            old.map_or(shown, |old| old.peak().or_higher(shown));
        let duels = old.map_or(0, |old| old.duels).saturating_add(1);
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

    pub fn peak(&self) -> ShownRating {
        ShownRating { points: self.peak, provisional: self.peak_provisional }
    }

    /// Until when the player is both established and active, if they play no more.
    pub fn on_board_until(&self) -> Moment {
        let each_day = std::iter::successors(Some(self.rating.rating()), |rating| {
            Some(rating.after_absence(1))
        });
        let established = each_day.take_while(|rating| !rating.shown().provisional);
        self.last + DAY * established.take(ACTIVE_DAYS as usize).count() as u32
    }

    fn key_by_lapse(&self) -> Key {
        Prefix::RatingsByLapse.key().number(self.on_board_until().0).id(self.player.0)
    }
}

impl Record for RatingRecord {
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.player
    }

    fn key(player: PlayerId) -> Key {
        Self::keys().id(player.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        if let Some(record) = txn.get::<Self>(player)? {
            txn.erase(record.key_by_lapse());
        }
        txn.erase_all(&Self::key(player))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        txn.mark(&self.key_by_lapse(), self.on_board_until() > self.last)
    }
}

impl Txn<'_> {
    /// In place of `put`, which would leave the index entry of the rating as it was.
    pub fn save_rating(&mut self, record: &RatingRecord) -> Result<()> {
        if let Some(old) = self.get::<RatingRecord>(record.player)? {
            self.mark(&old.key_by_lapse(), false)?;
        }
        let (monday, points) = (record.last.day().monday(), record.rating.rating().shown().points);
        self.update_history(record.player, monday, |history| {
            history.ratings.insert(monday, points);
        })?;
        self.put(record)
    }

    /// Up to `most` players whose time on the board has run out. Each is given only once.
    pub fn take_lapsed_ratings(&mut self, now: Moment, most: usize) -> Result<Vec<PlayerId>> {
        let entries = self.scan(&Prefix::RatingsByLapse.key()).take(most);
        let mut lapsed = Vec::new();
        for (key, _) in entries.collect::<Result<Vec<_>>>()? {
            let [until, player] = unpack(&key)?;
            let (until, player) = (Moment(until), PlayerId(player.cast_signed()));
            if until > now {
                break;
            }
            let last = self.get::<RatingRecord>(player)?.map_or(until, |record| record.last);
            if self.has_expired(last, until.since(last), now)? {
                self.erase(key);
                lapsed.push(player);
            }
        }
        Ok(lapsed)
    }
}
