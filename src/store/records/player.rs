//! What is kept about a player.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::history::Week;
use super::record::{IndexEntry, Record};
use crate::ids::{ChatId, Player, PlayerId};
use crate::json::is_default;
use crate::mastery::{Drills, Mastery, Stage};
use crate::store::database::Txn;
use crate::store::error::Result;
use crate::store::key::{Key, Prefix, unpack};
use crate::time::{DAY, Day, Moment, millis};

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRecord {
    pub id: PlayerId,
    pub name: Arc<str>,
    /// The world boards show no name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nameless: bool,
    /// Of the runs on the standard rules.
    pub best: Option<Best>,
    /// Its points are its score on the board of rushes.
    pub best_rush: Option<Best>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub solved: u32,
    /// Hands played alone: easy, medium, hard.
    #[serde(default, skip_serializing_if = "is_default")]
    pub levels: [LevelTally; 3],
    /// That of their last hand.
    pub week: Option<Week>,
    pub fastest_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mastery: Mastery,
    #[serde(default, skip_serializing_if = "is_default")]
    pub drills: Drills,
    /// Where on the path they start, if they have been placed.
    pub placed: Option<Stage>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub race_wins: u32,
    pub streak: Option<Streak>,
    /// The groups that count this player as one of theirs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub groups: Vec<ChatId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub points: u32,
    pub at: Moment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LevelTally {
    pub played: u32,
    pub solved: u32,
    /// The sum over the solves of 1000 × ln(milliseconds).
    log_time: u64,
}

impl LevelTally {
    /// Counts one of the hands played as solved.
    pub fn add_solve(&mut self, time: Duration) {
        self.solved += 1;
        self.log_time += ((millis(time).max(1) as f64).ln() * 1000.0).round() as u64;
    }

    fn add(&mut self, other: Self) {
        self.played += other.played;
        self.solved += other.solved;
        self.log_time += other.log_time;
    }

    /// The geometric mean: close to the median, and it needs no list of times.
    pub fn typical_time(self) -> Option<Duration> {
        let mean = self.log_time.checked_div(self.solved.into())? as f64 / 1000.0;
        Some(Duration::from_millis(mean.exp().round() as u64))
    }
}

/// Days in a row with a hand of the daily set solved. A day on which the server did not run is not
/// missed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Streak {
    pub days: u32,
    pub last: Day,
}

impl Streak {
    pub fn extended(streak: Option<Self>, txn: &Txn, day: Day, now: Moment) -> Result<Self> {
        Ok(match streak {
            // An earlier day's set can be finished after today's. A day to come is a wrong clock's.
            Some(streak) if (day..=now.day()).contains(&streak.last) => streak,
            _ => Self { days: Self::as_of(streak, txn, day)? + 1, last: day },
        })
    }

    /// Yesterday's streak stands until today is over.
    pub fn as_of(streak: Option<Self>, txn: &Txn, today: Day) -> Result<u32> {
        let Some(Self { days, last }) = streak else { return Ok(0) };
        Ok(if txn.has_expired(last.start(), DAY * 2, today.start())? { 0 } else { days })
    }
}

impl PlayerRecord {
    fn new(player: &Player) -> Self {
        Self {
            id: player.id,
            name: Arc::clone(&player.name),
            nameless: false,
            best: None,
            best_rush: None,
            solved: 0,
            levels: Default::default(),
            week: None,
            fastest_ms: None,
            mastery: Mastery::default(),
            drills: Drills::default(),
            placed: None,
            race_wins: 0,
            streak: None,
            groups: Vec::new(),
        }
    }

    pub fn count_race(&mut self, group: ChatId, won: bool) {
        self.join(group);
        self.race_wins += u32::from(won);
    }

    pub fn join(&mut self, group: ChatId) {
        if !self.groups.contains(&group) {
            self.groups.push(group);
        }
    }
}

impl Record for PlayerRecord {
    const NAME: &str = "player";
    const LETTER: u8 = b'p';
    type Id = PlayerId;

    fn id(&self) -> PlayerId {
        self.id
    }

    fn key(id: PlayerId) -> Key {
        Self::keys().id(id.0)
    }

    fn erase(txn: &mut Txn, player: PlayerId) -> Result<()> {
        txn.delete_all::<Self>(&Self::key(player))
    }

    fn entries(&self) -> Vec<IndexEntry> {
        self.groups.iter().map(|group| member(*group, self.id).entry()).collect()
    }
}

fn member(group: ChatId, player: PlayerId) -> Key {
    Prefix::Members.key().id(group.0).id(player.0)
}

impl Txn<'_> {
    /// The player's record; a blank one if they have none.
    pub fn player(&self, player: &Player) -> Result<PlayerRecord> {
        Ok(self.get(player.id)?.unwrap_or_else(|| PlayerRecord::new(player)))
    }

    /// Sees that the player has a record, from which lists take their name.
    pub fn enrol(&mut self, player: &Player) -> Result<()> {
        match self.get::<PlayerRecord>(player.id)? {
            Some(_) => Ok(()),
            None => self.put(&PlayerRecord::new(player)),
        }
    }

    /// Gives the player's record, if they have one, their present name.
    pub fn rename(&mut self, player: &Player) -> Result<()> {
        match self.get::<PlayerRecord>(player.id)? {
            Some(record) if record.name != player.name => {
                self.put(&PlayerRecord { name: Arc::clone(&player.name), ..record })
            }
            _ => Ok(()),
        }
    }

    pub fn update_player(
        &mut self,
        player: &Player,
        change: impl FnOnce(&mut PlayerRecord),
    ) -> Result<()> {
        let mut record = self.player(player)?;
        let (last_week, groups) = (record.week, record.groups.len());
        change(&mut record);
        if let Some((old, new)) =
            last_week.zip(record.week.as_mut()).filter(|(old, new)| old.monday != new.monday)
        {
            self.update_history(player.id, new.monday, |history| {
                history.hands.insert(old.monday, old.hands);
                // A week comes again once a wrong clock is put right.
                new.hands.add(history.hands.remove(&new.monday).unwrap_or_default());
            })?;
        }
        if record.groups.len() == groups { self.rewrite(&record) } else { self.put(&record) }
    }

    /// For a player who may have been erased.
    pub fn update_if_known(
        &mut self,
        id: PlayerId,
        change: impl FnOnce(&mut PlayerRecord),
    ) -> Result<()> {
        let Some(PlayerRecord { name, .. }) = self.get(id)? else { return Ok(()) };
        self.update_player(&Player { id, name }, change)
    }

    pub fn members_of(&self, group: ChatId) -> Result<Vec<PlayerId>> {
        let ids = self.scan(&Prefix::Members.key().id(group.0)).map(|entry| unpack(&entry?.0));
        ids.map(|id| id.map(|[id]| PlayerId(id.cast_signed()))).collect()
    }

    pub fn move_members(&mut self, from: ChatId, to: ChatId) -> Result<()> {
        for player in self.members_of(from)? {
            if let Some(mut record) = self.get::<PlayerRecord>(player)? {
                record.groups.retain(|group| *group != from);
                record.join(to);
                self.put(&record)?;
            }
        }
        Ok(())
    }
}
