//! A chat's settings. Each is one row of a table, from which its buttons, its stored form and the
//! key of its labels, `choice-<name>`, all follow.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Recipe;
use super::options::{Deck, Options, Standard};
use super::rules::Scoring;
use super::units::{Clock, Lives};
use crate::ids::TopicId;
use crate::language::Language;
use crate::puzzle::{Level, Preset};

struct Setting {
    name: &'static str,
    default: fn(Standard) -> String,
    /// What can be chosen in a chat; nothing where the setting does not apply.
    values: fn(ChatKind, Standard) -> Vec<String>,
}

/// In the order of the page. An empty value leaves the matter open.
const SETTINGS: [Setting; 17] = [
    Setting {
        name: "language",
        default: |_| "".into(),
        values: |_, _| texts([""].into_iter().chain(Language::all().map(Language::code))),
    },
    Setting {
        name: "clock",
        default: |standard| standard.clock.seconds().to_string(),
        values: |_, standard| {
            texts(BTreeSet::from([15, 30, 60, 120, 300, standard.clock.seconds()]))
        },
    },
    Setting {
        name: "lives",
        default: |standard| standard.lives.count().to_string(),
        values: |_, standard| texts(BTreeSet::from([1, 3, 5, standard.lives.count()])),
    },
    Setting {
        name: "puzzle",
        default: |_| Preset::Standard.name().into(),
        values: |_, _| texts(Preset::ALL.map(Preset::name)),
    },
    Setting {
        name: "target",
        default: |_| "".into(),
        values: |_, _| texts(["", "10", "20", "36"]),
    },
    Setting { name: "signs", default: |_| "".into(), values: |_, _| texts(["", "+-", "+-*"]) },
    Setting {
        name: "level",
        default: |_| "".into(),
        // Left open, it rises too, but whoever deals may ask for a level.
        values: |chat, _| {
            let open: &[&str] = if chat == ChatKind::Private { &[""] } else { &["", "rising"] };
            texts(open.iter().copied().chain(Level::ALL.map(Level::name)))
        },
    },
    Setting {
        name: "deck",
        default: |_| "13".into(),
        values: |_, _| texts(Deck::ALL.map(Deck::highest)),
    },
    Setting { name: "strict", default: |_| "0".into(), values: |_, _| texts([0, 1]) },
    Setting { name: "traps", default: |_| "0".into(), values: |_, _| texts([0, 1]) },
    Setting {
        name: "news",
        default: |_| "1".into(),
        values: |chat, _| if chat == ChatKind::Private { texts([1, 0]) } else { Vec::new() },
    },
    Setting {
        name: "hands",
        default: |_| "10".into(),
        values: |chat, _| in_groups(chat, [5, 10, 20]),
    },
    Setting {
        name: "everyone",
        default: |_| "0".into(),
        values: |chat, _| in_groups(chat, [0, 1]),
    },
    Setting { name: "admins", default: |_| "0".into(), values: |chat, _| in_groups(chat, [0, 1]) },
    Setting { name: "quiet", default: |_| "0".into(), values: |chat, _| in_groups(chat, [0, 1]) },
    Setting {
        name: "pause",
        default: |_| "0".into(),
        values: |chat, _| in_groups(chat, [0, 5, 15, 60]),
    },
    Setting {
        name: "home",
        default: |_| "".into(),
        values: |chat, _| match chat {
            ChatKind::Forum(here) => vec!["".into(), here.0.to_string()],
            _ => Vec::new(),
        },
    },
];

/// What a preset chooses. The other rules of a game go back to their defaults.
const PRESETS: [(&str, &[(&str, &str)]); 3] = [
    ("classic", &[]),
    (
        "friendly",
        &[("clock", "120"), ("lives", "5"), ("level", "easy"), ("deck", "10"), ("everyone", "1")],
    ),
    ("expert", &[("clock", "30"), ("level", "hard"), ("strict", "1"), ("traps", "1")]),
];
/// The settings that are a game's rules.
pub const RULES: [&str; 11] = [
    "puzzle", "target", "signs", "clock", "lives", "level", "deck", "strict", "traps", "hands",
    "everyone",
];

/// What a chat has chosen, where that is not the default. Stored as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, String>);

/// One value of one setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub setting: String,
    pub value: String,
}

/// The kind of chat that settings are offered in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChatKind {
    Private,
    Group,
    Forum(TopicId),
}

