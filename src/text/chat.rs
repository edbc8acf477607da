//! A message for a chat, and its buttons.

use reqwest::Url;

use super::{Links, Words, paragraphs};
use crate::ids::ChatId;

/// What a message is worded for.
#[derive(Clone, Copy)]
pub struct Chat<'a> {
    pub words: Words,
    pub links: &'a Links,
    pub id: ChatId,
}

impl std::ops::Deref for Chat<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.words
    }
}

#[derive(Default)]
pub struct ChatMessage {
    pub html: String,
    pub buttons: Vec<Keys>,
    pub sending: Sending,
}

/// A row of buttons. Gaps and empty rows are left out.
pub type Keys = Vec<Option<Button>>;

#[derive(Clone)]
pub struct Button {
    pub label: String,
    pub target: ButtonTarget,
}

#[derive(Clone)]
pub enum ButtonTarget {
    /// Fields between colons, which some feature's `button` reads. Buttons outlive releases.
    Data(String),
    Link(Url),
    MiniApp(Url),
    /// Has the player pick a chat, and types this inline query there.
    Query(String),
}

#[derive(Default)]
pub enum Sending {
    #[default]
    Reply,
    /// Of those with this name that wait, only the newest is sent.
    Latest(&'static str),
    /// Features are told where it was posted, by this tag.
    Tracked(String),
    /// For one that is owed: after all else, and within an hour or not until the next start.
    Unhurried,
}

impl ChatMessage {
    pub fn new(html: String, buttons: impl IntoIterator<Item = Keys>) -> Self {
        Self { html, buttons: buttons.into_iter().collect(), sending: Sending::Reply }
    }

    pub fn sent(self, sending: Sending) -> Self {
        Self { sending, ..self }
    }
}

impl From<String> for ChatMessage {
    fn from(html: String) -> Self {
        Self::new(html, [])
    }
}

impl Chat<'_> {
    pub fn button(self, key: &str, data: impl Into<String>) -> Option<Button> {
        labelled(self.say(key), data)
    }

    pub fn link(self, key: &str, url: &str) -> Option<Button> {
        Some(Button { label: self.say(key), target: ButtonTarget::Link(url.parse().ok()?) })
    }

    /// Opens the table at this query. Telegram refuses a whole message over a Mini App that is not
    /// on HTTPS, or a link to a bare name such as `localhost`.
    pub fn table(self, key: &str, query: &str) -> Option<Button> {
        let url = self.links.at_table(query)?;
        let target = match url.scheme() {
            "https" => ButtonTarget::MiniApp(url),
            _ => url.host_str()?.contains('.').then_some(ButtonTarget::Link(url))?,
        };
        Some(Button { label: self.say(key), target })
    }

    /// In a group, it makes a room.
    pub fn offer_table(self) -> Option<Button> {
        match self.in_group() {
            true => self.links.table.as_ref().and(self.button("button-room", "room")),
            false => self.table("button-table", ""),
        }
    }

    /// Sends what the inline `query` gives, or where inline mode is off, `text` and `link`.
    pub fn share_button(self, query: Option<String>, text: &str, link: &str) -> Option<Button> {
        let target = match query.filter(|_| self.links.inline.is_on()) {
            Some(query) => ButtonTarget::Query(query),
            None => ButtonTarget::Link(Links::share(text, link)?),
        };
        Some(Button { label: self.say("button-share"), target })
    }

    /// The line with the address at the table, if there is a table.
    pub fn in_browser(self, key: &str, query: &str) -> String {
        let line = |url| self.with(key, [("link", self.address(url).into())]);
        self.links.at_table(query).map(line).unwrap_or_default()
    }

    /// The usual time zones of the reader's language. Each button's data ends with its zone.
    pub fn cities(self, data: &str) -> Vec<Keys> {
        let city = |(city, zone): (&str, &str)| labelled(city.into(), format!("{data}:{zone}"));
        in_rows(self.language().cities().map(city), 2)
    }

    /// For `/start`, and for a group that the bot has joined.
    pub fn welcome(self) -> ChatMessage {
        let how = self.say(if self.in_group() { "welcome-group" } else { "welcome-private" });
        let guide = self.button("button-guide", "guide").filter(|_| !self.in_group());
        let buttons = [vec![self.button("button-deal", "deal:"), self.offer_table()], vec![guide]];
        ChatMessage::new(paragraphs([self.say("welcome"), how]), buttons)
    }

    /// To the pages on either side. Each button's data ends with its page, from 0.
    pub fn turns(self, data: &str, page: u16, has_more: bool) -> Keys {
        let turn = |label: &str, to: Option<u16>| labelled(label.into(), format!("{data}:{}", to?));
        vec![turn("‹", page.checked_sub(1)), turn("›", page.checked_add(1).filter(|_| has_more))]
    }

    pub fn back_to_settings(self) -> Keys {
        vec![self.button("button-back-to-settings", "settings")]
    }
}

pub fn labelled(label: String, data: impl Into<String>) -> Option<Button> {
    Some(Button { label, target: ButtonTarget::Data(data.into()) })
}

pub fn ticked(label: String, is_chosen: bool) -> String {
    if is_chosen { format!("✓ {label}") } else { label }
}

pub fn in_rows(buttons: impl IntoIterator<Item = Option<Button>>, width: usize) -> Vec<Keys> {
    let buttons: Keys = buttons.into_iter().filter(Option::is_some).collect();
    buttons.chunks(width).map(Keys::from).collect()
}
