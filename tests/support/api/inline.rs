//! Inline mode: its setting, the answers to queries, and Telegram's cache of them.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::message::{Message, User};
use super::methods::TOO_OLD;
use super::params::Params;
use super::refusal::{Refusal, Reply};
use super::world::World;
use super::{Api, keyboard, sending};

const MAX_RESULTS: usize = 50;
const MAX_OFFSET_BYTES: usize = 64;
const USUAL_CACHE_SECONDS: i64 = 300;

#[derive(Default)]
pub struct Inline {
    pub is_on: bool,
    /// The server has `setMySettings`.
    has_settings: bool,
    pub queries: HashMap<String, InlineQuery>,
    /// The chat and the id of each message that has an `inline_message_id`.
    pub messages: HashMap<String, (i64, i64)>,
}

pub struct InlineQuery {
    pub user: i64,
    pub text: String,
    pub is_expired: bool,
    pub answer: Option<Offers>,
}

/// What a person is shown while they type.
#[derive(Clone, Debug)]
pub struct Offers {
    pub articles: Vec<Article>,
    /// The line above them, and the argument of `/start` that it sends.
    pub button: Option<(String, String)>,
    is_personal: bool,
    cached_until: Instant,
}

#[derive(Clone, Debug)]
pub struct Article {
    pub title: String,
    pub description: String,
    /// What picking it sends. It is in no chat yet.
    pub message: Message,
}

impl Inline {
    /// The answer that Telegram gives without asking the bot.
    pub fn cached(&self, user: i64, text: &str) -> Option<Offers> {
        self.queries.values().filter(|query| query.text == text).find_map(|query| {
            let answer = query.answer.as_ref()?;
            let is_theirs = !answer.is_personal || query.user == user;
            (is_theirs && Instant::now() < answer.cached_until).then(|| answer.clone())
        })
    }
}

/// A bot cannot know how old its server is but by trying.
pub fn set_settings(world: &mut World, params: &Params) -> Reply {
    if !world.inline.has_settings {
        return Err(Refusal::new(404, "Not Found: method not found"));
    }
    if params.fields.contains_key("supports_inline_queries") {
        world.inline.is_on = params.flag("supports_inline_queries");
    }
    Ok(true.into())
}

pub fn answer(world: &mut World, params: &Params) -> Reply {
    let button = params.json("button")?.map(|button| start_button(&button)).transpose()?;
    let results = params.json("results")?.and_then(|results| results.as_array().cloned());
    let results =
        results.ok_or(Refusal::mistake("can't parse JSON encoded inline query results"))?;
    if results.len() > MAX_RESULTS {
        return Err(Refusal::mistake("too many inline query results specified"));
    }
    let articles = results.iter().map(|result| article(world, result)).collect::<Reply<_>>()?;
    let ids: HashSet<_> = results.iter().map(|result| result["id"].as_str()).collect();
    if ids.len() < results.len() {
        return Err(Refusal::mistake("RESULT_ID_DUPLICATE"));
    }
    if params.text("next_offset").is_some_and(|offset| offset.len() > MAX_OFFSET_BYTES) {
        return Err(Refusal::mistake("NEXT_OFFSET_INVALID"));
    }
    let id = params.text("inline_query_id").unwrap_or_default();
    let Some(query) = world.inline.queries.get_mut(id).filter(|query| query.answer.is_none())
    else {
        return Err(Refusal::bad_request(TOO_OLD).blamed(!world.repeats_expected));
    };
    if query.is_expired {
        return Err(Refusal::bad_request(TOO_OLD));
    }
    let seconds = params.int("cache_time").unwrap_or(USUAL_CACHE_SECONDS).clamp(0, 24 * 60 * 60);
    let cached_until = Instant::now() + Duration::from_secs(seconds as u64);
    let is_personal = params.flag("is_personal");
    query.answer = Some(Offers { articles, button, is_personal, cached_until });
    Ok(true.into())
}

fn start_button(button: &Value) -> Reply<(String, String)> {
    let (Some(text), Some(start)) = (button["text"].as_str(), button["start_parameter"].as_str())
    else {
        return Err(Refusal::mistake("the test API models a button that starts the bot only"));
    };
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
    Err(Refusal::mistake(match start.len() {
        0 => "can't use empty start_parameter",
        65.. => "too long start_parameter specified",
        _ if !start.chars().all(is_allowed) => "unallowed characters in start_parameter are used",
        _ if text.is_empty() => "SWITCH_PM_TEXT_EMPTY",
        _ => return Ok((text.to_owned(), start.to_owned())),
    }))
}

fn article(world: &World, result: &Value) -> Reply<Article> {
    let text = |field: &str| result[field].as_str().unwrap_or_default().to_owned();
    let why = match text("id").len() {
        _ if text("type") != "article" => Some("the test API models articles only"),
        0 | 65.. => Some("RESULT_ID_INVALID"),
        _ => text("title").is_empty().then_some("ARTICLE_TITLE_EMPTY"),
    };
    if let Some(why) = why {
        return Err(Refusal::mistake(why));
    }
    let content = Params::of(&result["input_message_content"]);
    let (sent, entities) = sending::text_in(&content, "message_text", "MESSAGE_TOO_LONG")?;
    let keyboard = keyboard::read(world, &Params::of(result))?;
    let blank = Message::draft(0, None, User::default(), 0);
    let message = Message { text: sent, entities, keyboard, ..blank };
    Ok(Article { title: text("title"), description: text("description"), message })
}

impl Api {
    /// Turns inline mode on, as at @BotFather.
    pub fn enable_inline_mode(&self) {
        self.world().inline.is_on = true;
    }

    /// Makes this a server of Bot API 10.5, on which a bot can change its own settings.
    pub fn allow_own_settings(&self) {
        self.world().inline.has_settings = true;
    }
}
