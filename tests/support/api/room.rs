//! One chat as Telegram holds it: its messages, its members and the bot's standing in it.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::fmt::Display;

use serde_json::{Value, json};

use super::message::{Message, User};
use super::refusal::{Refusal, Reply};
use super::{BOT_ID, BOT_USERNAME};

/// How many messages a chat keeps when history is forgotten.
const SHORT_MEMORY: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Private,
    Group,
    Supergroup,
    Forum,
}

/// What a person or the bot is in a chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Owner,
    Admin,
    Member,
    Muted,
    Left,
    /// In a private chat: blocked.
    Kicked,
}

pub struct Room {
    pub id: i64,
    pub kind: Kind,
    pub title: String,
    pub bot: Standing,
    pub members: HashMap<i64, (User, Standing)>,
    pub messages: BTreeMap<i64, Message>,
    /// People and the bot draw on the same counter.
    pub last_id: i64,
    /// The bot's messages that no test has read yet, by topic.
    pub unread: HashMap<Option<i64>, VecDeque<Message>>,
    pub reactions: HashMap<i64, String>,
    pub allows_reactions: bool,
    pub topics: HashMap<i64, Message>,
    /// The linked channel's posts. Each has a thread of comments.
    pub posts: HashSet<i64>,
    /// The admins who are anonymous.
    pub hidden: HashSet<i64>,
    pub closed_topics: HashSet<Option<i64>>,
    pub migrated_to: Option<i64>,
    /// Of all bots, ours posted last, so that it hears a bare `/command`.
    pub bot_posted_last: bool,
    pub keeps_history: bool,
    pub transcript: Vec<String>,
}

impl Room {
    pub fn new(id: i64, kind: Kind, title: &str, keeps_history: bool) -> Self {
        Self {
            id,
            kind,
            title: title.to_owned(),
            bot: Standing::Member,
            members: HashMap::new(),
            messages: BTreeMap::new(),
            last_id: 0,
            unread: HashMap::new(),
            reactions: HashMap::new(),
            allows_reactions: true,
            topics: HashMap::new(),
            posts: HashSet::new(),
            hidden: HashSet::new(),
            closed_topics: HashSet::new(),
            migrated_to: None,
            bot_posted_last: true,
            keeps_history,
            transcript: Vec::new(),
        }
    }

    /// Gives a draft its id and adds it to the chat.
    pub fn post(&mut self, mut message: Message) -> Message {
        self.last_id += 1;
        message.id = self.last_id;
        if let Some(parent) = message.reply_to.and_then(|id| self.messages.get(&id)) {
            message.thread = parent.thread.or(Some(parent.id));
        }
        message.topic = message.thread.filter(|post| self.posts.contains(post)).or(message.topic);
        if message.from.is_bot && !message.extra.contains_key("sender_chat") {
            self.bot_posted_last = message.is_from_bot();
        }
        let channel = message.extra.get("sender_chat").and_then(|chat| chat["title"].as_str());
        let who = channel.unwrap_or(&message.from.first_name);
        let arrow = if message.reply_to.is_some() { "↩ " } else { "" };
        self.note(message.topic, who, format_args!("{arrow}{message}"));
        self.messages.insert(message.id, message.clone());
        if !self.keeps_history && self.messages.len() > SHORT_MEMORY {
            self.messages.pop_first().inspect(|(id, _)| _ = self.reactions.remove(id));
        }
        message
    }

    pub fn can_have_topics(&self) -> bool {
        matches!(self.kind, Kind::Forum | Kind::Private)
    }

    /// Adds an entry to the transcript.
    pub fn note(&mut self, topic: Option<i64>, who: &str, what: impl Display) {
        if !self.keeps_history {
            return;
        }
        let topic = topic.map(|id| format!("(topic {id}) ")).unwrap_or_default();
        let what = what.to_string().replace('\n', "\n     ");
        self.transcript.push(format!("{who:<4} {topic}{what}"));
    }

    /// Whether privacy mode would let this through: a command for the bot, or a reply to it.
    pub fn is_for_bot(&self, message: &Message) -> bool {
        let opens_with_command = message.entities.first().is_some_and(|entity| {
            let addressee = message.text[entity.range.clone()].split_once('@');
            (entity.kind, entity.range.start) == ("bot_command", 0)
                && addressee
                    .map_or(self.bot_posted_last, |(_, to)| to.eq_ignore_ascii_case(BOT_USERNAME))
        });
        opens_with_command
            || self.parent(message).is_some_and(Message::is_from_bot)
            || message.extra.get("via_bot").is_some_and(|bot| bot["id"] == BOT_ID)
    }

