//! Short answers to requests.

use std::fmt;

use serde::Serialize;

use super::{Words, escape, lines};
use crate::puzzle::Level;

/// The key of a text in `locales/`, and its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(u64),
    Text(String),
    /// What a user wrote, quoted back to them.
    Quote(String),
    Level(Level),
    Lines(Vec<Notice>),
}

impl Notice {
    /// It comes with a button that opens the private chat.
    pub const PRIVATE_ONLY: Self = Self::new("private-only");

    pub const fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: Argument) -> Self {
        self.arguments.push((name, value));
        self
    }

    pub fn with_number(self, name: &'static str, number: impl TryInto<u64>) -> Self {
        self.with(name, Argument::Number(number.try_into().unwrap_or(u64::MAX)))
    }
}

/// Words in a view, in its reader's language. They print as HTML, and the page gets them plain.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Worded(Words, String);

impl Worded {
    pub fn html(&self) -> String {
        self.1.clone()
    }

    pub fn plain(&self) -> String {
        self.0.plain_text(&self.1)
    }
}

impl fmt::Display for Worded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl Serialize for Worded {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.plain().serialize(serializer)
    }
}

impl Words {
    pub fn worded(self, html: String) -> Worded {
        Worded(self, html)
    }
    pub fn notice(self, notice: &Notice) -> String {
        self.notice_as(notice.key, notice)
    }

    /// The table has no commands, so it has its own words for a notice that names one.
    pub fn notice_at_table(self, notice: &Notice) -> Worded {
        let own = format!("table-{}", notice.key);
        self.worded(self.notice_as(if self.has(&own) { &own } else { notice.key }, notice))
    }

    fn notice_as(self, key: &str, notice: &Notice) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => escape(text).into(),
            Argument::Quote(text) => self.quote(text).into(),
            Argument::Lines(all) => lines(all.iter().map(|line| self.notice(line))).into(),
            Argument::Level(level) => self.level(*level).into(),
        };
        self.with(key, notice.arguments.iter().map(|(name, argument)| (*name, value(argument))))
    }
}
