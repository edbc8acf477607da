//! The arithmetic of Telegram's flood limits.
//!
//! Limits are kept as sliding windows over the times of past sends, since a token bucket's burst
//! can overrun a window. Each window is a little longer than Telegram's, to allow for jitter.
//!
//! A group's twenty sends a minute are shared out so that no hand waits longer than [`HOLD`].
//! A send goes at once only if it leaves room for all the hands that could follow it. A hand that
//! would not is held until it does, but no longer than [`HOLD`]. So the hands that follow the last
//! send to leave that room come no sooner than [`soonest`] says, and their room is there.

use std::collections::VecDeque;
use std::time::Duration;

use tokio::time::Instant;

/// In any chat: one a second, after a burst of three.
const BEAT: Duration = Duration::from_millis(1020);
const BURST: u32 = 3;
/// In a group: twenty a minute.
const GROUP: Limit = Limit { sends: 20, within: Duration::from_millis(60_500) };
/// In all: thirty a second, of which the last six are for hands and results.
const OVERALL: Limit = Limit { sends: 30, within: Duration::from_millis(1100) };
const OVERALL_RESERVE: usize = 6;
/// The longest that a hand is held back in a group that is short of room.
const HOLD: Duration = Duration::from_millis(2500);
/// Room is kept for this many, ten hands and a result, however fast they are solved,
const RACE: u32 = 11;
/// and for any number that each take the players this long.
const THINK: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
struct Limit {
    sends: usize,
    within: Duration,
}

/// The times of the latest sends, oldest first.
#[derive(Default)]
struct Log(VecDeque<Instant>);

impl Log {
    fn note(&mut self, limit: Limit, at: Instant) {
        if self.0.len() == limit.sends {
            self.0.pop_front();
        }
        self.0.push_back(at);
    }

    /// When the window next has room for `count` more; `None` if it always had.
    fn room_at(&self, limit: Limit, count: usize) -> Option<Instant> {
        let must_leave = (self.0.len() + count).checked_sub(limit.sends + 1)?;
        self.0.get(must_leave).map(|sent| *sent + limit.within)
    }
}

/// One chat's limits.
pub struct Pace {
    limited: bool,
    in_group: bool,
    /// Until then, nothing goes: after a 429 or a failure.
    paused: Instant,
    /// When the chat's whole burst is available again.
    rested: Instant,
    log: Log,
}

impl Pace {
    pub fn new(limited: bool, in_group: bool, now: Instant) -> Self {
        Self { limited, in_group, paused: now, rested: now, log: Log::default() }
    }

    /// `at` is when the answer came, which is never before Telegram counted the call.
    pub fn sent(&mut self, at: Instant) {
        if !self.limited {
            return;
        }
        self.rested = self.rested.max(at) + BEAT;
        if self.in_group {
            self.log.note(GROUP, at);
        }
    }

    pub fn pause_until(&mut self, end: Instant) {
        self.paused = end;
    }

    /// When a hand or a result may go that has waited since `queued`.
    pub fn essential_at(&self, queued: Instant, now: Instant) -> Instant {
        let allowed = self.log.room_at(GROUP, 1).unwrap_or(now);
        self.burst_at(1, now).max(allowed).max(self.spare_at(1, now).min(queued + HOLD))
    }

    /// When anything else may go, and still let a hand follow at once.
    pub fn optional_at(&self, now: Instant) -> Instant {
        self.burst_at(2, now).max(self.spare_at(2, now))
    }

    /// When the chat's past no longer matters.
    pub fn forgettable_at(&self) -> Instant {
        let last = self.log.0.back().map_or(self.rested, |last| *last + GROUP.within);
        last.max(self.rested).max(self.paused)
    }

    /// When `count` sends could go back to back.
    fn burst_at(&self, count: u32, now: Instant) -> Instant {
        let rested_enough = self.rested.checked_sub(BEAT * (BURST - count));
        rested_enough.unwrap_or(now).max(self.paused).max(now)
    }

    /// When `count` sends would leave room for every hand that could follow them.
    fn spare_at(&self, count: usize, now: Instant) -> Instant {
        let for_hand = |n| self.log.room_at(GROUP, count + n as usize)?.checked_sub(soonest(n));
        (0..GROUP.sends as u32).filter_map(for_hand).fold(now, Instant::max)
    }
}

/// How soon after a send the `n`th hand can need its room, if each is held as long as it may be.
fn soonest(n: u32) -> Duration {
    n * if n <= RACE { HOLD } else { HOLD + THINK }
}

/// The limit on all chats together.
#[derive(Default)]
pub struct Gate(Log);

impl Gate {
    /// Books the next free moment.
    pub fn book(&mut self, now: Instant) -> Instant {
        let at = self.0.room_at(OVERALL, 1).map_or(now, |room| room.max(now));
        self.0.note(OVERALL, at);
        at
    }

    /// When there is room to spare for more than hands and results.
    pub fn spare_at(&self, now: Instant) -> Instant {
        self.0.room_at(OVERALL, OVERALL_RESERVE + 1).unwrap_or(now)
    }
}
