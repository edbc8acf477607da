//! A task for each chat that has something to send, so that one chat's trouble is its own.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};
use tokio::time::{Instant, sleep, sleep_until};

use super::chat::ChatState;
use super::limits::{ChatLimit, OverallLimit};
use super::outgoing::{Content, Kind, Outgoing};
use super::queue::Next;
use super::transport::Transport;
use crate::game::ShowReport;
use crate::host::{Report, Unreachable};
use crate::ids::{ChatId, ChatTopic, Stamp};
use crate::panics::contained;
use crate::store;
use crate::store::{Post, Posted};
use crate::telegram::failure::Failure;

/// Each call in flight takes a file descriptor. Hands and results have their own, which slow
/// calls of other kinds cannot use up.
const ESSENTIAL_CALLS: usize = 64;
const OPTIONAL_CALLS: usize = 32;
const TIMEOUT: Duration = Duration::from_secs(17);
/// One silent call may be a dead connection. Two are a stalled Telegram, which posts a copy for
/// every try once it recovers.
const TIMEOUT_AFTER_SILENCE: Duration = Duration::from_secs(70);
const PAUSE_AFTER_PANIC: Duration = Duration::from_millis(500);
/// A message can reach the Bot API this long after its date.
const LAG: Duration = Duration::from_secs(3);

pub struct Sender<T> {
    transport: T,
    pacing: bool,
    overall: Mutex<OverallLimit>,
    chats: DashMap<ChatId, Box<ChatState>>,
    essential_calls: Semaphore,
    optional_calls: Semaphore,
}

impl<T: Transport> Sender<T> {
    pub fn new(transport: T, pacing: bool) -> Arc<Self> {
        Arc::new(Self {
            transport,
            pacing,
            overall: Mutex::new(OverallLimit::new(pacing)),
            chats: DashMap::new(),
            essential_calls: Semaphore::new(ESSENTIAL_CALLS),
            optional_calls: Semaphore::new(OPTIONAL_CALLS),
        })
    }

    pub fn post(self: &Arc<Self>, chat: ChatId, message: Outgoing) {
        // Without pacing, nothing tells whether a call is to spare.
        if message.kind == Kind::Tidying && !self.pacing {
            return;
        }
        let mut state = self.chats.entry(chat).or_insert_with(|| {
            let state = ChatState::new(ChatLimit::new(chat, self.pacing));
            tokio::spawn(Arc::clone(self).supervise(chat, Arc::clone(&state.wake)));
            Box::new(state)
        });
        state.queue.push(message);
        state.wake.notify_one();
    }

    pub fn depth(&self) -> usize {
        self.chats.iter().map(|state| state.queue.len()).sum()
    }

    pub async fn bar(&self, place: ChatTopic, unreachable: Unreachable) -> store::Result<()> {
        let topic = (unreachable == Unreachable::Topic).then_some(place.topic);
        self.with_chat(place.chat, |state| state.queue.clear(topic));
        self.transport.report(Report::Unreachable(place.into(), unreachable)).await
    }

    /// Starts the chat's loop again after a panic, which the panic hook has logged.
    async fn supervise(self: Arc<Self>, chat: ChatId, wake: Arc<Notify>) {
        while AssertUnwindSafe(self.run(chat, &wake)).catch_unwind().await.is_err() {
            let given_up = self.with_chat(chat, ChatState::recover_from_panic);
            if let Some(Outgoing { topic, .. }) = given_up.flatten() {
                let ending = self.end_game(ChatTopic { chat, topic }, "sending it panics");
                Box::pin(contained(ending)).await;
            }
            sleep(PAUSE_AFTER_PANIC).await;
        }
    }

    /// Sends until the chat has nothing left to send or to remember.
    async fn run(self: &Arc<Self>, chat: ChatId, wake: &Notify) {
        let mut calls = FuturesUnordered::new();
        loop {
            let now = Instant::now();
            let is_idle = |state: &ChatState| state.idle_at().is_some_and(|at| at <= now);
            if self.chats.remove_if(&chat, |_, state| is_idle(state)).is_some() {
                return;
            }
            let due = match self.with_chat(chat, |state| state.next(now, &self.overall.lock())) {
                None => return,
                Some(Next::Send(message)) => {
                    calls.push(self.send(chat, message));
                    // To look again at what waits behind it, once the call is under way.
                    wake.notify_one();
                    None
                }
                Some(Next::WaitUntil(due)) => Some(due),
                Some(Next::Wait) => None,
            };
            tokio::select! {
                // A new call books its turn before another chat looks at the overall limit.
                biased;
                Some(()) = calls.next() => {}
                () = wake.notified() => {}
                () = sleep_until(due.unwrap_or(now)), if due.is_some() => {}
            }
        }
    }

