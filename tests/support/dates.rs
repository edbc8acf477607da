//! Days in UTC, as `2100-01-04`, and the server's clock.

use std::fs;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use tempfile::TempDir;

use super::process::Launch;

/// The server's wall clock, which can be set while it runs. Only a debug build heeds it.
pub struct Clock(TempDir);

impl Clock {
    pub fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder"))
    }

    /// Setting it ahead stands for time that has passed.
    pub fn in_use(&self, launch: Launch) -> Launch {
        launch.env("MAKE24_TEST_CLOCK_FILE", self.0.path().join("clock").display())
    }

    /// The server goes by the time for which it has really run, as it does outside tests.
    pub fn in_doubt(&self, launch: Launch) -> Launch {
        self.in_use(launch).without("MAKE24_TEST_NEVER_STOPPED")
    }

    pub fn set_ahead(&self, seconds: i64) {
        let (new, clock) = (self.0.path().join("new"), self.0.path().join("clock"));
        fs::write(&new, format!("{seconds:+}"))
            .and_then(|()| fs::rename(new, clock))
            .expect("a file");
    }
}

pub fn date_at(unix_seconds: i64) -> String {
    let time = Timestamp::from_second(unix_seconds).expect("a time on the calendar");
    TimeZone::UTC.to_datetime(time).date().to_string()
}

/// So many days from now.
pub fn date_in(days: i64) -> String {
    date_at(Timestamp::now().as_second() + days * 24 * 60 * 60)
}