    /// Whether the bot gets an update for a person's message.
    pub fn bot_hears(&self, message: &Message, privacy_mode: bool) -> bool {
        let is_service = message.text.is_empty() && !message.has_attachment();
        match self.bot {
            Standing::Left | Standing::Kicked => false,
            Standing::Owner | Standing::Admin => true,
            Standing::Member | Standing::Muted => {
                !privacy_mode
                    || self.kind == Kind::Private
                    || is_service
                    || message.is_for_bot
                    || self.parent(message).is_some_and(|parent| parent.is_for_bot)
            }
        }
    }

    fn parent(&self, message: &Message) -> Option<&Message> {
        self.messages.get(&message.reply_to?)
    }

    /// Whether the bot may look into this chat.
    pub fn check_access(&self) -> Reply<()> {
        if let Some(supergroup) = self.migrated_to {
            return Err(Refusal::migrated(supergroup));
        }
        let kind = self.type_name();
        Err(Refusal::forbidden(&match (self.bot, self.kind) {
            (Standing::Kicked, Kind::Private) => "bot was blocked by the user".to_owned(),
            (Standing::Kicked, _) => format!("bot was kicked from the {kind} chat"),
            (Standing::Left, _) => format!("bot is not a member of the {kind} chat"),
            (_, Kind::Private) if self.last_id == 0 => {
                "bot can't initiate conversation with a user".to_owned()
            }
            _ => return Ok(()),
        }))
    }

    /// The message with this id, or else `why` not. Only an id that never was is a mistake.
    pub fn find(&self, id: i64, why: &str) -> Reply<&Message> {
        let never_was = !(1..=self.last_id).contains(&id);
        self.messages.get(&id).ok_or_else(|| Refusal::bad_request(why).blamed(never_was))
    }

    fn type_name(&self) -> &'static str {
        match self.kind {
            Kind::Private => "private",
            Kind::Group => "group",
            Kind::Supergroup | Kind::Forum => "supergroup",
        }
    }

    /// The Bot API's `Chat`.
    pub fn to_json(&self) -> Value {
        let name = if self.kind == Kind::Private { "first_name" } else { "title" };
        let mut json = json!({ "id": self.id, "type": self.type_name(), name: self.title });
        if self.kind == Kind::Forum {
            json["is_forum"] = true.into();
        }
        json
    }

    /// The Bot API's `Message`. In a topic, one that replies to nothing replies to the
    /// message that created the topic.
    pub fn message_json(&self, message: &Message) -> Value {
        let mut json = self.bare_json(message);
        let creation = || self.topics.get(&message.topic?).filter(|first| first.id != message.id);
        if let Some(parent) = self.parent(message).or_else(creation) {
            json["reply_to_message"] = self.bare_json(parent);
        }
        json
    }

    fn bare_json(&self, message: &Message) -> Value {
        let mut json = message.to_json();
        json["chat"] = self.to_json();
        if let Some(topic) = message.topic.filter(|topic| !self.posts.contains(topic)) {
            json["message_thread_id"] = topic.into();
            json["is_topic_message"] = true.into();
        } else if let (Some(thread), Kind::Supergroup | Kind::Forum) = (message.thread, self.kind) {
            json["message_thread_id"] = thread.into();
        }
        json
    }
}

impl Standing {
    /// The Bot API's `ChatMember`.
    pub fn to_json(self, user: &User) -> Value {
        const ADMIN_RIGHTS: &str = "can_be_edited can_manage_chat can_delete_messages \
            can_manage_video_chats can_restrict_members can_promote_members can_change_info \
            can_invite_users can_post_stories can_edit_stories can_delete_stories";
        const MEMBER_RIGHTS: &str = "can_send_messages can_send_audios can_send_documents \
            can_send_photos can_send_videos can_send_video_notes can_send_voice_notes \
            can_send_polls can_send_other_messages can_add_web_page_previews can_change_info \
            can_invite_users can_pin_messages can_manage_topics";
        let (mut json, rights) = match self {
            Self::Owner => (json!({ "status": "creator", "is_anonymous": false }), ""),
            Self::Admin => {
                (json!({ "status": "administrator", "is_anonymous": false }), ADMIN_RIGHTS)
            }
            Self::Member => (json!({ "status": "member" }), ""),
            Self::Muted => (
                json!({ "status": "restricted", "is_member": true, "until_date": 0 }),
                MEMBER_RIGHTS,
            ),
            Self::Left => (json!({ "status": "left" }), ""),
            Self::Kicked => (json!({ "status": "kicked", "until_date": 0 }), ""),
        };
        for right in rights.split_whitespace() {
            json[right] = (self == Self::Admin).into();
        }
        json["user"] = json!(user);
        json
    }
}
