//! The title of a challenge, of a piece of work or of a class.

use std::fmt;
use std::sync::Arc;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::rows::visible;
use super::{Refusal, Result};

/// In characters.
pub const LONGEST_TITLE: usize = 60;

/// One line, as its writer wrote it: not yet safe to print as markup.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Title(Arc<str>);

pub fn title(text: &str) -> Result<Title> {
    if text.len() > 16 * LONGEST_TITLE {
        return Err(Refusal::LongTitle);
    }
    let line = visible(text);
    match line.trim_matches([' ', '\u{200C}', '\u{200D}']) {
        "" => Err(Refusal::BlankTitle),
        line if line.chars().count() > LONGEST_TITLE => Err(Refusal::LongTitle),
        line => Ok(Title(line.into())),
    }
}

impl Title {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Title {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        title(text).or(Err("a title is one short line"))
    }
}