    /// One try at a message, and all that follows from its outcome.
    async fn send(self: &Arc<Self>, chat: ChatId, message: Outgoing) {
        let (place, priority) = (ChatTopic { chat, topic: message.topic }, message.priority());
        let (result, took, timed_out) = self.call(place, &message).await;
        self.with_chat(chat, |state| state.limit.call_ended(Instant::now()));
        let reported = match result {
            Ok(stamp) => self.accepted(place, &message, stamp, took).await,
            Err(Failure::Migrated(to)) => {
                // The host announces the hand and the results again, in the new chat.
                self.with_chat(chat, |state| state.queue.clear(None));
                // Not so the welcome, and adding a bot as an admin upgrades a group at once.
                if message.kind == Kind::Reply
                    && matches!(message.content, Content::Message(_, None))
                {
                    let again = Outgoing::new(message.topic, message.kind, message.content);
                    self.post(to, Outgoing { quiet: message.quiet, ..again });
                }
                self.transport.report(Report::Migrated { from: chat, to }).await
            }
            Err(Failure::Unreachable(unreachable)) if message.is_text() => {
                let barred = self.bar(place, unreachable).await;
                match message.kind {
                    // It would be out of date by the time that the chat can be reached again.
                    Kind::Unhurried(id) => self.transport.report(Report::Settled(id)).await,
                    _ => barred,
                }
            }
            Err(Failure::Refused(why)) if message.is_essential() => {
                self.end_game(place, &why).await
            }
            // A deleted message, reactions switched off, an edit that changes nothing.
            Err(Failure::Refused(_) | Failure::Unreachable(_)) => match message.kind {
                Kind::Owed(id) | Kind::Unhurried(id) => {
                    self.transport.report(Report::Settled(id)).await
                }
                _ => Ok(()),
            },
            Err(failure) => {
                self.with_chat(chat, |state| state.retry(chat, priority, &failure, timed_out));
                return;
            }
        };
        if let Err(error) = reported {
            tracing::error!(chat = chat.0, "{error}");
        }
        self.with_chat(chat, |state| state.finish(priority));
    }

    /// Also returns how long the call took, and whether it ran out of time.
    async fn call(
        &self,
        place: ChatTopic,
        message: &Outgoing,
    ) -> (Result<Option<Stamp>, Failure>, Duration, bool) {
        let calls =
            if message.is_essential() { &self.essential_calls } else { &self.optional_calls };
        let _permit = calls.acquire().await;
        let turn = self.overall.lock().book(Instant::now());
        // Even a sleep into the past can last until the timer's next tick.
        if turn > Instant::now() {
            sleep_until(turn).await;
        }
        let timeout = if message.timed_out { TIMEOUT_AFTER_SILENCE } else { TIMEOUT };
        let started = Instant::now();
        let result = self.transport.send(place, message, timeout).await;
        let took = started.elapsed();
        (result, took, took >= timeout)
    }

    async fn accepted(
        &self,
        place: ChatTopic,
        message: &Outgoing,
        stamp: Option<Stamp>,
        took: Duration,
    ) -> store::Result<()> {
        let class = if message.is_essential() { "game" } else { "other" };
        metrics::histogram!("make24_outbox_delay_seconds", "class" => class)
            .record(message.queued.elapsed());
        if let Some(stamp) = stamp.filter(|_| message.quiet && message.is_part_of_a_race()) {
            self.transport.report(Report::PostedQuietly(place.into(), stamp.message)).await?;
        }
        let report = match (message.kind, stamp) {
            (Kind::Hand { show_id, .. }, Some(_)) => Report::Shown(
                place.into(),
                ShowReport { show_id, stamp, retried: message.may_have_arrived, took, lag: LAG },
            ),
            (Kind::Hint(hint), _) => Report::HintShown(place.into(), hint),
            (Kind::Result(game), _) => Report::Delivered(place.into(), game),
            (Kind::Tracked, Some(stamp)) => {
                let Some((tag, language)) = message.tag.clone() else { return Ok(()) };
                Report::Posted(tag, Post { at: Posted::Message(place, stamp.message), language })
            }
            (Kind::Owed(id) | Kind::Unhurried(id), _) => Report::Settled(id),
            _ => return Ok(()),
        };
        self.transport.report(report).await
    }

    async fn end_game(&self, place: ChatTopic, why: &str) -> store::Result<()> {
        tracing::error!(chat = place.chat.0, "a game ends, as its message cannot be sent: {why}");
        self.transport.report(Report::Unreachable(place.into(), Unreachable::Topic)).await
    }

    fn with_chat<R>(&self, chat: ChatId, change: impl FnOnce(&mut ChatState) -> R) -> Option<R> {
        self.chats.get_mut(&chat).map(|mut state| change(&mut state))
    }
}
