//! The fields of an update that the bot uses, under the Bot API's names. All others are skipped
//! unread, and so is the content of an [`IgnoredAny`], of which only the presence counts.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

#[derive(Deserialize)]
pub struct Update {
    pub update_id: u32,
    pub message: Option<Message>,
    pub edited_message: Option<Message>,
    pub callback_query: Option<CallbackQuery>,
    pub inline_query: Option<InlineQuery>,
    pub my_chat_member: Option<MemberUpdated>,
}

#[derive(Deserialize)]
pub struct Message {
    pub message_id: i32,
    pub chat: Chat,
    pub message_thread_id: Option<i32>,
    pub is_topic_message: Option<bool>,
    pub reply_to_message: Option<Parent>,
    pub date: i64,
    pub edit_date: Option<i64>,
    pub from: Option<User>,
    pub sender_chat: Option<Chat>,
    pub via_bot: Option<IgnoredAny>,
    pub forward_origin: Option<IgnoredAny>,
    pub is_automatic_forward: Option<bool>,

    pub text: Option<String>,
    pub caption: Option<String>,
    /// Each is read by itself as an [`Entity`], since most are of types that the bot does not use.
    pub entities: Option<Vec<Box<RawValue>>>,
    pub caption_entities: Option<Vec<Box<RawValue>>>,

    pub media_group_id: Option<String>,
    pub photo: Option<IgnoredAny>,
    pub voice: Option<IgnoredAny>,
    pub sticker: Option<IgnoredAny>,
    pub video: Option<IgnoredAny>,
    pub video_note: Option<IgnoredAny>,
    pub audio: Option<IgnoredAny>,
    /// An animation has this too.
    pub document: Option<IgnoredAny>,

    pub migrate_to_chat_id: Option<i64>,
    pub migrate_from_chat_id: Option<i64>,
    pub new_chat_members: Option<Vec<UserId>>,
    pub group_chat_created: Option<IgnoredAny>,
    pub forum_topic_closed: Option<IgnoredAny>,
}

/// The message that another replies to.
#[derive(Deserialize)]
pub struct Parent {
    pub message_id: i32,
    pub from: Option<Author>,
    pub is_automatic_forward: Option<bool>,
    pub forum_topic_created: Option<IgnoredAny>,
}

/// Of a message that is replied to, or one who is mentioned. Only the id is sure to be there.
#[derive(Deserialize)]
pub struct Author {
    pub id: u64,
    pub is_bot: Option<bool>,
    pub first_name: Option<String>,
    pub last_name: Option<String>,
}

#[derive(Deserialize)]
pub struct Entity<'a> {
    pub r#type: &'a str,
    pub offset: usize,
    pub length: usize,
    pub user: Option<Author>,
}

#[derive(Deserialize)]
pub struct CallbackQuery {
    pub id: String,
    pub from: User,
    pub message: Option<Position>,
    pub inline_message_id: Option<String>,
    pub data: Option<String>,
}

#[derive(Deserialize)]
pub struct InlineQuery {
    pub id: String,
    pub from: User,
    pub query: String,
}

/// Where a message is.
#[derive(Deserialize)]
pub struct Position {
    pub message_id: i32,
    pub chat: Chat,
    pub message_thread_id: Option<i32>,
    pub is_topic_message: Option<bool>,
    pub reply_to_message: Option<Parent>,
}

#[derive(Deserialize)]
pub struct MemberUpdated {
    pub chat: Chat,
    pub from: User,
    pub old_chat_member: Member,
    pub new_chat_member: Member,
}

#[derive(Deserialize)]
pub struct Member {
    pub status: String,
    pub is_member: Option<bool>,
    pub can_send_messages: Option<bool>,
}

#[derive(Deserialize)]
pub struct Chat {
    pub id: i64,
    pub r#type: String,
    pub title: Option<String>,
    pub is_forum: Option<bool>,
}

#[derive(Default, Deserialize)]
pub struct User {
    pub id: u64,
    pub is_bot: bool,
    pub first_name: String,
    pub last_name: Option<String>,
    /// Read by itself, since no update should be lost over it.
    pub username: Option<Box<RawValue>>,
    pub language_code: Option<String>,
}

#[derive(Deserialize)]
pub struct UserId {
    pub id: u64,
}
