//! Wall-clock time, which survives a restart. Days and weeks are UTC.

mod weekly;
mod zone;

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};

pub use weekly::{TimeOfDay, Weekdays};
pub use zone::{LocalTime, Zone};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub fn now() -> Self {
        Self::default() + SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default() + ahead()
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    /// Unix time, as Telegram dates a message.
    pub fn second(self) -> i64 {
        (self.0 / 1000) as i64
    }

    pub fn day(self) -> Day {
        Day(DateTime::from_timestamp(self.second(), 0).unwrap_or_default().date_naive())
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0.saturating_add(millis(span)))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0.saturating_sub(millis(span)))
    }
}

/// The tests of midnight and of the week's end set a debug build's clock ahead.
fn ahead() -> Duration {
    static AHEAD: LazyLock<Option<u64>> =
        LazyLock::new(|| std::env::var("MAKE24_TEST_SECONDS_AHEAD").ok()?.parse().ok());
    Duration::from_secs(if cfg!(debug_assertions) { AHEAD.unwrap_or(0) } else { 0 })
}

pub fn millis(span: Duration) -> u64 {
    u64::try_from(span.as_millis()).unwrap_or(u64::MAX)
}

/// A date. It prints, parses and is stored as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(NaiveDate);

impl Day {
    pub fn days_after(self, earlier: Self) -> i64 {
        (self.0 - earlier.0).num_days()
    }

    pub fn weeks_before(self, weeks: u32) -> Self {
        self.0.checked_sub_days(chrono::Days::new(7 * u64::from(weeks))).map_or(self, Self)
    }

    /// The Monday that starts this day's ISO week.
    pub fn monday(self) -> Self {
        self.0.week(chrono::Weekday::Mon).checked_first_day().map_or(self, Self)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_week_turns_at_midnight_utc_before_monday() {
        let monday = Moment(1_798_416_000_000);
        assert_eq!(monday.day().to_string(), "2026-12-28");
        assert_eq!(monday.day().monday(), monday.day());
        assert_eq!(Moment(monday.0 - 1).day().monday().to_string(), "2026-12-21");
        assert_eq!("2027-01-03".parse::<Day>().unwrap().monday(), monday.day());
    }
}
