//! When Telegram's flood limits allow a call.

use std::time::Duration;

use tokio::time::Instant;

use super::outgoing::{Outgoing, Priority};
use crate::ids::ChatId;

/// The calls that a chat can save up.
const BURST: f64 = 3.0;
/// With this much of a call left, a group's next hand waits 2.5 s at most.
const LEFT_FOR_A_HAND: f64 = 0.25;
/// Telegram allows a chat one call a second.
const PRIVATE_INTERVAL: Duration = Duration::from_millis(1020);
/// It allows a group twenty a minute: the burst and seventeen more.
const GROUP_INTERVAL: Duration = Duration::from_millis(3350);
/// It allows all chats thirty a second. These take 1.1 s, since calls arrive unevenly.
const OVERALL_INTERVAL: Duration = Duration::from_millis(37);
/// A remark that has waited this long may take what was left for a reply.
const REMARK_OVERDUE: Duration = Duration::from_secs(5);

/// One chat's token bucket. A lower priority must leave more in it, so a hand never waits longer
/// than one interval, and under pressure it is the remarks that wait, and merge.
pub struct ChatLimit {
    /// The time that it takes to earn one call.
    interval: Duration,
    full_at: Instant,
}

impl ChatLimit {
    pub fn new(chat: ChatId, pacing: bool) -> Self {
        let interval = if chat.is_group() { GROUP_INTERVAL } else { PRIVATE_INTERVAL };
        Self { interval: if pacing { interval } else { Duration::ZERO }, full_at: Instant::now() }
    }

    pub fn allows_at(&self, message: &Outgoing, now: Instant) -> Instant {
        let leaving = |calls: f64| {
            let may_lack = self.interval.mul_f64(BURST - 1.0 - calls);
            now + self.full_at.saturating_duration_since(now).saturating_sub(may_lack)
        };
        match message.priority() {
            Priority::Game => leaving(0.0),
            Priority::Reply => leaving(LEFT_FOR_A_HAND),
            Priority::Remark => (message.queued + REMARK_OVERDUE)
                .clamp(leaving(LEFT_FOR_A_HAND), leaving(LEFT_FOR_A_HAND + 1.0)),
            Priority::Decoration => leaving(BURST - 1.0),
        }
    }

    pub fn call_started(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now) + self.interval;
    }

    /// Telegram may have counted the call as late as this.
    pub fn call_ended(&mut self, now: Instant) {
        self.full_at = self.full_at.max(now + self.interval);
    }

    /// From then on, the chat's past calls no longer matter.
    pub fn full_at(&self) -> Instant {
        self.full_at
    }
}

/// The limit on all chats together: evenly spaced turns, which calls book ahead.
pub struct OverallLimit {
    interval: Duration,
    next_turn: Instant,
}

impl OverallLimit {
    pub fn new(pacing: bool) -> Self {
        let interval = if pacing { OVERALL_INTERVAL } else { Duration::ZERO };
        Self { interval, next_turn: Instant::now() }
    }

    /// When a call may book. A lower priority waits until fewer turns are booked ahead.
    pub fn allows_at(&self, priority: Priority, now: Instant) -> Instant {
        let may_be_booked = match priority {
            Priority::Game => Duration::MAX,
            Priority::Reply | Priority::Remark => Duration::from_millis(200),
            Priority::Decoration => Duration::ZERO,
        };
        now + self.next_turn.saturating_duration_since(now).saturating_sub(may_be_booked)
    }

    pub fn book(&mut self, now: Instant) -> Instant {
        let turn = self.next_turn.max(now);
        self.next_turn = turn + self.interval;
        turn
    }
}
