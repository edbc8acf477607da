//! Small words that many texts use.

use super::Words;
use super::markup::{escape, value};
use crate::game::Points;
use crate::puzzle::{Level, Value};
use crate::time::{Moment, Zone};

impl Words {
    pub(super) fn level(self, level: Level) -> String {
        self.say(match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        })
    }

    pub fn seconds(self, seconds: impl Into<u64>) -> String {
        self.with("seconds", [("seconds", seconds.into().into())])
    }

    pub(super) fn prize(self, points: Option<Points>) -> String {
        points.map_or_else(
            || self.say("prize-looked-up"),
            |points| self.notation(format!("+{}", points.0)),
        )
    }

    /// `Fri 2027-01-15 17:00`.
    pub fn due(self, due: Moment, zone: &Zone) -> String {
        let time = zone.local(due);
        self.with(
            "weekday-and-time",
            [("weekday", time.weekday().into()), ("time", self.notation(time).into())],
        )
    }

    /// Nothing if there is none.
    pub(super) fn link(self, address: Option<String>) -> String {
        self.notation(escape(&address.unwrap_or_default()))
    }

    pub(super) fn value(self, number: Value) -> String {
        self.notation(value(number))
    }

    pub(super) fn more(self, count: usize) -> String {
        if count == 0 { String::new() } else { self.with("solved-more", [("count", count.into())]) }
    }

    pub(super) fn points(self, points: Points) -> String {
        self.with("points", [("points", points.0.into())])
    }
}
