//! Finding out whether a player is an admin, without holding up anybody else.
//!
//! The answer is yes, no, or that Telegram would not say, in which case the player is asked to
//! try again. Nothing is cached, so a demoted admin has lost their rights by the next tap.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use dashmap::DashMap;
use futures::FutureExt;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use teloxide::payloads::{GetChatAdministrators, GetChatMember};
use teloxide::requests::Payload;
use teloxide::types;
use teloxide::types::UserId;
use tokio::sync::Semaphore;
use tokio::time::Instant;

use super::api::Api;
use super::failure::Failure;
use crate::host::{Host, Report, Rights, SeatChange};
use crate::ids::{ChatId, PlayerId, RoomCode};
use crate::panics::contained;

const LOOKUPS_IN_FLIGHT: usize = 16;

pub struct RightsChecker {
    api: Api,
    host: Arc<Host>,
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

impl RightsChecker {
    pub fn new(api: Api, host: Arc<Host>) -> Arc<Self> {
        Arc::new(Self {
            api,
            host,
            lookups: Semaphore::new(LOOKUPS_IN_FLIGHT),
            paused: DashMap::new(),
        })
    }

    /// Finds out in the background, and tells the host. The group's commands wait for that, so it
    /// is told after a panic too.
    pub fn check(self: &Arc<Self>, chat: ChatId, player: PlayerId) {
        let checker = Arc::clone(self);
        tokio::spawn(contained(async move {
            let rights = match AssertUnwindSafe(checker.is_admin(chat, player)).catch_unwind().await
            {
                Ok(Some(true)) => Rights::Admin,
                Ok(Some(false)) => Rights::Member,
                Ok(None) | Err(_) => Rights::Unknown,
            };
            checker.host.report(Report::Rights(chat, player, rights)).await
        }));
    }

    /// Anyone can pass on a group's link. Where Telegram will not say, the player gets the benefit.
    pub fn check_member(self: &Arc<Self>, chat: ChatId, room: RoomCode, player: PlayerId) {
        let checker = Arc::clone(self);
        tokio::spawn(contained(async move {
            let question =
                GetChatMember::new(types::ChatId(chat.0), UserId(player.0.cast_unsigned()));
            let lookup = checker.lookups.acquire().await;
            let member: Option<Member> = checker.ask(chat, &question).await;
            drop(lookup);
            let is_absent =
                member.is_some_and(|member| ["left", "kicked"].contains(&member.status.as_str()));
            if is_absent && checker.is_admin(chat, player).await == Some(false) {
                checker.host.report(Report::Seat(room, player, SeatChange::IsOutsider)).await?;
            }
            Ok(())
        }));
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
