//! The terminal's words. It has one player and no buttons, so some texts have stand-ins there.

use std::path::Path;

use super::Words;
use super::markup::code;
use crate::language::Language;

impl Words {
    pub fn for_terminal(language: Language) -> Self {
        Self { in_terminal: true, ..Self::new(language, false) }
    }

    pub fn terminal_privacy(self, folder: &Path) -> String {
        self.with("terminal-privacy", [("folder", code(folder.display()).into())])
    }

    /// `terminal-<key>`, if that stands in for `key` here.
    pub(super) fn terminal_key(self, key: &str) -> Option<String> {
        let own = self.in_terminal.then(|| format!("terminal-{key}"))?;
        self.has(&own).then_some(own)
    }
}
