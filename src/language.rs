//! The languages that the game speaks.

use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// Each language's code, its name in itself, and its texts. The first is the default.
const LANGUAGES: &[(&str, &str, &str)] = &[
    ("en", "English", include_str!("../locales/en.ftl")),
    ("zh", "中文", include_str!("../locales/zh.ftl")),
];

/// It prints, parses and is stored as its code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Language(u8);

impl Language {
    pub const COUNT: usize = LANGUAGES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..).map(Self).take(Self::COUNT)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The nearest language to a tag such as `zh-hans`, or to a locale such as `zh_CN.UTF-8`.
    pub fn nearest(tag: &str) -> Self {
        tag.split(['-', '_', '.']).next().and_then(Self::from_code).unwrap_or_default()
    }

    /// Below [`Self::COUNT`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.index()].0
    }

    pub fn own_name(self) -> &'static str {
        LANGUAGES[self.index()].1
    }

    /// Its Fluent file.
    pub fn texts(self) -> &'static str {
        LANGUAGES[self.index()].2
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
