//! Answers to taps and inline queries. Telegram does not count these, so they wait behind no message.

use std::sync::Arc;

use serde::Serialize;
use serde::de::IgnoredAny;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::requests::Payload;
use teloxide::types::CallbackQueryId;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use crate::game::HintId;
use crate::host::{Host, Report};
use crate::ids::{ChatTopic, TapId};
use crate::panics::contained;
use crate::telegram::api::Api;
use crate::telegram::failure::{Backoff, Failure};

/// With calls that take 0.1 s, this is 1,280 taps a second: more than polling can bring.
const IN_FLIGHT: usize = 128;
const WAITING: usize = 4096;
/// A tap's answer is of no use after a few seconds.
const TRIES: usize = 3;
const LONGEST: usize = 200;

pub struct Toasts {
    api: Api,
    host: Arc<Host>,
    calls: Semaphore,
    tasks: TaskTracker,
}

impl Toasts {
    pub fn new(api: Api, host: Arc<Host>) -> Arc<Self> {
        Arc::new(Self { api, host, calls: Semaphore::new(IN_FLIGHT), tasks: TaskTracker::new() })
    }

    /// A hint stays until it is closed, and the host is told when it has been shown.
    pub fn send(
        self: &Arc<Self>,
        tap: TapId,
        text: Option<String>,
        hint: Option<(ChatTopic, HintId)>,
    ) {
        let mut answer = AnswerCallbackQuery::new(CallbackQueryId(tap.0));
        answer.text = text.map(|text| text.chars().take(LONGEST).collect());
        answer.show_alert = hint.map(|_| true);
        self.answer(answer, hint);
    }

    /// Has the tapper's app follow a link to the bot. Apps ignore a link that comes with a text.
    pub fn open(self: &Arc<Self>, tap: TapId, link: &str) {
        let mut answer = AnswerCallbackQuery::new(CallbackQueryId(tap.0));
        answer.url = link.parse().ok();
        self.answer(answer, None);
    }

    pub fn answer(
        self: &Arc<Self>,
        answer: impl Payload + Serialize + Send + Sync + 'static,
        hint: Option<(ChatTopic, HintId)>,
    ) {
        if self.tasks.len() >= WAITING {
            return;
        }
        let toasts = Arc::clone(self);
        self.tasks.spawn(async move {
            if let (true, Some((place, hint))) = (toasts.deliver(&answer).await, hint) {
                contained(toasts.host.report(Report::HintShown(place.into(), hint))).await;
            }
        });
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Whether Telegram accepted the answer.
    async fn deliver(&self, answer: &(impl Payload + Serialize)) -> bool {
        let (mut backoff, mut tries) = (Backoff::default(), 0);
        loop {
            let permit = self.calls.acquire().await;
            let result = Box::pin(self.api.call::<IgnoredAny, _>(answer)).await;
            drop(permit);
            tries += 1;
            match result {
                Err(failure @ Failure::Outage(_)) if tries < TRIES => {
                    sleep(backoff.after(&failure)).await;
                }
                result => return result.is_ok(),
            }
        }
    }
}
