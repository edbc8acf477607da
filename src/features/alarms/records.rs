//! A venue's set time: a group's scheduled race, or a player's reminder of the daily five.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::ids::{GameId, PlayerId, TopicId, VenueId};
use crate::json::is_default;
use crate::store::{Due, Key, Record, Result, Txn};
use crate::time::{DAY, Moment, TimeOfDay, Weekdays, Zone};

pub const CALL_AHEAD: Duration = Duration::from_secs(5 * 60);

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alarm {
    pub venue: VenueId,
    pub topic: TopicId,
    pub zone: Zone,
    pub days: Weekdays,
    /// `None` while it is switched off.
    pub time: Option<TimeOfDay>,
    pub due: Option<Moment>,
    /// When it last went off.
    pub rang: Option<Moment>,
    /// The race that it started then.
    pub race: Option<GameId>,
    /// How often in a row nobody has played.
    pub ignored: u8,
    /// Its last race could not be posted.
    pub refused: bool,
    /// It opens a cup, and not a race.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cup: bool,
    /// The group has been called to the one that is due, or it is too late for that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub called: bool,
}

impl Alarm {
    /// A player's is for every day, and a group's for none yet.
    pub fn new(venue: VenueId, zone: Zone) -> Self {
        let days = if venue.is_group() { Weekdays::default() } else { Weekdays::ALL };
        let (topic, time, due, rang, race, ignored, refused, cup, called) = Default::default();
        Self { venue, topic, zone, days, time, due, rang, race, ignored, refused, cup, called }
    }

    /// A server's clock that is set back by up to a week brings no time round again.
    pub fn wind(&mut self, now: Moment) {
        self.rang = self.rang.filter(|rang| *rang <= now + DAY * 7);
        let after = self.rang.map_or(now, |rang| rang.max(now));
        self.due = self.time.and_then(|time| time.next(self.days, &self.zone, after));
        self.called = self.due.is_some_and(|due| due <= now + CALL_AHEAD);
    }
}

impl Record for Alarm {
    const NAME: &str = "alarm";
    const LETTER: u8 = b'1';
    type Id = VenueId;

    fn id(&self) -> VenueId {
        self.venue
    }

    fn key(venue: VenueId) -> Key {
        Self::keys().venue(venue)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::key(VenueId::Player(player)))
    }

    fn due(&self) -> Option<Due> {
        let calls = self.venue.is_group() && !self.called;
        self.due.map(|due| Due::At(if calls { due - CALL_AHEAD } else { due }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::DueRange;
    use crate::store::tests::{begin, fresh};

    #[test]
    fn an_alarm_that_rang_by_a_clock_years_ahead_falls_due_and_is_wound_for_tomorrow() {
        let (store, _folder) = fresh();
        let (mut txn, now) = (begin(&store), Moment(0) + DAY * 20_000);
        let mut alarm = Alarm::new(VenueId::Player(PlayerId(1)), Zone::default());
        (alarm.time, alarm.rang) = (TimeOfDay::new(9, 0), Some(now + DAY * 1000));
        alarm.wind(now + DAY * 1000);
        txn.put(&alarm).unwrap();
        let due = DueRange::new(Moment(0), Moment(u64::MAX)).next(&txn, now).unwrap().unwrap();
        let mut alarm = due[0].of::<Alarm>(&txn).unwrap().unwrap();
        alarm.wind(now);
        assert!(alarm.due.is_some_and(|due| due <= now + DAY));
    }
}
