//! Short answers to requests.

use super::markup::escape;
use super::{Words, lines};
use crate::host::{Argument, Notice};

impl Words {
    pub fn notice(self, notice: &Notice) -> String {
        self.notice_as(notice.key, notice)
    }

    /// Plain text. The table has no commands, so it has its own words for a notice that names one.
    pub fn notice_at_table(self, notice: &Notice) -> String {
        let own = format!("table-{}", notice.key);
        self.plain_text(&self.notice_as(if self.has(&own) { &own } else { notice.key }, notice))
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
