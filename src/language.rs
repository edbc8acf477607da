//! The languages that the game speaks.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// A row of [`LANGUAGES`], with its file `locales/<code>.ftl` and what `build.rs` copies out of it.
macro_rules! language {
    ($code:literal, $own_name:literal, $direction:ident, $tags:expr) => {
        Row {
            code: $code,
            own_name: $own_name,
            direction: Direction::$direction,
            tags: &$tags,
            texts: include_str!(concat!("../locales/", $code, ".ftl")),
            profile: include_str!(concat!(env!("OUT_DIR"), "/", $code, ".profile")),
        }
    };
}

/// Each language's code, its name in itself, its direction, and the tags that choose it besides
/// its code. The first is the default, and stands in for a text that another lacks.
static LANGUAGES: &[Row] =
    &[language!("en", "English", LeftToRight, []), language!("zh", "简体中文", LeftToRight, [])];

struct Row {
    code: &'static str,
    own_name: &'static str,
    direction: Direction,
    tags: &'static [&'static str],
    texts: &'static str,
    profile: &'static str,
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
        self.row().profile
    }

    /// The languages for which Telegram keeps a menu and a description, each with the
    /// `language_code` to give it. It takes only two letters there, and none for the default.
    pub fn with_profiles() -> impl Iterator<Item = (Self, Option<&'static str>)> {
        let all = Self::all().filter(|language| language.code().len() == 2);
        all.map(|language| (language, (language != Self::default()).then(|| language.code())))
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
