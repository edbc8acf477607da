//! Messages and their senders, as tests read them and as the Bot API writes them.

use std::fmt;
use std::ops::Range;
use std::time::Instant;

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::keyboard::Button;
use super::photo::Photo;
use super::{BOT_ID, BOT_USERNAME};

/// A Telegram account.
#[derive(Clone, Debug, Default, Serialize)]
pub struct User {
    pub id: i64,
    pub is_bot: bool,
    pub first_name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language_code: Option<String>,
}

impl User {
    pub fn person(id: i64, name: &str) -> Self {
        Self { id, first_name: name.to_owned(), ..Self::default() }
    }

    pub fn bot(id: i64, name: &str, username: &str) -> Self {
        Self { is_bot: true, username: Some(username.to_owned()), ..Self::person(id, name) }
    }

    /// The bot under test.
    pub fn the_bot() -> Self {
        Self::bot(BOT_ID, "Bot", BOT_USERNAME)
    }
}

/// A stretch of text that is formatted or can be tapped.
#[derive(Clone, Debug, PartialEq)]
pub struct Entity {
    /// The Bot API's name for it: `code`, `bold`, `bot_command`…
    pub kind: &'static str,
    /// In bytes of the visible text.
    pub range: Range<usize>,
    pub url: Option<String>,
}

/// An uploaded file.
#[derive(Clone, Debug)]
pub struct Document {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A message as it was when a test got hold of it; later edits do not change this copy.
#[derive(Clone, Debug)]
pub struct Message {
    pub chat_id: i64,
    pub id: i64,
    /// Its topic, or the post among whose comments it shows; `None` anywhere else.
    pub topic: Option<i64>,
    pub from: User,
    /// What people see: the text or the caption, with no markup.
    pub text: String,
    pub entities: Vec<Entity>,
    pub keyboard: Vec<Vec<Button>>,
    pub document: Option<Document>,
    /// One that the bot sent.
    pub photo: Option<Photo>,
    /// The id of the message that it replies to.
    pub reply_to: Option<i64>,
    /// In whole seconds since 1970.
    pub date: i64,
    pub edit_date: Option<i64>,
    pub is_silent: bool,
    /// Apps show a preview of its first link.
    pub has_preview: bool,
    /// When Telegram accepted it.
    pub at: Instant,
    /// The first message of the chain of replies that it is in.
    pub(in super::super) thread: Option<i64>,
    /// It is a command for the bot, or a reply to the bot.
    pub(in super::super) is_for_bot: bool,
    /// Further Bot API fields: `sender_chat`, `via_bot`, a service message's content…
    pub(in super::super) extra: Map<String, Value>,
}

impl Message {
    /// A message not yet posted, and so without an id.
    pub(in super::super) fn draft(chat_id: i64, topic: Option<i64>, from: User, date: i64) -> Self {
        Self {
            chat_id,
            id: 0,
            topic,
            from,
            text: String::new(),
            entities: Vec::new(),
            keyboard: Vec::new(),
            document: None,
            photo: None,
            reply_to: None,
            date,
            edit_date: None,
            is_silent: false,
            has_preview: false,
            at: Instant::now(),
            thread: None,
            is_for_bot: false,
            extra: Map::new(),
        }
    }

    pub fn is_from_bot(&self) -> bool {
        self.from.id == BOT_ID
    }

    pub(super) fn has_attachment(&self) -> bool {
        let kinds =
            ["photo", "voice", "sticker", "video", "video_note", "audio", "document", "dice"];
        kinds.iter().any(|kind| self.extra.contains_key(*kind))
    }

    pub fn contains(&self, part: &str) -> bool {
        self.text.contains(part)
    }

    /// Asserts that the text contains `part`; calls can be chained.
    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(self.contains(part), "expected {part:?} in:\n{self}");
        self
    }

    /// Asserts that the text does not contain `part`.
    #[track_caller]
    pub fn omits(&self, part: &str) -> &Self {
        assert!(!self.contains(part), "did not expect {part:?} in:\n{self}");
        self
    }

    /// The stretches of text that are of this kind, such as `"code"` or `"bold"`.
    pub fn spans(&self, kind: &str) -> Vec<&str> {
        self.spans_of(&[kind])
    }

    /// All that a client would highlight: commands, mentions, hashtags and links.
    pub fn tappable(&self) -> Vec<&str> {
        self.spans_of(&["bot_command", "mention", "hashtag", "url", "text_link"])
    }

    fn spans_of(&self, kinds: &[&str]) -> Vec<&str> {
        let wanted = self.entities.iter().filter(|entity| kinds.contains(&entity.kind));
        wanted.map(|entity| &self.text[entity.range.clone()]).collect()
    }

    /// The buttons' labels, row by row.
    pub fn labels(&self) -> Vec<Vec<&str>> {
        self.keyboard.iter().map(|row| row.iter().map(|key| key.label.as_str()).collect()).collect()
    }

    /// The button with just this label, or else the first whose label contains it.
    pub fn button(&self, label: &str) -> Option<&Button> {
        let buttons = || self.keyboard.iter().flatten();
        buttons()
            .find(|button| button.label == label)
            .or_else(|| buttons().find(|button| button.label.contains(label)))
    }

    /// The Bot API's `Message`, but for the fields that its chat adds.
    pub(super) fn to_json(&self) -> Value {
        let mut json = Value::from(self.extra.clone());
        json["message_id"] = self.id.into();
        json["from"] = json!(self.from);
        json["date"] = self.date.into();
        if let Some(date) = self.edit_date {
            json["edit_date"] = date.into();
        }
        let (mut text, mut entities) = ("text", "entities");
        if self.document.is_some() || self.photo.is_some() || self.has_attachment() {
            (text, entities) = ("caption", "caption_entities");
        }
        if let Some(Document { name, bytes }) = &self.document {
            let id = format!("file{}", self.id);
            json["document"] = json!({
                "file_id": id, "file_unique_id": id, "file_name": name, "file_size": bytes.len(),
            });
        }
        if let Some(Photo { width, height, png, .. }) = &self.photo {
            let id = format!("photo{}", self.id);
            json["photo"] = json!([{
                "file_id": id, "file_unique_id": id, "file_size": png.len(),
                "width": width, "height": height,
            }]);
        }
        if !self.text.is_empty() {
            json[text] = self.text.as_str().into();
        }
        if !self.entities.is_empty() {
            json[entities] = self.entities.iter().map(|entity| self.entity_json(entity)).collect();
        }
        if !self.keyboard.is_empty() {
            json["reply_markup"] = json!({ "inline_keyboard": self.keyboard });
        }
        json
    }

    fn entity_json(&self, Entity { kind, range, url }: &Entity) -> Value {
        let units = |range: Range<usize>| self.text[range].encode_utf16().count();
        let mut json = json!({
            "type": kind, "offset": units(0..range.start), "length": units(range.clone()),
        });
        if let Some(url) = url {
            json["url"] = url.as_str().into();
        }
        json
    }
}

/// The text, the file's name and the buttons, as in a transcript.
impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.text.is_empty() && !self.extra.is_empty() {
            write!(out, "({})", self.extra.keys().cloned().collect::<Vec<_>>().join(", "))?;
        }
        write!(out, "{}", self.text)?;
        if let Some(document) = &self.document {
            write!(out, "\n📎 {}", document.name)?;
        }
        if let Some(photo) = &self.photo {
            write!(out, "\n🖼 {photo:?}")?;
        }
        self.labels().iter().try_for_each(|row| write!(out, "\n[{}]", row.join("] [")))
    }
}
