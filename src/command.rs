//! Chat commands: reading what was typed, and the menu.

use crate::features::ALL;
use crate::host::{Action, Addressee, ChatCommand, Offered, Typed};

fn all() -> impl Iterator<Item = &'static ChatCommand> {
    ALL.iter().flat_map(|feature| feature.commands())
}

/// The names of the commands on offer. `command-<name>` describes each.
pub fn menu(in_group: bool, has_table: bool) -> impl Iterator<Item = &'static str> {
    let is_offered = move |offered| match offered {
        Offered::Everywhere => true,
        Offered::InPrivate => !in_group,
        Offered::WithTable => has_table,
        Offered::Nowhere => false,
    };
    all().filter(move |(_, offered, _)| is_offered(*offered)).map(|(name, ..)| *name)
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

    pub fn action(&self, replies_to: Addressee, in_terminal: bool) -> Action {
        let typed = Typed { arguments: self.arguments, replies_to, in_terminal };
        all()
            .find(|(name, ..)| *name == self.name)
            .map_or(Action::UnknownCommand, |(.., read)| read(&typed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn action(text: &str) -> Option<Action> {
        Command::find(text).map(|command| command.action(Addressee::Anyone, false))
    }

    fn request(text: &str) -> String {
        let Some(Action::Handle(handler)) = action(text) else { panic!("{text} is no request") };
        handler.request
    }

    #[test]
    fn every_command_on_the_menu_is_understood() {
        for name in menu(false, true) {
            assert!(
                action(&format!("/{name}")).is_some_and(|one| !one.terms().is_mistyped),
                "{name}"
            );
        }
    }

    #[test]
    fn a_division_is_no_command() {
        for text in ["/3 = 8", "/ 3", "/K", "8/3", "/"] {
            assert!(action(text).is_none(), "{text}");
        }
    }

    #[test]
    fn arguments_come_in_any_order_case_or_language() {
        assert_eq!(request("/DEAL@Bot Hard"), "Deal(Some(Hard))");
        assert_eq!(request("/deal简单"), "Deal(Some(Easy))");
        assert_eq!(request("/challenge untimed easy 12"), request("/challenge 12 简单 不限时"));
        assert_ne!(request("/challenge untimed easy 12"), request("/challenge easy 12"));
        for bad in ["/challenge 0", "/challenge 51", "/challenge soon"] {
            assert!(
                matches!(action(bad), Some(Action::Misuse(usage)) if usage.key == "usage-challenge")
            );
        }
    }
}
