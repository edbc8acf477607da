//! From what happened to words. Every text comes from the Fluent files in `locales/`.
//!
//! The result is Telegram's HTML, in which all that users wrote is harmless; [`plain`] gives
//! the same for a toast or a terminal.

mod boards;
mod cases;
mod classes;
mod coach;
mod duels;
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
#[cfg(test)]
mod tests;
mod thought;
mod units;

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentResource, FluentValue};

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

type Bundle = FluentBundle<FluentResource>;

/// The texts of one language, for one kind of chat.
#[derive(Clone, Copy)]
pub struct Words {
    bundle: &'static Bundle,
    in_group: bool,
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
        static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; _];
        Self { bundle: BUNDLES[language.index()].get_or_init(|| bundle(language)), in_group }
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
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        let arguments = arguments.into_iter().collect();
        let mut errors = Vec::new();
        let text = pattern.map(|p| self.bundle.format_pattern(p, Some(&arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }

    /// A mode's own text, `mode-<name>-<part>`; nothing if it has none.
    fn of_mode(self, mode: Mode, part: &str) -> String {
        let key = ["mode", mode.name(), part].join("-");
        if self.bundle.has_message(&key) { self.say(&key) } else { String::new() }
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

fn bundle(language: Language) -> Bundle {
    let resource =
        FluentResource::try_new(language.texts().into()).expect("a built-in file is Fluent");
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // Isolation marks around every argument would break tappable commands; names bring their own.
    bundle.set_use_isolating(false);
    bundle.add_resource(resource).expect("a built-in file has each key once");
    bundle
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
