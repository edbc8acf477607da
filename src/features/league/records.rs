//! A group's league, and each player's results in its present week. Its tables are boards.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::{ChatId, PlayerId, TopicId};
use crate::store::{Due, Key, Record, Result, Txn};
use crate::time::{Day, Moment, Zone};

/// Ten years' worth.
const MOST_PAST_WEEKS: usize = 520;
/// The zone that is furthest ahead of UTC.
const MOST_AHEAD: Duration = Duration::from_secs(14 * 60 * 60);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct League {
    pub group: ChatId,
    /// The week that has had a contest, and is not over.
    pub open: Option<OpenWeek>,
    /// The Mondays of the weeks that had one, newest first.
    pub past: Vec<Day>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct OpenWeek {
    pub monday: Day,
    /// When to see whether it is over. The group may change its zone until then.
    pub look_at: Moment,
    /// Where its last contest was.
    pub topic: TopicId,
}

impl OpenWeek {
    pub fn new(monday: Day, topic: TopicId, zone: &Zone, now: Moment) -> Self {
        let earliest_end = monday.days_on(7).start() - MOST_AHEAD;
        let look_at = if now < earliest_end { earliest_end } else { end_of(monday, zone) };
        Self { monday, look_at, topic }
    }
}

pub fn end_of(monday: Day, zone: &Zone) -> Moment {
    zone.hour_of(monday.days_on(7), 0)
}

impl League {
    pub fn of(txn: &Txn, group: ChatId) -> Result<Self> {
        Ok(txn.get(group)?.unwrap_or(Self { group, open: None, past: Vec::new() }))
    }

    /// The week that a contest counts for now. A change of zone never goes back a week.
    pub fn week(&self, zone: &Zone, now: Moment) -> Day {
        let monday = zone.day(now).monday();
        let next = monday.days_on(7);
        let has_moved_on =
            self.past.first() == Some(&monday) || self.open.is_some_and(|open| open.monday == next);
        if has_moved_on { next } else { monday }
    }

    /// Returns the week that was open, if it was another than this.
    pub fn close_unless(&mut self, week: Day) -> Option<OpenWeek> {
        let over = self.open.take_if(|open| open.monday != week)?;
        self.past.retain(|monday| *monday != over.monday);
        self.past.insert(0, over.monday);
        self.past.truncate(MOST_PAST_WEEKS);
        Some(over)
    }
}

impl Record for League {
    const NAME: &str = "league";
    const LETTER: u8 = 0x80;
    type Id = ChatId;

    fn id(&self) -> ChatId {
        self.group
    }

    fn key(group: ChatId) -> Key {
        Self::keys().id(group.0)
    }

    /// It holds nothing of any player.
    fn erase(_: &mut Txn, _: PlayerId) -> Result<()> {
        Ok(())
    }

    fn due(&self) -> Option<Due> {
        self.open.map(|open| Due::At(open.look_at))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BestResults {
    pub player: PlayerId,
    pub group: ChatId,
    pub week: Day,
    pub points: Vec<u32>,
}

impl Record for BestResults {
    const NAME: &str = "league_results";
    const LETTER: u8 = 0x81;
    type Id = (PlayerId, ChatId);

    fn id(&self) -> Self::Id {
        (self.player, self.group)
    }

    fn key((player, group): Self::Id) -> Key {
        Self::keys().id(player.0).id(group.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.erase_all(&Self::keys().id(player.0))
    }
}
