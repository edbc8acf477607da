//! Chat commands: the one list behind the menu and the help, and reading what was typed.

use crate::game::{Motion, Says};
use crate::host::{Action, ChallengeSpec, Usage};
use crate::ids::PlayerId;
use crate::puzzle::Level;

/// Each command's name, and whether groups are offered it. `command-<name>` describes it.
const MENU: [(&str, bool); 14] = [
    ("deal", true),
    ("hint", false),
    ("skip", true),
    ("stop", true),
    ("top", true),
    ("daily", true),
    ("practice", false),
    ("challenge", true),
    ("challenges", false),
    ("solve", true),
    ("stats", true),
    ("settings", true),
    ("privacy", false),
    ("help", true),
];

pub fn menu(in_group: bool) -> impl Iterator<Item = &'static str> {
    MENU.into_iter().filter(move |(_, in_groups)| *in_groups || !in_group).map(|(name, _)| name)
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
        let arguments = self.arguments;
        let or_usage = |action: Option<Action>, usage| action.unwrap_or(Action::Misuse(usage));
        match self.name.as_str() {
            "deal" if arguments.is_empty() => Action::Deal(None),
            "deal" => or_usage(level(arguments).map(|l| Action::Deal(Some(l))), Usage::Deal),
            "hint" => Action::Say(Says::Hint),
            "skip" => Action::Say(Says::Move(Motion::Skip)),
            "stop" => Action::Say(Says::Move(Motion::Stop)),
            "top" => Action::Top(None),
            "daily" => Action::Daily { from: None },
            "practice" | "practise" => Action::Practice,
            "challenge" => {
                or_usage(challenge(arguments).map(Action::MakeChallenge), Usage::Challenge)
            }
            "challenges" => Action::Challenges,
            "solve" if arguments.is_empty() => Action::Solve(None),
            "solve" => {
                or_usage(arguments.parse().ok().map(|h| Action::Solve(Some(h))), Usage::Solve)
            }
            "stats" => Action::Stats,
            "settings" => Action::Settings,
            "privacy" => Action::Privacy,
            "start" => Action::Start,
            "help" => Action::Help,
            name @ ("ban" | "unban") => {
                let player = arguments.parse().ok().map(PlayerId);
                or_usage(player.map(|player| Action::Ban(player, name == "ban")), Usage::Ban)
            }
            _ => Action::Misuse(Usage::UnknownCommand),
        }
    }
}

fn level(word: &str) -> Option<Level> {
    match word.to_lowercase().as_str() {
        "easy" | "简单" | "容易" => Some(Level::Easy),
        "medium" | "中等" => Some(Level::Medium),
        "hard" | "困难" | "难" => Some(Level::Hard),
        _ => None,
    }
}

/// A count, a level and `untimed`, each optional, in any order.
fn challenge(arguments: &str) -> Option<ChallengeSpec> {
    let mut spec = ChallengeSpec::default();
    for word in arguments.split_whitespace() {
        match word.parse() {
            Ok(hands @ 1..=ChallengeSpec::MOST_HANDS) => spec.hands = hands,
            _ if word.eq_ignore_ascii_case("untimed") || word == "不限时" => spec.timed = false,
            _ => spec.level = Some(level(word)?),
        }
    }
    Some(spec)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn action(text: &str) -> Option<Action> {
        Command::find(text).map(|command| command.action())
    }

    #[test]
    fn every_command_on_the_menu_is_understood() {
        for name in menu(false) {
            assert!(
                !matches!(action(&format!("/{name}")), None | Some(Action::Misuse(_))),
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
        assert_eq!(action("/DEAL@Bot Hard"), Some(Action::Deal(Some(Level::Hard))));
        assert_eq!(action("/deal简单"), Some(Action::Deal(Some(Level::Easy))));
        let spec = ChallengeSpec { hands: 12, level: Some(Level::Easy), timed: false };
        assert_eq!(action("/challenge untimed easy 12"), Some(Action::MakeChallenge(spec)));
        for bad in ["/challenge 0", "/challenge 51", "/challenge soon"] {
            assert_eq!(action(bad), Some(Action::Misuse(Usage::Challenge)));
        }
    }
}
