//! The terminal's words. It has one player and no buttons, so some texts have stand-ins there.

use std::path::Path;

use super::markup::code;
use super::{Words, lines, paragraphs};
use crate::game::Choice;
use crate::language::Language;

impl Words {
    pub fn for_terminal(language: Language) -> Self {
        Self { in_terminal: true, ..Self::new(language, false) }
    }

    /// Each setting as it stands, and the command that changes it. `typed` spells a value.
    pub fn typed_settings(self, rows: &[&[(Choice, bool)]], typed: fn(&Choice) -> &str) -> String {
        let setting = |row: &&[(Choice, bool)]| {
            let (present, _) = row.iter().find(|(_, is_chosen)| *is_chosen).or(row.first())?;
            let name = self.say(&format!("page-setting-{}", present.setting));
            let values: Vec<&str> = row.iter().map(|(choice, _)| typed(choice)).collect();
            Some(lines([
                self.with(
                    "said-to",
                    [("name", name.into()), ("text", self.choice(present).into())],
                ),
                format!("  /settings {} {}", present.setting, values.join("|")),
            ]))
        };
        paragraphs([self.say("settings-title"), lines(rows.iter().filter_map(setting))])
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
