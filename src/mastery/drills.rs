//! How each stage has gone, and when its drill comes back: on later days, further apart with each pass, until it holds.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Stage;
use crate::time::Day;

pub const DRILL_HANDS: u32 = 5;
/// A drill is passed with so many hands solved without a hint.
pub const PASS_MARK: u32 = 4;
/// Days until a drill is due again: after a failure, and after one and two passes.
const DAYS_BETWEEN: [u16; 3] = [1, 1, 3];
pub const PASSES_TO_HOLD: u8 = DAYS_BETWEEN.len() as u8;

/// Those that a player has played to the end. Stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drills(BTreeMap<Stage, Drill>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// In a row, each on its own day.
    pub passes: u8,
    /// The day of the latest pass that counted, or of a failure since.
    last: Day,
    /// The most that it has earned, if that is known.
    #[serde(default, skip_serializing_if = "Stars::is_none")]
    stars: Stars,
}

/// From 0 to 3: one for three hands without a hint, two for four, three for all five.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stars(u8);

impl Stars {
    const MOST: u8 = 3;

    pub fn earned_by(clean: u32) -> Self {
        Self(Self::MOST.saturating_sub(DRILL_HANDS.saturating_sub(clean) as u8))
    }

    pub fn is_none(&self) -> bool {
        self.0 == 0
    }

    pub fn is_a_pass(self) -> bool {
        self >= Self::earned_by(PASS_MARK)
    }
}

/// `★★☆`.
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..Self::MOST).try_for_each(|nth| f.write_str(if nth < self.0 { "★" } else { "☆" }))
    }
}

impl Drill {
    pub fn stars(self) -> Stars {
        self.stars.max(Stars::earned_by(if self.passes > 0 { PASS_MARK } else { 0 }))
    }
    /// 0 if it is due, and `None` once it holds.
    pub fn days_until_due(self, today: Day) -> Option<u16> {
        let days = i64::from(*DAYS_BETWEEN.get(usize::from(self.passes))?);
        Some((days - today.days_after(self.last)).clamp(0, days) as u16)
    }
}

impl Drills {
    pub fn get(&self, stage: Stage) -> Option<Drill> {
        self.0.get(&stage).copied()
    }

    /// Notes a drill in which so many hands were `clean`. A pass before its day brings only its stars,
    /// but for the first, which may follow a failure at once.
    pub fn finish(&mut self, stage: Stage, clean: u32, today: Day) {
        let stars = Stars::earned_by(clean).max(self.stars(stage));
        let (passes, last) = match self.get(stage) {
            _ if clean < PASS_MARK => (0, today),
            None | Some(Drill { passes: 0, .. }) => (1, today),
            Some(drill) if drill.days_until_due(today) == Some(0) => (drill.passes + 1, today),
            Some(drill) => (drill.passes, drill.last),
        };
        self.0.insert(stage, Drill { passes, last, stars });
    }

    pub fn stars(&self, stage: Stage) -> Stars {
        self.get(stage).map(Drill::stars).unwrap_or_default()
    }

    /// The first stage from `start` on that is not passed. One who has no start has that of the
    /// lowest stage that they have passed, if there is one.
    pub fn next(&self, start: Option<Stage>) -> Option<Stage> {
        let is_passed = |stage: &Stage| self.stars(*stage).is_a_pass();
        let start = start.or(Stage::ALL.into_iter().find(is_passed))?;
        Some(
            Stage::ALL
                .into_iter()
                .find(|stage| *stage >= start && !is_passed(stage))
                .unwrap_or(Stage::Hardest),
        )
    }

    /// Of those that are due, the one that has waited longest.
    pub fn due(&self, today: Day) -> Option<Stage> {
        let due = self.0.iter().filter(|(_, drill)| drill.days_until_due(today) == Some(0));
        due.min_by_key(|(_, drill)| drill.last).map(|(stage, _)| *stage)
    }
}
