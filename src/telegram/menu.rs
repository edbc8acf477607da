//! The command menu that Telegram's apps show.

use reqwest::Url;
use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{DeleteMyCommands, GetChatMenuButton, SetChatMenuButton, SetMyCommands};
use teloxide::types::{self, BotCommand, BotCommandScope, MenuButton, WebAppInfo};

use super::api::Api;
use super::failure::Failure;
use crate::command;
use crate::ids::ChatId;
use crate::language::Language;
use crate::text::Words;

/// The menu button has one label for all languages.
const LABEL: &str = "24";

#[derive(Deserialize)]
struct Labelled {
    text: Option<String>,
}

/// Sets one menu for private chats and one for groups, in each language, and has the menu button
/// open the table.
pub async fn publish(api: Api, table: Option<Url>) {
    for (language, code) in Language::with_profiles() {
        for in_group in [false, true] {
            let mut menu = commands(language, in_group, table.is_some());
            menu.scope = in_group.then_some(BotCommandScope::AllGroupChats);
            menu.language_code = code.map(Into::into);
            if let Err(failure) = api.call_until_answered::<IgnoredAny, _>(&menu).await {
                return tracing::warn!("cannot set the command menu: {failure}");
            }
        }
    }
    if let Err(failure) = set_button(&api, table).await {
        tracing::warn!("cannot set the menu button: {failure}");
    }
}

/// Gives one chat a menu in the language that it plays in, or with none takes that away.
pub async fn set_for_chat(
    api: &Api,
    chat: ChatId,
    language: Option<Language>,
    has_table: bool,
) -> Result<IgnoredAny, Failure> {
    let scope = Some(BotCommandScope::Chat { chat_id: types::ChatId(chat.0).into() });
    let Some(language) = language else {
        return api.call_until_answered(&DeleteMyCommands { scope, language_code: None }).await;
    };
    let menu = SetMyCommands { scope, ..commands(language, chat.is_group(), has_table) };
    api.call_until_answered(&menu).await
}

fn commands(language: Language, in_group: bool, has_table: bool) -> SetMyCommands {
    let words = Words::new(language, in_group);
    let entry = |name| BotCommand::new(name, words.command(name));
    SetMyCommands::new(command::menu(in_group, has_table).map(entry))
}

/// With no table to open, takes away the button that an earlier run set, and leaves any other.
async fn set_button(api: &Api, table: Option<Url>) -> Result<(), Failure> {
    let mut button = SetChatMenuButton::new();
    button.menu_button = Some(match table {
        Some(url) if url.scheme() == "https" => {
            MenuButton::WebApp { text: LABEL.into(), web_app: WebAppInfo { url } }
        }
        _ => {
            if table.is_some() {
                tracing::warn!(
                    "Telegram opens only an https:// address as a Mini App, so players will be guests at MAKE24_WEB_URL"
                );
            }
            let present: Labelled = api.call_until_answered(&GetChatMenuButton::new()).await?;
            if present.text.as_deref() != Some(LABEL) {
                return Ok(());
            }
            MenuButton::Default
        }
    });
    api.call_until_answered::<IgnoredAny, _>(&button).await.map(drop)
}
