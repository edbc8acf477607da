//! When a drill comes back: on later days, further apart with each pass, until it holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::puzzle::Technique;
use crate::time::Day;

pub const DRILL_HANDS: u32 = 5;
/// A drill is passed with so many hands solved without a hint.
pub const PASS_MARK: u32 = 4;
/// Days until a drill is due again: after a failure, and after one and two passes.
const DAYS_BETWEEN: [u16; 3] = [1, 1, 3];
pub const PASSES_TO_HOLD: u8 = DAYS_BETWEEN.len() as u8;

/// Those that a player has played to the end. Stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drills(BTreeMap<Technique, Drill>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    /// In a row, each on its own day.
    pub passes: u8,
    /// The day of the latest pass that counted, or of a failure since.
    last: Day,
}

impl Drill {
    /// 0 if it is due, and `None` once it holds.
    pub fn days_until_due(self, today: Day) -> Option<u16> {
        let days = i64::from(*DAYS_BETWEEN.get(usize::from(self.passes))?);
        Some((days - today.days_after(self.last)).clamp(0, days) as u16)
    }
}

impl Drills {
    pub fn get(&self, technique: Technique) -> Option<Drill> {
        self.0.get(&technique).copied()
    }

    /// Notes a drill in which so many hands were `clean`. A pass before its day changes nothing,
    /// but for the first, which may follow a failure at once.
    pub fn finish(&mut self, technique: Technique, clean: u32, today: Day) {
        let passes = match self.get(technique) {
            _ if clean < PASS_MARK => 0,
            None | Some(Drill { passes: 0, .. }) => 1,
            Some(drill) if drill.days_until_due(today) == Some(0) => drill.passes + 1,
            Some(_) => return,
        };
        self.0.insert(technique, Drill { passes, last: today });
    }

    /// Of those that are due, the one that has waited longest.
    pub fn due(&self, today: Day) -> Option<Technique> {
        let due = self.0.iter().filter(|(_, drill)| drill.days_until_due(today) == Some(0));
        due.min_by_key(|(_, drill)| drill.last).map(|(technique, _)| *technique)
    }
}
