//! The only sender. Posting never waits.
//!
//! | Module | Its job |
//! |---|---|
//! | `outgoing` | a message, edit or reaction to be sent, and its priority |
//! | `limits` | when Telegram's flood limits allow each priority a call |
//! | `queue` | one chat's waiting messages: what is merged, what is dropped, what goes next |
//! | `chat` | one chat's calls in flight and pauses: which priority may go when |
//! | `sender` | a task for each chat that sends from its queue, and retries |
//! | `transport` | the calls to the Bot API, and the reports to the host |
//! | `toasts` | answers to taps and inline queries, which need no queue |

mod chat;
mod limits;
mod outgoing;
mod queue;
mod sender;
#[cfg(test)]
mod tests;
mod toasts;
mod transport;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::Duration;

use teloxide::payloads::AnswerInlineQuery;
use tokio::time::sleep;

pub use outgoing::{Content, Kind, Outgoing, Subject, Text};
use sender::Sender;
use toasts::Toasts;
use transport::ApiTransport;
pub use transport::call;

use super::api::Api;
use crate::game::HintId;
use crate::host::{Host, Unreachable};
use crate::ids::{ChatId, ChatTopic, TapId, TopicId};
use crate::store;

pub struct Outbox {
    sender: Arc<Sender<ApiTransport>>,
    toasts: Arc<Toasts>,
}

impl Outbox {
    pub fn new(api: Api, host: Arc<Host>, pacing: bool) -> Arc<Self> {
        let toasts = Toasts::new(api.clone(), Arc::clone(&host));
        Arc::new(Self { sender: Sender::new(ApiTransport { api, host }, pacing), toasts })
    }

    pub fn post(&self, chat: ChatId, message: Outgoing) {
        self.sender.post(chat, message);
    }

    pub fn toast(&self, tap: TapId, text: Option<String>, hint: Option<(ChatTopic, HintId)>) {
        self.toasts.send(tap, text, hint);
    }

    /// Answers a tap by opening a link to the bot.
    pub fn open(&self, tap: TapId, link: &str) {
        self.toasts.open(tap, link);
    }

    pub fn answer(&self, query: AnswerInlineQuery) {
        self.toasts.answer(query, None);
    }

    /// Telegram does not say which chat an inline message is in. So each has a queue of its own, at
    /// a group's pace, under an id that is lower than any chat's.
    pub fn edit_inline(&self, kind: Kind, message: String, text: Text) {
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&message);
        let queue = ChatId(i64::MIN + (hash >> 2).cast_signed());
        let edit = Content::InlineEdit(message, text);
        self.post(queue, Outgoing::new(TopicId::GENERAL, kind, edit));
    }

    /// Messages waiting or in flight.
    pub fn depth(&self) -> usize {
        self.sender.depth()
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
    pub async fn bar(&self, place: ChatTopic, unreachable: Unreachable) -> store::Result<()> {
        self.sender.bar(place, unreachable).await
    }
}
