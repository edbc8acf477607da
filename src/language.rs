//! The languages that the game speaks.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, PatternElement};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A row of [`LANGUAGES`], with its file `locales/<code>.ftl`.
macro_rules! language {
    ($code:literal, $own_name:literal, $direction:ident, $tags:expr) => {
        Row {
            code: $code,
            own_name: $own_name,
            direction: Direction::$direction,
            tags: &$tags,
            texts: include_str!(concat!("../locales/", $code, ".ftl")),
        }
    };
}

/// Each language's code, its name in itself, its direction, and the tags that choose it besides
/// its code. The first is the default, and stands in for a text that another lacks.
static LANGUAGES: &[Row] = &[
    language!("en", "English", LeftToRight, []),
    language!("zh", "简体中文", LeftToRight, []),
    language!("zh-hant", "繁體中文", LeftToRight, ["zh-tw", "zh-hk", "zh-mo"]),
    language!("ru", "Русский", LeftToRight, []),
    language!("uk", "Українська", LeftToRight, []),
    language!("es", "Español", LeftToRight, []),
    language!("pt", "Português", LeftToRight, []),
    language!("id", "Indonesia", LeftToRight, []),
    language!("hi", "हिन्दी", LeftToRight, []),
    language!("fa", "فارسی", RightToLeft, []),
];

/// What `build.rs` copies out of those files, each after a line such as `en words`.
static EXCERPTS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let all = include_str!(concat!(env!("OUT_DIR"), "/excerpts"));
    all.split('\0').filter_map(|excerpt| excerpt.split_once('\n')).collect()
});

struct Row {
    code: &'static str,
    own_name: &'static str,
    direction: Direction,
    tags: &'static [&'static str],
    texts: &'static str,
}

#[derive(PartialEq, Eq)]
enum Direction {
    LeftToRight,
    RightToLeft,
}

/// It prints, parses and is stored as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Language(u8);

impl Language {
    pub const COUNT: usize = LANGUAGES.len();

    /// It changes with any text of any language.
    pub const HASH_OF_TEXTS: &str = env!("LOCALES_HASH");

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..).map(Self).take(Self::COUNT)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The language of a tag such as `zh-Hant-TW`, or of a locale such as `pt_BR.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let parts: Vec<&str> = tag.trim().split(['-', '_', '.', '@']).take(2).collect();
        let chosen_by = |tag: &str| {
            let is_tag = |known: &&str| known.eq_ignore_ascii_case(tag);
            let other = || Self::all().find(|language| language.row().tags.iter().any(is_tag));
            Self::from_code(tag).or_else(other)
        };
        chosen_by(&parts.join("-")).or_else(|| chosen_by(parts.first()?))
    }

    /// As [`Self::of_tag`], or else the default.
    pub fn nearest(tag: &str) -> Self {
        Self::of_tag(tag).unwrap_or_default()
    }

    /// Below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// A BCP 47 tag in lower case.
    pub fn code(self) -> &'static str {
        self.row().code
    }

    pub fn own_name(self) -> &'static str {
        self.row().own_name
    }

    pub fn is_right_to_left(self) -> bool {
        self.row().direction == Direction::RightToLeft
    }

    /// Its Fluent file. Reading it costs its size in memory, so only a language in use is read.
    pub fn texts(self) -> &'static str {
        self.row().texts
    }

    /// The texts `command-…` and `bot-…`, which Telegram is told in every language.
    pub fn profile(self) -> &'static str {
        self.excerpt("profile")
    }

    /// What players type, as the text `words-…` or `level-…` lists it between commas.
    pub fn words(self, key: &str) -> Vec<&'static str> {
        // Only its own lines are parsed, since the reader asks for every list at its first word.
        let all = self.excerpt("words");
        let rest = all.find(&format!("{key} =")).map_or("", |start| &all[start..]);
        let end = rest.match_indices('\n').find(|(at, _)| !rest[at + 1..].starts_with(' '));
        let file = fluent_syntax::parser::parse_runtime(end.map_or(rest, |(at, _)| &rest[..at]));
        let entries = file.unwrap_or_else(|(sound, _)| sound).body.into_iter();
        let lists = entries.filter_map(|entry| match entry {
            Entry::Message(message) if message.id.name == key => message.value,
            _ => None,
        });
        let lines = lists.flat_map(|list| list.elements).filter_map(|element| match element {
            PatternElement::TextElement { value } => Some(value),
            PatternElement::Placeable { .. } => None,
        });
        let words = lines.flat_map(|line| line.split([',', '،', '，'])).map(str::trim);
        words.filter(|word| !word.is_empty()).collect()
    }

    /// The same, of every language.
    pub fn all_words(key: &str) -> impl Iterator<Item = &'static str> {
        Self::all().flat_map(move |language| language.words(key))
    }

    /// The time zones that its speakers most likely live in: a city, and the zone's name.
    pub fn cities(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.words("words-zones").into_iter().filter_map(|entry| entry.split_once(": "))
    }

    /// Telegram keeps menus and descriptions only for languages of two letters.
    pub fn has_profile(self) -> bool {
        self.code().len() == 2
    }

    /// Those, each with the `language_code` to give Telegram: none for the default.
    pub fn with_profiles() -> impl Iterator<Item = (Self, Option<&'static str>)> {
        let all = Self::all().filter(|language| language.has_profile());
        all.map(|language| (language, (language != Self::default()).then(|| language.code())))
    }

    fn excerpt(self, name: &str) -> &'static str {
        EXCERPTS.get(&*format!("{} {name}", self.code())).copied().unwrap_or_default()
    }

    fn row(self) -> &'static Row {
        &LANGUAGES[self.index()]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(code: &str) -> Result<Self, Self::Err> {
        Self::from_code(code).ok_or("not a language that make24 speaks")
    }
}
