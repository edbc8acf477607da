//! Which of a chat's messages may go when.
//!
//! A call that is slow or refused holds up its own priority and those below it, not those above.
//! If a 429 was meant for the whole chat, they are soon told so themselves.

use std::sync::Arc;

use tokio::sync::Notify;
use tokio::time::Instant;

use super::limits::{ChatLimit, OverallLimit};
use super::outgoing::{Kind, Outgoing, Priority};
use super::queue::{KEEPS_ORDER, Next, Queue};
use crate::ids::ChatId;
use crate::telegram::failure::{Backoff, Failure};

pub struct ChatState {
    pub queue: Queue,
    pub limit: ChatLimit,
    /// Wakes the chat's task.
    pub wake: Arc<Notify>,
    /// Indexed by [`Priority`].
    calls: [CallState; Priority::COUNT],
}

/// The calls of one priority, of which one is in flight at a time.
#[derive(Default)]
struct CallState {
    in_flight: bool,
    /// Until then, the call in flight holds up more urgent ones.
    keeps_order_until: Option<Instant>,
    paused_until: Option<Instant>,
    backoff: Backoff,
}

impl CallState {
    fn end(&mut self) {
        (self.in_flight, self.keeps_order_until) = (false, None);
    }
}

impl ChatState {
    pub fn new(limit: ChatLimit) -> Self {
        Self { queue: Queue::default(), limit, wake: Arc::default(), calls: Default::default() }
    }

    /// A message that is to be sent counts as in flight until `finish` or `retry`.
    pub fn next(&mut self, now: Instant, overall: &OverallLimit) -> Next {
        let next = self.queue.next(now, |message| {
            let priority = message.priority();
            let (this_and_higher, lower) = self.calls.split_at(priority as usize + 1);
            if this_and_higher.iter().any(|call| call.in_flight) {
                return None;
            }
            let pauses = this_and_higher.iter().filter_map(|call| call.paused_until);
            let order = lower.iter().filter_map(|call| call.keeps_order_until);
            let limits = [self.limit.allows_at(message, now), overall.allows_at(priority, now)];
            pauses.chain(order).chain(limits).max()
        });
        match &next {
            Next::Send(message) => {
                let call = &mut self.calls[message.priority() as usize];
                call.in_flight = true;
                call.keeps_order_until =
                    (!matches!(message.kind, Kind::Unhurried(_) | Kind::Tidying))
                        .then(|| now + KEEPS_ORDER);
                self.limit.call_started(now);
                next
            }
            Next::WaitUntil(_) => next,
            Next::Wait => self.idle_at().map_or(next, Next::WaitUntil),
        }
    }

    pub fn finish(&mut self, priority: Priority) {
        self.calls[priority as usize] = CallState::default();
        self.queue.finish(priority);
    }

    pub fn retry(&mut self, chat: ChatId, priority: Priority, failure: &Failure, timed_out: bool) {
        let call = &mut self.calls[priority as usize];
        if call.backoff.is_fresh() {
            tracing::warn!(chat = chat.0, "cannot send yet: {failure}");
        }
        call.end();
        call.paused_until = Some(Instant::now() + call.backoff.after(failure));
        if let Some(message) = self.queue.retry(priority) {
            message.may_have_arrived |= matches!(failure, Failure::Outage(_));
            message.timed_out |= timed_out;
        }
    }

    /// The panic has ended all calls. Returns the hand or result that is given up, if any.
    pub fn recover_from_panic(&mut self) -> Option<Outgoing> {
        self.calls.iter_mut().for_each(CallState::end);
        self.queue.recover_from_panic()
    }

    /// When the chat can be forgotten; `None` while it has anything to send.
    pub fn idle_at(&self) -> Option<Instant> {
        if self.queue.len() > 0 || self.calls.iter().any(|call| call.in_flight) {
            return None;
        }
        self.calls.iter().filter_map(|call| call.paused_until).chain([self.limit.full_at()]).max()
    }
}
