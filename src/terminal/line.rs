//! What a typed line asks for.

use super::settings;
use crate::command::Command;
use crate::game::Input;
use crate::host::features::plain_words::PlainWord;
use crate::host::{Action, Notice};

pub enum Line {
    Ask(Action),
    Empty,
    Help,
    Top,
    Privacy,
    Quit,
}

/// The host only repeats it.
fn reply(notice: Notice) -> Line {
    Line::Ask(Action::Reply(notice))
}

impl Line {
    /// A command that is not named here needs other players, or Telegram, and says so.
    pub fn read(line: &str) -> Self {
        let Some(command) = Command::find(line) else {
            return match line.trim() {
                "" => Self::Empty,
                "quit" | "exit" => Self::Quit,
                text if PlainWord::read(text) == Some(PlainWord::Help) => Self::Help,
                text => Self::Ask(Action::Say(Input::Text { text: text.into(), replies_to: None })),
            };
        };
        match (command.name.as_str(), command.action()) {
            ("quit" | "exit", _) => Self::Quit,
            ("help" | "start", _) => Self::Help,
            ("top", _) => Self::Top,
            ("privacy", _) => Self::Privacy,
            ("settings", _) if !command.arguments.is_empty() => {
                match settings::read(command.arguments) {
                    None => reply(Notice::new("terminal-expired")),
                    choice => Self::Ask(Action::Settings(choice)),
                }
            }
            (
                "deal" | "hint" | "skip" | "stop" | "daily" | "practice" | "practise" | "coach"
                | "drill" | "solve" | "settings",
                action,
            )
            | (_, action @ (Action::Stats | Action::UnknownCommand)) => Self::Ask(action),
            _ => reply(Notice::new("terminal-lacks")),
        }
    }
}
