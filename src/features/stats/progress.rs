//! A player's weeks, mastery and rating, for the picture of `/stats` and for the table.

use std::time::Duration;

use serde::Serialize;

use crate::features::duels::{ShownRating, rating_of};
use crate::host::Look;
use crate::mastery::{COUNTED_HANDS, Count};
use crate::puzzle::Technique;
use crate::store::{Result, WEEKS_KEPT};
use crate::time::{Day, Millis, millis};

/// A newcomer's first weeks stand at the end of so many.
const FEWEST_WEEKS: usize = 6;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct History {
    /// Up to this one, with none left out.
    pub weeks: Vec<WeekStats>,
    weeks_kept: u32,
    pub mastery: Vec<TechniqueCount>,
    /// The most hands that a count of mastery goes back.
    hands_counted: usize,
    #[serde(skip)]
    pub rating: Option<ShownRating>,
}

#[derive(Clone, Debug, Serialize, Copy)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WeekStats {
    pub monday: Day,
    pub played: u32,
    pub solved: u32,
    /// In tenths of a second, so that it reads the same everywhere.
    pub typical_ms: Option<Millis>,
    /// If there was a rated duel.
    pub rating: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Copy)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TechniqueCount {
    pub technique: Technique,
    #[serde(flatten)]
    pub count: Count,
}

impl WeekStats {
    pub fn percent_solved(self) -> Option<u32> {
        (200 * u64::from(self.solved))
            .checked_div(self.played.into())
            .map(|twice| twice.div_ceil(2) as u32)
    }

    pub fn typical(self) -> Option<Duration> {
        self.typical_ms.map(|time| time.0)
    }
}

impl History {
    pub fn of(look: &Look) -> Result<Self> {
        let (record, mut history) =
            (look.txn.player(&look.asker.player)?, look.txn.history(look.reader())?);
        history.hands.extend(record.week.map(|week| (week.monday, week.hands)));
        let week = |back| {
            let monday = look.today().monday().weeks_before(back);
            let hands = history.hands.get(&monday).copied().unwrap_or_default();
            let in_tenths = |time| Millis(Duration::from_millis((millis(time) + 50) / 100 * 100));
            let (typical_ms, rating) =
                (hands.typical_time().map(in_tenths), history.ratings.get(&monday).copied());
            WeekStats { monday, played: hands.played, solved: hands.solved, typical_ms, rating }
        };
        let mut weeks: Vec<_> = (0..WEEKS_KEPT).rev().map(week).collect();
        let unplayed = weeks.iter().take_while(|week| week.played == 0 && week.rating.is_none());
        weeks.drain(..unplayed.count().min(weeks.len() - FEWEST_WEEKS));
        Ok(Self {
            weeks,
            weeks_kept: WEEKS_KEPT,
            mastery: Technique::ALL
                .map(|technique| TechniqueCount {
                    technique,
                    count: record.mastery.count(technique),
                })
                .into(),
            hands_counted: COUNTED_HANDS as usize,
            rating: rating_of(look.txn, look.reader(), look.now)?.map(|(rating, _)| rating),
        })
    }
}
