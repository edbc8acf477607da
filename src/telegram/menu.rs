//! The command menu that Telegram's apps show.

use reqwest::Url;
use serde::de::IgnoredAny;
use teloxide::payloads::{SetChatMenuButton, SetMyCommands};
use teloxide::types::{BotCommand, BotCommandScope, MenuButton, WebAppInfo};

use super::api::Api;
use crate::command;
use crate::language::Language;
use crate::text::Words;

/// Sets one menu for private chats and one for groups, in each language, and has the menu button
/// open the table.
pub async fn publish(api: Api, table: Option<Url>) {
    for language in Language::all() {
        for in_group in [false, true] {
            let words = Words::new(language, in_group);
            let entry = |name| BotCommand::new(name, words.command(name));
            let mut menu = SetMyCommands::new(command::menu(in_group, table.is_some()).map(entry));
            menu.scope = in_group.then_some(BotCommandScope::AllGroupChats);
            menu.language_code = (language != Language::default()).then(|| language.code().into());
            if let Err(failure) = api.call_until_answered::<IgnoredAny, _>(&menu).await {
                return tracing::warn!("cannot set the command menu: {failure}");
            }
        }
    }
    let Some(url) = table else { return };
    if url.scheme() != "https" {
        return tracing::warn!(
            "Telegram opens only an https:// address as a Mini App, so players will be guests at MAKE24_WEB_URL"
        );
    }
    // The button has one label for all languages.
    let mut button = SetChatMenuButton::new();
    button.menu_button =
        Some(MenuButton::WebApp { text: "24".into(), web_app: WebAppInfo { url } });
    if let Err(failure) = api.call_until_answered::<IgnoredAny, _>(&button).await {
        tracing::warn!("cannot set the menu button: {failure}");
    }
}
