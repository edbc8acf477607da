//! A person in a chat: who they are, and what they can do to the bot's membership.

use std::ops::Deref;

use serde_json::{Value, json};

use super::super::api::message::User;
use super::super::api::room::{Kind, Standing};
use super::Chat;

/// Someone in one chat or topic. It derefs to that [`Chat`], so `ann.next()` reads it.
#[derive(Clone)]
pub struct Player {
    pub(super) chat: Chat,
    /// Change it to rename them or to give them a username.
    pub user: User,
    pub(super) mask: Option<Mask>,
}

/// The chat that someone writes as, and the account that Telegram shows in their place.
#[derive(Clone)]
pub(super) struct Mask {
    pub from: User,
    pub chat: Value,
    pub is_linked: bool,
}

impl Deref for Player {
    type Target = Chat;

    fn deref(&self) -> &Chat {
        &self.chat
    }
}

impl Player {
    /// Sets their Telegram language, such as `"zh-hans"`; it is `"en"` at first.
    pub fn speaking(mut self, language: &str) -> Self {
        self.user.language_code = Some(language.to_owned());
        self
    }

    /// The same person in another group or topic.
    pub fn in_chat(&self, chat: &Chat) -> Self {
        let mask = self.mask.clone().map(|mut mask| {
            if mask.chat["id"] == self.chat.id {
                mask.chat = chat.room(|room| room.to_json());
            }
            mask
        });
        Self { mask, ..chat.seat(self.user.clone()) }
    }

    /// The same person in their private chat with the bot.
    pub fn in_private(&self) -> Self {
        self.api.open(self.user.id, Kind::Private, &self.user.first_name).seat(self.user.clone())
    }

    /// Promotes, demotes or removes them. Only a look-up shows it.
    pub fn set_standing(&self, standing: Standing) {
        self.room(|room| room.members.insert(self.user.id, (self.user.clone(), standing)));
    }

    /// Adds the bot to this group: a `my_chat_member` update, then a `new_chat_members` message.
    pub fn add_bot(&self) {
        self.make_bot(Standing::Member);
        self.announce(self.user.clone(), json!({ "new_chat_members": [User::the_bot()] }));
    }

    /// Blocks the bot in a private chat, or kicks it from a group.
    pub fn block_bot(&self) {
        self.make_bot(Standing::Kicked);
    }

    /// Mutes, promotes, removes or unblocks the bot, with a `my_chat_member` update.
    pub fn make_bot(&self, standing: Standing) {
        self.api.change(|world| {
            let now = world.now();
            let room = world.room(self.chat.id);
            let old = std::mem::replace(&mut room.bot, standing);
            room.note(None, &self.user.first_name, format_args!("(makes the bot {standing:?})"));
            let change = json!({
                "chat": room.to_json(),
                "from": self.user,
                "date": now,
                "old_chat_member": old.to_json(&User::the_bot()),
                "new_chat_member": standing.to_json(&User::the_bot()),
            });
            world.queue.push("my_chat_member", self.chat.id, change);
        });
    }
}
