//! Finding out whether a player is an admin, without holding up anybody else.
//!
//! Nothing is cached, so a demoted admin has lost their rights by the next tap.

use std::collections::VecDeque;
use std::sync::Arc;

use dashmap::DashMap;
use dashmap::mapref::entry::Entry;
use serde::Deserialize;
use teloxide::payloads::GetChatMember;
use teloxide::types::{self, UserId};
use tokio::sync::Semaphore;

use super::api::Api;
use super::contain::contained;
use super::failure::Failure;
use crate::game::Says;
use crate::host::{Action, Handled, Host, Request};
use crate::ids::ChatId;
use crate::store::Result;

const LOOKUPS_IN_FLIGHT: usize = 16;
/// Requests that may wait in one chat. More are taken as not from an admin.
const MOST_WAITING: usize = 64;

pub struct Rights {
    api: Api,
    host: Arc<Host>,
    /// The chats with a lookup under way, and their commands that came after it.
    waiting: DashMap<ChatId, VecDeque<Request>>,
    lookups: Semaphore,
}

#[derive(Deserialize)]
struct Member {
    status: String,
}

impl Rights {
    pub fn new(api: Api, host: Arc<Host>) -> Arc<Self> {
        Arc::new(Self {
            api,
            host,
            waiting: DashMap::new(),
            lookups: Semaphore::new(LOOKUPS_IN_FLIGHT),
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
        if let Some(overflow) = self.defer(request) {
            self.host.handle(Request { admin: overflow.admin.or(Some(false)), ..overflow }).await?;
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
            let admin = Some(self.is_admin(&request).await);
            self.host.handle(Request { admin, ..*request }).await?;
        }
        Ok(())
    }

    async fn is_admin(&self, request: &Request) -> bool {
        let user = UserId(request.player.id.0.cast_unsigned());
        let question = GetChatMember::new(types::ChatId(request.place.chat.0), user);
        let _lookup = self.lookups.acquire().await;
        let mut answer = self.api.call::<Member, _>(&question).await;
        if let Err(Failure::Outage(_)) = answer {
            answer = self.api.call(&question).await;
        }
        answer.is_ok_and(|member| ["creator", "administrator"].contains(&member.status.as_str()))
    }
}
