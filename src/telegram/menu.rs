//! The command menu that Telegram's apps show.

use serde::de::IgnoredAny;
use teloxide::payloads::SetMyCommands;
use teloxide::types::{BotCommand, BotCommandScope};

use super::api::Api;
use crate::command;
use crate::language::Language;
use crate::text::Words;

/// Sets one menu for private chats and one for groups, in each language.
pub async fn publish(api: Api) {
    for language in Language::ALL {
        for in_group in [false, true] {
            let words = Words::new(language, in_group);
            let entry = |name| BotCommand::new(name, words.command(name));
            let mut menu = SetMyCommands::new(command::menu(in_group).map(entry));
            menu.scope = in_group.then_some(BotCommandScope::AllGroupChats);
            menu.language_code = (language != Language::default()).then(|| language.code().into());
            if let Err(failure) = api.call_until_answered::<IgnoredAny, _>(&menu).await {
                return tracing::warn!("cannot set the command menu: {failure}");
            }
        }
    }
}
