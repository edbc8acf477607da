//! Small words that many texts use.

use std::fmt;

use super::markup::{escape, value};
use super::{Words, dotted};
use crate::game::{Points, Recipe};
use crate::mastery::Stage;
use crate::puzzle::{Level, Preset, Technique, Value};
use crate::time::LocalTime;

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// `🥇`, or `4.`
pub fn medal_or_number(place: usize) -> String {
    MEDALS.get(place - 1).map_or_else(|| format!("{place}."), |medal| medal.to_string())
}

impl Words {
    pub fn technique(self, technique: Technique) -> String {
        self.about("technique", technique)
    }

    /// A text that names a stage or its technique, or depends on it.
    pub fn about(self, key: &str, stage: impl Into<Stage>) -> String {
        let name = stage.into().name();
        self.with(key, [("technique", name.into()), ("stage", name.into())])
    }

    pub fn preset(self, preset: Preset) -> String {
        self.with("choice-puzzle", [("value", preset.name().into())])
    }

    /// All that is not as in the standard game.
    pub fn recipe(self, Recipe { preset, target, signs }: Recipe) -> String {
        let target =
            target.map(|target| self.with("make-target", [("target", target.number().into())]));
        let signs = signs.map(|signs| self.notation(signs.printed()));
        dotted(
            preset
                .is_for_children()
                .then(|| self.preset(preset))
                .into_iter()
                .chain(target)
                .chain(signs),
        )
    }

    /// What the menu says of a command.
    pub fn command(self, name: &str) -> String {
        self.say(&format!("command-{name}"))
    }

    /// The clock of a zone that has just been chosen, by which a mistake shows.
    pub fn time_there(self, now: Option<LocalTime>) -> String {
        now.map(|now| self.with("zone-now", [("time", self.due(now).into())])).unwrap_or_default()
    }
    pub fn level(self, level: Level) -> String {
        self.say(match level {
            Level::Easy => "level-easy",
            Level::Medium => "level-medium",
            Level::Hard => "level-hard",
        })
    }

    pub fn seconds(self, seconds: impl Into<u64>) -> String {
        self.with("seconds", [("seconds", seconds.into().into())])
    }

    pub fn prize(self, points: Option<Points>) -> String {
        points.map_or_else(
            || self.say("prize-looked-up"),
            |points| self.notation(format!("+{}", points.0)),
        )
    }

    /// `Fri 2027-01-15 17:00`.
    pub fn due(self, time: LocalTime) -> String {
        self.with(
            "weekday-and-time",
            [("weekday", time.weekday().into()), ("time", self.notation(time).into())],
        )
    }

    pub fn address(self, link: impl fmt::Display) -> String {
        self.notation(escape(&link.to_string()))
    }

    pub fn value(self, number: Value) -> String {
        self.notation(value(number))
    }

    pub fn more(self, count: usize) -> String {
        if count == 0 { String::new() } else { self.with("solved-more", [("count", count.into())]) }
    }

    pub fn points(self, points: Points) -> String {
        self.with("points", [("points", points.0.into())])
    }
}
