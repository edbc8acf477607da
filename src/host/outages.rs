//! When the bot could not hear, so that no hand of a set is charged for it.
//!
//! While such a hand is open, the front is asked about twice a second how far it has heard. A
//! long gap between two answers is an outage, whatever caused it.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use crate::time::Moment;

/// A sound link leaves shorter gaps.
const SHORTEST: Duration = Duration::from_secs(3);
const REMEMBERED: usize = 64;

#[derive(Default)]
pub struct Outages {
    log: Mutex<Log>,
    watch: Watch,
}

/// Outages are looked for as long as a copy of this lives.
#[derive(Clone, Default)]
pub struct Watch(Arc<()>);

#[derive(Default)]
struct Log {
    heard: Moment,
    stopped: Moment,
    started: Moment,
    /// Nothing has been heard since the start.
    restarted: bool,
    gaps: VecDeque<Gap>,
}

#[derive(Clone, Copy)]
struct Gap {
    from: Moment,
    to: Moment,
    /// It is an outage however short it is.
    restart: bool,
}

impl Outages {
    pub fn watch(&self) -> Watch {
        self.watch.clone()
    }

    pub fn is_watched(&self) -> bool {
        Arc::strong_count(&self.watch.0) > 1
    }

    /// The bot starts, and had heard up to `heard` when it last ran.
    pub fn restarted(&self, heard: Moment) {
        let (stopped, started) = (heard, Moment::steady());
        *self.log.lock() = Log { heard, stopped, started, restarted: true, gaps: VecDeque::new() };
    }

    pub fn heard(&self, until: Moment) {
        let (watched, mut log) = (self.is_watched(), self.log.lock());
        let gap = log.gap_to(until);
        if gap.restart || (watched && gap.length_after(gap.from) > Duration::ZERO) {
            log.gaps.truncate(REMEMBERED - 1);
            log.gaps.push_front(gap);
        }
        (log.heard, log.restarted) = (log.heard.max(until), false);
    }

    /// How much of the time from `since` to `now` fell in outages, one under way included.
    pub fn total(&self, since: Moment, now: Moment) -> Duration {
        let log = self.log.lock();
        log.gaps.iter().chain([&log.gap_to(now)]).map(|gap| gap.length_after(since)).sum()
    }

    /// How far the front had heard when the server last stopped, if that was after `since`.
    pub fn stop_after(&self, since: Moment) -> Option<Moment> {
        let Log { stopped, started, .. } = *self.log.lock();
        (since < started).then_some(stopped)
    }
}

impl Log {
    fn gap_to(&self, to: Moment) -> Gap {
        Gap { from: self.heard, to, restart: self.restarted }
    }
}

impl Gap {
    fn length_after(self, since: Moment) -> Duration {
        let length = self.to.since(self.from.max(since));
        if self.restart || length > SHORTEST { length } else { Duration::ZERO }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: u64) -> Moment {
        Moment(second * 1000)
    }

    #[test]
    fn only_long_gaps_after_the_hand_was_shown_count() {
        let outages = Outages::default();
        let _watch = outages.watch();
        [1, 2, 5, 15, 16].into_iter().for_each(|second| outages.heard(at(second)));
        let total = |since, now| outages.total(at(since), at(now)).as_secs();
        assert_eq!([total(0, 17), total(9, 17), total(13, 17), total(0, 30)], [10, 6, 0, 24]);
    }

    #[test]
    fn a_restart_counts_however_short() {
        let outages = Outages::default();
        outages.restarted(at(10));
        assert_eq!(outages.total(at(5), at(11)).as_secs(), 1);
        outages.heard(at(12));
        assert_eq!(outages.total(at(5), at(13)).as_secs(), 2);
    }
}