impl Choice {
    pub fn new(setting: &str, value: impl ToString) -> Self {
        Self { setting: setting.into(), value: value.to_string() }
    }
}

impl Settings {
    /// What can be chosen here, one list for each setting.
    pub fn offers(chat: ChatKind, standard: Standard) -> Vec<Vec<Choice>> {
        let choices = |setting: &Setting| -> Vec<Choice> {
            let values = (setting.values)(chat, standard);
            values.into_iter().map(|value| Choice::new(setting.name, value)).collect()
        };
        SETTINGS.iter().map(choices).filter(|choices| !choices.is_empty()).collect()
    }

    /// Choosing a default keeps following that default.
    pub fn choose(&mut self, choice: Choice, standard: Standard) {
        if Self::default().has(&choice, standard) {
            self.0.remove(&choice.setting);
        } else {
            self.0.insert(choice.setting, choice.value);
        }
    }

    pub fn presets() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }

    /// `None` if there is no such preset.
    pub fn with_preset(&self, name: &str, standard: Standard) -> Option<Self> {
        let (_, choices) = PRESETS.iter().find(|preset| preset.0 == name)?;
        let mut settings = self.clone();
        settings.0.retain(|setting, _| !RULES.contains(&setting.as_str()));
        choices
            .iter()
            .for_each(|(setting, value)| settings.choose(Choice::new(setting, value), standard));
        Some(settings)
    }

    pub fn has(&self, choice: &Choice, standard: Standard) -> bool {
        self.or_default(&choice.setting, standard).as_ref() == Some(&choice.value)
    }

    /// All that bears on a game. Each mode takes what it uses of it.
    pub fn options(&self, standard: Standard) -> Options {
        let hands = self.or_default("hands", standard).and_then(|hands| hands.parse().ok());
        Options {
            clock: self.get("clock").and_then(Clock::new).or(Some(standard.clock)),
            lives: self.get("lives").and_then(Lives::new).or(Some(standard.lives)),
            hands: Some(hands.map_or(1, NonZeroU32::get)),
            level: self.0.get("level").and_then(|name| Level::named(name)),
            deck: self.get("deck").and_then(Deck::up_to).unwrap_or_default(),
            recipe: Recipe::new(
                self.0.get("puzzle").and_then(|name| Preset::named(name)).unwrap_or_default(),
                self.get("target"),
                self.get("signs"),
            ),
            strict: self.is_on("strict"),
            traps: self.is_on("traps"),
            scoring: if self.is_on("everyone") { Scoring::Everyone } else { Scoring::First },
            ..Options::default()
        }
    }

    /// The value of `level`, unless it is left open.
    pub fn held_level(&self) -> Option<&str> {
        self.0.get("level").map(String::as_str)
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_code(self.0.get("language")?)
    }

    /// Whether the player is sent a message when an opponent has moved.
    pub fn wants_duel_news(&self) -> bool {
        self.get("news") != Some(0)
    }

    pub fn only_admins_deal(&self) -> bool {
        self.is_on("admins")
    }

    /// Nothing makes a sound, and a race leaves only its result.
    pub fn is_quiet(&self) -> bool {
        self.is_on("quiet")
    }

    pub fn pause_between_races(&self) -> Duration {
        Duration::from_secs(60) * self.get::<u16>("pause").unwrap_or(0).into()
    }

    /// The one topic in which games are played.
    pub fn home(&self) -> Option<TopicId> {
        self.get("home").map(TopicId)
    }

    fn or_default(&self, name: &str, standard: Standard) -> Option<String> {
        let setting = SETTINGS.iter().find(|setting| setting.name == name)?;
        Some(self.0.get(name).cloned().unwrap_or_else(|| (setting.default)(standard)))
    }

    fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }

    fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some(1)
    }
}

impl FromIterator<Choice> for Settings {
    fn from_iter<I: IntoIterator<Item = Choice>>(choices: I) -> Self {
        Self(choices.into_iter().map(|Choice { setting, value }| (setting, value)).collect())
    }
}

fn texts(values: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    values.into_iter().map(|value| value.to_string()).collect()
}

fn in_groups<const N: usize>(chat: ChatKind, values: [u32; N]) -> Vec<String> {
    if chat == ChatKind::Private { Vec::new() } else { texts(values) }
}
