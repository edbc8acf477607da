//! One letter as one call to the Bot API.

use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{
    EditMessageReplyMarkup, EditMessageText, SendMessage, SetMessageReaction,
};
use teloxide::types::{
    self, LinkPreviewOptions, ParseMode, ReactionType, ReplyParameters, ThreadId,
};

use super::letter::{Content, Text};
use crate::ids::{MessageId, Place, Stamp, TopicId};
use crate::telegram::api::{Api, Failure};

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
        Content::Message(text, reply_to) => return send(api, place, text.clone(), *reply_to).await,
        Content::Lines(lines, reply_to) => {
            let html = lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n");
            return send(api, place, Text { html, keyboard: None }, *reply_to).await;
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
    Text { html, keyboard }: Text,
    reply_to: Option<MessageId>,
) -> Result<Option<Stamp>, Failure> {
    let has_link = html.contains("https://");
    let mut message = SendMessage::new(types::ChatId(place.chat.0), html);
    message.parse_mode = Some(ParseMode::Html);
    message.message_thread_id = thread(place);
    message.reply_markup = keyboard.map(Into::into);
    message.reply_parameters = reply_to
        .map(|to| ReplyParameters::new(types::MessageId(to.0)).allow_sending_without_reply());
    message.link_preview_options = has_link.then_some(LinkPreviewOptions {
        is_disabled: true,
        url: None,
        prefer_small_media: false,
        prefer_large_media: false,
        show_above_text: false,
    });
    let sent: Sent = api.call(&message).await?;
    Ok(Some(Stamp { second: sent.date, edited: false, message: sent.message_id }))
}

/// Telegram refuses any thread id for the General topic.
fn thread(place: Place) -> Option<ThreadId> {
    (place.topic != TopicId::GENERAL).then_some(ThreadId(types::MessageId(place.topic.0)))
}
