//! `/settings`, where values are typed and not tapped.

use super::Setting;
use crate::game::Choice;
use crate::text::{Words, lines, paragraphs};

/// Those that bear on a game alone.
const OFFERED: [&str; 10] =
    ["language", "clock", "lives", "puzzle", "target", "signs", "level", "deck", "strict", "traps"];
const SWITCHES: [&str; 2] = ["strict", "traps"];

/// `clock 30`, `traps on`, `level auto`. The host knows which values are on offer.
pub fn read(arguments: &str) -> Option<Choice> {
    let arguments = arguments.to_lowercase();
    let (setting, value) = arguments.split_once(char::is_whitespace)?;
    let value = match (value.trim(), SWITCHES.contains(&setting)) {
        ("auto", _) => "",
        ("off", true) => "0",
        ("on", true) => "1",
        (value, _) => value,
    };
    OFFERED.contains(&setting).then(|| Choice::new(setting, value))
}

/// Each setting as it stands, and the command that changes it.
pub(super) fn show(words: Words, settings: &[Setting]) -> String {
    let setting = |Setting { name, choices }: &Setting| {
        let present = choices.iter().find(|one| one.chosen).or(choices.first())?;
        let title = words.say(&format!("page-setting-{name}"));
        let values: Vec<&str> = choices.iter().map(|one| typed(name, &one.value)).collect();
        Some(lines([
            words.with("said-to", [("name", title.into()), ("text", present.text.as_str().into())]),
            format!("  /settings {name} {}", values.join("|")),
        ]))
    };
    let offered = settings.iter().filter(|one| OFFERED.contains(&one.name.as_str()));
    paragraphs([words.say("settings-title"), lines(offered.filter_map(setting))])
}

fn typed<'a>(setting: &str, value: &'a str) -> &'a str {
    match (value, SWITCHES.contains(&setting)) {
        ("", _) => "auto",
        ("0", true) => "off",
        ("1", true) => "on",
        (value, _) => value,
    }
}
