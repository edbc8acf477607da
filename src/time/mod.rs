//! Time, by two clocks. The wall clock dates things, and its days and weeks are UTC. The steady
//! clock times hands, and does not move when the wall clock is set.

mod weekly;
mod zone;

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use weekly::{TimeOfDay, Weekdays};
pub use zone::{LocalTime, Zone};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

/// When the steady clock was started, and what it read then.
static STEADY: LazyLock<(Instant, AtomicU64)> =
    LazyLock::new(|| (Instant::now(), AtomicU64::new(Moment::now().0)));

impl Moment {
    pub fn now() -> Self {
        let real = millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default());
        Self(real.saturating_add_signed(seconds_ahead() * 1000))
    }

    /// The steady clock. It starts at the wall clock's time, and may drift from that by any amount,
    /// so it is only ever compared with itself.
    pub fn steady() -> Self {
        let (started, at_start) = &*STEADY;
        Self(at_start.load(Ordering::Relaxed)) + started.elapsed()
    }

    /// Has the steady clock go on from a reading of an earlier run, if it is now behind that.
    pub fn resume_steady(reading: Self) {
        let (started, at_start) = &*STEADY;
        at_start.fetch_max((reading - started.elapsed()).0, Ordering::Relaxed);
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    /// For a short wait, which must end even if a wrong clock dated its start years ahead.
    pub fn apart_from(self, other: Self) -> Duration {
        Duration::from_millis(self.0.abs_diff(other.0))
    }

    /// Unix time, as Telegram dates a message.
    pub fn second(self) -> i64 {
        (self.0 / 1000) as i64
    }

    pub fn day(self) -> Day {
        Day(Offset::UTC
            .to_datetime(Timestamp::from_second(self.second()).unwrap_or_default())
            .date())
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

/// Tests set a debug build's wall clock: once, or by a file that they change while it runs.
fn seconds_ahead() -> i64 {
    static SETTINGS: LazyLock<[Option<String>; 2]> = LazyLock::new(|| {
        ["MAKE24_TEST_SECONDS_AHEAD", "MAKE24_TEST_CLOCK_FILE"].map(|name| std::env::var(name).ok())
    });
    if !cfg!(debug_assertions) {
        return 0;
    }
    let [seconds, file] = &*SETTINGS;
    let in_file = file.as_ref().and_then(|file| std::fs::read_to_string(file).ok());
    in_file.as_ref().or(seconds.as_ref()).and_then(|seconds| seconds.parse().ok()).unwrap_or(0)
}

/// A length of time in a view. The page gets it in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Millis(pub Duration);

impl Serialize for Millis {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        millis(self.0).serialize(serializer)
    }
}

pub fn millis(span: Duration) -> u64 {
    u64::try_from(span.as_millis()).unwrap_or(u64::MAX)
}

/// A date. It prints, parses and is stored as `2026-12-25`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr,
)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Day(Date);

impl Day {
    pub fn days_after(self, earlier: Self) -> i64 {
        self.0.duration_since(earlier.0).as_hours() / 24
    }

    /// Its first moment.
    pub fn start(self) -> Moment {
        Moment(
            self.0.duration_since(Date::constant(1970, 1, 1)).as_millis().try_into().unwrap_or(0),
        )
    }

    pub fn days_on(self, days: i8) -> Self {
        Self(self.0.saturating_add(days.days()))
    }

    pub fn weeks_before(self, weeks: u32) -> Self {
        Self(self.0.saturating_sub(i64::from(weeks).weeks()))
    }

    /// The Monday that starts this day's ISO week.
    pub fn monday(self) -> Self {
        Self(self.0.saturating_sub(self.0.weekday().to_monday_zero_offset().days()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Date::strptime("%F", text).map(Self)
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
