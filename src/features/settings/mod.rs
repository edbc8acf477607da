//! `/settings`: a front page with the rules as they stand, and the sections that it opens.

mod typed;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::game;
use crate::game::{Choice, RULES, SCORING_WINDOW};
use crate::host::{
    Action, Announcement, ChatCommand, Feature, Handler, InTerminal, Look, Offered, Serve, View,
    in_venue, parse, read, refuse,
};
use crate::language::Language;
use crate::puzzle::{Preset, Signs};
use crate::store::SettingsRecord;
use crate::text::{
    Chat, ChatMessage, Notice, Words, dotted, in_rows, labelled, lines, paragraphs, ticked,
};

const DOORS_IN_A_ROW: usize = 2;
/// A setting with more choices has them two to a row.
const MOST_IN_A_ROW: usize = 6;
/// Settings that a chat shows on a page of their own, by the name in its button's data and in the
/// key `button-settings-<name>`. The text `about-<setting>` explains each.
const SECTIONS: [(&str, &[&str]); 6] = [
    ("time", &["clock", "lives"]),
    ("cards", &["level", "deck", "traps"]),
    ("scoring", &["strict", "hands", "everyone"]),
    ("house", &["admins", "quiet", "pause", "home"]),
    ("language", &["language"]),
    ("puzzle", &["puzzle", "target", "signs"]),
];

pub struct Settings;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum SettingsRequest {
    /// A read: `Settings`.
    Settings {
        #[serde(skip)]
        section: Option<Section>,
    },
    Choose {
        setting: String,
        value: String,
    },
    #[serde(skip)]
    Preset(String),
}

/// An index into [`SECTIONS`].
type Section = usize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Settings")]
struct SettingsView {
    settings: Vec<Setting>,
    /// The one that a group's rules are.
    #[serde(skip)]
    preset: Option<&'static str>,
    #[serde(skip)]
    section: Option<Section>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Setting {
    /// The page names it by its text `page-setting-<name>`.
    name: String,
    choices: Vec<SettingChoice>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SettingChoice {
    value: String,
    text: String,
    chosen: bool,
}

impl Feature for Settings {
    fn commands(&self) -> &'static [ChatCommand] {
        &[
            ("settings", Offered::Everywhere, |command| match typed::read(command.arguments()) {
                _ if command.arguments().is_empty() => {
                    SettingsRequest::Settings { section: None }.into()
                }
                Some(Choice { setting, value }) => {
                    SettingsRequest::Choose { setting, value }.into()
                }
                None if command.in_terminal => Action::Reply(Notice::new("terminal-expired")),
                None => Action::Misuse(Notice::new("usage-settings")),
            }),
            ("language", Offered::Nowhere, |command| {
                let (setting, name) = ("language".into(), command.arguments().to_lowercase());
                let named = Language::all().find(|one| one.own_name().to_lowercase() == name);
                match named.or(Language::from_code(&name)) {
                    Some(language) => {
                        SettingsRequest::Choose { setting, value: language.code().into() }.into()
                    }
                    None if name.is_empty() => {
                        SettingsRequest::Settings { section: section_of(&setting) }.into()
                    }
                    None => Action::Misuse(Notice::new("usage-language")),
                }
            }),
        ]
    }

    fn in_terminal(&self, _: &str, _: &str) -> InTerminal {
        InTerminal::Works
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["settings"] => SettingsRequest::Settings { section: None },
            ["settings", name] => SettingsRequest::Settings {
                section: Some(SECTIONS.iter().position(|one| one.0 == name)?),
            },
            ["preset", name] => SettingsRequest::Preset(name.into()),
            ["set", setting, value] => {
                SettingsRequest::Choose { setting: setting.into(), value: value.into() }
            }
            _ => return None,
        }))
    }

    fn frame(&self, request: &Json) -> Option<Action> {
        parse::<SettingsRequest>(request)
    }

    #[cfg(test)]
    fn page_types(&self, types: &mut crate::host::PageTypes) {
        types.request::<SettingsRequest>().view::<SettingsView>();
    }
}

impl Serve for SettingsRequest {
    fn handler(self) -> Handler {
        let handler = match self {
            Self::Settings { section } => {
                read(move |look| Ok(view(look, &look.settings()?, section)))
            }
            Self::Preset(name) => in_venue(move |games, asker| {
                let (standard, chosen) =
                    (games.shared.config.standard, &mut games.venue.settings.chosen);
                let new = chosen.with_preset(&name, standard).filter(|_| asker.in_group());
                let new = new.ok_or(Notice::new("expired"))?;
                games.out.notify(Notice::new("saved"));
                if std::mem::replace(chosen, new) != *chosen {
                    let view = view(&games.look(asker), &games.venue.settings, None);
                    games.out.show(view);
                }
                Ok(())
            }),
            Self::Choose { setting, value } => in_venue(move |games, asker| {
                let (section, choice) = (section_of(&setting), Choice { setting, value });
                let (standard, settings) =
                    (games.shared.config.standard, &mut games.venue.settings);
                if !game::Settings::offers(asker.chat, standard)
                    .iter()
                    .flatten()
                    .any(|offer| *offer == choice)
                {
                    let is_typed = !games.out.is_tap() && !asker.place.is_direct();
                    return refuse(if is_typed { "usage-settings" } else { "expired" });
                }
                games.out.notify(Notice::new("saved"));
                if settings.chosen.has(&choice, standard) {
                    return Ok(());
                }
                let was_quiet = settings.chosen.is_quiet();
                settings.chosen.choose(choice, standard);
                if settings.chosen.is_quiet() && !was_quiet {
                    settings.told_of_deleting = false;
                    games.out.announce(Announcement::CheckRightToDelete);
                }
                let view = view(&games.look(asker), &games.venue.settings, section);
                games.out.show(view);
                Ok(())
            }),
        };
        handler.for_admins()
    }
}

