//! Finding out whether a player is an admin, without holding up anybody else.
//!
//! The answer is yes, no, or that Telegram would not say, in which case the player is asked to
//! try again. Nothing is cached, so a demoted admin has lost their rights by the next tap.

use std::collections::VecDeque;
use std::sync::Arc;

use dashmap::DashMap;
use dashmap::mapref::entry::Entry;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teloxide::payloads::{GetChatAdministrators, GetChatMember};
use teloxide::requests::Payload;
use teloxide::types::{self, UserId};
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::api::Api;
use super::contain::contained;
use super::failure::Failure;
use crate::game::Says;
use crate::host::{Action, Handled, Host, Request};
use crate::ids::{ChatId, PlayerId};
use crate::store::Result;

const LOOKUPS_IN_FLIGHT: usize = 16;
/// Requests that may wait in one chat. For more, the rights stay unknown.
const MOST_WAITING: usize = 64;

pub struct Rights {
    api: Api,
    host: Arc<Host>,
    /// The chats with a lookup under way, and their commands that came after it.
    waiting: DashMap<ChatId, VecDeque<Request>>,
    lookups: Semaphore,
    /// The methods that drew a 429 in a chat, and until when.
    paused: DashMap<(ChatId, &'static str), Instant>,
}

#[derive(Deserialize)]
struct Member {
    status: String,
}

#[derive(Deserialize)]
struct Admin {
    user: User,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

impl Rights {
    pub fn new(api: Api, host: Arc<Host>) -> Arc<Self> {
        Arc::new(Self {
            api,
            host,
            waiting: DashMap::new(),
            lookups: Semaphore::new(LOOKUPS_IN_FLIGHT),
            paused: DashMap::new(),
        })
    }

    /// Hands a request to the host: at once, or after a lookup in the background.
    pub async fn submit(self: &Arc<Self>, mut request: Request) -> Result<()> {
        // Commands keep their order; answers are against the clock, and wait for nothing.
        let urgent =
            matches!(request.action, Action::Say(Says::Text { .. }) | Action::Press { .. });
        if urgent || !self.waiting.contains_key(&request.place.chat) {
            match self.host.handle(request).await? {
                Handled::Done => return Ok(()),
                Handled::NeedsRights(unserved) => request = *unserved,
            }
        }
        if let Some(overflow) = self.defer(request)
            && let Handled::NeedsRights(unserved) = self.host.handle(overflow).await?
        {
            self.serve_as(*unserved, None).await?;
        }
        Ok(())
    }

    /// Gives the request back if there is no room for it.
    fn defer(self: &Arc<Self>, request: Request) -> Option<Request> {
        let chat = request.place.chat;
        match self.waiting.entry(chat) {
            Entry::Occupied(queue) if queue.get().len() >= MOST_WAITING => return Some(request),
            Entry::Occupied(mut queue) => queue.get_mut().push_back(request),
            Entry::Vacant(vacant) => {
                vacant.insert([request].into());
                tokio::spawn(Arc::clone(self).serve_waiting(chat));
            }
        }
        None
    }

    async fn serve_waiting(self: Arc<Self>, chat: ChatId) {
        while self.waiting.remove_if(&chat, |_, queue| queue.is_empty()).is_none() {
            let Some(request) = self.waiting.get_mut(&chat).and_then(|mut q| q.pop_front()) else {
                return;
            };
            contained(self.serve(request)).await;
        }
    }

    async fn serve(&self, request: Request) -> Result<()> {
        if let Handled::NeedsRights(request) = self.host.handle(request).await? {
            let admin = self.is_admin(request.place.chat, request.player.id).await;
            self.serve_as(*request, admin).await?;
        }
        Ok(())
    }

    async fn serve_as(&self, request: Request, admin: Option<bool>) -> Result<()> {
        let action = if admin.is_some() { request.action } else { Action::RightsUnknown };
        self.host.handle(Request { admin, action, ..request }).await.map(drop)
    }

    /// `None` if Telegram would not say.
    async fn is_admin(&self, chat: ChatId, player: PlayerId) -> Option<bool> {
        let (group, user) = (types::ChatId(chat.0), UserId(player.0.cast_unsigned()));
        let _lookup = self.lookups.acquire().await;
        let member: Option<Member> = self.ask(chat, &GetChatMember::new(group, user)).await;
        match member.as_ref().map(|member| member.status.as_str()) {
            Some("creator" | "administrator") => Some(true),
            Some("member" | "restricted" | "kicked") => Some(false),
            // An anonymous admin is hidden from getChatMember, but is on the list.
            _ => {
                let admins: Vec<Admin> = self.ask(chat, &GetChatAdministrators::new(group)).await?;
                Some(admins.iter().any(|admin| admin.user.id == user))
            }
        }
    }

    async fn ask<T: DeserializeOwned, P: Payload + Serialize>(
        &self,
        chat: ChatId,
        question: &P,
    ) -> Option<T> {
        self.paused.retain(|_, until| *until > Instant::now());
        if self.paused.contains_key(&(chat, P::NAME)) {
            return None;
        }
        let answer = self.api.call(question).await;
        if let Err(Failure::Flood(pause)) = answer {
            self.paused.insert((chat, P::NAME), Instant::now() + pause);
        }
        answer.ok()
    }
}
