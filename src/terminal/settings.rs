//! `/settings`, where values are typed and not tapped.

use crate::game::Choice;
use crate::host::features::settings::SettingsPage;
use crate::text::Words;

/// Those that bear on a game alone.
const OFFERED: [&str; 7] = ["language", "clock", "lives", "level", "deck", "strict", "traps"];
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

pub fn show(words: Words, page: &SettingsPage) -> String {
    let is_offered = |(choice, _): &(Choice, bool)| OFFERED.contains(&choice.setting.as_str());
    let rows = page.rows.iter().map(Vec::as_slice).filter(|row| row.iter().any(is_offered));
    words.typed_settings(&rows.collect::<Vec<_>>(), typed)
}

fn typed(Choice { setting, value }: &Choice) -> &str {
    match (value.as_str(), SWITCHES.contains(&setting.as_str())) {
        ("", _) => "auto",
        ("0", true) => "off",
        ("1", true) => "on",
        (value, _) => value,
    }
}
