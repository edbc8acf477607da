//! One letter as one call to the Bot API.

use reqwest::multipart::{Form, Part};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::skip_serializing_none;
use teloxide::payloads::{
    EditMessageReplyMarkup, EditMessageText, SendMessage, SetMessageReaction,
};
use teloxide::requests::Payload;
use teloxide::types::{
    self, InlineKeyboardMarkup, ParseMode, ReactionType, ReplyParameters, ThreadId,
};

use super::letter::Content;
use crate::ids::{ChatId, MessageId, Place, Stamp, TopicId};
use crate::telegram::api::Api;
use crate::telegram::failure::Failure;

/// A [`SendMessage`] that borrows, since a letter must be kept in case it has to go again.
#[skip_serializing_none]
#[derive(Serialize)]
struct Outgoing<'a> {
    chat_id: ChatId,
    message_thread_id: Option<ThreadId>,
    text: &'a str,
    parse_mode: ParseMode,
    reply_markup: Option<&'a InlineKeyboardMarkup>,
    reply_parameters: Option<ReplyParameters>,
    link_preview_options: Option<serde_json::Value>,
}

impl Payload for Outgoing<'_> {
    type Output = Sent;
    const NAME: &'static str = SendMessage::NAME;
}

/// All that is wanted of a sent message.
#[derive(Deserialize)]
struct Sent {
    message_id: MessageId,
    date: i64,
}

/// Returns the new message's stamp, if there is a new message.
pub async fn carry(api: &Api, place: Place, content: &Content) -> Result<Option<Stamp>, Failure> {
    let chat = types::ChatId(place.chat.0);
    let id = |message: &MessageId| types::MessageId(message.0);
    let _: IgnoredAny = match content {
        Content::Message(text, reply_to) => {
            return send(api, place, &text.html, text.keyboard.as_ref(), *reply_to).await;
        }
        Content::Lines(lines, reply_to) => {
            let html = lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n");
            return send(api, place, &html, None, *reply_to).await;
        }
        Content::Edit(message, text) => {
            let mut edit = EditMessageText::new(chat, id(message), &text.html);
            edit.parse_mode = Some(ParseMode::Html);
            edit.reply_markup = text.keyboard.clone();
            api.call(&edit).await?
        }
        Content::Keyboard(message, keyboard) => {
            let mut edit = EditMessageReplyMarkup::new(chat, id(message));
            edit.reply_markup = keyboard.clone();
            api.call(&edit).await?
        }
        Content::Reaction(message) => {
            let mut reaction = SetMessageReaction::new(chat, id(message));
            reaction.reaction = Some(vec![ReactionType::Emoji { emoji: "👍".into() }]);
            api.call(&reaction).await?
        }
        Content::File(name, bytes) => {
            let file = Part::bytes(bytes.clone()).file_name(name.clone());
            let mut form = Form::new().text("chat_id", chat.to_string()).part("document", file);
            if let Some(thread) = thread(place) {
                form = form.text("message_thread_id", thread.to_string());
            }
            api.upload("SendDocument", form).await?
        }
    };
    Ok(None)
}

async fn send(
    api: &Api,
    place: Place,
    text: &str,
    reply_markup: Option<&InlineKeyboardMarkup>,
    reply_to: Option<MessageId>,
) -> Result<Option<Stamp>, Failure> {
    let reply =
        |to: MessageId| ReplyParameters::new(types::MessageId(to.0)).allow_sending_without_reply();
    // Only a reply shows among a post's comments. A comment could be deleted, so it is to the post.
    let post = place.topic.post().map(|post| ReplyParameters::new(types::MessageId(post.0)));
    let message = Outgoing {
        chat_id: place.chat,
        message_thread_id: thread(place),
        text,
        parse_mode: ParseMode::Html,
        reply_markup,
        reply_parameters: post.or(reply_to.map(reply)),
        link_preview_options: text.contains("https://").then(|| json!({ "is_disabled": true })),
    };
    let sent: Sent = api.call(&message).await?;
    Ok(Some(Stamp { second: sent.date, edited: false, message: sent.message_id }))
}

/// Telegram refuses any thread id for the General topic.
fn thread(place: Place) -> Option<ThreadId> {
    (place.topic.0 > TopicId::GENERAL.0).then_some(ThreadId(types::MessageId(place.topic.0)))
}
