//! Short answers to requests.

use super::Words;
use super::markup::escape;
use crate::host::{Argument, Notice};

impl Words {
    pub fn notice(self, notice: &Notice) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => (*number).into(),
            Argument::Text(text) => escape(text).into(),
            Argument::Level(level) => self.level(*level).into(),
        };
        self.with(
            notice.key,
            notice.arguments.iter().map(|(name, argument)| (*name, value(argument))),
        )
    }
}