fn section_of(setting: &str) -> Option<Section> {
    SECTIONS.iter().position(|(_, settings)| settings.contains(&setting))
}

/// A text may have a variant for groups.
fn key_for(words: Words, key: String, in_group: bool) -> String {
    Some(format!("{key}-group")).filter(|key| in_group && words.has(key)).unwrap_or(key)
}

pub fn label(words: Words, choice: &Choice, in_group: bool) -> String {
    let value = Language::from_code(&choice.value)
        .map_or(choice.value.as_str(), |language| language.own_name());
    if let Ok(signs) = value.parse::<Signs>() {
        return words.notation(signs.printed());
    }
    let value = FluentValue::try_number(if value.is_empty() { "none" } else { value });
    words.with(&key_for(words, format!("choice-{}", choice.setting), in_group), [("value", value)])
}

fn view(look: &Look, settings: &SettingsRecord, section: Option<Section>) -> View {
    let (words, standard) = (look.words(), look.shared.config.standard);
    let choice = |choice: &Choice| SettingChoice {
        value: choice.value.clone(),
        text: label(words, choice, look.asker.in_group()),
        chosen: settings.chosen.has(choice, standard),
    };
    let setting = |all: Vec<Choice>| {
        Some(Setting {
            name: all.first()?.setting.clone(),
            choices: all.iter().map(choice).collect(),
        })
    };
    let is_chosen = |name: &&str| {
        settings.chosen.with_preset(name, standard).as_ref() == Some(&settings.chosen)
    };
    let preset = game::Settings::presets().find(is_chosen);
    let settings =
        game::Settings::offers(look.asker.chat, standard).into_iter().filter_map(setting);
    // A guest has no chat to be told in.
    let settings = settings.filter(|one| one.name != "news" || !look.reader().is_guest()).collect();
    View::new(SettingsView { settings, section, preset }, in_chat)
}

/// That the game is 24 goes without saying.
fn is_left_unsaid(setting: &str, choice: &SettingChoice) -> bool {
    section_of(setting) == section_of("puzzle")
        && ["", Preset::Standard.name()].contains(&choice.value.as_str())
}

fn in_chat(chat: Chat, SettingsView { settings, section, preset }: &SettingsView) -> ChatMessage {
    if chat.in_terminal() {
        return typed::show(chat.words, settings).into();
    }
    let of = |section| settings.iter().filter(move |one| section_of(&one.name) == section);
    let choices = of(*section).flat_map(|Setting { name, choices }| {
        let button = |one: &SettingChoice| {
            labelled(ticked(one.text.clone(), one.chosen), format!("set:{name}:{}", one.value))
        };
        in_rows(
            choices.iter().map(button),
            if choices.len() > MOST_IN_A_ROW || name == "puzzle" { 2 } else { MOST_IN_A_ROW },
        )
    });
    let about = |name: &str| {
        let key = key_for(chat.words, format!("about-{name}"), chat.in_group());
        chat.with(&key, [("seconds", SCORING_WINDOW.as_secs().into())])
    };
    let explained = lines(of(*section).map(|one| about(&one.name)));
    if let Some((name, _)) = section.map(|section| SECTIONS[section]) {
        let title = format!("<b>{}</b>", chat.say(&format!("button-settings-{name}")));
        return ChatMessage::new(
            lines([title, explained]),
            choices.chain([chat.back_to_settings()]),
        );
    }
    let rules = settings.iter().filter(|one| RULES.contains(&one.name.as_str()));
    let rules = rules.filter_map(|one| {
        one.choices
            .iter()
            .find(|choice| choice.chosen)
            .filter(|choice| !is_left_unsaid(&one.name, choice))
    });
    let rules = dotted(rules.map(|choice| choice.text.clone()));
    let presets = || game::Settings::presets().filter(|_| chat.in_group());
    let offer = |name| {
        labelled(
            ticked(chat.say(&format!("button-preset-{name}")), *preset == Some(name)),
            format!("preset:{name}"),
        )
    };
    let door = |name, data: &str| chat.button(&format!("button-settings-{name}"), data);
    let sections =
        SECTIONS.iter().enumerate().filter(|(section, _)| of(Some(*section)).next().is_some());
    let sections = sections.map(|(_, (name, _))| door(*name, &format!("settings:{name}")));
    let (title, others): (_, &[_]) = match chat.in_group() {
        true => (
            chat.say("settings-title-group"),
            &[
                ("schedule", "alarm:show"),
                ("season", "group:season"),
                ("players", "group:players:0"),
            ],
        ),
        false => (chat.say("settings-title"), &[("reminder", "alarm:show")]),
    };
    let doors = sections.chain(others.iter().map(|(name, data)| door(name, data)));
    let html = paragraphs([lines([title, rules]), lines(presets().map(about)), explained]);
    let buttons =
        [presets().map(offer).collect()].into_iter().chain(in_rows(doors, DOORS_IN_A_ROW));
    ChatMessage::new(html, buttons.chain(choices))
}
