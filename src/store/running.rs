//! The days and hours on which the server has run, by which stored things expire.
//!
//! The calendar alone cannot be trusted with deleting: a clock that is three years ahead for a
//! minute would make everything three years old. Here that minute counts as one more day.

use std::time::Duration;

use super::database::Txn;
use super::error::Result;
use super::key::{Key, Prefix, pack};
use crate::time::{Day, Moment};

/// A length of time that is counted. The latest ones that the clock has shown are stored by their
/// numbers since 1970, each once, the most recently shown first.
#[derive(Clone, Copy)]
struct Unit {
    name: &'static str,
    seconds: u32,
    /// More than any lifetime that is counted in this unit.
    kept: u32,
}

const HOURS: Unit = Unit { name: "hours", seconds: 60 * 60, kept: 50 };
const DAYS: Unit = Unit { name: "days", seconds: 24 * 60 * 60, kept: 750 };

impl Unit {
    fn key(self) -> Key {
        Prefix::Running.key().name(self.name)
    }

    fn number(self, moment: Moment) -> u32 {
        (moment.second() / i64::from(self.seconds)) as u32
    }

    fn count_in(self, span: Duration) -> usize {
        (span.as_secs() / u64::from(self.seconds)) as usize
    }
}

impl Txn<'_> {
    /// Whether something that was dated `since` by the server's clock has had its `lifetime`, of
    /// two years at most. The calendar must say so, and the server must also have run on that many
    /// other days since; a lifetime of under two days is counted in hours.
    ///
    /// Whatever deletes for age asks this, and never the calendar alone.
    pub fn has_expired(&self, since: Moment, lifetime: Duration, now: Moment) -> Result<bool> {
        if (since..since + lifetime).contains(&now) {
            return Ok(false);
        }
        let unit = if DAYS.count_in(lifetime) < 2 { HOURS } else { DAYS };
        let (shown, then) = (self.shown(unit)?, unit.number(since));
        let later = || shown.iter().filter(|number| **number > then).count();
        let passed = shown.iter().position(|number| *number == then).unwrap_or_else(later);
        // The calendar says nothing of a date in the future, so the unit under way does not count.
        Ok(passed >= unit.count_in(lifetime) + usize::from(since > now))
    }

    /// Notes that the backups now hold something that someone wanted gone.
    pub fn note_erasure(&mut self) {
        self.write(&last_erasure(), pack([DAYS.number(Moment::now()).into()]));
    }

    /// Whether the server ran on `day`, and nothing has been erased on that day or since.
    pub(super) fn has_erased_nothing_since(&self, day: Day) -> Result<bool> {
        let [erased] = self.numbers(&last_erasure())?;
        let mut since = self.shown(DAYS)?.into_iter().take_while(|day| u64::from(*day) != erased);
        Ok(since.any(|number| number == DAYS.number(day.start())))
    }

    /// Whether the clock has lately been ahead of `now`, so that things may be dated in the future.
    pub fn was_set_back(&self, now: Moment) -> Result<bool> {
        Ok(self.shown(HOURS)?.iter().any(|hour| *hour > HOURS.number(now)))
    }

    /// Counts the hour and the day of `now`, unless they were the last to be counted.
    pub(super) fn note_running(&mut self, now: Moment) -> Result<()> {
        for unit in [HOURS, DAYS] {
            let (mut shown, present) = (self.shown(unit)?, unit.number(now));
            if shown.first() == Some(&present) {
                break;
            }
            let mut new = vec![present];
            if pretends_it_never_stopped() {
                let last = shown.first().copied().unwrap_or(0);
                new.extend((last..present).rev().take(unit.kept as usize));
            }
            shown.retain(|number| !new.contains(number));
            let kept = new.into_iter().chain(shown).take(unit.kept as usize);
            self.write(&unit.key(), kept.flat_map(u32::to_be_bytes).collect::<Vec<_>>());
        }
        Ok(())
    }

    fn shown(&self, unit: Unit) -> Result<Vec<u32>> {
        let bytes = self.read(&unit.key())?.unwrap_or_default();
        Ok(bytes.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect())
    }
}

fn last_erasure() -> Key {
    Prefix::Running.key().name("erasure")
}

/// Tests let time pass by restarting a debug build with its clock ahead.
fn pretends_it_never_stopped() -> bool {
    cfg!(debug_assertions) && std::env::var_os("MAKE24_TEST_NEVER_STOPPED").is_some()
}
