//! What a typed line asks for.

use crate::command::Command;
use crate::game::Input;
use crate::host::{Action, Addressee, InTerminal};
use crate::text::Notice;

pub enum Line {
    Empty,
    Quit,
    Privacy,
    /// With whether it names a game.
    Ask(Action, bool),
}

impl Line {
    pub fn read(line: &str) -> Self {
        let Some(command) = Command::find(line) else {
            return match line.trim() {
                "" => Self::Empty,
                "quit" | "exit" => Self::Quit,
                text => Self::Ask(
                    Action::Say(Input::Text { text: text.into(), replies_to: None }),
                    false,
                ),
            };
        };
        match (command.name.as_str(), command.in_terminal()) {
            ("quit" | "exit", _) => Self::Quit,
            ("privacy", _) => Self::Privacy,
            (_, Some(InTerminal::Lacking)) => {
                Self::Ask(Action::Reply(Notice::new("terminal-lacks")), false)
            }
            (_, usage) => {
                let action = command.action(Addressee::Anyone, true);
                let is_read = !matches!(action, Action::Misuse(_));
                Self::Ask(action, is_read && usage == Some(InTerminal::NamesAGame))
            }
        }
    }
}
