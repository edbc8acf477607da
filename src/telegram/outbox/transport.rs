//! The outbox's two ends: calls to the Bot API, and reports to the host.

use std::sync::Arc;
use std::time::Duration;

use reqwest::multipart::{Form, Part};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use teloxide::payloads::{
    EditMessageReplyMarkup, EditMessageText, EditMessageTextInline, SendMessage, SetMessageReaction,
};
use teloxide::requests::Payload;
use teloxide::types;
use teloxide::types::{
    InlineKeyboardMarkup, LinkPreviewOptions, ParseMode, ReactionType, ReplyParameters, ThreadId,
};

use super::outgoing::{Content, Outgoing};
use crate::host::{Host, Report};
use crate::ids::{ChatId, ChatTopic, MessageId, Stamp, TopicId};
use crate::store;
use crate::telegram::api::Api;
use crate::telegram::failure::Failure;

/// For every text, and again for every edit of one, which would otherwise bring a preview back.
const NO_PREVIEW: LinkPreviewOptions = LinkPreviewOptions {
    is_disabled: true,
    url: None,
    prefer_small_media: false,
    prefer_large_media: false,
    show_above_text: false,
};

pub trait Transport: Send + Sync + 'static {
    /// Makes one call. Returns the new message's stamp, if there is a new message.
    fn send(
        &self,
        place: ChatTopic,
        message: &Outgoing,
        timeout: Duration,
    ) -> impl Future<Output = Result<Option<Stamp>, Failure>> + Send;

    fn report(&self, report: Report) -> impl Future<Output = store::Result<()>> + Send;
}

pub struct ApiTransport {
    pub api: Api,
    pub host: Arc<Host>,
}

impl Transport for ApiTransport {
    async fn send(
        &self,
        place: ChatTopic,
        message: &Outgoing,
        timeout: Duration,
    ) -> Result<Option<Stamp>, Failure> {
        call(&self.api, place, message, timeout).await
    }

    async fn report(&self, report: Report) -> store::Result<()> {
        self.host.report(report).await
    }
}

/// A [`SendMessage`] that borrows its text and keyboard.
#[skip_serializing_none]
#[derive(Serialize)]
struct NewMessage<'a> {
    chat_id: ChatId,
    message_thread_id: Option<ThreadId>,
    text: &'a str,
    parse_mode: ParseMode,
    reply_markup: Option<&'a InlineKeyboardMarkup>,
    reply_parameters: Option<ReplyParameters>,
    link_preview_options: LinkPreviewOptions,
    disable_notification: Option<bool>,
}

impl Payload for NewMessage<'_> {
    type Output = Sent;
    const NAME: &'static str = SendMessage::NAME;
}

/// teloxide's payload lacks the preview's options, and its name is not that of its method.
#[derive(Serialize)]
struct InlineEdit {
    #[serde(flatten)]
    edit: EditMessageTextInline,
    link_preview_options: LinkPreviewOptions,
}

impl Payload for InlineEdit {
    type Output = bool;
    const NAME: &'static str = EditMessageText::NAME;
}

/// All that is wanted of a sent message.
#[derive(Deserialize)]
struct Sent {
    message_id: MessageId,
    date: i64,
}

pub async fn call(
    api: &Api,
    place: ChatTopic,
    Outgoing { content, quiet, .. }: &Outgoing,
    timeout: Duration,
) -> Result<Option<Stamp>, Failure> {
    let chat = types::ChatId(place.chat.0);
    let id = |message: &MessageId| types::MessageId(message.0);
    let _: IgnoredAny = match content {
        Content::Message(text, reply_to) => {
            return send_text(
                api,
                place,
                &text.html,
                text.keyboard.as_deref(),
                *reply_to,
                *quiet,
                timeout,
            )
            .await;
        }
        Content::Lines(lines, reply_to) => {
            let html = lines.iter().map(|(_, line)| line.as_str()).collect::<Vec<_>>().join("\n");
            return send_text(api, place, &html, None, *reply_to, *quiet, timeout).await;
        }
        Content::Edit(message, text) => {
            let mut edit = EditMessageText::new(chat, id(message), &text.html);
            edit.parse_mode = Some(ParseMode::Html);
            edit.link_preview_options = Some(NO_PREVIEW);
            edit.reply_markup = text.keyboard.as_deref().cloned();
            api.call_within(timeout, &edit).await?
        }
        Content::InlineEdit(message, text) => {
            let mut edit = EditMessageTextInline::new(message, &text.html);
            edit.parse_mode = Some(ParseMode::Html);
            edit.reply_markup = text.keyboard.as_deref().cloned();
            api.call_within(timeout, &InlineEdit { edit, link_preview_options: NO_PREVIEW }).await?
        }
        Content::Keyboard(message, keyboard) => {
            let mut edit = EditMessageReplyMarkup::new(chat, id(message));
            edit.reply_markup = keyboard.clone();
            api.call_within(timeout, &edit).await?
        }
        Content::Reaction(message) => {
            let mut reaction = SetMessageReaction::new(chat, id(message));
            reaction.reaction = Some(vec![ReactionType::Emoji { emoji: "👍".into() }]);
            api.call_within(timeout, &reaction).await?
        }
        Content::File(name, bytes) => {
            api.upload(timeout, "SendDocument", upload(place, *quiet, "document", name, bytes))
                .await?
        }
        Content::Photo(png, caption) => {
            let form = upload(place, *quiet, "photo", "stats.png", png);
            let form = form.text("caption", caption.clone()).text("parse_mode", "HTML");
            api.upload(timeout, "SendPhoto", form).await?
        }
    };
    Ok(None)
}

fn upload(place: ChatTopic, quiet: bool, field: &'static str, name: &str, bytes: &[u8]) -> Form {
    let file = Part::bytes(bytes.to_vec()).file_name(name.to_owned());
    let form = Form::new().text("chat_id", place.chat.0.to_string()).part(field, file);
    let form = form.text("disable_notification", quiet.to_string());
    match thread(place) {
        Some(thread) => form.text("message_thread_id", thread.to_string()),
        None => form,
    }
}

async fn send_text(
    api: &Api,
    place: ChatTopic,
    text: &str,
    reply_markup: Option<&InlineKeyboardMarkup>,
    reply_to: Option<MessageId>,
    quiet: bool,
    timeout: Duration,
) -> Result<Option<Stamp>, Failure> {
    let reply =
        |to: MessageId| ReplyParameters::new(types::MessageId(to.0)).allow_sending_without_reply();
    // Only a reply shows among a post's comments. A comment could be deleted, so it is to the post.
    let post = place.topic.post().map(|post| ReplyParameters::new(types::MessageId(post.0)));
    let message = NewMessage {
        chat_id: place.chat,
        message_thread_id: thread(place),
        text,
        parse_mode: ParseMode::Html,
        reply_markup,
        reply_parameters: post.or(reply_to.map(reply)),
        link_preview_options: NO_PREVIEW,
        disable_notification: quiet.then_some(true),
    };
    let sent: Sent = api.call_within(timeout, &message).await?;
    Ok(Some(Stamp { second: sent.date, edited: false, message: sent.message_id }))
}

/// Telegram refuses any thread id for the General topic.
fn thread(place: ChatTopic) -> Option<ThreadId> {
    (place.topic.0 > TopicId::GENERAL.0).then_some(ThreadId(types::MessageId(place.topic.0)))
}
