//! A time of day on some days of the week, by the clocks of a zone.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Moment, Zone};

/// In minutes after midnight. It prints as `09:30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeOfDay(u16);

/// A set of days, from 1, Monday, to 7.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weekdays(u8);

impl TimeOfDay {
    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        (hour < 24 && minute < 60).then(|| Self(u16::from(hour) * 60 + u16::from(minute)))
    }

    pub fn hour(self) -> u8 {
        (self.0 / 60 % 24) as u8
    }

    pub fn minute(self) -> u8 {
        (self.0 % 60) as u8
    }

    /// The first time that it comes on one of `days`, after `after`. It comes once on each: late
    /// where the clocks skip it, and at the first go where they show it twice.
    pub fn next(self, days: Weekdays, zone: &Zone, after: Moment) -> Option<Moment> {
        let today = zone.local(after).0.date();
        let dates = std::iter::successors(Some(today), |date| date.tomorrow().ok()).take(8);
        let dates = dates.filter(|date| days.has(date.weekday().to_monday_one_offset() as u8));
        let times = dates.map(|date| date.at(self.hour() as i8, self.minute() as i8, 0, 0));
        times.filter_map(|time| zone.first_moment(time)).find(|moment| *moment > after)
    }
}

impl fmt::Display for TimeOfDay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.hour(), self.minute())
    }
}

impl Weekdays {
    pub const ALL: Self = Self(0b111_1111);

    pub fn has(self, day: u8) -> bool {
        self.0 & bit(day) != 0
    }

    pub fn with(self, day: u8, included: bool) -> Self {
        Self(if included { self.0 | bit(day) } else { self.0 & !bit(day) })
    }
}

fn bit(day: u8) -> u8 {
    if (1..=7).contains(&day) { 1 << (day - 1) } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::time::LocalTime;

    /// The next three times in Berlin after a time in UTC, given in UTC.
    fn times(hour: u8, minute: u8, days: Weekdays, after: &str) -> Vec<String> {
        let (time, berlin) = (TimeOfDay::new(hour, minute).unwrap(), "Europe/Berlin".parse());
        let (utc, berlin) = (Zone::default(), berlin.unwrap());
        let after = utc.moment(LocalTime(after.parse().unwrap()));
        let all = std::iter::successors(after, |after| time.next(days, &berlin, *after));
        all.skip(1).take(3).map(|moment| utc.local(moment).to_string()).collect()
    }

    #[test]
    fn a_time_that_the_clocks_skip_or_repeat_comes_once() {
        let spring = ["2027-03-27 01:30", "2027-03-28 01:30", "2027-03-29 00:30"];
        assert_eq!(times(2, 30, Weekdays::ALL, "2027-03-27 00:00"), spring);
        let autumn = ["2027-10-30 00:30", "2027-10-31 00:30", "2027-11-01 01:30"];
        assert_eq!(times(2, 30, Weekdays::ALL, "2027-10-30 00:00"), autumn);
    }

    #[test]
    fn days_are_those_of_the_zone() {
        let mondays = ["2027-01-10 23:00", "2027-01-17 23:00", "2027-01-24 23:00"];
        assert_eq!(times(0, 0, Weekdays::default().with(1, true), "2027-01-03 23:00"), mondays);
        assert!(times(0, 0, Weekdays::default(), "2027-01-03 23:00").is_empty());
    }
}
