//! From what happened to words. Every text comes from the Fluent files in `locales/`.
//!
//! The result is Telegram's HTML, in which all that users wrote is harmless; [`plain`] gives
//! the same for a toast or a terminal.

mod catalog;
mod chat;
mod contest;
mod direction;
mod hand;
mod keypad;
mod links;
mod markup;
mod name;
mod notice;
mod patterns;
mod refusals;
mod remark;
mod spreadsheet;
mod terminal;
#[cfg(test)]
pub mod tests;
mod thought;
mod units;

use fluent_bundle::FluentValue;

pub use chat::{Button, ButtonTarget, Chat, ChatMessage, Keys, Sending, in_rows, labelled, ticked};
pub use keypad::{card_label, key_of, key_symbol};
pub use links::{InlineMode, Links};
pub use markup::{code, equation, escape, minutes, plain, tenths, value};
pub use name::{Namesakes, fit_name, typed_name, visible};
pub use notice::{Argument, Notice, Worded};
pub use patterns::page_texts;
pub use spreadsheet::{Field, FileKind, Spreadsheet};
pub use thought::ThoughtText;
pub use units::medal_or_number;

use crate::game::Mode;
use crate::language::Language;

/// The texts of one language, for one kind of chat.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    language: Language,
    in_group: bool,
    in_terminal: bool,
}

impl Words {
    pub fn new(language: Language, in_group: bool) -> Self {
        Self { language, in_group, in_terminal: false }
    }

    pub fn has(self, key: &str) -> bool {
        catalog::has(self.language, key)
    }

    pub fn language(self) -> Language {
        self.language
    }

    pub fn in_terminal(self) -> bool {
        self.in_terminal
    }

    /// Nothing unless it is `wanted`.
    pub fn say_if(self, wanted: bool, key: &str) -> String {
        if wanted { self.say(key) } else { String::new() }
    }

    pub fn in_group(self) -> bool {
        self.in_group
    }

    pub fn say(self, key: &str) -> String {
        self.with(key, [])
    }

    /// Text arguments go in as they are, so they must be HTML already.
    pub fn with<'a>(
        self,
        key: &str,
        arguments: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
    ) -> String {
        let own = self.terminal_key(key);
        let key = own.as_deref().unwrap_or(key);
        let text = catalog::text(self.language, key, &arguments.into_iter().collect());
        debug_assert!(text.is_some(), "{key} is missing, or lacks an argument");
        text.map_or_else(|| key.into(), |text| self.unmarked_in_terminal(text))
    }

    /// A mode's own text, `mode-<name>-<part>`; nothing if it has none.
    pub fn of_mode(self, mode: Mode, part: &str) -> String {
        let key = ["mode", mode.name(), part].join("-");
        if self.has(&key) { self.say(&key) } else { String::new() }
    }

    pub fn sentences(self, parts: impl IntoIterator<Item = String>) -> String {
        join(parts, &self.say("sentence-separator"))
    }

    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        join(items, &self.say("list-separator"))
    }

    /// A list inside a sentence, with the text of `conjunction` before its last: `3, 8 and K`.
    pub fn series(self, mut items: Vec<String>, conjunction: &str) -> String {
        let last = items.pop().unwrap_or_default();
        join([self.list(items), last], &self.say(conjunction))
    }
}

/// Joins the parts that are not empty.
pub fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n")
}

pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n\n")
}

pub fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, " · ")
}
