//! Answers to taps. Telegram does not count these, so they wait behind no message.

use std::sync::Arc;

use serde::de::IgnoredAny;
use teloxide::payloads::AnswerCallbackQuery;
use teloxide::types::CallbackQueryId;
use tokio::sync::Semaphore;
use tokio::time::sleep;
use tokio_util::task::TaskTracker;

use crate::ids::TapId;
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
    calls: Semaphore,
    tasks: TaskTracker,
}

impl Toasts {
    pub fn new(api: Api) -> Arc<Self> {
        Arc::new(Self { api, calls: Semaphore::new(IN_FLIGHT), tasks: TaskTracker::new() })
    }

    pub fn send(self: &Arc<Self>, tap: TapId, text: Option<String>, alert: bool) {
        let mut answer = AnswerCallbackQuery::new(CallbackQueryId(tap.0));
        answer.text = text.map(|text| text.chars().take(LONGEST).collect());
        answer.show_alert = alert.then_some(true);
        let (toasts, has_room) = (Arc::clone(self), self.tasks.len() < WAITING);
        self.tasks.spawn(async move {
            let delivered = has_room && toasts.deliver(&answer).await;
            if !delivered {
                tracing::debug!("a tap goes unanswered");
            }
        });
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Whether Telegram accepted the answer.
    async fn deliver(&self, answer: &AnswerCallbackQuery) -> bool {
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
