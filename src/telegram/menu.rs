//! The command menu that Telegram's apps show.

use reqwest::Url;
use serde::Deserialize;
use serde::de::IgnoredAny;
use teloxide::payloads::{GetChatMenuButton, SetChatMenuButton, SetMyCommands};
use teloxide::types::{BotCommand, BotCommandScope, MenuButton, WebAppInfo};

use super::api::Api;
use super::failure::Failure;
use crate::command;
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
            let words = Words::new(language, in_group);
            let entry = |name| BotCommand::new(name, words.command(name));
            let mut menu = SetMyCommands::new(command::menu(in_group, table.is_some()).map(entry));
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
