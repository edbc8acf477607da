//! The command menu that Telegram's apps show.
//!
//! Telegram answers a few dozen writes with a pause of many minutes, so each menu is read first.

use reqwest::Url;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use teloxide::payloads::{
    DeleteMyCommands, GetChatMenuButton, GetMyCommands, SetChatMenuButton, SetMyCommands,
};
use teloxide::types::{self, BotCommand, BotCommandScope, MenuButton, WebAppInfo};

use super::api::Api;
use super::failure::Failure;
use crate::command;
use crate::ids::ChatId;
use crate::language::Language;
use crate::text::Words;

/// The menu button has one label for all languages.
const LABEL: &str = "24";

/// Has the menu button open the table, and keeps one menu for private chats and one for groups, in
/// each language.
pub async fn publish(api: Api, table: Option<Url>) {
    let has_table = table.is_some();
    if let Err(failure) = set_button(&api, table).await {
        tracing::warn!("cannot set the menu button: {failure}");
    }
    for (language, code) in Language::with_profiles() {
        for in_group in [false, true] {
            let scope = in_group.then_some(BotCommandScope::AllGroupChats);
            let wanted = commands(language, in_group, has_table);
            if let Err(failure) = set(&api, scope, code, wanted).await {
                return tracing::warn!("cannot set the command menu: {failure}");
            }
        }
    }
}

/// Gives one chat a menu in the language that it plays in, or with none takes that away.
pub async fn set_for_chat(
    api: &Api,
    chat: ChatId,
    language: Option<Language>,
    has_table: bool,
) -> Result<(), Failure> {
    let scope = BotCommandScope::Chat { chat_id: types::ChatId(chat.0).into() };
    let wanted = language.map(|language| commands(language, chat.is_group(), has_table));
    set(api, Some(scope), None, wanted.unwrap_or_default()).await
}

fn commands(language: Language, in_group: bool, has_table: bool) -> Vec<BotCommand> {
    let words = Words::new(language, in_group);
    let entry = |name| BotCommand::new(name, words.command(name));
    command::menu(in_group, has_table).map(entry).collect()
}

async fn set(
    api: &Api,
    scope: Option<BotCommandScope>,
    code: Option<&str>,
    commands: Vec<BotCommand>,
) -> Result<(), Failure> {
    let language_code = code.map(String::from);
    let read = GetMyCommands { scope: scope.clone(), language_code: language_code.clone() };
    if api.call_until_answered::<Vec<BotCommand>, _>(&read).await? == commands {
        return Ok(());
    }
    let _: IgnoredAny = if commands.is_empty() {
        api.call_until_answered(&DeleteMyCommands { scope, language_code }).await?
    } else {
        api.call_until_answered(&SetMyCommands { commands, scope, language_code }).await?
    };
    Ok(())
}

/// Sets the table's button, or with no table takes it away. One that the operator has set stays.
async fn set_button(api: &Api, table: Option<Url>) -> Result<(), Failure> {
    let present: Value = api.call_until_answered(&GetChatMenuButton::new()).await?;
    let wanted = match table {
        Some(url) if url.scheme() == "https" => {
            MenuButton::WebApp { text: LABEL.into(), web_app: WebAppInfo { url } }
        }
        _ => {
            if table.is_some() {
                tracing::warn!(
                    "Telegram opens only an https:// address as a Mini App, so players will be guests at MAKE24_WEB_URL"
                );
            }
            MenuButton::Default
        }
    };
    let is_own = present["text"] == LABEL;
    let is_free = present["type"] != "web_app" && wanted != MenuButton::Default;
    if present == json!(wanted) || !(is_own || is_free) {
        return Ok(());
    }
    let change = SetChatMenuButton { chat_id: None, menu_button: Some(wanted) };
    api.call_until_answered::<IgnoredAny, _>(&change).await.map(drop)
}
