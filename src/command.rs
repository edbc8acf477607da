//! Chat commands: reading what was typed, and the menu.

use crate::host::Action;
use crate::host::features::{COMMANDS, Offered};

/// The names of the commands on offer. `command-<name>` describes each.
pub fn menu(in_group: bool, has_table: bool) -> impl Iterator<Item = &'static str> {
    let is_offered = move |offered| match offered {
        Offered::Everywhere => true,
        Offered::InPrivate => !in_group,
        Offered::WithTable => has_table,
        Offered::Nowhere => false,
    };
    COMMANDS.iter().filter(move |(_, offered, _)| is_offered(*offered)).map(|(name, ..)| *name)
}

/// `/name@addressee arguments`.
#[derive(Debug, PartialEq, Eq)]
pub struct Command<'a> {
    pub name: String,
    pub addressee: Option<&'a str>,
    pub arguments: &'a str,
}

impl<'a> Command<'a> {
    /// `None` for any other text, such as the running step `/3 = 8`.
    pub fn find(text: &'a str) -> Option<Self> {
        let text = text.trim().strip_prefix('/')?;
        let in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '@');
        let (word, arguments) = text.split_at(text.find(|c| !in_word(c)).unwrap_or(text.len()));
        let (name, addressee) = word.split_once('@').map_or((word, None), |(n, to)| (n, Some(to)));
        let is_name = name.len() > 1 && name.starts_with(|c: char| c.is_ascii_alphabetic());
        is_name.then(|| Self { name: name.to_lowercase(), addressee, arguments: arguments.trim() })
    }

    pub fn action(&self) -> Action {
        let known = COMMANDS.iter().find(|(name, ..)| *name == self.name);
        known.map_or(Action::UnknownCommand, |(.., read)| read(self.arguments))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Level;

    fn action(text: &str) -> Option<Action> {
        Command::find(text).map(|command| command.action())
    }

    #[test]
    fn every_command_on_the_menu_is_understood() {
        for name in menu(false, true) {
            assert!(
                action(&format!("/{name}")).is_some_and(|action| !action.is_mistyped()),
                "{name}"
            );
        }
    }

    #[test]
    fn a_division_is_no_command() {
        for text in ["/3 = 8", "/ 3", "/K", "8/3", "/"] {
            assert_eq!(action(text), None, "{text}");
        }
    }

    #[test]
    fn arguments_come_in_any_order_case_or_language() {
        assert_eq!(action("/DEAL@Bot Hard"), Some(Action::Play(None, Some(Level::Hard))));
        assert_eq!(action("/deal简单"), Some(Action::Play(None, Some(Level::Easy))));
        assert_eq!(action("/challenge untimed easy 12"), action("/challenge 12 简单 不限时"));
        assert_ne!(action("/challenge untimed easy 12"), action("/challenge easy 12"));
        for bad in ["/challenge 0", "/challenge 51", "/challenge soon"] {
            assert!(
                matches!(action(bad), Some(Action::Misuse(usage)) if usage.key == "usage-challenge")
            );
        }
    }
}
