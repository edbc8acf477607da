//! A venue's set time: a group's scheduled race, or a player's reminder of the daily five.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::record::{Indexed, Listed, Record};
use crate::ids::{GameId, PlayerId, TopicId, VenueId};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, unpack, venue_at};
use crate::time::{DAY, Moment, TimeOfDay, Weekdays, Zone};

/// So that no game waits for it.
const REWOUND_AT_ONCE: usize = 100;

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
}

impl Alarm {
    /// A player's is for every day, and a group's for none yet.
    pub fn new(venue: VenueId, zone: Zone) -> Self {
        let days = if venue.is_group() { Weekdays::default() } else { Weekdays::ALL };
        let (topic, time, due, rang, race, ignored, refused) = Default::default();
        Self { venue, topic, zone, days, time, due, rang, race, ignored, refused }
    }

    /// A server's clock that is set back by up to a week brings no time round again.
    pub fn wind(&mut self, now: Moment) {
        self.rang = self.rang.filter(|rang| *rang <= now + DAY * 7);
        let after = self.rang.map_or(now, |rang| rang.max(now));
        self.due = self.time.and_then(|time| time.next(self.days, &self.zone, after));
    }
}

impl Record for Alarm {
    type Id = VenueId;

    fn id(&self) -> VenueId {
        self.venue
    }

    fn key(venue: VenueId) -> Key {
        Self::keys().venue(venue)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        let venue = VenueId::Player(player);
        txn.get::<Self>(venue)?.inspect(|alarm| txn.remove(alarm));
        txn.erase_all(&Self::key(venue))
    }

    fn index(&self, txn: &mut Txn) -> Result<()> {
        self.entries().iter().try_for_each(|key| txn.mark(key, true))
    }
}

impl Indexed for Alarm {
    fn entries(&self) -> Vec<Key> {
        let key = |due: Moment| queue(self.venue.is_group()).number(due.0).venue(self.venue);
        self.due.map(key).into_iter().collect()
    }
}

fn queue(of_groups: bool) -> Key {
    Prefix::AlarmsDue.key().bytes([u8::from(of_groups)])
}

impl Txn<'_> {
    /// Winds again some of those that a wrong clock has wound further than any goes by itself.
    pub fn rewind_alarms(&mut self, now: Moment) -> Result<()> {
        for queue in [queue(true), queue(false)] {
            let too_far = queue.clone().number((now + DAY * 15).0);
            let entries = self.scan_from(&queue, &too_far).take(REWOUND_AT_ONCE);
            for (key, _) in entries.collect::<Result<Vec<_>>>()? {
                if let Some(mut alarm) = self.get::<Alarm>(venue_at(&key, 10)?)? {
                    alarm.wind(now);
                    self.replace(&alarm)?;
                }
            }
        }
        Ok(())
    }

    /// Up to `most` of the groups' alarms, or of the players', the longest due first.
    pub fn alarms_due(&self, of_groups: bool, now: Moment, most: usize) -> Result<Vec<Alarm>> {
        let mut alarms = Vec::new();
        for entry in self.scan(&queue(of_groups)) {
            let (key, _) = entry?;
            let [due] = unpack(key.get(..10).unwrap_or_default())?;
            if Moment(due) > now || alarms.len() == most {
                break;
            }
            let alarm = self.get::<Alarm>(venue_at(&key, 10)?)?;
            alarms.extend(alarm.filter(|alarm| alarm.due == Some(Moment(due))));
        }
        Ok(alarms)
    }
}
