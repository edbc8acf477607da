//! The only sender.
//!
//! Each chat with something to send has a lane: a [`Queue`] and a task that sends from it, one
//! call at a time and within the chat's [`Pace`]. So one chat's trouble is that chat's alone.
//! Posting never waits.

mod courier;
mod letter;
mod pace;
mod queue;
#[cfg(test)]
mod tests;
mod toasts;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

pub use letter::{Content, Kind, Letter, Subject, Text};
use pace::{Gate, Pace};
use queue::{Next, Queue};
use toasts::Toasts;

use super::api::Api;
use super::failure::{Backoff, Failure};
use crate::game::Receipt;
use crate::host::{Barred, Host};
use crate::ids::{ChatId, Place, Stamp, TapId};
use crate::store;

/// Each call in flight takes a file descriptor.
const CALLS_IN_FLIGHT: usize = 64;
/// A message can reach the Bot API this long after its date.
const LAG: Duration = Duration::from_secs(3);

pub struct Outbox {
    api: Api,
    host: Arc<Host>,
    /// `None` with pacing off.
    gate: Option<Mutex<Gate>>,
    lanes: DashMap<ChatId, Lane>,
    calls: Semaphore,
    toasts: Arc<Toasts>,
}

#[derive(Default)]
struct Lane {
    queue: Queue,
    sending: bool,
    wake: Arc<Notify>,
}

impl Outbox {
    pub fn new(api: Api, host: Arc<Host>, pacing: bool) -> Arc<Self> {
        Arc::new(Self {
            toasts: Toasts::new(api.clone()),
            api,
            host,
            gate: pacing.then(Mutex::default),
            lanes: DashMap::new(),
            calls: Semaphore::new(CALLS_IN_FLIGHT),
        })
    }

    pub fn post(self: &Arc<Self>, chat: ChatId, letter: Letter) {
        let mut lane = self.lanes.entry(chat).or_insert_with(|| {
            let lane = Lane::default();
            tokio::spawn(Arc::clone(self).run_lane(chat, Arc::clone(&lane.wake)));
            lane
        });
        lane.queue.push(letter, chat.is_group());
        lane.wake.notify_one();
    }

    pub fn toast(&self, tap: TapId, text: Option<String>, alert: bool) {
        self.toasts.send(tap, text, alert);
    }

    /// Letters waiting or in flight.
    pub fn depth(&self) -> usize {
        self.lanes.iter().map(|lane| lane.queue.len() + usize::from(lane.sending)).sum()
    }

    /// Waits until nothing is left to send.
    pub async fn drained(&self) {
        loop {
            sleep(Duration::from_millis(20)).await;
            if self.depth() == 0 && self.toasts.is_empty() {
                return;
            }
        }
    }

    /// Ends the games where the bot can no longer write, and drops what waits to go there.
    pub async fn bar(&self, place: Place, barred: Barred) -> store::Result<()> {
        self.with_queue(place.chat, |q| q.clear((barred == Barred::Topic).then_some(place.topic)));
        self.host.barred(place, barred).await
    }

    async fn run_lane(self: Arc<Self>, chat: ChatId, wake: Arc<Notify>) {
        let mut pace = Pace::new(self.gate.is_some(), chat.is_group(), Instant::now());
        let mut backoff = Backoff::default();
        loop {
            let now = Instant::now();
            let Some(next) = self.next(chat, &pace, now) else { return };
            match next {
                Next::Send(letter) => self.send(chat, letter, &mut pace, &mut backoff).await,
                Next::WaitUntil(due) => _ = timeout_at(due, wake.notified()).await,
                Next::Empty if pace.forgettable_at() > now => {
                    _ = timeout_at(pace.forgettable_at(), wake.notified()).await;
                }
                Next::Empty => {
                    if self.lanes.remove_if(&chat, |_, lane| lane.queue.len() == 0).is_some() {
                        return;
                    }
                }
            }
        }
    }

    fn next(&self, chat: ChatId, pace: &Pace, now: Instant) -> Option<Next> {
        let spare = self.with_gate(|gate| gate.spare_at(now)).unwrap_or(now);
        let mut lane = self.lanes.get_mut(&chat)?;
        let next = lane.queue.next(now, pace, spare);
        lane.sending = matches!(next, Next::Send(_));
        Some(next)
    }

    async fn send(
        self: &Arc<Self>,
        chat: ChatId,
        mut letter: Letter,
        pace: &mut Pace,
        backoff: &mut Backoff,
    ) {
        let place = Place { chat, topic: letter.topic };
        let call = self.calls.acquire().await;
        if let Some(booked) = self.with_gate(|gate| gate.book(Instant::now())) {
            sleep_until(booked).await;
        }
        // Boxed, so that only the lanes in flight pay for a call's large future.
        let result = Box::pin(courier::carry(&self.api, place, &letter.content)).await;
        drop(call);
        pace.sent(Instant::now());

        let reported = match result {
            Ok(stamp) => {
                *backoff = Backoff::default();
                self.report(place, &letter, stamp).await
            }
            Err(Failure::Migrated(to)) => {
                // The host announces the hand and the results again, in the new chat.
                self.with_queue(chat, |queue| queue.clear(None));
                // Not so the welcome, and adding a bot as an admin upgrades a group at once.
                if letter.kind == Kind::Reply && matches!(letter.content, Content::Message(_, None))
                {
                    self.post(to, letter);
                }
                self.host.migrate(chat, to).await
            }
            Err(Failure::Barred(barred)) if letter.is_a_message() => self.bar(place, barred).await,
            Err(Failure::Refused(reason)) if letter.is_essential() => {
                tracing::error!(
                    chat = chat.0,
                    "a game ends, as Telegram refuses its message: {reason}"
                );
                self.host.barred(place, Barred::Topic).await
            }
            // A deleted message, reactions switched off, an edit that changes nothing.
            Err(Failure::Refused(_) | Failure::Barred(_)) => Ok(()),
            Err(failure) => {
                if backoff.is_fresh() {
                    tracing::warn!(chat = chat.0, "cannot send yet: {failure}");
                }
                pace.pause_until(Instant::now() + backoff.after(&failure));
                letter.retried |= matches!(failure, Failure::Outage(_));
                self.with_queue(chat, |queue| queue.put_back(letter));
                Ok(())
            }
        };
        if let Err(error) = reported {
            tracing::error!(chat = chat.0, "{error}");
        }
    }

    async fn report(
        &self,
        place: Place,
        letter: &Letter,
        stamp: Option<Stamp>,
    ) -> store::Result<()> {
        let class = if letter.is_essential() { "game" } else { "other" };
        metrics::histogram!("make24_outbox_delay_seconds", "class" => class)
            .record(letter.queued.elapsed());
        match (letter.kind, stamp) {
            (Kind::Hand { showing, .. }, Some(stamp)) => {
                let receipt = Receipt { showing, stamp, retried: letter.retried, lag: LAG };
                self.host.shown(place, receipt).await
            }
            (Kind::Result(game), _) => self.host.delivered(place, game).await,
            _ => Ok(()),
        }
    }

    fn with_queue(&self, chat: ChatId, change: impl FnOnce(&mut Queue)) {
        if let Some(mut lane) = self.lanes.get_mut(&chat) {
            change(&mut lane.queue);
        }
    }

    fn with_gate<T>(&self, ask: impl FnOnce(&mut Gate) -> T) -> Option<T> {
        Some(ask(&mut self.gate.as_ref()?.lock().unwrap_or_else(PoisonError::into_inner)))
    }
}
