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

const IN_FLIGHT: usize = 32;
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
        if self.tasks.len() >= WAITING {
            return;
        }
        let mut answer = AnswerCallbackQuery::new(CallbackQueryId(tap.0));
        answer.text = text.map(|text| text.chars().take(LONGEST).collect());
        answer.show_alert = alert.then_some(true);
        self.tasks.spawn(Arc::clone(self).deliver(answer));
    }

    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty()
    }

    async fn deliver(self: Arc<Self>, answer: AnswerCallbackQuery) {
        let mut backoff = Backoff::default();
        for _ in 0..TRIES {
            let call = self.calls.acquire().await;
            let result = Box::pin(self.api.call::<IgnoredAny, _>(&answer)).await;
            drop(call);
            let Err(failure @ Failure::Outage(_)) = result else { return };
            sleep(backoff.after(&failure)).await;
        }
    }
}
