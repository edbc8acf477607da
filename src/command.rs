//! Chat commands: reading what was typed, and the menu.

use crate::features::ALL;
use crate::host::{Action, Addressee, ChatCommand, Feature, InTerminal, Offered, Typed};
use crate::text::{Argument, Notice};

fn all() -> impl Iterator<Item = &'static ChatCommand> {
    ALL.iter().flat_map(|feature| feature.commands())
}

/// The names of the commands on the menu. `command-<name>` describes each.
pub fn menu(in_group: bool, has_table: bool) -> impl Iterator<Item = &'static str> {
    offered(move |offered| match offered {
        Offered::Everywhere => true,
        Offered::InPrivate => !in_group,
        Offered::InGroups => in_group,
        Offered::WithTable => in_group && has_table,
        Offered::UnderMore | Offered::UnderMoreInPrivate | Offered::Nowhere => false,
    })
}

/// The same for those that are rarer.
pub fn more(in_group: bool, has_table: bool) -> impl Iterator<Item = &'static str> {
    offered(move |offered| match offered {
        Offered::UnderMore => true,
        Offered::UnderMoreInPrivate => !in_group,
        Offered::WithTable => !in_group && has_table,
        Offered::Everywhere | Offered::InPrivate | Offered::InGroups | Offered::Nowhere => false,
    })
}

fn offered(is_wanted: impl Fn(Offered) -> bool) -> impl Iterator<Item = &'static str> {
    all().filter(move |(_, offered, _)| is_wanted(*offered)).map(|(name, ..)| *name)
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

    /// `None` if there is no such command.
    pub fn in_terminal(&self) -> Option<InTerminal> {
        let has_it = |one: &&&dyn Feature| one.commands().iter().any(|row| row.0 == self.name);
        Some(ALL.iter().find(has_it)?.in_terminal(&self.name, self.arguments))
    }

    pub fn action(&self, replies_to: Addressee, in_terminal: bool) -> Action {
        let Some((name, _, read)) = all().find(|(name, ..)| *name == self.name) else {
            return Action::UnknownCommand;
        };
        let typed = Typed::new(self.arguments, replies_to, in_terminal);
        let action = read(&typed);
        if typed.has_unread_arguments() {
            let command = Argument::Text(format!("/{name}"));
            return Action::Misuse(Notice::new("takes-no-arguments").with("command", command));
        }
        action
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
    fn a_menu_has_ten_commands_at_most() {
        assert_eq!([false, true].map(|in_group| menu(in_group, true).count()), [10, 10]);
    }

    #[test]
    fn no_command_passes_over_words_that_it_cannot_read() {
        // `/start` says so in its welcome, and the operator's are refused once they are known.
        for (name, ..) in
            all().filter(|(name, ..)| !["start", "ban", "unban", "release"].contains(name))
        {
            let action = action(&format!("/{name} xyzzy plugh")).unwrap();
            let is_refused = action.terms().is_mistyped || matches!(action, Action::Reply(_));
            assert!(is_refused, "{name}");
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
