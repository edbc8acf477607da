//! What a typed line asks for.

use crate::command::Command;
use crate::game::Input;
use crate::host::{Action, Addressee};
use crate::text::Notice;

/// The others need more players, or Telegram.
const COMMANDS: [&str; 22] = [
    "deal",
    "hint",
    "skip",
    "stop",
    "daily",
    "practice",
    "practise",
    "coach",
    "drill",
    "solve",
    "settings",
    "stats",
    "top",
    "help",
    "start",
    "rush",
    "play",
    "new",
    "rules",
    "leaderboard",
    "language",
    "cancel",
];
/// Those that may start a game.
const GAMES: [&str; 9] =
    ["coach", "deal", "play", "new", "rush", "daily", "practice", "practise", "drill"];
const LACKS: Action = Action::Reply(Notice::new("terminal-lacks"));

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
        let names_a_game = GAMES.contains(&&*command.name)
            && (!["deal", "coach"].contains(&&*command.name) || !command.arguments.is_empty());
        match (command.name.as_str(), command.action(Addressee::Anyone, true)) {
            ("quit" | "exit", _) => Self::Quit,
            ("privacy", _) => Self::Privacy,
            (_, Action::UnknownCommand) => Self::Ask(Action::UnknownCommand, false),
            // It can show no picture, and has no other boards.
            ("stats" | "top" | "leaderboard", _) if !command.arguments.is_empty() => {
                Self::Ask(LACKS, false)
            }
            (name, action) if COMMANDS.contains(&name) => {
                let names_a_game = names_a_game && !matches!(action, Action::Misuse(_));
                Self::Ask(action, names_a_game)
            }
            _ => Self::Ask(LACKS, false),
        }
    }
}
