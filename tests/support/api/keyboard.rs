//! Inline keyboards.

use serde::{Deserialize, Serialize};

use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::world::World;

const MAX_DATA_BYTES: usize = 64;
const MAX_PER_ROW: usize = 8;
const MAX_BUTTONS: usize = 100;

/// A button under a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button {
    #[serde(rename = "text")]
    pub label: String,
    #[serde(rename = "callback_data", skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// Any other action, such as `copy_text`.
    #[serde(flatten)]
    pub other: serde_json::Map<String, serde_json::Value>,
}

impl Button {
    /// What it types after the bot's name, in a chat that the person picks.
    pub fn inline_query(&self) -> Option<&str> {
        self.other.get("switch_inline_query_chosen_chat")?["query"].as_str()
    }

    /// The address of the Mini App that it opens.
    pub fn web_app(&self) -> Option<&str> {
        self.other.get("web_app")?["url"].as_str()
    }
}

/// The rows in a call's `reply_markup`; none if it has none.
pub fn read(world: &World, params: &Params) -> Reply<Vec<Vec<Button>>> {
    let Some(markup) = params.json("reply_markup")? else { return Ok(Vec::new()) };
    let Some(rows) = markup.get("inline_keyboard") else {
        return Err(Refusal::mistake("the test API models inline keyboards only"));
    };
    let mut rows = Vec::<Vec<Button>>::deserialize(rows).map_err(|error| {
        Refusal::mistake(&format!("can't parse inline keyboard button: {error}"))
    })?;
    rows.retain(|row| !row.is_empty());
    // Telegram cuts these short in silence, which no bot means to happen.
    if rows.iter().any(|row| row.len() > MAX_PER_ROW) || rows.iter().flatten().count() > MAX_BUTTONS
    {
        return Err(Refusal::mistake("reply markup is too long"));
    }
    rows.iter().flatten().try_for_each(check)?;
    for app in rows.iter().flatten().filter_map(|button| button.other.get("web_app")) {
        check_web_app(app)?;
        if params.int("chat_id").is_none_or(|chat| chat < 0) {
            return Err(Refusal::mistake("BUTTON_TYPE_INVALID"));
        }
    }
    // Whatever Telegram says to such a button, it would lead nowhere.
    if !world.inline.is_on && rows.iter().flatten().any(|button| button.inline_query().is_some()) {
        return Err(Refusal::mistake("a button types an inline query, and inline mode is off"));
    }
    Ok(rows)
}

pub fn check_web_app(app: &serde_json::Value) -> Reply<()> {
    let url = app["url"].as_str().and_then(|url| reqwest::Url::parse(url).ok());
    match url.is_some_and(|url| url.scheme() == "https") {
        true => Ok(()),
        false => Err(Refusal::mistake("Web App URL is invalid: Only HTTPS links are allowed")),
    }
}

fn check(button: &Button) -> Reply<()> {
    let is_link = |url: &str| {
        reqwest::Url::parse(url).is_ok_and(|url| matches!(url.scheme(), "http" | "https" | "tg"))
    };
    let why = match (&button.data, &button.url) {
        _ if button.label.trim().is_empty() => "can't parse inline keyboard button: text is empty",
        (Some(data), _) if !(1..=MAX_DATA_BYTES).contains(&data.len()) => "BUTTON_DATA_INVALID",
        (_, Some(url)) if !is_link(url) => "BUTTON_URL_INVALID",
        (None, None) if button.other.is_empty() => {
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        }
        _ => return Ok(()),
    };
    Err(Refusal::mistake(why))
}
