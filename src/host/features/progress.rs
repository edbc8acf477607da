//! A player's weeks, mastery and rating, for the picture of `/stats` and for the table.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::Action;
use crate::host::announcement::{Announcement, Notice};
use crate::host::replies::Replies;
use crate::ids::{Player, PlayerId};
use crate::mastery::Count;
use crate::puzzle::Technique;
use crate::rating::ShownRating;
pub use crate::store::WEEKS_KEPT;
use crate::store::{RatingRecord, Result, Txn};
use crate::time::{Day, Moment, millis};

/// A newcomer's first weeks stand at the end of so many.
const FEWEST_WEEKS: usize = 6;
const MINUTE: Duration = Duration::from_secs(60);
const PICTURES_FOR_ONE: usize = 2;
const PICTURES_FOR_ALL: usize = 120;

#[derive(Clone, Debug)]
pub struct Progress {
    pub player: Player,
    /// Up to this one, with none left out.
    pub weeks: Vec<WeekStats>,
    pub mastery: [(Technique, Count); Technique::COUNT],
    pub rating: Option<ShownRating>,
}

#[derive(Clone, Copy, Debug)]
pub struct WeekStats {
    pub monday: Day,
    pub played: u32,
    pub solved: u32,
    /// In tenths of a second, so that it reads the same everywhere.
    pub typical: Option<Duration>,
    /// If there was a rated duel.
    pub rating: Option<u32>,
}

impl WeekStats {
    pub fn percent_solved(self) -> Option<u32> {
        (200 * u64::from(self.solved))
            .checked_div(self.played.into())
            .map(|twice| twice.div_ceil(2) as u32)
    }
}

/// Who has had a picture in the last minute, and when.
#[derive(Default)]
pub struct RecentPictures(Mutex<VecDeque<(Moment, PlayerId)>>);

impl RecentPictures {
    fn admit(&self, player: PlayerId, now: Moment) -> bool {
        let mut recent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        recent.retain(|(at, _)| *at <= now && now.since(*at) < MINUTE);
        let own = recent.iter().filter(|(_, who)| *who == player).count();
        let has_room = own < PICTURES_FOR_ONE && recent.len() < PICTURES_FOR_ALL;
        recent.extend(has_room.then_some((now, player)));
        has_room
    }
}

pub(super) fn read_stats(word: &str) -> Action {
    match &*word.to_lowercase() {
        "picture" | "chart" | "graph" | "图" | "图表" => Action::Picture,
        _ => Action::Stats,
    }
}

/// The front draws it, beside the games.
pub(super) fn picture(
    txn: &Txn,
    out: &mut Replies,
    recent: &RecentPictures,
    player: &Player,
    now: Moment,
) -> Result<()> {
    if out.place.venue().is_group() {
        out.notify(Notice::PRIVATE_ONLY);
    } else if recent.admit(player.id, now) {
        out.announce(Announcement::Picture(Box::new(of(txn, player, now)?)));
    } else {
        out.notify(Notice::new("too-many-pictures"));
    }
    Ok(())
}

pub(super) fn of(txn: &Txn, player: &Player, now: Moment) -> Result<Progress> {
    let (record, mut history) = (txn.player(player)?, txn.history(player.id)?);
    history.hands.extend(record.week.map(|week| (week.monday, week.hands)));
    let week = |back| {
        let monday = now.day().monday().weeks_before(back);
        let hands = history.hands.get(&monday).copied().unwrap_or_default();
        let in_tenths = |time| Duration::from_millis((millis(time) + 50) / 100 * 100);
        let (typical, rating) =
            (hands.typical_time().map(in_tenths), history.ratings.get(&monday).copied());
        WeekStats { monday, played: hands.played, solved: hands.solved, typical, rating }
    };
    let mut weeks: Vec<_> = (0..WEEKS_KEPT).rev().map(week).collect();
    let unplayed = weeks.iter().take_while(|week| week.played == 0 && week.rating.is_none());
    weeks.drain(..unplayed.count().min(weeks.len() - FEWEST_WEEKS));
    Ok(Progress {
        player: player.clone(),
        weeks,
        mastery: Technique::ALL.map(|technique| (technique, record.mastery.count(technique))),
        rating: txn.get::<RatingRecord>(player.id)?.map(|record| record.as_of(now).shown()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pictures_are_limited_for_each_player_and_for_all_within_a_minute() {
        let (recent, start) = (RecentPictures::default(), Moment(1_000_000));
        assert_eq!([(); 3].map(|()| recent.admit(PlayerId(1), start)), [true, true, false]);
        let others = (2..1000).filter(|id| recent.admit(PlayerId(*id), start + MINUTE / 2));
        assert_eq!(others.count(), PICTURES_FOR_ALL - 2);
        assert!(recent.admit(PlayerId(1), start + MINUTE));
    }
}
