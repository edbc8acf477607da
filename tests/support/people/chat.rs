//! Chats, and how a test opens them.

use super::super::api::Api;
use super::super::api::message::{Message, User};
use super::super::api::room::{Kind, Room, Standing};
use super::Player;

/// A chat, one of its topics, or a post's comments. Clones share one place in reading the bot's messages.
#[derive(Clone)]
pub struct Chat {
    pub(super) api: Api,
    pub(super) id: i64,
    pub(super) topic: Option<i64>,
}

impl Api {
    /// A new person, in their private chat with the bot.
    pub fn private(&self, name: &str) -> Player {
        let user = self.new_user(name);
        self.open(user.id, Kind::Private, name).seat(user)
    }

    /// A basic group, which can migrate. Here as in the next two, the bot is a member already
    /// and was the last bot to post; see [`Chat::without_bot`].
    pub fn group(&self, title: &str) -> Chat {
        let id = -self.world().fresh_id();
        self.open(id, Kind::Group, title)
    }

    pub fn supergroup(&self, title: &str) -> Chat {
        let id = self.world().fresh_channel_id();
        self.open(id, Kind::Supergroup, title)
    }

    /// The General topic of a new forum; see [`Chat::new_topic`].
    pub fn forum(&self, title: &str) -> Chat {
        let id = self.world().fresh_channel_id();
        let forum = self.open(id, Kind::Forum, title);
        // Id 1 is General's own, and never names a topic.
        forum.room(|room| room.last_id = 1);
        forum
    }

    pub(super) fn open(&self, id: i64, kind: Kind, title: &str) -> Chat {
        self.world().open_room(id, kind, title);
        Chat { api: self.clone(), id, topic: None }
    }

    pub(super) fn new_user(&self, name: &str) -> User {
        let id = self.world().fresh_id();
        User { language_code: Some("en".to_owned()), ..User::person(id, name) }
    }
}

impl Chat {
    /// The chat's id; in a private chat, the person's too.
    pub fn id(&self) -> i64 {
        self.id
    }

    pub fn topic(&self) -> Option<i64> {
        self.topic
    }

    /// Changes what the bot is here without telling it, so that it finds out by being refused.
    /// [`Player::make_bot`] tells it.
    pub fn set_bot_standing(&self, standing: Standing) {
        self.room(|room| room.bot = standing);
    }

    /// Deletes anyone's message. Bots are never told.
    pub fn delete(&self, message: &Message) {
        self.room(|room| room.messages.remove(&message.id));
    }

    /// Everyone's messages that have not been deleted, in every topic.
    pub fn remaining(&self) -> Vec<Message> {
        self.room(|room| room.messages.values().cloned().collect())
    }

    /// All that was said and done here, in every topic, as people saw it.
    pub fn transcript(&self) -> String {
        self.room(|room| room.transcript.join("\n"))
    }

    pub(super) fn seat(&self, user: User) -> Player {
        self.room(|room| {
            room.members.entry(user.id).or_insert((user.clone(), Standing::Member));
        });
        Player { chat: self.clone(), user, mask: None }
    }

    pub(super) fn room<T>(&self, visit: impl FnOnce(&mut Room) -> T) -> T {
        visit(self.api.world().room(self.id))
    }

    /// Posts a message that has these Bot API fields in place of a text.
    pub(super) fn announce(&self, from: User, fields: serde_json::Value) {
        let mut draft = Message::draft(self.id, self.topic, from, self.api.world().now());
        draft.extra = fields.as_object().cloned().expect("an object");
        self.api.change(|world| world.receive(draft));
    }
}
