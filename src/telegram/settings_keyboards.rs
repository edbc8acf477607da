//! The buttons of `/settings`: its front page, and the doors from there to other pages.

use teloxide::types::InlineKeyboardMarkup as Keyboard;

use super::keyboards::{Keyboards, Row, keyboard, labelled};
use crate::game::Choice;
use crate::host::Action;
use crate::host::features::settings::{Section, SettingsPage};

const DOORS_IN_A_ROW: usize = 2;

impl Keyboards<'_> {
    pub(super) fn settings(&self, page: &SettingsPage) -> Option<Keyboard> {
        let choices = page.rows_in(page.section).map(|row| self.choices(row));
        if page.section.is_some() {
            return keyboard(choices.chain([self.back_to_settings()]));
        }
        let doors: Row = self.doors(page).into_iter().filter(Option::is_some).collect();
        keyboard(choices.chain(doors.chunks(DOORS_IN_A_ROW).map(Row::from)))
    }

    /// The last row of every page that a door opens.
    pub(super) fn back_to_settings(&self) -> Row {
        vec![self.button("button-back-to-settings", Action::Settings(None))]
    }

    fn doors(&self, page: &SettingsPage) -> Row {
        let mut doors = Row::new();
        for &section in Section::ALL {
            let key = format!("button-settings-{}", section.name());
            let door = self.button(&key, Action::Section(section));
            doors.push(door.filter(|_| page.rows_in(Some(section)).next().is_some()));
        }
        doors
    }

    fn choices(&self, row: &[(Choice, bool)]) -> Row {
        let button = |(choice, chosen): &(Choice, bool)| {
            let label = format!("{}{}", if *chosen { "✓ " } else { "" }, self.words.choice(choice));
            labelled(label, Action::Settings(Some(choice.clone())))
        };
        row.iter().map(button).collect()
    }
}
