//! The bot's description and short description, per language.

use std::collections::HashMap;

use serde_json::json;

use super::Api;
use super::params::Params;
use super::refusal::{Refusal, Reply};

/// By the field's name and the language.
pub type Profile = HashMap<(&'static str, String), String>;

pub struct Field {
    name: &'static str,
    most: usize,
    refusal: &'static str,
}

pub const DESCRIPTION: Field =
    Field { name: "description", most: 512, refusal: "BOT_DESC_INVALID" };
pub const SHORT_DESCRIPTION: Field =
    Field { name: "short_description", most: 120, refusal: "BOT_SHARETEXT_INVALID" };

/// A language with no text of its own gives an empty one.
pub fn get(profile: &Profile, field: &Field, params: &Params) -> Reply {
    let text = profile.get(&(field.name, language(params)?)).map_or("", String::as_str);
    Ok(json!({ field.name: text }))
}

pub fn set(profile: &mut Profile, field: &Field, params: &Params) -> Reply {
    let text = params.text(field.name).unwrap_or_default().trim();
    if text.chars().count() > field.most {
        return Err(Refusal::mistake(field.refusal));
    }
    profile.insert((field.name, language(params)?), text.to_owned());
    Ok(true.into())
}

fn language(params: &Params) -> Reply<String> {
    let language = params.text("language_code").unwrap_or_default();
    match language.as_bytes() {
        [] | [b'a'..=b'z', b'a'..=b'z'] => Ok(language.to_owned()),
        _ => Err(Refusal::mistake("invalid language code specified")),
    }
}

impl Api {
    /// Waits for the `"description"` or `"short_description"` in a language (`""` for all).
    #[track_caller]
    pub fn profile(&self, field: &'static str, language: &str) -> String {
        let key = (field, language.to_owned());
        self.wait_for(&format!("the bot's {key:?}"), |world| world.profile.get(&key).cloned())
    }
}
