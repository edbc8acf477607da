//! Time zones. The IANA database is in the binary, and a zone is read from it only when used.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{Day, Moment};

/// It prints, parses and is stored as `Europe/Berlin`, or with no clock changes as `UTC+08:00`.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Zone(TimeZone);

/// What the clocks of a zone show. It prints as `2027-01-15 17:00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct LocalTime(pub DateTime);

impl Zone {
    /// `None` for an offset that no place on Earth comes near.
    pub fn ahead_of_utc(minutes: i32) -> Option<Self> {
        let minutes = Some(minutes).filter(|minutes| (-12 * 60..=14 * 60).contains(minutes))?;
        Offset::from_seconds(minutes * 60).ok().map(|offset| Self(TimeZone::fixed(offset)))
    }

    pub fn local(&self, moment: Moment) -> LocalTime {
        let instant = Timestamp::from_second(moment.second()).unwrap_or(Timestamp::MAX);
        LocalTime(self.0.to_datetime(instant))
    }

    pub fn day(&self, moment: Moment) -> Day {
        Day(self.local(moment).0.date())
    }

    /// When its clocks first reach this hour of a day.
    pub fn hour_of(&self, day: Day, hour: i8) -> Moment {
        self.first_moment(day.0.at(hour, 0, 0, 0)).unwrap_or(day.start())
    }

    /// `None` for a time that the clocks skip. Of one that they show twice, the later.
    pub fn moment(&self, LocalTime(time): LocalTime) -> Option<Moment> {
        let instant = self.0.to_ambiguous_timestamp(time);
        if let AmbiguousOffset::Gap { .. } = instant.offset() {
            return None;
        }
        instant.later().ok().map(moment_of)
    }

    /// Of a time that the clocks show twice, the earlier; of one that they skip, as long after.
    pub(super) fn first_moment(&self, time: DateTime) -> Option<Moment> {
        self.0.to_ambiguous_timestamp(time).compatible().ok().map(moment_of)
    }
}

fn moment_of(instant: Timestamp) -> Moment {
    Moment(instant.as_millisecond().try_into().unwrap_or(0))
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.0.iana_name() {
            return f.write_str(name);
        }
        let minutes = self.0.to_offset(Timestamp::UNIX_EPOCH).seconds() / 60;
        let sign = if minutes < 0 { '-' } else { '+' };
        write!(f, "UTC{sign}{:02}:{:02}", minutes.abs() / 60, minutes.abs() % 60)
    }
}

impl FromStr for Zone {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let fixed = || {
            let (hours, minutes) = text.strip_prefix("UTC")?.split_once(':')?;
            let sign = if hours.starts_with('-') { -1 } else { 1 };
            let minutes = minutes.parse::<u8>().ok().filter(|minutes| *minutes < 60)?;
            Self::ahead_of_utc(
                i32::from(hours.parse::<i8>().ok()?) * 60 + sign * i32::from(minutes),
            )
        };
        let named = TimeZone::get(text).ok().filter(|zone| !zone.is_unknown());
        named.map(Self).or_else(fixed).ok_or("not a time zone")
    }
}

impl LocalTime {
    /// From 1, Monday, to 7.
    pub fn weekday(self) -> i8 {
        self.0.weekday().to_monday_one_offset()
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:02}:{:02}", self.0.date(), self.0.hour(), self.0.minute())
    }
}
