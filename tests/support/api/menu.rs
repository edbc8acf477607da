//! The command menu, per scope and language, and the menu button.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Api;
use super::keyboard::check_web_app;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::world::World;

/// Besides `chat`.
const SCOPES: [&str; 4] =
    ["default", "all_private_chats", "all_group_chats", "all_chat_administrators"];

/// By the scope's type or its chat's id, and the language.
pub type Menus = HashMap<(String, String), Vec<MenuEntry>>;

/// A line of the command menu.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct MenuEntry {
    /// Without the slash.
    pub command: String,
    pub description: String,
}

pub fn get(world: &World, params: &Params) -> Reply {
    Ok(json!(world.menus.get(&key(world, params)?).map_or(&[][..], Vec::as_slice)))
}

pub fn set(world: &mut World, params: &Params) -> Reply {
    let entries = params.json("commands")?;
    let entries = entries
        .and_then(|entries| Vec::<MenuEntry>::deserialize(&*entries).ok())
        .ok_or(Refusal::mistake("can't parse BotCommand"))?;
    if entries.len() > 100 {
        return Err(Refusal::mistake("BOT_COMMANDS_TOO_MUCH"));
    }
    entries.iter().try_for_each(check)?;
    let key = key(world, params)?;
    world.flood.admit_menu()?;
    world.menus.insert(key, entries);
    Ok(true.into())
}

pub fn delete(world: &mut World, params: &Params) -> Reply {
    let key = key(world, params)?;
    world.flood.admit_menu()?;
    world.menus.remove(&key);
    Ok(true.into())
}

fn key(world: &World, params: &Params) -> Reply<(String, String)> {
    let scope = params.json("scope")?.map_or(json!({ "type": "default" }), Cow::into_owned);
    let scope = match (scope["type"].as_str(), scope["chat_id"].as_i64()) {
        (Some("chat"), Some(chat)) => world.room_for_bot(chat)?.id.to_string(),
        (Some(kind), None) if SCOPES.contains(&kind) => kind.to_owned(),
        _ => {
            return Err(Refusal::mistake(
                "can't parse BotCommandScope: Unsupported type specified",
            ));
        }
    };
    let language = params.text("language_code").unwrap_or_default();
    if !matches!(language.as_bytes(), [] | [b'a'..=b'z', b'a'..=b'z']) {
        return Err(Refusal::mistake("invalid language code specified"));
    }
    Ok((scope, language.to_owned()))
}

pub fn get_button(world: &World) -> Reply {
    Ok(world.menu_button.clone().unwrap_or(json!({ "type": "commands" })))
}

pub fn set_button(world: &mut World, params: &Params) -> Reply {
    if params.int("chat_id").is_some_and(|id| id <= 0) {
        return Err(Refusal::mistake("invalid chat_id specified"));
    }
    let button = params.json("menu_button")?.map_or(json!({ "type": "default" }), Cow::into_owned);
    match button["type"].as_str() {
        Some("default" | "commands") => {}
        Some("web_app") if button["text"].as_str().is_none_or(str::is_empty) => {
            return Err(Refusal::mistake("menu button text must be non-empty"));
        }
        Some("web_app") => check_web_app(&button["web_app"])?,
        _ => return Err(Refusal::mistake("can't parse menu button: unsupported type")),
    }
    if params.int("chat_id").is_none() {
        world.menu_button = Some(button).filter(|button| button["type"] == "web_app");
    }
    Ok(true.into())
}

fn check(MenuEntry { command, description }: &MenuEntry) -> Reply<()> {
    let is_allowed = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
    if !(1..=32).contains(&command.len()) || !command.bytes().all(is_allowed) {
        return Err(Refusal::mistake("BOT_COMMAND_INVALID"));
    }
    if !(1..=256).contains(&description.trim().chars().count()) {
        return Err(Refusal::mistake("BOT_COMMAND_DESCRIPTION_INVALID"));
    }
    Ok(())
}

impl Api {
    /// Waits for the menu of a scope (`"default"`, `"all_group_chats"`…) and a language
    /// (`""` for all).
    #[track_caller]
    pub fn menu(&self, scope: &str, language: &str) -> Vec<MenuEntry> {
        let key = (scope.to_owned(), language.to_owned());
        self.wait_for(&format!("the menu {key:?}"), |world| world.menus.get(&key).cloned())
    }
}
