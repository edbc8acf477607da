//! `/settings`: a front page of a game's rules, and the sections that it opens.

use super::Page;
use crate::game::{ChatKind, Choice, Settings, Standard};
use crate::host::announcement::{Announcement, Notice};
use crate::host::replies::Replies;
use crate::store::SettingsRecord;

/// Settings that a chat shows on a page of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Language,
    /// How a group hosts its games.
    House,
}

#[derive(Clone, Debug)]
pub struct SettingsPage {
    /// `None` for the front page.
    pub section: Option<Section>,
    /// One list for each setting of any section, with whether each choice is the present one.
    pub rows: Vec<Vec<(Choice, bool)>>,
}

impl Section {
    pub const ALL: &[Self] = &[Self::Language, Self::House];

    /// In its button's data, and in the keys `button-settings-<name>` and `settings-<name>`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::House => "house",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|section| section.name() == name)
    }

    fn of(choice: &Choice) -> Option<Self> {
        match choice.setting.as_str() {
            "language" => Some(Self::Language),
            "admins" | "quiet" | "pause" | "home" => Some(Self::House),
            _ => None,
        }
    }
}

impl SettingsPage {
    pub fn rows_in(&self, section: Option<Section>) -> impl Iterator<Item = &[(Choice, bool)]> {
        let is_in = move |(choice, _): &(Choice, bool)| Section::of(choice) == section;
        self.rows.iter().map(Vec::as_slice).filter(move |row| row.iter().any(is_in))
    }
}

/// Makes the choice, if there is one, and shows the page that has it.
pub(super) fn serve(
    out: &mut Replies,
    SettingsRecord { chosen: settings, told_of_deleting, .. }: &mut SettingsRecord,
    choice: Option<Choice>,
    chat: ChatKind,
    standard: Standard,
) {
    let section = choice.as_ref().and_then(Section::of);
    if let Some(choice) = choice {
        if !Settings::offers(chat, standard).iter().flatten().any(|offer| *offer == choice) {
            return out.notify(Notice::new("expired"));
        }
        out.notify(Notice::new("saved"));
        if settings.has(&choice, standard) {
            return;
        }
        let was_quiet = settings.is_quiet();
        settings.choose(choice, standard);
        if settings.is_quiet() && !was_quiet {
            *told_of_deleting = false;
            out.announce(Announcement::CheckRightToDelete);
        }
    }
    out.show(page(settings, section, chat, standard));
}

pub(super) fn page(
    settings: &Settings,
    section: Option<Section>,
    chat: ChatKind,
    standard: Standard,
) -> Page {
    let ticked = |choice: Choice| (choice.clone(), settings.has(&choice, standard));
    let offers = Settings::offers(chat, standard).into_iter();
    let rows = offers.map(|choices| choices.into_iter().map(ticked).collect()).collect();
    Page::Settings(SettingsPage { section, rows })
}
