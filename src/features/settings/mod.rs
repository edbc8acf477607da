//! `/settings`: a front page of a game's rules, and the sections that it opens.

mod typed;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use crate::game;
use crate::game::{Choice, SCORING_WINDOW};
use crate::host::{
    Action, Announcement, ChatCommand, Feature, Handler, Look, Offered, Serve, View, in_venue,
    parse, read, refuse,
};
use crate::language::Language;
use crate::store::SettingsRecord;
use crate::text::{Chat, ChatMessage, Notice, Words, in_rows, labelled, ticked};

const DOORS_IN_A_ROW: usize = 2;
/// A setting with more choices has them two to a row.
const MOST_IN_A_ROW: usize = 6;
/// Settings that a chat shows on a page of their own, by the name in its button's data and in the
/// keys `button-settings-<name>` and `settings-<name>`.
const SECTIONS: [(&str, &[&str]); 2] =
    [("language", &["language"]), ("house", &["admins", "quiet", "pause", "home"])];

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
}

/// An index into [`SECTIONS`].
type Section = usize;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename = "Settings")]
struct SettingsView {
    settings: Vec<Setting>,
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
        &[("settings", Offered::Everywhere, |command| match typed::read(command.arguments) {
            _ if !command.in_terminal || command.arguments.is_empty() => {
                SettingsRequest::Settings { section: None }.into()
            }
            Some(Choice { setting, value }) => SettingsRequest::Choose { setting, value }.into(),
            None => Action::Reply(Notice::new("terminal-expired")),
        })]
    }

    fn button(&self, fields: &[&str]) -> Option<Action> {
        Some(Action::from(match *fields {
            ["settings"] => SettingsRequest::Settings { section: None },
            ["settings", name] => SettingsRequest::Settings {
                section: Some(SECTIONS.iter().position(|one| one.0 == name)?),
            },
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
            Self::Choose { setting, value } => in_venue(move |games, asker| {
                let (section, choice) = (section_of(&setting), Choice { setting, value });
                let (standard, settings) =
                    (games.shared.config.standard, &mut games.venue.settings);
                if !game::Settings::offers(asker.chat, standard)
                    .iter()
                    .flatten()
                    .any(|offer| *offer == choice)
                {
                    return refuse("expired");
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

pub fn label(words: Words, choice: &Choice) -> String {
    let value = Language::from_code(&choice.value)
        .map_or(choice.value.as_str(), |language| language.own_name());
    let value = FluentValue::try_number(if value.is_empty() { "none" } else { value });
    words.with(&format!("choice-{}", choice.setting), [("value", value)])
}

fn view(look: &Look, settings: &SettingsRecord, section: Option<Section>) -> View {
    let (words, standard) = (look.words(), look.shared.config.standard);
    let choice = |choice: &Choice| SettingChoice {
        value: choice.value.clone(),
        text: label(words, choice),
        chosen: settings.chosen.has(choice, standard),
    };
    let setting = |all: Vec<Choice>| {
        Some(Setting {
            name: all.first()?.setting.clone(),
            choices: all.iter().map(choice).collect(),
        })
    };
    let settings =
        game::Settings::offers(look.asker.chat, standard).into_iter().filter_map(setting);
    // A guest has no chat to be told in.
    let settings = settings.filter(|one| one.name != "news" || !look.reader().is_guest()).collect();
    View::new(SettingsView { settings, section }, in_chat)
}

fn in_chat(chat: Chat, SettingsView { settings, section }: &SettingsView) -> ChatMessage {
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
            if choices.len() > MOST_IN_A_ROW { 2 } else { MOST_IN_A_ROW },
        )
    });
    if let Some((name, _)) = section.map(|section| SECTIONS[section]) {
        return ChatMessage::new(
            chat.say(&format!("settings-{name}")),
            choices.chain([chat.back_to_settings()]),
        );
    }
    let door = |name, data: &str| chat.button(&format!("button-settings-{name}"), data);
    let sections =
        SECTIONS.iter().enumerate().filter(|(section, _)| of(Some(*section)).next().is_some());
    let sections = sections.map(|(_, (name, _))| door(*name, &format!("settings:{name}")));
    let (title, others): (_, &[_]) = match chat.in_group() {
        true => (
            chat.with("settings-title-group", [("seconds", SCORING_WINDOW.as_secs().into())]),
            &[
                ("schedule", "alarm:show"),
                ("season", "group:season"),
                ("players", "group:players:0"),
            ],
        ),
        false => (chat.say("settings-title"), &[("reminder", "alarm:show")]),
    };
    let doors = sections.chain(others.iter().map(|(name, data)| door(name, data)));
    ChatMessage::new(title, choices.chain(in_rows(doors, DOORS_IN_A_ROW)))
}
