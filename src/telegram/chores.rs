//! Calls that nobody waits for: deleting a quiet race's messages, and setting one chat's menu. They
//! go apart from the outbox, so none can hold up a hand, and apart from each other.

use std::sync::Arc;

use futures::{StreamExt, stream};
use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{DeleteMessages, GetChatMember};
use teloxide::types;
use teloxide::types::UserId;
use tokio::sync::mpsc;

use super::api::Api;
use super::failure::Failure;
use super::menu;
use crate::host::{Host, Report};
use crate::ids::{ChatTopic, MessageId};
use crate::language::Language;
use crate::panics::contained;
use crate::store;
use crate::store::MessageToDelete;

/// Any more are dropped.
const WAITING: usize = 1024;
/// As many as Telegram takes in one call.
const DELETED_AT_ONCE: usize = 100;
/// A group whose calls are slow or must wait holds up no other.
const TIDIED_AT_ONCE: usize = 16;

pub enum Chore {
    CheckRightToDelete,
    Delete(Vec<MessageToDelete>),
    Menu(Option<Language>),
}

type Queue = mpsc::Sender<(ChatTopic, Chore)>;

pub struct Chores {
    tidying: Queue,
    menus: Queue,
}

pub struct Worker {
    pub api: Api,
    pub host: Arc<Host>,
    pub bot: UserId,
    pub has_table: bool,
}

#[derive(Deserialize)]
pub(super) struct Rights {
    #[serde(default)]
    can_delete_messages: bool,
}

impl Chores {
    pub fn start(worker: Worker) -> Self {
        let worker = Arc::new(worker);
        // Menus go in order, so that a chat ends up with the language that it chose last.
        Self { tidying: Arc::clone(&worker).work(TIDIED_AT_ONCE), menus: worker.work(1) }
    }

    pub fn add(&self, place: ChatTopic, chore: Chore) {
        let queue = if matches!(chore, Chore::Menu(_)) { &self.menus } else { &self.tidying };
        _ = queue.try_send((place, chore));
    }
}

impl Worker {
    fn work(self: Arc<Self>, at_once: usize) -> Queue {
        let (queue, mut waiting) = mpsc::channel(WAITING);
        let chores = stream::poll_fn(move |cx| waiting.poll_recv(cx));
        tokio::spawn(chores.for_each_concurrent(at_once, move |(place, chore)| {
            let worker = Arc::clone(&self);
            async move { _ = contained(worker.carry_out(place, chore)).await }
        }));
        queue
    }

    async fn carry_out(&self, place: ChatTopic, chore: Chore) -> store::Result<()> {
        let chat = types::ChatId(place.chat.0);
        let lacks_right = match chore {
            Chore::Menu(language) => {
                // Telegram refuses it for a player who has only ever been at the table.
                _ = menu::set_for_chat(&self.api, place.chat, language, self.has_table).await;
                false
            }
            Chore::CheckRightToDelete => self.lacks_right(chat).await,
            Chore::Delete(litter) => {
                let (mut own, mut players) = (Vec::new(), Vec::new());
                for message in litter {
                    match message {
                        MessageToDelete::Own(message) => own.push(message),
                        MessageToDelete::Players(message) => players.push(message),
                    }
                }
                // One message that the bot may not delete fails a whole call, and its own it may.
                _ = self.delete(chat, &own).await;
                self.delete(chat, &players).await.is_err() && self.lacks_right(chat).await
            }
        };
        if lacks_right {
            self.host.report(Report::MayNotDelete(place.into())).await
        } else {
            Ok(())
        }
    }

    async fn delete(&self, chat: types::ChatId, messages: &[MessageId]) -> Result<(), Failure> {
        for some in messages.chunks(DELETED_AT_ONCE) {
            let ids = some.iter().map(|message| types::MessageId(message.0));
            self.api.call_until_answered::<IgnoredAny, _>(&DeleteMessages::new(chat, ids)).await?;
        }
        Ok(())
    }

    async fn lacks_right(&self, chat: types::ChatId) -> bool {
        let rights = self.api.call_until_answered(&GetChatMember::new(chat, self.bot)).await;
        rights.is_ok_and(|rights: Rights| !rights.can_delete_messages)
    }
}
