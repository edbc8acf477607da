//! One of each kind of message, sent as the outbox sends it.

use std::sync::Arc;

use reqwest::Url;
use serde::de::IgnoredAny;
use teloxide::payloads::DeleteMessages;
use teloxide::types::{self, InlineKeyboardButton, InlineKeyboardMarkup};

use crate::findings::Findings;
use crate::ids::{ChatId, ChatTopic, MessageId, TopicId};
use crate::telegram::announcer::button_kind;
use crate::telegram::api::{Api, PATIENCE};
use crate::telegram::failure::Failure;
use crate::telegram::outbox::{Content, Kind, Outgoing, Text, call};
use crate::text::ButtonTarget;

const STYLES: &str = "A test by <b>make24 doctor</b>: <code>8/(3-8/3)</code>, <tg-spoiler>24</tg-spoiler>, <a href=\"https://t.me/BotFather\">a link</a>\n<pre>3 3 8 8</pre>";

struct Trial<'a> {
    api: &'a Api,
    chat: ChatId,
    findings: &'a mut Findings,
}

pub async fn send(
    api: &Api,
    chat: ChatId,
    table: Option<&Url>,
    has_inline: bool,
    findings: &mut Findings,
) -> anyhow::Result<()> {
    let mut trial = Trial { api, chat, findings };
    let Some(first) = trial.send("text", Content::Message(text(STYLES, None), None)).await else {
        return Ok(());
    };
    let help = || ButtonTarget::Data("help".into());
    let link = ButtonTarget::Link("https://t.me/BotFather".parse()?);
    let mut buttons = vec![("button", help()), ("link button", link)];
    buttons.extend(has_inline.then(|| ("share button", ButtonTarget::Query(String::new()))));
    // Only a private chat takes it.
    let table = table.filter(|url| url.scheme() == "https" && chat.0 > 0);
    buttons.extend(table.map(|url| ("Mini App button", ButtonTarget::MiniApp(url.clone()))));
    for (name, target) in buttons {
        trial.send(name, Content::Message(text(name, Some(keyboard(target))), None)).await;
    }

    let mut png = Vec::new();
    png::Encoder::new(&mut png, 240, 120).write_header()?.write_image_data(&[200; 240 * 120])?;
    for (name, content) in [
        ("edit", Content::Edit(first, text(&format!("{STYLES}\nEdited."), None))),
        ("edit of buttons", Content::Keyboard(first, Some(keyboard(help())))),
        ("reaction", Content::Reaction(first)),
        ("file", Content::File("make24-doctor.csv".into(), Arc::from(*b"hand\n3 3 8 8\n"))),
        ("picture", Content::Photo(png.into(), "picture".into())),
    ] {
        trial.send(name, content).await;
    }

    if let Some(reply) =
        trial.send("reply", Content::Message(text("reply", None), Some(first))).await
    {
        let deletion = DeleteMessages::new(types::ChatId(chat.0), [types::MessageId(reply.0)]);
        trial.report("deletion", api.call::<IgnoredAny, _>(&deletion).await);
    }
    Ok(())
}

fn text(html: &str, keyboard: Option<InlineKeyboardMarkup>) -> Text {
    Text { html: html.into(), keyboard: keyboard.map(Arc::new) }
}

fn keyboard(target: ButtonTarget) -> InlineKeyboardMarkup {
    InlineKeyboardMarkup::new([[InlineKeyboardButton::new("Test", button_kind(target))]])
}

impl Trial<'_> {
    /// Returns the new message, if it is a text.
    async fn send(&mut self, name: &str, content: Content) -> Option<MessageId> {
        let message =
            Outgoing { quiet: true, ..Outgoing::new(TopicId::GENERAL, Kind::Reply, content) };
        let place = ChatTopic { chat: self.chat, topic: TopicId::GENERAL };
        let mut sent = call(self.api, place, &message, PATIENCE).await;
        if let Err(Failure::Flood(pause)) = sent {
            tokio::time::sleep(pause).await;
            sent = call(self.api, place, &message, PATIENCE).await;
        }
        Some(self.report(name, sent)??.message)
    }

    fn report<T>(&mut self, name: &str, result: Result<T, Failure>) -> Option<T> {
        let mend = match &result {
            Ok(_) => {
                self.findings.fine(name, "accepted");
                return result.ok();
            }
            Err(Failure::Migrated(chat)) => format!("Use its new id, {}.", chat.0),
            Err(Failure::Unreachable(_)) => "Check the id. A person must have started the bot, and a group must have it as a member who may write.".into(),
            Err(Failure::Refused(_)) => "Check what the chat allows its members. If it allows this, the fault is in make24.".into(),
            Err(_) => "Try again.".into(),
        };
        self.findings.fault(name, format!("{}. {mend}", result.err()?));
        None
    }
}
