//! From what happened to words. Every text comes from the Fluent files in `locales/`.
//!
//! The result is Telegram's HTML, in which all that users wrote is harmless; [`plain`] gives
//! the same for a toast or a terminal.

mod boards;
mod cases;
mod catalog;
mod classes;
mod coach;
mod direction;
mod duels;
mod groups;
mod guide;
mod hand;
mod inline;
mod markup;
mod name;
mod notice;
mod page;
mod patterns;
mod progress;
mod public_boards;
mod remark;
mod sets;
mod spreadsheet;
mod summary;
mod terminal;
#[cfg(test)]
mod tests;
mod thought;
mod units;

use fluent_bundle::FluentValue;

pub use classes::{LISTED_PUPILS, LISTED_WORK, Paged};
pub use inline::Article;
pub use markup::{equation, plain, value};
pub use name::fit_name;
pub use patterns::{PAGE_TOPICS, page_texts};
pub use progress::technique_sign;
pub use thought::ThoughtText;

use crate::game::Mode;
use crate::ids::{ChallengeId, Code, DuelId, RoomCode};
use crate::language::Language;

/// The texts of one language, for one kind of chat.
#[derive(Clone, Copy)]
pub struct Words {
    language: Language,
    in_group: bool,
    in_terminal: bool,
}

#[derive(Clone, Copy)]
pub enum LinkTo<'a> {
    Challenge(ChallengeId),
    ChallengeAtTable(ChallengeId),
    Class(&'a Code),
    ClassAtTable(&'a Code),
    Duel(DuelId),
    DuelAtTable(DuelId),
    Room(RoomCode),
}

/// Makes a link, if there is one.
pub type Linker<'a> = &'a dyn Fn(LinkTo) -> Option<String>;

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
    fn of_mode(self, mode: Mode, part: &str) -> String {
        let key = ["mode", mode.name(), part].join("-");
        if self.has(&key) { self.say(&key) } else { String::new() }
    }

    fn sentences(self, parts: impl IntoIterator<Item = String>) -> String {
        join(parts, &self.say("sentence-separator"))
    }

    fn list(self, items: impl IntoIterator<Item = String>) -> String {
        join(items, &self.say("list-separator"))
    }

    /// A list inside a sentence, with the text of `conjunction` before its last: `3, 8 and K`.
    fn series(self, mut items: Vec<String>, conjunction: &str) -> String {
        let last = items.pop().unwrap_or_default();
        join([self.list(items), last], &self.say(conjunction))
    }
}

/// Joins the parts that are not empty.
fn join(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n")
}

fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n\n")
}

fn dotted(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, " · ")
}
